"""The runs that blocks make of a model file, and reading back the report that each prints."""

import dataclasses
import re
from typing import TypeVar

import msgspec

from replay.core.errors import ReplayError
from replay.core.text import SourceLocation
from replay.data.header import RunSpec
from replay.record.job import Job, name_for
from replay.site.page import Page
from replay.site.recordings.stored_run import StoredRun

_Report = TypeVar("_Report")


def model_job(spec: RunSpec, place: SourceLocation, kind: str, stem: str | None = None) -> Job:
    """The job that runs a module of `replay.models`, named KIND-STEM-HASH and not by the module."""
    words = [] if stem is None else [re.sub(r"[^\w-]+", "_", stem, flags=re.ASCII).strip("_")[:50]]
    name = "-".join([kind, *words, name_for(spec).rpartition("-")[2]])
    return Job(name, spec, str(place), output=True)


def run_of(page: Page, job: Job, source: str) -> StoredRun:
    """The job's run. Its notices name `source`, and not our module."""
    return dataclasses.replace(page.run(job), source=source)


def printed(run: StoredRun, kind: type[_Report]) -> _Report | None:
    """The report that the run printed. None if there is no recording."""
    if run.summary is None:
        return None
    try:
        return msgspec.json.decode(run.summary.header.output or "", type=kind)
    except msgspec.DecodeError:
        raise ReplayError(
            f"{run.path}: this holds no report on {run.source}. Delete it, and record again."
        ) from None
