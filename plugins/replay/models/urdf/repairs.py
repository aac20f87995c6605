"""What had to change for MuJoCo to open a model. The viewer shares repairs.json."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from replay.core.wording import some_of
from replay.data.header import Note

_MAX_NAMED = 6


class RepairKind(msgspec.Struct, frozen=True):
    """What is done, and whether the model then moves differently than its file says."""

    dynamics: bool
    text: str


KINDS = msgspec.json.decode(
    Path(__file__).with_suffix(".json").read_bytes(), type=dict[str, RepairKind]
)


class Repair(msgspec.Struct, frozen=True, omit_defaults=True):
    """`kind` is a key of `KINDS`, `item` names what was repaired, and `link` is where that is."""

    kind: str
    item: str
    link: str = ""


def as_notes(repairs: Iterable[Repair]) -> tuple[Note, ...]:
    """For the recording of a simulation: those that change the dynamics, one note a kind."""
    items: dict[str, list[str]] = {}
    for repair in repairs:
        if KINDS[repair.kind].dynamics:
            items.setdefault(repair.kind, []).append(repair.item)
    texts = (
        f"repaired to run: {kind} ({some_of(names, _MAX_NAMED)}). {KINDS[kind].text}"
        for kind, names in items.items()
    )
    return tuple(Note("repaired", text, intended=True) for text in texts)
