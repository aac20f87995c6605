"""A report's parts, which Markdown and HTML both set. A plain string is in our own words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_LONGEST = 120
_MAX_NAMES = 6


@dataclass(frozen=True)
class Quoted:
    """A label, a name or any other text out of a recording. It must stay text."""

    given: str

    @property
    def text(self) -> str:
        """On one line, and with nothing that a terminal would obey."""
        text = "".join(c if c.isprintable() else " " for c in self.given[: _LONGEST + 1]).strip()
        return f"{text[:_LONGEST]}…" if len(self.given) > _LONGEST else text or "(none)"


Line = Sequence[str | Quoted]


def names(given: Iterable[str], most: int = _MAX_NAMES) -> Line:
    """A list of them, cut short."""
    every = list(dict.fromkeys(given))
    parts: list[str | Quoted] = []
    for name in every[:most]:
        parts += [", ", Quoted(name)]
    if len(every) > most:
        parts.append(f" and {len(every) - most} more")
    return parts[1:]


@dataclass(frozen=True)
class Paragraph:
    line: Line


@dataclass(frozen=True)
class Bullets:
    lines: Sequence[Line]


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[Line]]


@dataclass(frozen=True)
class Message:
    """Several lines of text that is not ours, such as a traceback."""

    given: str

    @property
    def text(self) -> str:
        """With nothing that a terminal would obey, and without the middle of a long one."""
        lines = ["".join(c if c.isprintable() else " " for c in x) for x in self.given.split("\n")]
        kept = lines if len(lines) <= 40 else [*lines[:10], "…", *lines[-29:]]
        return "\n".join(line[:500] for line in kept)


Block = Paragraph | Bullets | Table | Message


@dataclass(frozen=True)
class Section:
    """What is said of one recording."""

    name: str
    blocks: Sequence[Block]
