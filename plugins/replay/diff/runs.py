"""Comparing two recordings."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from msgspec.structs import replace

from replay.data.header import Header, Quantity, RunSpec
from replay.data.tracks import Variant
from replay.diff.changes import Metric, Motion, Moved, Other, RunDiff, SettingDiff, Status
from replay.diff.matching import ComparedSetting, match_takes, match_variants, takes_of
from replay.diff.scenery import Stored, come_and_gone, drawn_changes, scenery_changes
from replay.diff.statements import fact_changes, statement_changes
from replay.diff.tracks import Twins, rounding
from replay.format import ReplayFile
from replay.record.job import MODEL_JOBS
from replay.record.sweeps import describe


def source_of(file: Header) -> str:
    """The script, module or model that a reader knows it by."""
    run = file.run or RunSpec()
    if run.source.startswith(MODEL_JOBS):
        return next((arg for arg in run.args if arg in file.sources), "")
    return run.source


def _span(variant: Variant) -> str:
    return f"{len(variant.times)} frames in {variant.times[-1]:.6g} s"


@dataclass
class _Variants:
    """Gathers the changes of a setting's variants."""

    header: Header
    tolerance: float
    motion: list[Motion] = field(default_factory=list)
    metrics: list[Metric] = field(default_factory=list)
    others: list[Other] = field(default_factory=list)

    def add(self, twins: Twins, old: Stored, new: Stored) -> None:
        a, b, tolerance = twins.old, twins.new, self.tolerance
        # The smallest change can tip a number over to the next step of the grid.
        metres, radians = np.add(rounding(old.variant.poses), rounding(new.variant.poses))
        metres, radians = max(tolerance, metres), max(tolerance, radians)
        others = [Other("label", "changed", old=a.label, new=b.label)] * (a.label != b.label)
        in_step = a.times.shape == b.times.shape and np.allclose(a.times, b.times, 0, 1e-6)
        if not in_step:
            others.append(Other("timing", "changed", old=_span(a), new=_span(b)))
        others += scenery_changes(old, new, tolerance)
        others += come_and_gone("metric", list(a.metrics), list(b.metrics))
        if twins.is_reshaped(metres, radians):
            others.append(Other("shape", "moves or grows in another way"))
        if motion := twins.motion(metres, radians):
            self.motion.append(motion)
        else:
            others += drawn_changes(twins, metres)
            alike = in_step and a.bodies == b.bodies and a.digest and b.digest
            if alike and a.digest != b.digest and not tolerance:
                others.append(Other("motion", "changed by less than a recording keeps"))
        for name in (name for name in b.metrics if name in a.metrics):
            unit = self.header.quantities.get(name, Quantity()).unit
            self.metrics += filter(None, [twins.metric(name, unit, tolerance)])
        self.others += (replace(other, variant=b.label) for other in others)


def _stored(take: ComparedSetting, index: int) -> Stored:
    variant = take.file.variants[index]
    return Stored(variant, take.file.geometries[variant.geometry])


def _setting(
    old: ComparedSetting, new: ComparedSetting, tolerance: float, *, default: bool
) -> SettingDiff:
    ours, theirs = old.unpack().variants, new.unpack().variants
    matched, found = match_variants(ours, theirs), _Variants(new.file, tolerance)
    gone, come = [ours[i].label for i in matched.removed], [theirs[j].label for j in matched.added]
    found.others += (*come_and_gone("variant", [], come), *come_and_gone("variant", gone, []))
    for i, j in matched.pairs:
        found.add(Twins.of(ours[i], theirs[j]), _stored(old, i), _stored(new, j))
    found.others += statement_changes(old.file, new.file, tolerance)
    # Pictures have no distance, so only a comparison that allows nothing can judge them.
    if old.file.figures != new.file.figures and (
        not tolerance or len(old.file.figures) != len(new.file.figures)
    ):
        found.others.append(Other("figures", "changed"))
    facts = tuple(fact_changes(old.file, new.file, tolerance))
    changes = tuple(found.motion), facts, tuple(found.metrics), tuple(found.others)
    return SettingDiff(new.file.values, default, *changes)


def _settings(old: ReplayFile, new: ReplayFile, tolerance: float) -> Iterator[SettingDiff]:
    ours, theirs = takes_of(old), takes_of(new)
    matched = match_takes(ours, theirs)
    gone = [describe(ours[i].file.values) for i in matched.removed]
    come = [describe(theirs[j].file.values) for j in matched.added]
    sweep = [*come_and_gone("setting", [], come), *come_and_gone("setting", gone, [])]
    if old.values != new.values:
        before, after = describe(old.values), describe(new.values)
        sweep.insert(0, Other("default setting", "changed", old=before, new=after))
    for i, j in matched.pairs:
        setting = _setting(ours[i], theirs[j], tolerance, default=j == 0)
        if setting := replace(setting, others=(*sweep * (j == 0), *setting.others)):
            yield setting


def _version(file: Header, engine: str) -> str | None:
    version, commit = (file.packages | file.engines).get(engine), file.commits.get(engine)
    return f"{version} at {commit[:8]}" if version and commit else version


def compare(name: str, old: ReplayFile, new: ReplayFile, tolerance: float) -> RunDiff:
    """What differs between two replays that have their assets inside."""
    settings = tuple(_settings(old, new, tolerance))
    status: Status = "changed" if settings else "same"
    if tolerance and not settings and any(_settings(old, new, 0)):
        status = "within"
    # A recording that names no packages may be from before they were kept.
    packages = old.packages | new.packages if old.packages and new.packages else {}
    engines = {
        engine: Moved(_version(old, engine), _version(new, engine))
        for engine in sorted(old.engines | new.engines | packages)
        if _version(old, engine) != _version(new, engine)
    }
    sources = sorted(old.sources | new.sources)
    return RunDiff(
        name,
        source_of(new),
        status,
        inputs=tuple(file for file in sources if old.sources.get(file) != new.sources.get(file)),
        engines=engines,
        device=Moved(old.device, new.device) if old.device != new.device else None,
        settings=settings,
    )
