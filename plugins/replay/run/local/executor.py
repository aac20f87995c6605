"""The executor that runs tasks on this machine."""

import sys
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from replay.core.wording import counted
from replay.freshness.detect_engines import detect_engines
from replay.record.job import Job, Project
from replay.run import gpus
from replay.run.executor import CANCELLED, Executor, Needs, QueuedTask, Slot
from replay.run.local.messages import Assignment, Retry
from replay.run.local.process import Attempt, Start, WarmWorker, cold_start
from replay.run.task import Result

_RETRY_S = 0.25


class LocalExecutor(Executor):
    """Gives each task a process: one at a time on each GPU, and one a core beside them.

    It can still be used after `close`.

    Args:
        warm: Whether to fork from a warm worker. Only Linux does, since it is unsafe elsewhere.
        variables: Environment variables for every run, in place of this process's.
        found: This machine's GPUs, where they are known already.
    """

    def __init__(
        self,
        found: Sequence[gpus.Gpu] | None = None,
        *,
        warm: bool = True,
        variables: dict[str, str] | None = None,
    ) -> None:
        super().__init__()
        self._variables = variables or {}
        self._probes: dict[str | None, gpus.Probe] = {}
        if found is not None:
            self._probes[None] = gpus.Probe(tuple(found))
        self._warm = warm and sys.platform == "linux"
        self._cores = gpus.cpu_count()
        self._worker: WarmWorker | None = None
        self._retry: threading.Timer | None = None

    def _probe(self, visible: str | None = None) -> gpus.Probe:
        with self._lock:
            if visible not in self._probes:
                self._probes[visible] = gpus.probe(visible)
            return self._probes[visible]

    def no_gpu(self, device: str) -> str:
        found = self._probe()
        if found.fault:
            self._say_once(found.fault)
        if (count := len(found.gpus)) >= gpus.count_needed(device):
            return ""
        has = f"only {counted(count, 'GPU')}" if count else "no usable GPU"
        return f"this machine has {has}."

    def _choices(self, queued: QueuedTask) -> list[tuple[str, tuple[gpus.Gpu, ...]]]:
        """Each set of GPUs that would do for it, with the CUDA_VISIBLE_DEVICES for that."""
        task = queued.task
        if (own := task.job.spec.env.get(gpus.VISIBLE)) is not None:
            if (found := self._probe(own)).fault:
                self._say_once(found.fault)
            return [(own, found.gpus)] if found.gpus else []
        every = self._probe().gpus if queued.needs.gpus and task.device != "cpu" else ()
        fit = [every[queued.needs.gpus - 1]] if ":" in task.device else every
        return [(gpu.visible, (gpu,)) for gpu in fit]

    def _free_slot(self, queued: QueuedTask) -> Slot | None:
        if not queued.needs.can_join([each.needs for each in self._running]):
            return None
        on_cpu = sum(not slot.visible for slot in self._running.values())
        if not (choices := self._choices(queued)):
            return Slot() if on_cpu < (queued.task.project.jobs or self._cores) else None
        for visible, chosen in choices:
            if locks := gpus.lock(chosen):
                return Slot(visible=visible, locks=locks)
        if on_cpu == len(self._running):
            self._say_once("Waiting for a GPU that another build is using")
        if self._retry is None:  # Nobody tells us when another process lets go.
            self._retry = threading.Timer(_RETRY_S, self._try_again)
            self._retry.start()
        return None

    def _try_again(self) -> None:
        with self._lock:
            self._retry = None
            self._dispatch()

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
            answer = self._start(queued, slot.visible)
            failed = answer if isinstance(answer, Result) and not answer.file else Result()
            if (
                failed.cuda_fault and queued.task.device == "auto"
            ):  # It may have trusted rec.device.
                queued.task = replace(queued.task, device="cpu")
                if isinstance(answer := self._start(queued, ""), Result):
                    answer = replace(answer, cuda_fault=failed.cuda_fault)
        except OSError as error:
            where = f" ({error.filename})" if error.filename else ""
            return Result(error=f"{label}: it could not be started: {error.strerror}{where}.")
        if answer == "gpu":
            return replace(queued.needs, gpus=1)
        if answer == "real":
            return replace(queued.needs, real=True)
        if answer == "alone":
            return replace(queued.needs, alone=True)
        if isinstance(answer, str):
            return Result(error=f"{label}: its process could not be started.")
        return answer

    def _start(self, queued: QueuedTask, visible: str) -> Result | Retry:
        """From the warm worker, from a new one if that is outdated, and else cold."""
        task, needs = queued.task, queued.needs
        is_free = task.device == "auto" and gpus.VISIBLE not in task.job.spec.env
        could_move = is_free and not visible and bool(self._probe().gpus)
        assignment = Assignment(task, visible, could_move, needs.real, needs.alone)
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
