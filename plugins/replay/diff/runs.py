"""Comparing two recordings."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from replay.data.header import Header, Quantity, RunSpec
from replay.data.tracks import Variant
from replay.diff import scenery
from replay.diff.changes import Metric, Motion, Moved, Other, RunDiff, SettingDiff, Status
from replay.diff.matching import ComparedSetting, match_settings, match_variants, settings_of
from replay.diff.scenery import come_and_gone
from replay.diff.statements import fact_changes, statement_changes
from replay.diff.tracks import VariantPair, rounding
from replay.format import ReplayFile
from replay.format.schema import StoredVariant
from replay.record.devices import ARRAY_LIBRARIES
from replay.record.job import MODEL_JOBS
from replay.record.sweeps import describe
from replay.record.versions import release


def source_of(file: Header) -> str:
    """The script, module or model that a reader knows it by."""
    run = file.run or RunSpec()
    if run.source.startswith(MODEL_JOBS):
        return next((arg for arg in run.args if arg in file.sources), "")
    return run.source


def _span(variant: Variant) -> str:
    return f"{len(variant.times)} frames in {variant.times[-1]:.6g} s"


def _variant(
    pair: VariantPair,
    stored: tuple[StoredVariant, StoredVariant],
    files: tuple[ReplayFile, ReplayFile],
    tolerance: float,
) -> Iterator[Motion | Metric | Other]:
    (a, b), (old, new) = (pair.old, pair.new), stored
    # The smallest change can tip a number over to the next step of the grid.
    metres, radians = np.maximum(tolerance, np.add(rounding(old.poses), rounding(new.poses)))
    others = [Other("label", "changed", old=a.label, new=b.label)] * (a.label != b.label)
    in_step = a.times.shape == b.times.shape and np.allclose(a.times, b.times, 0, 1e-6)
    if not in_step:
        others.append(Other("timing", "changed", old=_span(a), new=_span(b)))
    geometries = files[0].geometries[old.geometry], files[1].geometries[new.geometry]
    if files[0].draco != files[1].draco:
        geometries = geometries[0], scenery.with_old_mesh_names(pair, *geometries)
    others += scenery.geometry_changes(*geometries, tolerance)
    others += scenery.deformable_changes(old, new, tolerance)
    others += come_and_gone("metric", list(a.metrics), list(b.metrics))
    others += come_and_gone("event", *([event.text for event in v.events] for v in (a, b)))
    if pair.is_reshaped(metres, radians):
        others.append(Other("shape", "moves or grows in another way"))
    if motion := pair.motion(metres, radians):
        yield motion
    else:
        others += scenery.drawn_changes(pair, metres)
        alike = in_step and a.bodies == b.bodies and a.digest and b.digest
        if alike and a.digest != b.digest and not tolerance:
            others.append(Other("motion", "changed by less than a recording keeps"))
    for name in (name for name in b.metrics if name in a.metrics):
        if metric := pair.metric(name, files[1].quantities.get(name, Quantity()).unit, tolerance):
            yield metric
    yield from (replace(other, variant=b.label) for other in others)


def _setting(
    old: ComparedSetting, new: ComparedSetting, tolerance: float, *, default: bool
) -> SettingDiff:
    ours, theirs = old.unpack().variants, new.unpack().variants
    matched = match_variants(ours, theirs)
    gone, come = [ours[i].label for i in matched.removed], [theirs[j].label for j in matched.added]
    found: list[Motion | Metric | Other] = [*come_and_gone("variant", [], come)]
    found += come_and_gone("variant", gone, [])
    for i, j in matched.pairs:
        stored = old.file.variants[i], new.file.variants[j]
        found += _variant(VariantPair(ours[i], theirs[j]), stored, (old.file, new.file), tolerance)
    found += statement_changes(old.file, new.file, tolerance)
    # Pictures have no distance, so only a comparison that allows nothing can judge them.
    if old.file.figures != new.file.figures and (
        not tolerance or len(old.file.figures) != len(new.file.figures)
    ):
        found.append(Other("figures", "changed"))
    return SettingDiff(
        new.file.values,
        default,
        tuple(change for change in found if isinstance(change, Motion)),
        tuple(fact_changes(old.file, new.file, tolerance)),
        tuple(change for change in found if isinstance(change, Metric)),
        tuple(change for change in found if isinstance(change, Other)),
    )


def _settings(old: ReplayFile, new: ReplayFile, tolerance: float) -> Iterator[SettingDiff]:
    ours, theirs = settings_of(old), settings_of(new)
    matched = match_settings(ours, theirs)
    gone = [describe(ours[i].file.values) for i in matched.removed]
    come = [describe(theirs[j].file.values) for j in matched.added]
    sweep = list(come_and_gone("setting", gone, come))
    if old.values != new.values:
        before, after = describe(old.values), describe(new.values)
        sweep.insert(0, Other("default setting", "changed", old=before, new=after))
    for i, j in matched.pairs:
        setting = _setting(ours[i], theirs[j], tolerance, default=j == 0)
        if setting := replace(setting, others=(*sweep * (j == 0), *setting.others)):
            yield setting


def _version(file: Header, engine: str) -> str | None:
    version = release((file.packages | file.engines).get(engine)) or None
    commit = file.commits.get(engine)
    return f"{version} at {commit[:8]}" if version and commit else version


def _gpu_libraries(file: Header) -> tuple[str, ...]:
    return (*file.engines, *(name for name in ARRAY_LIBRARIES if name in file.packages))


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
        gpu_libraries=_gpu_libraries(new) if "cpu" not in (old.device, new.device) else None,
        settings=settings,
    )
