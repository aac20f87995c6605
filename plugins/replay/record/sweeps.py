"""Recording a script at every setting of its parameters."""

import itertools
import math
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from replay import format as replay_format
from replay.core.errors import ReplayError
from replay.data.header import Header, Note, Scalar
from replay.format import ReplayFile

MAX_SETTINGS = 64


def _size(default: Header) -> int:
    return math.prod(len(param.values) for param in default.params)


def other_settings(default: Header) -> list[dict[str, Scalar]]:
    """The grid of the parameters' values, but for the setting that has been run."""
    if _size(default) > MAX_SETTINGS:
        sides = " × ".join(f"{len(param.values)} of {param.name}" for param in default.params)
        raise ReplayError(
            f"its parameters make {_size(default)} settings ({sides}), and the most is "
            f"{MAX_SETTINGS}. Give them fewer values."
        )
    names = [param.name for param in default.params]
    grid = itertools.product(*(param.values for param in default.params))
    settings = (dict(zip(names, values, strict=True)) for values in grid)
    return [setting for setting in settings if setting != default.values]


def is_default(run: Header) -> bool:
    """Whether every parameter has its default value."""
    return all(run.values.get(param.name, param.default) == param.default for param in run.params)


def is_whole(file: Header) -> bool:
    """Whether it is the run at the defaults, with all the others. One made alone may not be."""
    return is_default(file) and len(file.settings) == _size(file) - 1


def describe(values: Mapping[str, Scalar]) -> str:
    """A setting in words: "mu=0.1, solver=xpbd"."""
    return ", ".join(f"{name}={value}" for name, value in values.items())


def join(default: ReplayFile, others: Sequence[ReplayFile]) -> ReplayFile:
    """One replay of them all, whose header tells what went wrong in any."""
    engines, commits, notes = dict(default.engines), dict(default.commits), list(default.notes)
    for other in others:
        engines |= other.engines
        commits |= other.commits
        notes += [
            Note(note.kind, f"with {describe(other.values)}, {note}")
            for note in other.notes
            if not note.intended and note not in default.notes
        ]
    return replace(
        replay_format.with_settings(default, others),
        engines=dict(sorted(engines.items())),
        commits=dict(sorted(commits.items())),
        notes=tuple(notes),
    )
