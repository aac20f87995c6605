"""Following a runner's work."""

from collections.abc import Sequence

from replay.record.job import Job
from replay.run.outcome import Outcome


class Progress:
    """Hears of the jobs that run, on the thread that called `update`. Override what you need."""

    def planned(self, jobs: Sequence[Job]) -> None:
        """These jobs, of which there is at least one, are going to run."""

    def started(self, job: Job) -> None:
        """The job's first run has begun."""

    def finished(self, outcome: Outcome) -> None:
        """All of the job's runs are over."""

    def note(self, line: str) -> None:
        """News such as a lost worker, or a GPU that cannot be used. It may come on any thread."""
