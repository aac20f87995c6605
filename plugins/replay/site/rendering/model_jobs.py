"""The runs that blocks make of a model file."""

import dataclasses
import re

from replay.core.text import SourceLocation
from replay.data.header import RunSpec
from replay.models.jobs.reports import VERSION
from replay.models.names import model_stem
from replay.record.job import Job, name_for
from replay.site.page import Page
from replay.site.recordings.stored_run import StoredRun


def model_job(
    kind: str, place: SourceLocation, given: str, *args: str, inputs: tuple[str, ...] = ()
) -> Job:
    """One of `replay.models.jobs`, for the model with the portable name `given`."""
    spec = RunSpec(module="replay.models.jobs", args=(VERSION, kind, given, *args), inputs=inputs)
    stem = re.sub(r"[^\w-]+", "_", model_stem(given), flags=re.ASCII).strip("_")[:50]
    return Job(f"{kind}-{stem}-{name_for(spec).rpartition('-')[2]}", spec, str(place))


def run_of(page: Page, job: Job, source: str) -> StoredRun:
    """The job's run. Its notices name `source`, and not our module."""
    return dataclasses.replace(page.run(job), source=source)
