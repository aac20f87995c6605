"""The build's log, with a line for each script that runs."""

import logging

from replay.record.job import Job
from replay.run.outcome import Outcome
from replay.run.progress import Progress

log = logging.getLogger("mkdocs.plugins.replay")


class LoggedProgress(Progress):
    """Says what starts and what has been recorded."""

    def started(self, job: Job) -> None:
        log.info(f"Recording {job.label}")

    def finished(self, outcome: Outcome) -> None:
        if outcome.action == "recorded":
            log.info(f"Recorded {outcome.job.label} in {outcome.seconds:.1f} s")

    def note(self, line: str) -> None:
        log.info(line)
