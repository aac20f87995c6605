"""Finding each thing's counterpart on the other side."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from replay.data.recording import Recording
from replay.data.tracks import Variant
from replay.format import ReplayFile
from replay.format.assets import settings_in
from replay.format.unpacking import unpack


@dataclass(frozen=True)
class Matched:
    """Indices into the old list and the new one."""

    pairs: list[tuple[int, int]]
    removed: list[int]
    added: list[int]


def match(old: Iterable[Hashable], new: Iterable[Hashable]) -> Matched:
    """Pair equal keys. Where one is repeated, the first goes with the first."""
    waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for index, key in enumerate(old):
        waiting[key].append(index)
    keys = list(enumerate(new))
    found = {index: waiting[key].popleft() for index, key in keys if waiting[key]}
    added = [index for index, _ in keys if index not in found]
    return Matched([(i, j) for j, i in found.items()], sorted(chain(*waiting.values())), added)


def match_variants(old: Sequence[Variant], new: Sequence[Variant]) -> Matched:
    """By label; or else by place and bodies, since a label often quotes the value that changed."""
    labelled = match(((v.label, v.scene) for v in old), ((v.label, v.scene) for v in new))
    gone, come = labelled.removed, labelled.added
    placed = match(
        *(
            [(side[i].slot, side[i].ghost, side[i].geometry.bodies) for i in indices]
            for side, indices in ((old, gone), (new, come))
        )
    )
    pairs = labelled.pairs + [(gone[i], come[j]) for i, j in placed.pairs]
    return Matched(
        sorted(pairs, key=lambda pair: pair[1]),
        [gone[i] for i in placed.removed],
        [come[j] for j in placed.added],
    )


@dataclass(frozen=True)
class ComparedSetting:
    """One setting of a replay. `whole` is that replay, with its assets inside."""

    file: ReplayFile
    whole: ReplayFile

    def unpack(self) -> Recording:
        """Its tracks."""
        return unpack(self.file, self.whole.assets.get)


def settings_of(whole: ReplayFile) -> list[ComparedSetting]:
    """All its settings, with the default first."""
    return [ComparedSetting(each, whole) for each in (whole, *settings_in(whole))]


def match_settings(old: Sequence[ComparedSetting], new: Sequence[ComparedSetting]) -> Matched:
    """The default goes with the default, which is what a page shows, and the rest by values."""
    # A parameter that one side lacks is taken to have stood at the other's default.
    defaults = old[0].file.values | new[0].file.values
    by_values = match(
        *([frozenset((defaults | t.file.values).items()) for t in side] for side in (old, new))
    )
    pairs = [(0, 0), *((i, j) for i, j in by_values.pairs if j)]
    return Matched(pairs, [i for i in by_values.removed if i], [j for j in by_values.added if j])
