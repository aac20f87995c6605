"""The order of runs, where one script reads what another writes."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from replay.core.paths import Resolver
from replay.freshness.check import Checker, Status
from replay.freshness.hashes import stamp
from replay.record.job import Project
from replay.run.outcome import Outcome
from replay.run.task import Task


class Schedule:
    """Runs writers before readers where old recordings tell which is which, and readers again.

    Attributes:
        outcomes: The latest of each job, by name.
        due: The tasks that are yet to run.
    """

    def __init__(
        self, project: Project, plans: dict[str, Outcome | Task], statuses: dict[str, Status]
    ) -> None:
        self._project, self._resolver = project, Resolver(project.root)
        self._statuses = dict(statuses)
        self.outcomes = {name: plan for name, plan in plans.items() if isinstance(plan, Outcome)}
        self.due = {name: plan for name, plan in plans.items() if isinstance(plan, Task)}
        self._runs: Counter[str] = Counter()
        self._batch: set[str] = set()
        self._held: list[Outcome] = []
        self._began = 0
        self._asked: set[tuple[str, str]] = set()

    def _writes(self, name: str) -> dict[Path, str]:
        """The job's outputs by path, and its recording, which a script may read too."""
        status = self._statuses[name]
        outputs = status.file.outputs if status.file else ()
        found = {path.resolve(): n for n in outputs if (path := self._resolver.find(n))}
        return found | {self._project.path_of(status.job).resolve(): ""}

    def _reads(self, name: str) -> set[Path]:
        watch = self.outcomes[name].watch if name in self.outcomes else ()
        paths = {*watch, *self._statuses[name].watch}
        return {path.resolve() for path in paths if path.suffix != ".py" or not path.exists()}

    def _needs(self) -> Iterator[tuple[str, str, Path, str]]:
        """Each reader and writer of one file, or of a folder and a file in it, with the file."""
        readers: dict[Path, set[str]] = {}
        for name in self._statuses:
            for path in self._reads(name):
                readers.setdefault(path, set()).add(name)
        for writer in self._statuses:
            for path, output in self._writes(writer).items():
                for reader in {*readers.get(path, ()), *readers.get(path.parent, ())} - {writer}:
                    yield reader, writer, path, output

    def next_batch(self) -> list[tuple[Task, Status]]:
        """The tasks that wait for no other. In a circle, all do, and so all go."""
        needs = list(self._needs()) if self.due else []
        waiting = {reader for reader, writer, _, _ in needs if writer in self.due}
        self._batch = self.due.keys() - waiting or set(self.due)
        self._began, batch = time.time_ns(), []
        for name in [name for name in self.due if name in self._batch]:
            task = self.due[name]
            read = {output for _, writer, _, output in needs if writer == name and output}
            self._asked |= {(name, output) for output in read}
            job = replace(task.job, shown_files=task.job.shown_files | read)
            batch.append((replace(task, job=job), self._statuses[name]))
        return batch

    def add(self, outcome: Outcome) -> bool:
        """Take a run's outcome. False if it is not to be reported yet: another run may mend it."""
        name = outcome.job.name
        del self.due[name]
        self.outcomes[name], self._statuses[name] = outcome, outcome.status
        self._runs[name] += 1
        if outcome.action == "failed" and len(self._statuses) > 1:
            for path in outcome.inputs:
                found = stamp(path)
                if found[0] >= self._began if found else path.name in outcome.message:
                    self._held.append(outcome)
                    return False
        return outcome.action != "kept" or bool(outcome.seconds)

    def replan(self, checker: Checker, plan: Callable[[Status], Outcome | Task]) -> list[Outcome]:
        """Make due what the last batch has affected. Returns the failures that stand after all."""
        needs = list(self._needs())
        # Each link of a chain may need a run. Scripts that feed each other would never settle.
        limit = 1 + len({writer for _, writer, _, _ in needs})
        again: dict[str, Status] = {}
        for reader, writer, path, output in needs:
            status = self._statuses[writer]
            unwritten = not path.exists() or bool(status.file and status.file.undone)
            if output and unwritten and reader in self._batch | self._runs.keys():
                if (writer, output) not in self._asked and writer not in self.due:
                    again[writer] = structs.replace(status, state="stale")
            elif writer in self._batch:
                again.setdefault(reader, checker.status(self._statuses[reader].job))
        for name, status in again.items():
            self._statuses[name] = status
            if name in self.outcomes and self.outcomes[name].action == "failed":
                status = structs.replace(status, state="stale")
            if name in self.due:
                continue
            if self._runs[name] >= limit or status.state == "fresh":
                self.outcomes[name] = replace(self.outcomes[name], status=status)
            elif isinstance(planned := plan(status), Task):
                self.due[name] = planned
            else:
                self.outcomes[name] = planned
        held = [outcome for outcome in self._held if outcome.job.name not in self.due]
        self._held = held if self.due else []
        return [] if self.due else held
