"""Recording afresh beside the stored recordings, which stay as they are."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from replay.diff.changes import Diff, Problem
from replay.diff.folders import Comparison, Side
from replay.freshness.check import statuses
from replay.record.job import Job, Project
from replay.run import store
from replay.run.progress import Progress
from replay.run.runner import Runner


def rerun(
    project: Project,
    jobs: Sequence[Job],
    scratch: Path,
    tolerance: float,
    *,
    device: str | None,
    progress: Progress,
) -> tuple[Comparison, Diff]:
    """Run every job into `scratch`, and compare."""
    stored, afresh = statuses(project, jobs), replace(project, replays=scratch)
    # With the old ones there, each runs on the kind of device that it ran on before, or not at all.
    store.copy(project, [status.job for status in stored if status.file], scratch)
    with Runner() as runner:
        outcomes = runner.update(afresh, jobs, "always", progress=progress, device=device)
    made = [outcome.job for outcome in outcomes if outcome.action == "recorded"]
    old = {job.name: project.path_of(job) for job in made if os.path.lexists(project.path_of(job))}
    comparison = Comparison(
        Side("the recordings", old, project.root),
        Side("a new run", {job.name: afresh.path_of(job) for job in made}, scratch),
    )
    diff = comparison.diff(tolerance)
    unrun = [Problem(o.job.name, o.message) for o in outcomes if o.action != "recorded"]
    stale = tuple(status.job.name for status in stored if not status.current)
    return comparison, structs.replace(diff, stale=stale, problems=(*unrun, *diff.problems))
