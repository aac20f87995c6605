"""The build's log, with a line for each script that runs."""

from collections.abc import Callable

from replay.record.job import Job
from replay.run.outcome import Outcome
from replay.run.progress import Progress


class LoggedProgress(Progress):
    """Says what starts and what has been recorded, and passes on each failure at once."""

    def __init__(self, log: Callable[[str], None], failed: Callable[[Outcome], None]) -> None:
        self._log, self._failed = log, failed

    def started(self, job: Job) -> None:
        self._log(f"Recording {job.label}")

    def finished(self, outcome: Outcome) -> None:
        if outcome.action == "recorded":
            self._log(f"Recorded {outcome.job.label} in {outcome.seconds:.1f} s")
        elif outcome.action == "failed":
            self._failed(outcome)

    def note(self, line: str) -> None:
        self._log(line)
