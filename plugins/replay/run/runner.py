"""Bringing recordings up to date."""

import atexit
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from replay import format as replay_format
from replay.core.errors import ReplayError
from replay.core.installing import install_command
from replay.core.paths import Resolver
from replay.data.header import RunSpec
from replay.format import ReplayFile
from replay.freshness import private
from replay.freshness.check import Checker, Status
from replay.freshness.hashes import Stamp, hashes_in, stamp
from replay.record.job import DEFAULT_TIMEOUT, Job, Mode, Project, distinct, name_for
from replay.run import placement, store
from replay.run.outcome import Outcome, describe, kept
from replay.run.progress import Progress
from replay.run.schedule import Schedule
from replay.run.task import Result, Task

if TYPE_CHECKING:  # Most builds run nothing, and import neither.
    from replay.run.executor import Executor
    from replay.run.local.executor import LocalExecutor


class _CachedFailure(Struct, frozen=True):
    """A run that gave no recording, and all that must stay the same for it to do so again."""

    outcome: Outcome
    task: Task
    stamps: dict[Path, Stamp | None]

    def would_recur(self, task: Task) -> bool:
        return task == self.task and all(stamp(file) == was for file, was in self.stamps.items())


def _conclude(task: Task, result: Result, checker: Checker, *, cpu_wins: bool) -> Outcome:
    project, job = task.project, task.job
    inputs = tuple(filter(None, map(Resolver(project.root).find, result.inputs)))
    checker.forget()
    # Judged anew, since another build may have written it in the meantime.
    outcome = Outcome("failed", checker.status(job), result.error)
    on_cpu = result.file and result.file.device == "cpu"
    if on_cpu and placement.gpu_of(outcome.status) and not cpu_wins:
        outcome = placement.kept_for_gpu(outcome.status, "this run used only the CPU")
    elif result.file:
        try:
            store.put(project, job, result.file)
        except ReplayError as error:
            outcome = replace(outcome, message=f"{job.label}: {error}")
        else:
            checker.vouch_for(job)
            if not project.scheduler:
                hashes = hashes_in(project.cache)
                private.keep(project, project.path_of(job), result.file, result.private, hashes)
            status = checker.status(job)
            late = "" if status.current else f"{describe(status)} That is so as its run ends."
            outcome = Outcome("recorded", status, late)
    return replace(outcome, inputs=inputs)


def _on_cluster(project: Project, progress: Progress) -> "Executor":
    if find_spec("distributed") is None:
        raise ReplayError(
            f"The scheduler {project.scheduler} needs Dask. Install it with "
            f"`{install_command('dask')}`, or record here with `replay record --scheduler local`."
        )
    from replay.run.cluster.executor import ClusterExecutor

    return ClusterExecutor(project, progress.note)


class Runner(AbstractContextManager["Runner"]):
    """Runs the jobs that need it. Keep one for as long as `mkdocs serve` lives.

    It remembers its work. A script that failed is not run again until one of its files is saved,
    and "always" runs each job once, so that rebuilding settles.
    """

    def __init__(self, executor: "LocalExecutor | None" = None) -> None:
        self._executor_here = executor
        self._failures: dict[Path, _CachedFailure] = {}
        self._has_run: set[Path] = set()

    @property
    def _local(self) -> "LocalExecutor":
        if self._executor_here is None:
            from replay.run.local.executor import LocalExecutor

            self._executor_here = LocalExecutor()
            atexit.register(self._executor_here.close)
        return self._executor_here

    @contextmanager
    def _executor(self, project: Project, progress: Progress) -> Iterator["Executor"]:
        """A cluster is joined for one update, since its workers and our files both change."""
        executor = _on_cluster(project, progress) if project.scheduler else self._local
        executor.say = progress.note
        try:
            yield executor
        except BaseException:
            executor.close()
            raise
        if project.scheduler:
            executor.close()

    def update(
        self,
        project: Project,
        jobs: Iterable[Job],
        mode: Mode = "stale",
        *,
        progress: Progress | None = None,
        renew: bool = False,
        device: str | None = None,
        keep_assets: bool = False,
    ) -> list[Outcome]:
        """Run what `mode` calls for, and return an outcome for each job, in order.

        Args:
            renew: Also run a job of which only an engine's version differs.
            device: In place of the project's. Only "cpu" here lets a CPU run replace a GPU's.
            keep_assets: Remove none, because recordings made elsewhere may come to use them.
        """
        jobs, checker = list(jobs), Checker(project)
        plan = partial(self._plan, project, renew=renew, asked=device)
        before = {status.job.name: status for status in map(checker.status, distinct(jobs))}
        schedule = Schedule(
            project, {name: plan(each, mode) for name, each in before.items()}, before
        )
        progress = progress or Progress()
        try:
            if schedule.due:
                with self._executor(project, progress) as executor:
                    while batch := schedule.next_batch():
                        for outcome in self._run(executor, batch, checker, progress, device):
                            if schedule.add(outcome):
                                progress.finished(outcome)
                        checker.forget()
                        for outcome in schedule.replan(checker, partial(plan, mode="stale")):
                            progress.finished(outcome)
        except ReplayError as error:  # There is nowhere to run them.
            schedule.outcomes |= {n: Outcome("failed", before[n], str(error)) for n in schedule.due}
        dropped: set[str] = set()
        for name, outcome in schedule.outcomes.items():
            old, new = before[name].file, outcome.status.file
            dropped |= old.assets.keys() - new.assets.keys() if old and new else set()
        if dropped and not keep_assets:
            store.drop_assets(project, dropped)
        checker.close()
        return [schedule.outcomes[job.name] for job in jobs]

    def _plan(
        self, project: Project, status: Status, mode: Mode, *, renew: bool, asked: str | None
    ) -> Outcome | Task:
        job = status.job
        path = project.path_of(job)
        forced = mode == "always" and path not in self._has_run
        failure = self._failures.get(path)
        if status.state == "fresh" and not forced and not (failure and mode == "always"):
            return Outcome("fresh", status)
        if status.state == "engine" and not (forced or renew):
            return kept(status, "`replay record` renews it.")
        if status.precious and not forced:
            return kept(status, "")
        if mode == "never":
            return kept(status, "`record` is never, so run `replay record` where it can run.")
        try:
            task = Task(project, job, placement.device_for(project, status, asked))
        except ReplayError as error:
            return Outcome("failed", status, str(error))
        if failure and not forced and failure.would_recur(task):
            return replace(failure.outcome, status=status, seconds=0.0)
        return task

    def _run(
        self,
        executor: "Executor",
        due: Sequence[tuple[Task, Status]],
        checker: Checker,
        progress: Progress,
        asked: str | None,
    ) -> Iterator[Outcome]:
        from replay.run.batch import run_all  # Most builds run nothing.

        tasks, began, cpu_wins = [], time.time_ns(), asked == "cpu"
        for task, status in due:
            unrun = placement.kept_without_gpu(task, status, executor.no_gpu, cpu_wins=cpu_wins)
            if unrun:
                yield unrun
            else:
                tasks.append(task)
        if tasks:
            progress.planned([task.job for task in tasks])
        for task, result, seconds in run_all(executor, tasks, progress):
            outcome = _conclude(task, result, checker, cpu_wins=cpu_wins)
            outcome = replace(outcome, seconds=seconds)
            if not result.blameless:
                self._remember(task, outcome, began)
            yield outcome

    def _remember(self, task: Task, outcome: Outcome, began: int) -> None:
        path = task.project.path_of(task.job)
        self._has_run.add(path)
        self._failures.pop(path, None)
        if outcome.action != "recorded":
            stamps = {file: stamp(file) for file in (*outcome.watch, path)}
            # A file that was saved while the script ran may have mended it already.
            if not any(found and found[0] >= began for found in stamps.values()):
                self._failures[path] = _CachedFailure(outcome, task, stamps)

    def warm_up(self, project: Project, jobs: Sequence[Job]) -> None:
        """Import these jobs' engines in the background, so that the first edit is quick too."""
        if not project.scheduler:
            self._local.preload(project, jobs)

    def close(self) -> None:
        """End all runs and workers. The runner can still be used."""
        if self._executor_here is not None:
            self._executor_here.close()

    def __exit__(self, *_: object) -> None:
        self.close()


class _Notes(Progress):
    def note(self, line: str) -> None:
        print(f"{line}.", file=sys.stderr)


def record_alone(
    root: Path, spec: RunSpec, *, device: str = "auto", timeout: float = DEFAULT_TIMEOUT
) -> ReplayFile:
    """Run `spec` outside any site, and return its recording with the assets inside.

    Raises:
        ReplayError: The run failed, or needs a GPU that is not here.
    """
    with tempfile.TemporaryDirectory(prefix="replay-") as folder, Runner() as runner:
        scratch = Path(folder)
        project = Project(root.absolute(), scratch, scratch / "cache", timeout=timeout)
        job = Job(name_for(spec), spec)
        (outcome,) = runner.update(project, [job], progress=_Notes(), device=device)
        if outcome.action != "recorded":
            raise ReplayError(outcome.message)
        return replay_format.read_whole(project.path_of(job))
