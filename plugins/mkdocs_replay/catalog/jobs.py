"""The runs that are made of one model file, and reading back what they printed."""

import dataclasses
import re
from pathlib import PurePosixPath
from typing import TypeVar

import msgspec

from mkdocs_replay.page import Page
from mkdocs_replay.plan import Plan
from mkdocs_replay.runs import Run
from mkdocs_replay.text import Place
from replay.errors import ReplayError
from replay.format import read
from replay.header import RunSpec
from replay.models.catalog.reports import VERSION
from replay.run.job import Job, name_for

_Report = TypeVar("_Report")
_MODULES = {"catalog": "entry_job", "downloads": "downloads_job"}


def job_for(kind: str, given: str, place: Place) -> Job:
    """The "catalog" or the "downloads" run of the model with this portable name."""
    spec = RunSpec(module=f"replay.models.catalog.{_MODULES[kind]}", args=(VERSION, given))
    path = PurePosixPath(given)
    stem = path.parent.name if path.stem == "scene" else path.stem
    stem = re.sub(r"[^\w-]+", "_", stem, flags=re.ASCII).strip("_")[:50]
    name = name_for(spec).replace(_MODULES[kind], f"{kind}-{stem}")
    return Job(name, spec, str(place), output=True)


def recorded_models(plan: Plan) -> list[str]:
    """The models that a catalogue has recorded, by their portable names."""
    names = []
    for path in sorted(plan.project.replays.glob("catalog-*.json")):
        try:
            spec = read(path).run
        except ReplayError as error:
            # Its model would drop out of the site without a word, and then be pruned.
            raise ReplayError(f"{error} Restore or delete it.") from None
        if spec and spec.module and spec.module.endswith(f".{_MODULES['catalog']}"):
            names.append(spec.args[-1])
    return list(dict.fromkeys(names))


def run_of(page: Page, job: Job, source: str) -> Run:
    """The job's run. Its notices name `source`, and not our module."""
    return dataclasses.replace(page.run(job), source=source)


def printed(run: Run, kind: type[_Report]) -> _Report | None:
    """The report that the run printed. None if there is no recording."""
    if run.summary is None:
        return None
    try:
        return msgspec.json.decode(run.summary.header.output or "", type=kind)
    except msgspec.DecodeError:
        raise ReplayError(
            f"{run.path}: this holds no report on {run.source}. Delete it, and record again."
        ) from None
