"""The runs that blocks make of a model file."""

import dataclasses
import re

from replay.core.text import SourceLocation
from replay.data.header import RunSpec
from replay.record.job import MODEL_JOBS, Job, name_for
from replay.site.page import Page
from replay.site.recordings.stored_run import StoredRun

# Each kind's module and first argument. Both are hashed into the names of stored recordings, so
# they stay as they are; `freshness/revisions.py` is how a change makes old ones stale.
_JOBS = {
    "lab": ("lab_scene", "3"),
    "mjcf": ("mjcf_check", "1"),
    "catalog": ("catalog.entry_job", "1"),
    "downloads": ("catalog.downloads_job", "1"),
}


def model_job(
    kind: str, place: SourceLocation, stem: str | None, *args: str, inputs: tuple[str, ...] = ()
) -> Job:
    """The job of that kind, named KIND-STEM-HASH and not by its module."""
    module, version = _JOBS[kind]
    spec = RunSpec(module=MODEL_JOBS + module, args=(version, *args), inputs=inputs)
    words = [] if stem is None else [re.sub(r"[^\w-]+", "_", stem, flags=re.ASCII).strip("_")[:50]]
    return Job("-".join([kind, *words, name_for(spec).rpartition("-")[2]]), spec, str(place))


def run_of(page: Page, job: Job, source: str) -> StoredRun:
    """The job's run. Its notices name `source`, and not our module."""
    return dataclasses.replace(page.run(job), source=source)
