"""Running a build's jobs, with a line in the log for each."""

import logging
from collections.abc import Sequence

from mkdocs_replay.plan import Plan
from replay.run.job import Job
from replay.run.progress import Progress
from replay.run.runner import Outcome, Runner

log = logging.getLogger("mkdocs.plugins.replay")


class _Lines(Progress):
    def started(self, job: Job) -> None:
        log.info(f"Recording {job.label}")

    def finished(self, outcome: Outcome) -> None:
        if outcome.action == "recorded":
            log.info(f"Recorded {outcome.job.label} in {outcome.seconds:.1f} s")

    def note(self, line: str) -> None:
        log.info(line)


def record(runner: Runner, plan: Plan, jobs: Sequence[Job]) -> list[Outcome]:
    """Bring the jobs up to date, as far as the plan's mode allows."""
    return runner.update(plan.project, jobs, plan.mode, progress=_Lines())
