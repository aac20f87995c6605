"""The job behind a `lab` or `model` block: the model's opening scene, and a report on it."""

import contextlib
import copy
import sys
import zlib
from pathlib import Path
from typing import Any

import mujoco
from msgspec.structs import replace

from replay.core.errors import ReplayError
from replay.core.paths import INSTALLED, resolve
from replay.data.recording import Recording
from replay.models.jobs.lab_bridge import UnsupportedError, start_lab
from replay.models.jobs.reports import LabReport
from replay.models.loading import (
    UNBALANCED,
    LoadedModel,
    caught_warnings,
    load_source,
    on_floor,
    posed,
)
from replay.models.names import FIRST_KEY, key_index
from replay.models.source import ModelSource, read_source
from replay.record.recorder import Recorder
from replay.record.results import save_result

# After a lab's opening frame come a few of the model left to itself, for the camera to take in.
_LOOKS_AHEAD = 4
_SECONDS_APART = 0.25
_MAX_STEPS_APART = 250
_MAX_STORED = 1_000_000


def _opening(model: Any, data: Any) -> Recording:
    steps = max(1, min(round(_SECONDS_APART / model.opt.timestep), _MAX_STEPS_APART))
    rec = Recorder(fps=1 / (steps * model.opt.timestep), exact=True)
    variant = rec.variant("lab", model, overlays=("joints", "com"), unstable=True)
    with caught_warnings() as said, contextlib.suppress(mujoco.FatalError):
        variant.frame(data)
        for _ in range(_LOOKS_AHEAD):
            mujoco.mj_step(model, data, steps)
            if said:
                break
            variant.frame(data)
    return rec.recording()


def _started(compiled: Any, key: int | None, program: str) -> tuple[Any, Any, list[str]]:
    """A copy of the model, its data, and what went wrong, after the lab's code has started them."""
    model = copy.copy(compiled)
    data = mujoco.MjData(model)

    def rewind() -> None:
        mujoco.mj_resetDataKeyframe(model, data, -1 if key is None else key)
        mujoco.mj_forward(model, data)

    with caught_warnings():
        problems = start_lab(model, data, rewind, program)
    if not model.opt.timestep > 0:
        return compiled, posed(compiled, key), [*problems, "The time step must be above 0"]
    data.time = 0
    return model, data, problems


def _load(source: ModelSource) -> tuple[LoadedModel, str]:
    """The model, and MuJoCo's refusal if it opens only once its inertias are balanced."""
    try:
        return load_source(source), ""
    except ReplayError as error:
        if UNBALANCED not in str(error):
            raise
        return load_source(source, balance=True), str(error)


def run(key: str, given: str, text: str = "", program: str = "", no_files: str = "") -> None:
    """Record the scene, unless the model or the keyframe is wrong."""
    source = read_source(resolve(Path.cwd(), given), text=text or None)
    try:
        loaded, refusal = _load(source)
        if not loaded.model.opt.timestep > 0:
            raise ReplayError(f"{given}: the timestep must be above 0.")
    except ReplayError as error:
        return save_result(LabReport(refusal=str(error)))
    loaded = on_floor(loaded)
    model, source = loaded.model, loaded.source
    roots = model.body_rootid[1:].tolist()
    trees = {root: index for index, root in enumerate(dict.fromkeys(roots))}
    report = LabReport(
        refusal=refusal,
        warnings=loaded.warnings,
        balanced=bool(refusal),
        repairs=source.repairs,
        floor=loaded.floor,
        keyframes=tuple(model.key(index).name for index in range(model.nkey)),
        sites=tuple(filter(None, (model.site(index).name for index in range(model.nsite)))),
        trees=tuple(trees[root] for root in roots),
        parents=tuple((model.body_parentid[1:] - 1).tolist()),
        masses=tuple(float(f"{mass:.6g}") for mass in model.body_mass[1:]),
    )
    is_kept = given.startswith(INSTALLED) and not no_files
    files = {"": source.xml.encode(), **source.assets} if is_kept else {}
    fits = sum(len(zlib.compress(content)) for content in files.values()) <= _MAX_STORED
    index = key_index(report.keyframes, key)
    if key not in ("", FIRST_KEY) and index is None:
        return save_result(report, None, files if fits else {})
    data = posed(model, index)
    if program:
        try:
            model, data, problems = _started(model, index, program)
            report = replace(report, opening="started", problems=tuple(problems))
        except UnsupportedError:
            report = replace(report, opening="live")
    save_result(report, _opening(model, data), files if fits else {})


if __name__ == "__main__":
    run(*sys.argv[2:])
