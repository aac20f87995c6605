"""The executor that runs tasks on this machine."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from replay.freshness.detect_engines import detect_engines
from replay.record.job import Job, Project
from replay.run import gpus
from replay.run.executor import CANCELLED, Executor, Needs, QueuedTask, Slot
from replay.run.local.messages import Assignment, Retry
from replay.run.local.process import Attempt, Start, WarmWorker, cold_start
from replay.run.task import Result


class LocalExecutor(Executor):
    """Gives each task a process: one at a time on each GPU, and one a core beside them.

    It can still be used after `close`.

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
        super().__init__()
        self._variables = variables or {}
        self._gpus = None if found is None else tuple(found)
        self._warm = warm and sys.platform == "linux"
        self._cores = gpus.cpu_count()
        self._worker: WarmWorker | None = None

    def gpus(self) -> tuple[str, ...]:
        if self._gpus is None:
            self._gpus = gpus.find_gpus()
        return self._gpus

    def no_gpu(self, device: str) -> str:
        return "Warp finds no such GPU."

    def _free_slot(self, queued: QueuedTask) -> Slot | None:
        task, busy = queued.task, [slot.gpu for slot in self._running.values()]
        if not queued.needs.gpus:
            return Slot() if busy.count(None) < (task.project.jobs or self._cores) else None
        fit = [queued.needs.gpus - 1] if ":" in task.device else range(len(self.gpus()))
        return next((Slot(gpu=gpu) for gpu in fit if gpu not in busy), None)

    def preload(self, project: Project, jobs: Sequence[Job]) -> None:
        """Import these jobs' engines in the background."""
        if self._warm and jobs:
            engines = dict.fromkeys(name for job in jobs for name in detect_engines(project, job))
            self._worker_for(project).send(project, tuple(engines))

    def _worker_for(self, project: Project, outdated: WarmWorker | None = None) -> WarmWorker:
        with self._lock:
            if self._worker and (self._worker is outdated or not self._worker.suits(project)):
                self._close_worker()
            self._worker = self._worker or WarmWorker(project, self._variables)
            return self._worker

    def _close_worker(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None

    def _run(self, queued: QueuedTask, slot: Slot) -> Result | Needs:
        label = queued.task.job.label
        try:
            answer = self._start(queued, slot)
        except OSError as error:
            where = f" ({error.filename})" if error.filename else ""
            return Result(error=f"{label}: it could not be started: {error.strerror}{where}.")
        if answer == "gpu":
            return replace(queued.needs, gpus=1)
        if answer == "real":
            return replace(queued.needs, real=True)
        if isinstance(answer, str):
            return Result(error=f"{label}: its process could not be started.")
        return answer

    def _start(self, queued: QueuedTask, slot: Slot) -> Result | Retry:
        """From the warm worker, from a new one if that is outdated, and else cold."""
        task, on_gpu = queued.task, slot.gpu is not None
        could_move = not on_gpu and task.device == "auto" and bool(self.gpus())
        visible = gpus.visible_as(slot.gpu)
        assignment = Assignment(task, visible, on_gpu, could_move, queued.needs.real)
        engines, worker = tuple(detect_engines(task.project, task.job)), None
        # Python and NumPy read their variables as they start, so `env` needs a new interpreter.
        warm_tries = 2 if self._warm and not task.job.spec.env else 0
        while True:
            with self._lock:
                if queued.cancelled:
                    return CANCELLED
                start: Start = partial(cold_start, task, self._variables)
                if warm_tries:
                    worker = self._worker_for(task.project, outdated=worker)
                    start = partial(worker.send, task.project, engines)
                attempt = Attempt(assignment)
                queued.interrupt = attempt.abandon
            answer = attempt.run(start)
            if not warm_tries or answer not in ("cold", "outdated"):
                return answer
            warm_tries = warm_tries - 1 if answer == "outdated" else 0

    def close(self) -> None:
        with self._lock:
            self._close_worker()  # First, since a run may be waiting for it to import an engine.
            super().close()
