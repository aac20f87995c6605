"""The job behind a `lab` or `model` block: it records the opening scene and prints a report.

Its arguments are the report's version, a keyframe or nothing, and a path or INLINE with the XML.
"""

import contextlib
import sys
from pathlib import Path
from typing import Any

import msgspec

from replay.core.errors import ReplayError
from replay.core.paths import PACKAGE, resolve
from replay.models.extras import require_mujoco
from replay.models.lab_report import LabReport
from replay.models.loading import UNBALANCED, LoadedModel, caught_warnings, load_source
from replay.models.source import ModelSource, read_source
from replay.models.stored import fit, packed
from replay.record.recorder import Recorder

# After the opening frame come a few of the model left to itself, for the camera to take in.
_LOOKS_AHEAD = 4
_SECONDS_APART = 0.25
_MAX_STEPS_APART = 250
_MAX_STORED = 1_000_000


def _record(model: Any, key: int | None) -> None:
    mujoco = require_mujoco()
    data = mujoco.MjData(model)
    if key is not None:
        mujoco.mj_resetDataKeyframe(model, data, key)
    steps = max(1, min(round(_SECONDS_APART / model.opt.timestep), _MAX_STEPS_APART))
    rec = Recorder(fps=1 / (steps * model.opt.timestep), exact=True)
    run = rec.variant("lab", model, overlays=("joints", "com"), unstable=True)
    with caught_warnings() as said:
        run.frame(data)
        with contextlib.suppress(mujoco.FatalError):
            for _ in range(_LOOKS_AHEAD):
                mujoco.mj_step(model, data, steps)
                if said:
                    break
                run.frame(data)
    rec.save()


def _load(source: ModelSource) -> tuple[LoadedModel, str]:
    """The model, and MuJoCo's refusal if it opens only once its inertias are balanced."""
    try:
        return load_source(source), ""
    except ReplayError as error:
        if UNBALANCED not in str(error):
            raise
        return load_source(source, balance=True), str(error)


def _stored(source: ModelSource) -> dict[str, str]:
    files = {}
    for name, content in {"": source.xml.encode(), **source.assets}.items():
        files[name] = packed(content)
        if not fit(files.values(), _MAX_STORED):
            return {}
    return files


def report_on(key: str, given: str, text: str | None = None) -> LabReport:
    """Record the scene, unless the model or the keyframe is wrong."""
    require_mujoco()
    source = read_source(resolve(Path.cwd(), given), text=text)
    try:
        loaded, refusal = _load(source)
    except ReplayError as error:
        return LabReport(refusal=str(error))
    model = loaded.model
    if not model.opt.timestep > 0:
        return LabReport(refusal=f"{given}: the timestep must be above 0.")
    roots = model.body_rootid[1:].tolist()
    trees = {root: index for index, root in enumerate(dict.fromkeys(roots))}
    report = LabReport(
        refusal=refusal,
        balanced=bool(refusal),
        keyframes=tuple(model.key(index).name for index in range(model.nkey)),
        sites=tuple(filter(None, (model.site(index).name for index in range(model.nsite)))),
        trees=tuple(trees[root] for root in roots),
        parents=tuple((model.body_parentid[1:] - 1).tolist()),
        masses=tuple(float(f"{mass:.6g}") for mass in model.body_mass[1:]),
        warnings=loaded.warnings,
        files=_stored(source) if given.startswith(PACKAGE) else {},
    )
    if not key or report.key_index(key) is not None:
        _record(model, report.key_index(key) if key else None)
    return report


if __name__ == "__main__":
    sys.stdout.write(msgspec.json.encode(report_on(*sys.argv[2:])).decode())
