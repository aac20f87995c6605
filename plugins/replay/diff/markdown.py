"""Pieces of GitHub's Markdown, in which text out of a recording stays text."""

from collections.abc import Callable, Iterable, Sequence

from replay.core.markdown_code import block, span
from replay.core.wording import some_of

NOTHING = "–"
_MAX_LETTERS = 120


def _printable(text: str) -> str:
    """With nothing that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def code(given: str) -> str:
    """A name or a label. Only in code does GitHub leave @names, #numbers and dollars alone."""
    text = _printable(given[: _MAX_LETTERS + 1]).strip()
    return span(f"{text[:_MAX_LETTERS]}…" if len(given) > _MAX_LETTERS else text or "(none)")


def code_block(given: str) -> str:
    """Several lines, such as a traceback, without the middle of a long one."""
    lines = [_printable(line[:500]) for line in given.split("\n")]
    return block("\n".join(lines if len(lines) <= 40 else [*lines[:10], "…", *lines[-29:]]))


def names(given: Iterable[str], most: int = 6, quote: Callable[[str], str] = code) -> str:
    """A list of them, cut short."""
    return some_of([quote(name) for name in dict.fromkeys(given)], most)


def bullets(lines: Iterable[str]) -> str:
    """A list."""
    return "\n".join(f"- {line}" for line in lines)


def table(head: Sequence[str], rows: Sequence[Sequence[str]], most: int) -> str:
    """Cut short, and without the columns that have nothing to say."""
    used = [i for i in range(len(head)) if any(row[i] != NOTHING for row in rows[:most])]
    kept = [[row[i] for i in used] for row in (head, *rows[:most])]
    if len(rows) > most:
        kept.append([f"and {len(rows) - most} more", *("" for _ in used[1:])])
    first, *rest = ("| " + " | ".join(c.replace("|", r"\|") for c in row) + " |" for row in kept)
    return "\n".join([first, "|---" * len(used) + "|", *rest])
