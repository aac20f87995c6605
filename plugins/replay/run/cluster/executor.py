"""The executor that runs tasks on a Dask cluster.

It picks each task's worker itself, and hands over no more than can start. So a task goes only
where its engines are right, and none waits behind a long one while another worker is idle.
"""

import asyncio
import os
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import replace

from replay.errors import ReplayError
from replay.format import ReplayFile
from replay.paths import PACKAGE, Resolver
from replay.run import gpus
from replay.run.cluster.address import address_of
from replay.run.cluster.link import Link, WorkerLost
from replay.run.cluster.messages import Request
from replay.run.cluster.roster import Needs, Worker
from replay.run.cluster.snapshot import Snapshot
from replay.run.executor import Executor, Result, Task
from replay.run.forecast import engines_of, wants_gpu
from replay.run.hashes import Hashes
from replay.run.job import Project
from replay.wording import some_of

_MOST_LOSSES = 3


def _not_sent(names: list[str]) -> str:
    return (
        f"it needs {some_of(names, 1)}, which was not sent to the cluster, because git ignores it "
        "or it lies outside the project. Add it to git, or record here with "
        "`replay record --scheduler local`."
    )


def _other_copy(project: Project, file: ReplayFile) -> str | None:
    """An input from one of the worker's own packages that is not the same as here."""
    find, hashes = Resolver(project.root).find, Hashes(None)
    theirs = ((name, find(name)) for name in file.sources if name.startswith(PACKAGE))
    return next((n for n, path in theirs if path and hashes.source(path) != file.sources[n]), None)


class _Batch:
    """One connection, and the tasks that run on one snapshot. It lives on its own thread."""

    def __init__(self, project: Project, say: Callable[[str], None]) -> None:
        self._project, self._say, self._name = project, say, secrets.token_hex(8)
        self._loop = asyncio.new_event_loop()
        self._link = Link(address_of(project.scheduler or ""), project.scheduler_wait, say)
        self._snapshot = Snapshot(project)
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

    async def _run_on(self, worker: Worker, task: Task, needs: Needs) -> Result:
        project = task.project
        request = Request(
            batch=self._name,
            listing=self._snapshot.digest,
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
            return await self._link.run(worker, request, self._snapshot)
        finally:
            worker.taken.remove(needs)
            self._busy -= 1

    async def _run(self, task: Task, needs: Needs, future: Future[Result]) -> Result:
        spec, label = task.job.spec, task.job.label
        lost: list[str] = []
        listed = [n for entry in spec.inputs for n in Resolver(task.project.root).expand(entry)]
        if behind := self._snapshot.left_behind(listed):
            return Result(error=f"{label}: {_not_sent(behind)}", blameless=True)
        while len(lost) < _MOST_LOSSES:
            worker = await self._free_worker(needs)
            if not (future.running() or future.set_running_or_notify_cancel()):
                return Result(error="cancelled", blameless=True)
            try:
                result = await self._run_on(worker, task, needs)
            except WorkerLost:
                lost.append(worker.name)
                if len(lost) < _MOST_LOSSES:
                    self._say(f"The worker {worker.name} was lost, so {label} runs again")
                continue
            # Only the run itself shows for certain which engines it uses.
            used = frozenset(result.file.engines if result.file else ())
            moves = task.device == "auto" and "warp" in used and not needs.gpus and self.gpus()
            needs = Needs(needs.engines | used, 1 if moves else needs.gpus)
            if not moves and not self._link.roster.objection(worker, needs):
                return self._checked(task, worker, result)
        return Result(
            error=f"{label}: {len(lost)} workers were lost as they ran it "
            f"({', '.join(lost)}). See their logs: it may take more memory than they have."
        )

    def _checked(self, task: Task, worker: Worker, result: Result) -> Result:
        if behind := self._snapshot.left_behind(result.inputs):
            why = _not_sent(behind)
        elif result.file is None:
            return replace(result, error=f"{result.error}\nIt ran on the worker {worker.name}.")
        elif other := _other_copy(task.project, result.file):
            why = f"{other} differs on the worker {worker.name}. Install the same version on both."
        else:
            return result
        return Result(error=f"{task.job.label}: {why}", inputs=result.inputs, blameless=True)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()


class ClusterExecutor(Executor):
    """Runs the project's tasks, on its files as they are when the first one comes.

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
