"""One build of a site: its runs, the files that it publishes, and what went wrong."""

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from replay.core.errors import ReplayError
from replay.record.job import Job
from replay.record.sweeps import describe
from replay.run.claims import broken_claims, remarks_on
from replay.run.outcome import Outcome
from replay.run.runner import Runner
from replay.site.output.cache import Cache
from replay.site.output.publication import Publication
from replay.site.output.templating import Templates
from replay.site.plan import Plan
from replay.site.recordings import posters, stored_run
from replay.site.recordings.classic import as_stand_in
from replay.site.recordings.progress import LoggedProgress
from replay.site.recordings.stored_run import StoredRun
from replay.site.source.file_ref import ReplayFileRef


class Build:
    """Pages are rendered against this. It knows nothing of the tool that builds the site.

    Args:
        runner: Brings recordings up to date.
        log: Takes a line on what is being done.
        alert: Takes a script's failure as it happens. `errors` then only points back to that.
    """

    def __init__(
        self,
        plan: Plan,
        runner: Runner,
        log: Callable[[str], None],
        alert: Callable[[str], None] | None = None,
    ) -> None:
        self.plan, self._log, self._alert = plan, log, alert
        self._told: set[str] = set()
        self.cache = Cache(plan.project.cache / "site")
        self.publication = Publication()
        self._runner = runner
        self._runs: dict[str, StoredRun] = {}
        self._files: dict[str, StoredRun] = {}
        self.parts: dict[str, StoredRun] = {}  # Those of notebooks' players.
        self._jobs: dict[str, Job] = {}
        self._posters = 0  # How many of the plan's have been seen to.

    @cached_property
    def templates(self) -> Templates:
        return Templates(self.cache.folder / "templates")

    def tidy(self, message: str) -> str:
        """A message with its paths from the project's root, and fit to be written as UTF-8."""
        message = message.replace(f"{self.plan.project.root}{os.sep}", "")
        return message.encode("utf-8", "backslashreplace").decode()

    @property
    def errors(self) -> list[str]:
        """What fails the build."""
        return list(dict.fromkeys(map(self.tidy, self.plan.mistakes)))

    @property
    def warnings(self) -> list[str]:
        """What fails a strict build."""
        return list(dict.fromkeys(map(self.tidy, self.plan.warnings)))

    def record(self) -> None:
        """Run, side by side, all that has been asked for since this was last called."""
        plan = self.plan
        if jobs := [job for name, job in plan.jobs.items() if self._jobs.get(name) != job]:
            progress = LoggedProgress(self._log, self._tell_failure)
            for outcome in self._runner.update(plan.project, jobs, plan.mode, progress=progress):
                job = self._jobs[outcome.job.name] = outcome.job
                self._runs[job.name] = stored_run.recorded(outcome, plan.project, self.cache)
                self._report(self._runs[job.name])
                plan.warnings += outcome.warnings
                plan.watched.update(outcome.watch)
        for replay in plan.finished.values():
            if replay.name not in self._files:
                run = stored_run.finished(replay, self.cache)
                self._files[replay.name] = run = as_stand_in(run, replay, plan)
                self._report(run)
        asked, self._posters = plan.posters[self._posters :], len(plan.posters)
        if plan.mode != "never":
            posters.draw_missing(plan, ((each, self.run(each.source)) for each in asked), self._log)

    def _tell_failure(self, outcome: Outcome) -> None:
        tolerated = outcome.job.name in self.plan.tolerated
        if self._alert and not tolerated and outcome.message not in self._told:
            self._told.add(outcome.message)
            self._alert(self.tidy(outcome.message))

    def _report(self, run: StoredRun) -> None:
        if run.state == "failed" and run.name in self.plan.tolerated:
            self.plan.warnings.append(f"{run.name}: {run.message}")
        elif run.state == "failed" and run.message in self._told:
            self.plan.mistakes.append(f"{run.source} failed, as shown above.")
        elif run.state in ("failed", "damaged"):
            self.plan.mistakes.append(run.message)
        elif run.state != "current":
            self.plan.warnings.append(run.message)
        elif run.summary:
            for header in run.summary.headers:
                at = f" with {describe(header.values)}" if header.values else ""
                self.plan.mistakes += (
                    f'{run.source}: the claim "{claim.text}" is false{at}. Mend it, and record '
                    "again."
                    for claim in broken_claims(header)
                )
            for line in remarks_on(run.summary.headers):
                self._log(self.tidy(f"{run.source}: {line}"))

    def publish(self, site: Path) -> None:
        """Write into the site's folder what its pages need. A failure is one more mistake."""
        try:
            self.publication.write(site)
        except ReplayError as error:
            self.plan.mistakes.append(str(error))

    def run(self, source: Job | ReplayFileRef) -> StoredRun:
        """The recording that a block asked for."""
        if isinstance(source, ReplayFileRef):
            return self.parts.get(source.name) or self._files[source.name]
        return self._runs[self.plan.name_of(source)]

    @property
    def runs(self) -> list[StoredRun]:
        """All the site's recordings."""
        return [*self._runs.values(), *self._files.values()]
