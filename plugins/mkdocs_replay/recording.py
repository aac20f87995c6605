"""Running a build's jobs, and remembering enough to run only what an edit touched."""

from collections.abc import Callable, Sequence
from pathlib import Path

from mkdocs_replay.plan import Plan
from mkdocs_replay.watching import Signature, is_since, now, signature
from replay.run.job import Job, Project
from replay.run.progress import Progress
from replay.run.runner import Outcome, Runner


class _Lines(Progress):
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say

    def started(self, job: Job) -> None:
        self._say(f"Recording {job.spec.source}")

    def finished(self, outcome: Outcome) -> None:
        if outcome.action == "recorded":
            self._say(f"Recorded {outcome.job.spec.source} in {outcome.seconds:.1f} s")


class Recordings:
    """It lasts as long as `mkdocs serve` does, and so do its warm workers."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._runner, self._progress = Runner(), _Lines(say)
        self._failures: dict[str, tuple[Project, Outcome, dict[Path, Signature]]] = {}
        self._has_run: set[str] = set()

    def _unchanged_failure(self, project: Project, job: Job) -> Outcome | None:
        if job.name not in self._failures:
            return None
        then, outcome, inputs = self._failures[job.name]
        same = (then, outcome.job) == (project, job)
        return outcome if same and all(signature(p) == was for p, was in inputs.items()) else None

    def record(self, plan: Plan, jobs: Sequence[Job]) -> list[Outcome]:
        """Bring the jobs up to date. One that failed runs again only once an input has changed."""
        project = plan.project
        known = [found for job in jobs if (found := self._unchanged_failure(project, job))]
        skipped = {outcome.job.name for outcome in known}
        due = [job for job in jobs if job.name not in skipped]
        # "always" means once for each command, not again at every edit.
        again = [job for job in due if plan.mode == "always" and job.name in self._has_run]
        first = [job for job in due if job not in again] if again else due
        started = now()
        outcomes = self._runner.update(project, first, plan.mode, progress=self._progress)
        if again:
            outcomes += self._runner.update(project, again, "stale", progress=self._progress)
        for outcome in outcomes:
            self._remember(project, outcome, started)
        return [*known, *outcomes]

    def _remember(self, project: Project, outcome: Outcome, started: int) -> None:
        self._has_run.add(outcome.job.name)
        self._failures.pop(outcome.job.name, None)
        if outcome.action == "failed":
            inputs = {p: signature(p) for p in (*outcome.watch, project.path_of(outcome.job))}
            # A file that was saved while the script ran may already have mended it.
            if not any(is_since(each, started) for each in inputs.values()):
                self._failures[outcome.job.name] = (project, outcome, inputs)

    def record_once(self, plan: Plan, jobs: Sequence[Job]) -> list[Outcome]:
        """Record, and leave no worker behind."""
        try:
            return self.record(plan, jobs)
        finally:
            self.close()

    def close(self) -> None:
        """End the workers. Recording again starts new ones."""
        self._runner.close()
        self._runner = Runner()
