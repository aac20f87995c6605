"""What a conversion changed, lost and added."""

import json
import textwrap
from dataclasses import asdict, dataclass
from functools import partial
from typing import Literal

from replay.core.wording import counted, some_of

Kind = Literal["lost", "changed", "added"]
KINDS: tuple[Kind, ...] = ("lost", "changed", "added")
FORMATS = {".xml": "MJCF", ".mjcf": "MJCF", ".urdf": "URDF", ".sdf": "SDF"}
FORMATS |= dict.fromkeys((".usda", ".usdc", ".usd"), "USD")
"""Each extension's format. Its writer is the module `to_FORMAT` here."""
_MAX_ITEMS = 8
_WIDTH = 78


@dataclass(frozen=True)
class ConversionNote:
    """One kind of difference between a model and its conversion.

    Attributes:
        kind: "lost", "changed" or "added".
        topic: A few words, such as "tendons", that a script can match.
        text: What happened, in a sentence or two.
        items: All that it happened to, by name, or by file and line where there is no name.
    """

    kind: Kind
    topic: str
    text: str
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Report:
    """The outcome of a conversion. `str(report)` is what the command prints.

    Attributes:
        source: The input's file name, and `target` the output's.
        files: All that was written, from the output's folder, the output first.
        bodies: How many the input has, without the world. `joints` counts those that move.
        mass: Of all its bodies, in kg.
    """

    source: str
    target: str
    source_format: str
    target_format: str
    files: tuple[str, ...]
    bodies: int
    joints: int
    mass: float
    notes: tuple[ConversionNote, ...]

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2)

    def __str__(self) -> str:
        lines = [
            f"{self.source} ({self.source_format}) -> {self.target} ({self.target_format}): "
            f"{counted(self.bodies, 'body', 'bodies')}, {counted(self.joints, 'joint')}, "
            f"{self.mass:.6g} kg"
        ]
        if assets := self.files[1:]:
            folder = assets[0].partition("/")[0]
            lines.append(f"Keep {folder}/ beside it ({counted(len(assets), 'file')}).")
        for kind in KINDS:
            if notes := [note for note in self.notes if note.kind == kind]:
                lines += ["", kind.capitalize(), *map(_paragraphs, notes)]
        return "\n".join(lines if self.notes else [*lines, "Nothing was changed or lost."])


def _paragraphs(note: ConversionNote) -> str:
    text = textwrap.fill(
        f"{note.topic}: {note.text}", _WIDTH, initial_indent="  ", subsequent_indent="    "
    )
    if not note.items:
        return text
    items = some_of(note.items, _MAX_ITEMS)
    lines = textwrap.wrap(items, _WIDTH - 6, break_long_words=False, break_on_hyphens=False)
    return "\n      ".join([text, *lines])


class Notes:
    """Collects notes, and joins those that say the same of different items."""

    def __init__(self, target_format: str) -> None:
        self.target_format = target_format
        self._items: dict[tuple[Kind, str, str], dict[str, None]] = {}
        self.lost, self.changed, self.added = (partial(self._note, kind) for kind in KINDS)

    def _note(self, kind: Kind, topic: str, text: str, *items: str) -> None:
        self._items.setdefault((kind, topic, text), {}).update(dict.fromkeys(items))

    def all(self) -> tuple[ConversionNote, ...]:
        notes = [ConversionNote(*key, tuple(items)) for key, items in self._items.items()]
        return tuple(sorted(notes, key=lambda note: (KINDS.index(note.kind), note.topic)))
