"""The executor that runs tasks on this machine."""

import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path

from replay.freshness.detect_engines import forecast, wants_gpu
from replay.record.job import Project
from replay.run import gpus
from replay.run.executor import Executor, Result, Task
from replay.run.local.messages import Assignment, Order, Retry
from replay.run.local.process import Attempt, WarmWorker, cold_start


@dataclass(eq=False)
class _Ticket:
    task: Task
    engines: tuple[str, ...]
    lanes: Sequence[int | None]
    future: Future[Result] = field(default_factory=Future)
    attempt: Attempt | None = None
    cancelled: bool = False
    real: bool = False


class LocalExecutor(Executor):
    """Gives each task a process: one at a time on each GPU, and one a core beside them.

    Args:
        found: The GPUs' names, in place of those that Warp finds.
        warm: Whether to fork from a warm worker. Only Linux does, since it is unsafe elsewhere.
        variables: Environment variables for every run, in place of this process's.
    """

    def __init__(
        self,
        found: Sequence[str] | None = None,
        *,
        warm: bool = True,
        variables: dict[str, str] | None = None,
    ) -> None:
        self._variables = variables or {}
        self._gpus = None if found is None else tuple(found)
        self._warm = warm and sys.platform == "linux"
        self._lanes = gpus.Lanes(gpus.cpu_count())
        self._lock = threading.RLock()
        self._waiting: list[_Ticket] = []
        self._running: dict[_Ticket, threading.Thread] = {}
        self._worker: WarmWorker | None = None

    def gpus(self) -> tuple[str, ...]:
        if self._gpus is None:
            self._gpus = gpus.find_gpus()
        return self._gpus

    def _lanes_for(self, task: Task, engines: Sequence[str]) -> Sequence[int | None]:
        if not wants_gpu(task.device, engines):
            return [None]
        number = gpus.ordinal(task.device)
        every = range(len(self.gpus()))
        return [gpu for gpu in every if number in (None, gpu)] or [None] * (task.device == "auto")

    def submit(self, task: Task) -> Future[Result]:
        engines = tuple(forecast(task.project, task.job))
        ticket = _Ticket(task, engines, self._lanes_for(task, engines))
        if not ticket.lanes:
            why = f"it needs the device {task.device}, and {self.no_gpu(task.device)}"
            ticket.future.set_result(Result(error=f"{task.job.label}: {why}"))
            return ticket.future
        with self._lock:
            self._waiting.append(ticket)
            self._dispatch()
        return ticket.future

    def prepare(self, tasks: list[Task]) -> None:
        if self._warm and tasks:
            engines = dict.fromkeys(e for task in tasks for e in forecast(task.project, task.job))
            self._worker_for(tasks[0].project).order(Order(tasks[0].project, tuple(engines)))

    def _worker_for(self, project: Project, outdated: WarmWorker | None = None) -> WarmWorker:
        with self._lock:
            if self._worker and (self._worker is outdated or not self._worker.suits(project)):
                self._worker.close()
                self._worker = None
            self._worker = self._worker or WarmWorker(project, self._variables)
            return self._worker

    def _dispatch(self) -> None:
        for ticket in list(self._waiting):
            if free := self._lanes.free(ticket.lanes, ticket.task.project.jobs):
                self._waiting.remove(ticket)
                if ticket.future.running() or ticket.future.set_running_or_notify_cancel():
                    self._lanes.busy.append(free[0])
                    thread = threading.Thread(
                        target=self._work, args=(ticket, free[0]), daemon=True
                    )
                    self._running[ticket] = thread
                    thread.start()

    def _work(self, ticket: _Ticket, lane: int | None) -> None:
        source = ticket.task.job.label
        answer: Result | Retry | Exception
        try:
            answer = self._run(ticket, lane)
        except OSError as error:
            where = f" ({error.filename})" if error.filename else ""
            answer = Result(error=f"{source}: it could not be started: {error.strerror}{where}.")
        except Exception as error:
            answer = error
        with self._lock:
            self._lanes.busy.remove(lane)
            del self._running[ticket]
            if answer in ("gpu", "real") and not ticket.cancelled:
                ticket.lanes = range(len(self.gpus())) if answer == "gpu" else ticket.lanes
                ticket.real |= answer == "real"
                self._waiting.insert(0, ticket)
            elif isinstance(answer, Exception):
                ticket.future.set_exception(answer)
            else:
                unstarted = Result(error=f"{source}: its process could not be started.")
                ticket.future.set_result(answer if isinstance(answer, Result) else unstarted)
            self._dispatch()

    def _run(self, ticket: _Ticket, lane: int | None) -> Result | Retry:
        task = ticket.task
        could_move = lane is None and task.device == "auto" and bool(self.gpus())
        assignment = Assignment(
            task, gpus.visible_as(lane), lane is not None, could_move, ticket.real
        )
        answer: Result | Retry = "cold"
        worker = None
        # Python and NumPy read their variables as they start, so `env` needs a new interpreter.
        for _ in range(2 if self._warm and not task.job.spec.env else 0):
            with self._lock:
                if ticket.cancelled:
                    break
                worker = self._worker_for(task.project, outdated=worker)
                attempt = ticket.attempt = Attempt(assignment)

            def start(scratch: Path, streams: Sequence[int], worker: WarmWorker = worker) -> None:
                worker.order(Order(task.project, ticket.engines, scratch), streams)

            if (answer := attempt.run(start)) != "outdated":
                break
        with self._lock:
            if ticket.cancelled or answer not in ("cold", "outdated"):
                return answer
            attempt = ticket.attempt = Attempt(assignment)
        return attempt.run(cold_start(task, self._variables))

    def _end(self, ticket: _Ticket) -> None:
        ticket.cancelled = True
        if ticket in self._waiting:
            self._waiting.remove(ticket)
            if ticket.future.running() or ticket.future.set_running_or_notify_cancel():
                ticket.future.set_result(Result(error="cancelled"))
        elif ticket.attempt:
            ticket.attempt.abandon()

    def abandon(self, future: Future[Result]) -> None:
        """End this one task, whether it waits or runs."""
        with self._lock:
            for ticket in (*self._waiting, *self._running):
                if ticket.future is future:
                    self._end(ticket)

    def close(self) -> None:
        with self._lock:
            running = dict(self._running)
            for ticket in (*self._waiting, *running):
                self._end(ticket)
            if self._worker:
                self._worker.close()
                self._worker = None
        for thread in running.values():
            thread.join()
