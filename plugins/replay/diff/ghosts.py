"""One replay of two recordings, in which each old run is a ghost over the new one."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np
from msgspec import structs

from replay.data.header import Quantity
from replay.data.tracks import Drift, Variant
from replay.diff.changes import Metric, Motion, Other, RunDiff, SettingDiff
from replay.diff.matching import ComparedSetting, match_settings, match_variants, settings_of
from replay.diff.tracks import VariantPair
from replay.format import ReplayFile, pack, with_settings

DISTANCE, TURN = "distance from before", "turn from before"
MAX_VIEWS = 8

# A run and its ghost share a colour, where the player would give each its own. These lie between
# its light palette and its dark one.
_COLORS = ("#258dcd", "#e5701d", "#17b186", "#da8cb7", "#e0a810", "#56b4e9", "#777e88", "#a83b6a")


def _colored(variant: Variant, slot: int) -> Variant:
    red, green, blue = (part / 255 for part in bytes.fromhex(_COLORS[slot][1:]))
    return replace(variant, color=(red, green, blue, 1.0))


def _pair(old: Variant, new: Variant) -> list[Variant]:
    pair, drift, metrics = VariantPair(old, new), None, new.metrics
    names, apart = pair.distances()
    if names and len(times := pair.clock.times):
        distance, turn = apart.max(axis=1), np.degrees(pair.angles()[1].max(axis=1, initial=0))
        metrics = metrics | {
            name: np.interp(new.times, times, curve, right=np.nan)
            for name, curve in ((DISTANCE, distance), (TURN, turn))
        }
        # "0 m apart" would deny that a body which stays in place has turned.
        if distance.any() or not turn.any():
            identical = bool(old.digest) and old.digest == new.digest and not distance.any()
            drift = Drift(identical, np.interp(old.times[old.times <= times[-1]], times, distance))
    return [
        replace(new, metrics=metrics, ghost=False, drift=None),
        replace(old, label=f"{old.label}, before", ghost=True, drift=drift),
    ]


def _alone(variant: Variant, why: str) -> list[Variant]:
    return [replace(variant, label=f"{variant.label}, {why}", ghost=False, drift=None)]


def _views(
    old: ComparedSetting | None, new: ComparedSetting, changed: Collection[str | None]
) -> Iterator[Variant]:
    ours, theirs = old.unpack().variants if old else (), new.unpack().variants
    matched = match_variants(ours, theirs)
    views = [(theirs[j].label in changed, _pair(ours[i], theirs[j])) for i, j in matched.pairs]
    views += [(True, _alone(theirs[j], "added")) for j in matched.added]
    views += [(True, _alone(ours[i], "removed")) for i in matched.removed]
    if len(views) > MAX_VIEWS:
        views = sorted(views, key=lambda view: not view[0])[:MAX_VIEWS]
    for slot, (_, variants) in enumerate(views):
        for variant in variants:
            placed = replace(variant, slot=slot, color=None)
            yield _colored(placed, slot) if len(views) > 1 else placed


def _overlaid(
    old: ComparedSetting | None, new: ComparedSetting, changed: Collection[str | None]
) -> ReplayFile:
    quantities = (old.file.quantities if old else {}) | new.file.quantities
    quantities[DISTANCE] = Quantity(DISTANCE.capitalize(), "m")
    quantities[TURN] = Quantity(TURN.capitalize(), "deg")
    recording = structs.replace(
        new.unpack(),
        variants=tuple(_views(old, new, changed)),
        quantities=quantities,
        figures=(),
        output=None,
    )
    return pack(recording)


def _changed_labels(setting: SettingDiff) -> set[str | None]:
    changes: tuple[Motion | Metric | Other, ...] = setting.motion + setting.metrics + setting.others
    return {change.variant for change in changes}


def with_ghosts(run: RunDiff, old: ReplayFile, new: ReplayFile) -> ReplayFile:
    """It opens at the setting that the report tells of in full, and has all the others."""
    ours, theirs = settings_of(old), settings_of(new)
    before = {j: ours[i] for i, j in match_settings(ours, theirs).pairs}
    changed = {label for setting in run.settings for label in _changed_labels(setting)}
    files = [_overlaid(before.get(j), each, changed) for j, each in enumerate(theirs)]
    opening = run.leading.values if run.leading else new.values
    first, *others = sorted(files, key=lambda file: file.values != opening)
    return with_settings(first, others) if others else first
