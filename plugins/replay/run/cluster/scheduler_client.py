"""The connection to a scheduler. Every wait in it has an end, and any thread may use it."""

import logging
import pickle
import secrets
import threading
import time
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

import distributed
from distributed.versions import VersionMismatchWarning

from replay.core.errors import ReplayError
from replay.core.wording import counted
from replay.data.quantities import file_size
from replay.run.cluster import worker as remote
from replay.run.cluster.messages import Answer, Request
from replay.run.cluster.snapshot import Snapshot
from replay.run.cluster.worker_pool import GPU, Worker, WorkerPool

SILENCE_S = 60.0
"""Seconds without a word, after which a scheduler or a worker is taken for lost."""

_CONNECT_S = 10.0
_DESCRIBE_S = 180.0
_POLL_S = 0.5
_TICK_S = 0.02
_CLOSED = "it closed the connection"
_ELSEWHERE = "or record here with `replay record --scheduler local`"


class WorkerLost(Exception):
    """The worker went away before it had answered."""


def _quiet_dask() -> None:
    """All that concerns the author is said in our own words."""
    logger = logging.getLogger("distributed")
    logger.handlers, logger.propagate = [logging.NullHandler()], False
    warnings.filterwarnings("ignore", category=VersionMismatchWarning)
    warnings.filterwarnings("ignore", "Sending large graph")


def _cause(error: BaseException) -> str:
    while error.__cause__ is not None:
        error = error.__cause__
    if isinstance(error, TimeoutError) or not isinstance(error, Exception):
        return "it does not answer"
    return str(getattr(error, "strerror", None) or error or type(error).__name__).rstrip(".")


def _in_background(work: Callable[..., Any], *args: Any, **keywords: Any) -> Future[Any]:
    """Unlike a thread pool's, this thread does not keep Python from exiting if it hangs."""
    future: Future[Any] = Future()

    def run() -> None:
        try:
            future.set_result(work(*args, **keywords))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


class SchedulerClient:
    """Keeps `pool` up to date, sends the workers files, and has them run requests.

    Args:
        wait: Seconds to wait for a worker, at the start and after losing one.
    """

    def __init__(self, address: str, wait: float, say: Callable[[str], None]) -> None:
        self.address, self.pool = address, WorkerPool()
        self._wait, self._say, self._deadline = wait, say, 0.0
        self._dask: Any = None
        self._broken = ""
        # For each file that has been sent, the pack that holds it and the worker that has that.
        self._sent: dict[str, tuple[Any, Worker]] = {}
        self._sending = threading.Lock()

    def open(self, on_change: Callable[[], None]) -> None:
        """Connect, and learn what the workers have. With none, wait for one."""
        _quiet_dask()
        timeout = min(self._wait, _CONNECT_S)
        try:  # Dask's own timeout does not cover a port that is open and says nothing.
            self._dask = _in_background(
                distributed.Client, self.address, timeout=timeout, set_as_default=False
            ).result(2 * timeout + 1)
            self._refresh()
        except Exception as error:
            raise ReplayError(
                f"The Dask scheduler at {self.address} cannot be reached: {_cause(error)}. "
                f"Check its address and that it is running, {_ELSEWHERE}."
            ) from None
        _in_background(self._watch, on_change)
        demand = None
        if not self.pool.present:
            self._say(f"Waiting up to {self._wait:g} s for a worker to join {self.address}")
            self._deadline = time.monotonic() + self._wait
            # An adaptive cluster starts a worker only for a task that it can see.
            demand = self._dask.submit(int, pure=False)
        while not (self.pool.present and self.pool.settled):
            self.check()
            self.expects_worker()
            time.sleep(_TICK_S)
        del demand

    def expects_worker(self) -> bool:
        """Whether one that is missing may yet come. Raises if none will, and none is there."""
        expected = time.monotonic() < self._deadline
        if not (expected or self.pool.present):
            raise ReplayError(
                f"The Dask scheduler at {self.address} has no worker, and none came in "
                f"{self._wait:g} s. Start one, raise the option `scheduler_wait`, {_ELSEWHERE}."
            )
        return expected

    def check(self) -> None:
        """Raise if the scheduler has been lost."""
        if why := self._broken or (self._dask.status != "running" and _CLOSED):
            raise ReplayError(
                f"The Dask scheduler at {self.address} was lost: {why}. What had been "
                f"recorded is kept. Record again once it is back, {_ELSEWHERE}."
            )

    def _watch(self, on_change: Callable[[], None]) -> None:
        while not self._broken:
            time.sleep(_POLL_S)
            try:
                self._refresh()
            except Exception as error:
                self._broken = _cause(error) if self._dask.status == "running" else _CLOSED
            on_change()

    def _refresh(self) -> None:
        there = self._dask.sync(self._dask.scheduler.identity, callback_timeout=SILENCE_S)
        known, now = self.pool.workers, time.monotonic()
        for address, seen in there["workers"].items():
            if address not in known:
                offered = int((seen["resources"] or {}).get(GPU, 0))
                name = seen["name"] if isinstance(seen["name"], str) else address
                known[address] = Worker(address, name, seen["host"], seen["nthreads"], offered)
            if (worker := known[address]).beat != seen["last_seen"]:
                if worker.lost:  # It is new, or may have been started again.
                    _in_background(self._describe, worker)
                worker.beat, worker.heard, worker.lost = seen["last_seen"], now, False
        for worker in self.pool.present:
            if worker.address not in there["workers"] or now - worker.heard > SILENCE_S:
                self._deadline, worker.lost = now + self._wait, True

    def _describe(self, worker: Worker) -> None:
        try:
            software, found, worker.gpu_fault = self._dask.run(
                remote.describe, workers=[worker.address], callback_timeout=_DESCRIBE_S
            )[worker.address]
            worker.found, worker.software = tuple(found), dict(software)
        except Exception as error:
            advice = "Check that mkdocs-replay is installed there."
            worker.fault, worker.software = f"it could not be asked: {_cause(error)}. {advice}", {}

    def _submit(self, worker: Worker, function: Callable[..., Any], *args: Any, **how: Any) -> Any:
        how = {"key": f"replay_files-{secrets.token_hex(16)}"} | how
        return self._dask.submit(function, *args, workers=[worker.address], **how)

    def _answer(self, future: Any, worker: Worker, holders: Sequence[Worker] = ()) -> Any:
        """What a task on this worker returns; None if a worker that it waits for is lost."""
        try:
            while not future.done():
                self.check()
                if worker.lost:
                    raise WorkerLost
                if any(holder.lost for holder in holders):
                    return None
                time.sleep(_TICK_S)
            return future.result(SILENCE_S)
        finally:
            future.release()

    def _send(self, snapshot: Snapshot, hashes: Sequence[str], worker: Worker) -> None:
        """Each file is sent once, and workers pass it on. If its holder is lost, it goes again."""
        size = 0
        with self._sending:
            new = [h for h in hashes if h not in self._sent or self._sent[h][1].lost]
            for pack in snapshot.packs(new):
                future = self._submit(worker, pickle.loads, pickle.dumps(list(pack.values())))
                self._sent |= dict.fromkeys(pack, (future, worker))
                size += sum(map(len, pack.values()))
            packs = dict(self._sent[digest] for digest in hashes)
        if new and new != [snapshot.digest]:
            self._say(f"Sending {counted(len(new), 'file')}, {file_size(size)}")
        self._answer(self._submit(worker, remote.store, *packs), worker, list(packs.values()))

    def run(self, worker: Worker, request: Request, snapshot: Snapshot) -> Answer:
        """Have the worker run the request, and send it the files that it turns out to lack."""
        gpu = None if request.device == "cpu" else {GPU: 1}
        try:
            while True:
                key = f"replay_run-{secrets.token_hex(16)}"
                args = pickle.dumps(request), snapshot.digest, key
                task = self._submit(worker, remote.run, *args, key=key, resources=gpu)
                if isinstance(answer := pickle.loads(self._answer(task, worker)), Answer):
                    return answer
                self._send(snapshot, answer, worker)
        except (ReplayError, WorkerLost):
            raise
        except distributed.KilledWorker:
            raise WorkerLost from None
        except Exception as error:
            self.check()
            if worker.lost:
                raise WorkerLost from None
            raise ReplayError(
                f"The worker {worker.name} could not take a job: {_cause(error)}. Check that it "
                "has room on its disk, and that it and the scheduler have mkdocs-replay and the "
                "same version of Dask as this machine."
            ) from None

    def close(self) -> None:
        """Leave. The scheduler then has the workers give up all that we asked for."""
        self._broken = _CLOSED
        self._sent.clear()
        with suppress(Exception):
            self._dask.close(min(self._wait, _CONNECT_S))
