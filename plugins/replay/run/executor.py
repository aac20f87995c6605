"""The queue of tasks, whether they run here or on other machines."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field

from replay.core.errors import ReplayError
from replay.freshness.detect_engines import engines_of, wants_gpu
from replay.run.gpus import count_needed
from replay.run.task import Result, Task

CANCELLED = Result(error="cancelled", blameless=True)


@dataclass(frozen=True)
class Needs:
    """What a task asks of the place where it runs.

    Attributes:
        gpus: How many must be there: N + 1 for "cuda:N". The task takes one of them.
        real: Whether it must do without stand-ins.
    """

    engines: frozenset[str] = frozenset()
    gpus: int = 0
    real: bool = False


@dataclass(frozen=True)
class Slot:
    """Where a task runs: a cluster's worker, by its address, or here on a GPU or the CPU."""

    worker: str = ""
    gpu: int | None = None


@dataclass(eq=False)
class QueuedTask:
    """A task, from its submission to its result.

    Attributes:
        interrupt: Ends the process that is running it.
        lost: The names of the workers that were lost as they ran it.
    """

    task: Task
    needs: Needs
    future: Future[Result] = field(default_factory=Future)
    cancelled: bool = False
    interrupt: Callable[[], None] = lambda: None
    lost: list[str] = field(default_factory=list)

    def claim(self) -> bool:
        """Mark it as running, unless its future was cancelled as it waited."""
        return self.future.running() or self.future.set_running_or_notify_cancel()


class Executor(ABC):
    """Starts each task on a thread of its own, once it has a slot. It never touches `replays/`."""

    def __init__(self) -> None:
        self._lock = threading.Condition()
        self._waiting: list[QueuedTask] = []
        self._running: dict[QueuedTask, Slot] = {}

    @abstractmethod
    def gpus(self) -> tuple[str, ...]:
        """The names of the GPUs that tasks can have, in CUDA's order."""

    @abstractmethod
    def no_gpu(self, device: str) -> str:
        """Why no task can have this device: the end of a sentence."""

    @abstractmethod
    def _free_slot(self, queued: QueuedTask) -> Slot | None:
        """Where it can start now. Raises `ReplayError` if it never will."""

    @abstractmethod
    def _run(self, queued: QueuedTask, slot: Slot) -> Result | Needs:
        """Run it to its end. It starts again if that gives what it has turned out to need."""

    def submit(self, task: Task) -> Future[Result]:
        """Queue the task. A script that fails gives a `Result` too, and not an exception."""
        engines = engines_of(task.project, task.job)
        on_gpu = wants_gpu(task.device, engines) and (task.device != "auto" or self.gpus())
        queued = QueuedTask(task, Needs(engines, count_needed(task.device) if on_gpu else 0))
        with self._lock:
            self._waiting.append(queued)
            self._dispatch()
        return queued.future

    def _dispatch(self) -> None:
        with self._lock:
            for queued in list(self._waiting):
                if len(self._running) == queued.task.project.jobs:
                    return
                try:
                    slot = self._free_slot(queued)
                except ReplayError as error:
                    self._refuse(queued, Result(error=str(error), blameless=True))
                    continue
                if slot is not None:
                    self._waiting.remove(queued)
                    if queued.claim():
                        self._running[queued] = slot
                        threading.Thread(target=self._work, args=(queued,), daemon=True).start()

    def _refuse(self, queued: QueuedTask, result: Result) -> None:
        self._waiting.remove(queued)
        if queued.claim():
            queued.future.set_result(result)

    def _work(self, queued: QueuedTask) -> None:
        answer: Result | Needs | Exception
        try:
            answer = self._run(queued, self._running[queued])
        except ReplayError as error:
            answer = Result(error=str(error), blameless=True)
        except Exception as error:
            answer = error
        with self._lock:
            del self._running[queued]
            if queued.cancelled:
                queued.future.set_result(CANCELLED)
            elif isinstance(answer, Needs):
                queued.needs = answer
                self._waiting.insert(0, queued)
            elif isinstance(answer, Exception):
                queued.future.set_exception(answer)
            else:
                queued.future.set_result(answer)
            self._lock.notify_all()
            self._dispatch()

    def cancel(self, future: Future[Result] | None = None) -> None:
        """End this one task, or all, whether they wait or run."""
        with self._lock:
            for queued in (*self._waiting, *self._running):
                if future in (None, queued.future):
                    queued.cancelled = True
                    queued.interrupt()
                    if queued in self._waiting:
                        self._refuse(queued, CANCELLED)

    def close(self) -> None:
        """End all that runs or waits, and leave no process."""
        with self._lock:
            self.cancel()
            self._lock.wait_for(lambda: not self._running)
