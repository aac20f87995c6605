"""The job behind a catalogue's card: it compiles a model, records its picture, prints a report.

Its arguments are the report's version and a path.
"""

import sys
from pathlib import Path
from typing import Any

import msgspec

from replay.core.errors import ReplayError
from replay.core.paths import PACKAGE, resolve, split
from replay.models.catalog.features import features_of
from replay.models.catalog.reports import EntryReport
from replay.models.catalog.terms import terms_in_package
from replay.models.extras import require_mujoco
from replay.models.loading import caught_warnings, load_model
from replay.record.recorder import Recorder


def _record_picture(model: Any) -> None:
    """One frame, at the first keyframe: that is where a robot stands as it is meant to."""
    mujoco = require_mujoco()
    model.site_group[:] = mujoco.mjNGROUP - 1  # Hidden: a long one would dwarf the robot.
    data = mujoco.MjData(model)
    if model.nkey:
        mujoco.mj_resetDataKeyframe(model, data, 0)
    rec = Recorder()
    with caught_warnings():
        rec.variant("model", model, unstable=True).frame(data)
    rec.save()


def report_on(given: str) -> EntryReport:
    """Record the picture, unless the model is refused."""
    mujoco = require_mujoco()
    path = resolve(Path.cwd(), given)
    terms = terms_in_package(path, split(given)[0]) if given.startswith(PACKAGE) else None
    try:
        loaded = load_model(path)
        _record_picture(loaded.model)
    except (ReplayError, mujoco.FatalError) as error:
        return EntryReport(refusal=str(error), terms=terms)
    model, kind = loaded.model, loaded.source.kind
    return EntryReport(
        format=kind.upper(),
        files=len(loaded.files),
        size=sum(file.stat().st_size for file in loaded.files),
        bodies=model.nbody - 1,
        freedoms=model.nv,
        actuators=model.nu,
        mass=round(float(model.body_mass.sum()), 9),
        features=features_of(loaded) if kind == "mjcf" else (),
        terms=terms,
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(report_on(sys.argv[2])))
