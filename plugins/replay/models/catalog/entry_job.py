"""The job behind a catalogue's card: one frame of the model, and a report on it."""

import sys
from pathlib import Path

import mujoco
from msgspec.structs import replace

from replay.core import menagerie
from replay.core.errors import ReplayError
from replay.core.paths import PACKAGE, resolve, split
from replay.models.catalog.features import features_of
from replay.models.jobs.reports import CardReport
from replay.models.loading import caught_warnings, load_model, posed
from replay.models.terms import terms_in_menagerie, terms_in_package
from replay.record.recorder import Recorder
from replay.record.results import save_result


def _as_installed(given: str, path: Path) -> CardReport:
    """What a site that is built without the model's package could not look up."""
    if given.startswith(menagerie.PREFIX):
        robot = menagerie.robot(given)
        terms = terms_in_menagerie(path, robot.license)
        return CardReport(terms=terms, title=robot.display_name, kind=robot.category)
    is_packaged = given.startswith(PACKAGE)
    return CardReport(terms=terms_in_package(path, split(given)[0]) if is_packaged else None)


def run(given: str) -> None:
    """The frame is at the first keyframe: that is where a robot stands as it is meant to."""
    path, report, rec = resolve(Path.cwd(), given), CardReport(), Recorder()
    try:
        report = _as_installed(given, path)
        loaded = load_model(path)
        model, source = loaded.model, loaded.source
        model.site_group[:] = mujoco.mjNGROUP - 1  # Hidden: a long one would dwarf the robot.
        with caught_warnings():
            data = posed(model, 0 if model.nkey else None)
            rec.variant("model", model, unstable=True).frame(data)
    except (ReplayError, mujoco.FatalError) as error:
        return save_result(replace(report, refusal=str(error)))
    report = replace(
        report,
        format=source.kind.upper(),
        files=len(source.files),
        size=sum(file.stat().st_size for file in source.files),
        bodies=model.nbody - 1,
        freedoms=model.nv,
        actuators=model.nu,
        mass=round(float(model.body_mass.sum()), 9),
        features=features_of(loaded) if source.kind == "mjcf" else (),
        repairs=source.repairs,
    )
    save_result(report, rec.recording())


if __name__ == "__main__":
    run(*sys.argv[2:])
