"""The executor that runs tasks on a Dask cluster.

It picks each task's worker itself, and hands over no more than can start. So a task goes only
where its engines are right, and none waits behind a long one while another worker is idle.
"""

import asyncio
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import replace
from importlib import metadata
from typing import Any, TypeVar

from replay.core.errors import ReplayError
from replay.core.paths import PACKAGE, Resolver, relative
from replay.format import ReplayFile
from replay.freshness.detect_engines import engines_of, wants_gpu
from replay.freshness.hashes import Hashes
from replay.record.job import Project
from replay.run import gpus
from replay.run.cluster.address import address_of
from replay.run.cluster.messages import Answer, Request
from replay.run.cluster.scheduler_client import SchedulerClient, WorkerLost
from replay.run.cluster.snapshot import FileChanged, Snapshot
from replay.run.cluster.transfer import Transfer
from replay.run.cluster.worker_pool import Needs, Worker
from replay.run.executor import Executor, Result, Task

_MAX_LOSSES = 3
_MAX_CHANGES = 3
_T = TypeVar("_T")


def _other_copy(project: Project, file: ReplayFile) -> str | None:
    """An input from one of the worker's own packages that is not the same as here."""
    find, hashes = Resolver(project.root).find, Hashes(None)
    theirs = ((name, find(name)) for name in file.sources if name.startswith(PACKAGE))
    return next((n for n, path in theirs if path and hashes.source(path) != file.sources[n]), None)


def _other_version(file: ReplayFile) -> str | None:
    """A package that the run imported, and that is installed here in another version."""
    for name, version in file.packages.items():
        with suppress(metadata.PackageNotFoundError):
            if (ours := metadata.version(name)) != version:
                return f"{name} ({ours} here, {version} there)"
    return None


class _Batch:
    """One connection, and the tasks that run over it. It lives on its own thread."""

    def __init__(self, project: Project, say: Callable[[str], None]) -> None:
        self._project, self._say = project, say
        self._transfer, self._turn = Transfer(project), asyncio.Lock()
        self._transfer.snapshot()  # A project that is too large is one error, not one a job.
        self._loop = asyncio.new_event_loop()
        self._link = SchedulerClient(
            address_of(project.scheduler or ""), project.scheduler_wait, say
        )
        self._busy = 0
        self._closing = asyncio.Event()
        self._opened: Future[tuple[str, ...]] = Future()
        self._thread = threading.Thread(target=self._live, daemon=True)
        self._thread.start()

    def _live(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            self._tasks = {self._loop.create_task(self._open())}
            runner.run(self._closing.wait())
            for task in self._tasks:
                task.cancel()
            runner.run(self._link.close())

    async def _open(self) -> None:
        try:
            await self._link.open()
            self._opened.set_result(self._link.roster.gpus())
        except Exception as error:
            self._opened.set_exception(error)

    def gpus(self) -> tuple[str, ...]:
        return self._opened.result()

    def lacks(self, needs: Needs) -> str:
        async def ask() -> str:
            return self._link.roster.objections(needs)

        return asyncio.run_coroutine_threadsafe(ask(), self._loop).result()

    def submit(self, task: Task, needs: Needs, future: Future[Result]) -> None:
        def start() -> None:
            self._tasks.add(self._loop.create_task(self._settle(task, needs, future)))

        self._loop.call_soon_threadsafe(start)

    async def _settle(self, task: Task, needs: Needs, future: Future[Result]) -> None:
        with suppress(InvalidStateError):  # It was cancelled as it waited.
            try:
                future.set_result(await self._run(task, needs, future))
            except ReplayError as error:
                future.set_result(Result(error=str(error), blameless=True))
            except asyncio.CancelledError:
                future.set_result(Result(error="cancelled", blameless=True))
            except Exception as error:
                future.set_exception(error)

    async def _free_worker(self, needs: Needs) -> Worker:
        link, roster, limit = self._link, self._link.roster, self._project.jobs
        while True:
            fit = roster.fit(needs)
            free = [worker for worker in fit if worker.has_room(needs)]
            if free and (limit is None or self._busy < limit):
                return free[0]
            if not fit and roster.settled and time.monotonic() > link.hope:
                if not roster.present:
                    raise link.deserted()
                what = " and ".join([*["a GPU"] * bool(needs.gpus), *sorted(needs.engines)])
                raise ReplayError(
                    f"No worker of {link.address} can take a job{what and ' that needs '}{what}."
                    f"{roster.objections(needs)}"
                )
            await link.pause()

    async def _on_disk(self, work: Callable[..., _T], *args: Any) -> _T:
        """Call a method of the transfer, which must not hold the connection up."""
        async with self._turn:
            return await asyncio.to_thread(work, *args)

    async def _run_on(self, worker: Worker, task: Task, needs: Needs) -> tuple[Answer, Snapshot]:
        project = task.project
        request = Request(
            listing="",
            replays=relative(project.replays, project.root),
            job=task.job,
            device=task.device if needs.gpus else "cpu",
            values=task.values,
            track=project.track,
            ignore=project.ignore,
            timeout=project.timeout,
            hash_seed=os.getenv("PYTHONHASHSEED", "0"),
        )
        worker.taken.append(needs)
        self._busy += 1
        try:
            changes = 0
            while True:
                snapshot = await self._on_disk(self._transfer.snapshot)
                request = replace(request, listing=snapshot.digest)
                try:
                    return await self._link.run(worker, request, snapshot), snapshot
                except FileChanged:  # As when another run's outputs have just come back.
                    if (changes := changes + 1) == _MAX_CHANGES:
                        raise
        finally:
            worker.taken.remove(needs)
            self._busy -= 1

    async def _run(self, task: Task, needs: Needs, future: Future[Result]) -> Result:
        transfer, label = self._transfer, task.job.label
        lost: list[str] = []
        await self._on_disk(transfer.expect, task.job)
        while len(lost) < _MAX_LOSSES:
            worker = await self._free_worker(needs)
            if not (future.running() or future.set_running_or_notify_cancel()):
                return Result(error="cancelled", blameless=True)
            try:
                answer, snapshot = await self._run_on(worker, task, needs)
            except WorkerLost:
                lost.append(worker.name)
                if len(lost) < _MAX_LOSSES:
                    self._say(f"The worker {worker.name} was lost, so {label} runs again")
                continue
            result = transfer.at_home(answer)
            try:
                if await self._on_disk(transfer.completes, task.job, answer, snapshot):
                    continue
            except ReplayError as error:
                return Result(error=str(error), inputs=result.inputs, blameless=True)
            # Only the run itself shows for certain which engines it uses.
            used = frozenset(result.file.engines if result.file else ())
            moves = task.device == "auto" and "warp" in used and not needs.gpus and self.gpus()
            needs = Needs(needs.engines | used, 1 if moves else needs.gpus)
            if not moves and not self._link.roster.objection(worker, needs):
                result = self._checked(task, worker, result)
                if not result.blameless:
                    await self._on_disk(transfer.receive, answer, snapshot)
                return result
        return Result(
            error=f"{label}: {len(lost)} workers were lost as they ran it "
            f"({', '.join(lost)}). See their logs: it may take more memory than they have."
        )

    def _checked(self, task: Task, worker: Worker, result: Result) -> Result:
        if result.file is None:
            return replace(result, error=f"{result.error}\nIt ran on the worker {worker.name}.")
        if not (other := _other_copy(task.project, result.file) or _other_version(result.file)):
            return result
        why = f"{other} differs on the worker {worker.name}. Install the same version on both."
        return Result(error=f"{task.job.label}: {why}", inputs=result.inputs, blameless=True)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()


class ClusterExecutor(Executor):
    """Runs the project's tasks, each on its files as they are when it starts.

    Args:
        say: Told what a person who waits should know. It is called on another thread.
    """

    def __init__(self, project: Project, say: Callable[[str], None] = lambda line: None) -> None:
        self._project, self._say = project, say
        self._batch: _Batch | None = None

    def _open(self) -> _Batch:
        self._batch = self._batch or _Batch(self._project, self._say)
        self._batch.gpus()
        return self._batch

    def gpus(self) -> tuple[str, ...]:
        return self._open().gpus()

    def no_gpu(self, device: str) -> str:
        reasons = self._open().lacks(Needs(gpus=(gpus.ordinal(device) or 0) + 1))
        return f"no worker of {self._project.scheduler} has it.{reasons}"

    def submit(self, task: Task) -> Future[Result]:
        future: Future[Result] = Future()
        try:
            batch = self._open()
        except ReplayError as error:
            future.set_result(Result(error=str(error), blameless=True))
            return future
        engines = engines_of(task.project, task.job)
        on_gpu = wants_gpu(task.device, engines) and (task.device != "auto" or batch.gpus())
        needs = Needs(engines, (gpus.ordinal(task.device) or 0) + 1 if on_gpu else 0)
        batch.submit(task, needs, future)
        return future

    def close(self) -> None:
        batch, self._batch = self._batch, None
        if batch is not None:
            batch.close()
