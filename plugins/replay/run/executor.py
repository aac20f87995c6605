"""The queue of tasks, whether they run here or on other machines."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, field

from replay.core.errors import ReplayError
from replay.freshness.detect_engines import engines_of, imported_names, script_text
from replay.record import devices, registry
from replay.run.gpus import VISIBLE, count_needed, hides_all
from replay.run.task import Result, Task

CANCELLED = Result(error="cancelled", blameless=True)


@dataclass(frozen=True)
class Needs:
    """What a task asks of the place where it runs.

    Attributes:
        gpus: How many must be there: N + 1 for "cuda:N". The task takes one of them.
        real: Whether it must do without stand-ins.
        alone: Whether nothing else may run on its host, because it measures time.
    """

    engines: frozenset[str] = frozenset()
    gpus: int = 0
    real: bool = False
    alone: bool = False

    def can_join(self, running: "Collection[Needs]") -> bool:
        """Whether it may start on a host that has these."""
        return not running or not any(each.alone for each in (self, *running))


@dataclass(frozen=True)
class Slot:
    """Where a task runs.

    Attributes:
        worker: On a cluster, its worker's address.
        visible: On this machine, the CUDA_VISIBLE_DEVICES of its GPUs. Empty for the CPU.
        locks: What keeps others off those, until it ends.
    """

    worker: str = ""
    visible: str = ""
    locks: ExitStack = field(default_factory=ExitStack)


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
    """Starts each task on a thread of its own, once it has a slot. It never touches `replays/`.

    Attributes:
        say: Told what a person who waits should know. It is called on other threads too.
    """

    def __init__(self) -> None:
        self.say: Callable[[str], None] = lambda line: None
        self._said: set[str] = set()
        self._lock = threading.Condition()
        self._waiting: list[QueuedTask] = []
        self._running: dict[QueuedTask, Slot] = {}

    @abstractmethod
    def no_gpu(self, device: str) -> str:
        """Why no task can have this device, as the end of a sentence. Empty if one can."""

    @abstractmethod
    def _free_slot(self, queued: QueuedTask) -> Slot | None:
        """Where it can start now. Raises `ReplayError` if it never will."""

    @abstractmethod
    def _run(self, queued: QueuedTask, slot: Slot) -> Result | Needs:
        """Run it to its end. It starts again if that gives what it has turned out to need."""

    def _say_once(self, line: str) -> None:
        with self._lock:
            if line not in self._said:
                self._said.add(line)
                self.say(line)

    def _needs(self, task: Task) -> Needs:
        """A guess from the script's text. A run that shows it to be wrong starts again."""
        engines, text = engines_of(task.project, task.job), script_text(task.project, task.job)
        modules = imported_names(text) | {registry.engines()[name].module for name in engines}
        if (own := task.job.spec.env.get(VISIBLE)) is not None:
            wanted = not hides_all(own)
        else:
            wanted = task.device == "auto" and bool(modules & devices.gpu_modules())
        on_gpu = task.device.startswith("cuda") or (wanted and not self.no_gpu("cuda"))
        return Needs(engines, count_needed(task.device) * on_gpu, alone=".timing(" in text)

    def submit(self, task: Task) -> Future[Result]:
        """Queue the task. A script that fails gives a `Result` too, and not an exception."""
        queued = QueuedTask(task, self._needs(task))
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
                    else:
                        slot.locks.close()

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
            self._running.pop(queued).locks.close()
            if isinstance(answer, Result) and answer.file and answer.cuda_fault:
                self._say_once(f"A GPU goes unused, because {answer.cuda_fault}")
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
