"""The connection to a scheduler. Every wait in it has an end. Use it from one event loop."""

import asyncio
import logging
import pickle
import secrets
import time
import warnings
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import distributed
from distributed.versions import VersionMismatchWarning

from replay.core.errors import ReplayError
from replay.core.wording import counted, kilobytes
from replay.run.cluster import worker as remote
from replay.run.cluster.messages import Answer, Lacking, Request
from replay.run.cluster.snapshot import Snapshot
from replay.run.cluster.worker_pool import GPU, Worker, WorkerPool

SILENCE = 60.0
"""Seconds without a word, after which a scheduler or a worker is taken for lost."""

TICK = 0.1
_CONNECT = 10.0
_SURVEY = 180.0
_POLL = 0.5
_ELSEWHERE = "or record here with `replay record --scheduler local`"


class WorkerLost(Exception):
    """The worker went away before it had answered."""


@dataclass(eq=False)
class _Held:
    """A pack of files in a worker's memory."""

    future: Any
    holder: Worker


def _quiet_dask() -> None:
    """All that concerns the author is said in our own words."""
    logger = logging.getLogger("distributed")
    logger.handlers, logger.propagate = [logging.NullHandler()], False
    warnings.filterwarnings("ignore", category=VersionMismatchWarning)
    warnings.filterwarnings("ignore", "Sending large graph")


def _cause(error: BaseException) -> str:
    while error.__cause__ is not None:
        error = error.__cause__
    if isinstance(error, TimeoutError | asyncio.CancelledError):
        return "it does not answer"
    return str(getattr(error, "strerror", None) or error or type(error).__name__).rstrip(".")


class SchedulerClient:
    """Keeps a roster of the workers, sends them files, and has them run requests.

    Args:
        wait: Seconds to wait for a worker, at the start and after losing one.

    Attributes:
        hope: Until when a worker that is missing may yet come.
    """

    def __init__(self, address: str, wait: float, say: Callable[[str], None]) -> None:
        self.address, self.roster, self.hope = address, WorkerPool(), 0.0
        self._wait, self._say = wait, say
        self._client: Any = None
        self._broken = ""
        self._chores: set[asyncio.Task[None]] = set()
        self._packs: dict[str, _Held] = {}
        self._sending = asyncio.Lock()

    def _start(self, chore: Coroutine[None, None, None]) -> None:
        self._chores.add(asyncio.create_task(chore))

    async def open(self) -> None:
        """Connect, and learn what the workers have. With none, wait for one."""
        _quiet_dask()
        patience = min(self._wait, _CONNECT)
        try:
            dask: Any = distributed
            self._client = dask.Client(
                self.address, timeout=patience, asynchronous=True, set_as_default=False
            )
            await asyncio.wait_for(self._client, 2 * patience)
            await self._look()
        except Exception as error:
            raise ReplayError(
                f"The Dask scheduler at {self.address} cannot be reached: {_cause(error)}. "
                f"Check its address and that it is running, {_ELSEWHERE}."
            ) from None
        self._start(self._watch())
        if not self.roster.present:
            self._say(f"Waiting up to {self._wait:g} s for a worker to join {self.address}")
            self.hope = time.monotonic() + self._wait
            # An adaptive cluster starts a worker only for a task that it can see.
            demand = self._client.submit(int, pure=False)
            while not self.roster.present and time.monotonic() < self.hope:
                await self.pause()
            demand.release()
        while not self.roster.settled:
            await self.pause()
        if not self.roster.present:
            raise self.deserted()

    def deserted(self) -> ReplayError:
        """The error for a scheduler that has no worker."""
        return ReplayError(
            f"The Dask scheduler at {self.address} has no worker, and none came in {self._wait:g} "
            f"s. Start one, raise the option `scheduler_wait`, {_ELSEWHERE}."
        )

    async def pause(self) -> None:
        """Wait a moment. Raises if the scheduler has been lost."""
        await asyncio.sleep(TICK)
        if self._broken:
            raise ReplayError(
                f"The Dask scheduler at {self.address} was lost: {self._broken}. What had been "
                f"recorded is kept. Record again once it is back, {_ELSEWHERE}."
            )

    async def _watch(self) -> None:
        try:
            while True:
                await asyncio.sleep(_POLL)
                await self._look()
        except Exception as error:
            self._broken = _cause(error)

    async def _look(self) -> None:
        if self._client.status != "running":
            raise ConnectionError("it closed the connection")
        there = (await asyncio.wait_for(self._client.scheduler.identity(), SILENCE))["workers"]
        known, now = self.roster.workers, time.monotonic()
        for address, seen in there.items():
            if address not in known:
                offered = int((seen["resources"] or {}).get(GPU, 0))
                name = seen["name"] if isinstance(seen["name"], str) else address
                known[address] = Worker(address, name, seen["nthreads"], offered, heard=now)
                self._start(self._survey(known[address]))
            if (worker := known[address]).beat != seen["last_seen"]:
                worker.beat, worker.heard, worker.lost = seen["last_seen"], now, False
        for worker in list(known.values()):
            if worker.address not in there:
                self._lose(known.pop(worker.address))
            elif now - worker.heard > SILENCE:
                self._lose(worker)

    def _lose(self, worker: Worker) -> None:
        if not worker.lost:
            worker.lost, self.hope = True, time.monotonic() + self._wait

    async def _survey(self, worker: Worker) -> None:
        try:
            asking = self._client.run(remote.describe, workers=[worker.address])
            software, found = (await asyncio.wait_for(asking, _SURVEY))[worker.address]
            worker.software, worker.found = dict(software), tuple(found)
        except Exception as error:
            advice = "Check that mkdocs-replay is installed there."
            worker.software, worker.fault = {}, f"it could not be asked: {_cause(error)}. {advice}"

    def _submit(self, worker: Worker, function: Callable[..., Any], *args: Any, **how: Any) -> Any:
        how = {"key": f"replay_files-{secrets.token_hex(16)}"} | how
        return self._client.submit(function, *args, workers=[worker.address], **how)

    async def _answer(self, future: Any, worker: Worker, helpers: Sequence[Worker] = ()) -> Any:
        """What a task on this worker returns; None if a worker that it waits for is lost."""
        answer = asyncio.ensure_future(future)
        try:
            while not (await asyncio.wait([answer], timeout=TICK))[0]:
                if worker.lost or self._broken:
                    await self.pause()
                    raise WorkerLost
                if any(helper.lost for helper in helpers):
                    return None
            return answer.result()
        finally:
            answer.cancel()
            future.release()

    async def _send(self, snapshot: Snapshot, hashes: Sequence[str], worker: Worker) -> None:
        """Each file is sent once, and workers pass it on. If its holder is lost, it goes again."""
        async with self._sending:
            new = [h for h in hashes if h not in self._packs or self._packs[h].holder.lost]
            packs = await asyncio.to_thread(lambda: list(snapshot.packs(new)))
            for pack in packs:
                future = self._submit(worker, pickle.loads, pickle.dumps(pack))
                self._packs |= dict.fromkeys(pack, _Held(future, worker))
        if new and new != [snapshot.digest]:
            size = sum(len(content) for pack in packs for content in pack.values())
            self._say(f"Sending {counted(len(new), 'file')}, {kilobytes(size)}")
        held = list(dict.fromkeys(self._packs[digest] for digest in hashes))
        taking = self._submit(worker, remote.take, *(each.future for each in held))
        await self._answer(taking, worker, [each.holder for each in held])

    async def _ask(self, worker: Worker, request: Request) -> Answer | Lacking:
        key = f"replay_run-{secrets.token_hex(16)}"
        gpu = None if request.device == "cpu" else {GPU: 1}
        task = self._submit(worker, remote.run, pickle.dumps(request), key, key=key, resources=gpu)
        found: Answer | Lacking = pickle.loads(await self._answer(task, worker))
        return found

    async def run(self, worker: Worker, request: Request, snapshot: Snapshot) -> Answer:
        """Have the worker run the request, and send it the files that it turns out to lack."""
        try:
            while isinstance(answer := await self._ask(worker, request), Lacking):
                await self._send(snapshot, answer.hashes, worker)
        except (ReplayError, WorkerLost):
            raise
        except distributed.KilledWorker:
            raise WorkerLost from None
        except (Exception, asyncio.CancelledError) as error:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            if self._client.status != "running":
                self._broken = "it closed the connection"
            await self.pause()
            raise ReplayError(
                f"The worker {worker.name} could not take a job: {_cause(error)}. Check that it "
                "has room on its disk, and that it and the scheduler have mkdocs-replay and the "
                "same version of Dask as this machine."
            ) from None
        return answer

    async def close(self) -> None:
        """Leave. The scheduler then has the workers give up all that we asked for."""
        for chore in self._chores:
            chore.cancel()
        self._packs.clear()
        if self._client is not None:
            with suppress(Exception):
                await asyncio.wait_for(self._client.close(), min(self._wait, _CONNECT))
