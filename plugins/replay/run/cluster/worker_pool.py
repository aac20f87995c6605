"""A cluster's workers, and which of them can take a task. It knows nothing of Dask."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from replay.core.distributions import OURS
from replay.core.wording import some_of
from replay.run.cluster.messages import software
from replay.run.executor import Needs, Slot

GPU = "GPU"
"""The Dask resource by which a worker offers its GPUs."""

_MAX_NAMED = 3


@dataclass(eq=False)
class Worker:
    """One worker process.

    Attributes:
        offered: Its resource `GPU`.
        software: None until it has been asked.
        gpu_fault: Why it has no GPU, although it has a driver.
        fault: Why it can take nothing at all.
        beat: The time of its last heartbeat, by the scheduler's clock.
        heard: When that was seen to change, by ours.
    """

    address: str
    name: str
    host: str
    threads: int
    offered: int = 0
    software: dict[str, str] | None = None
    found: tuple[str, ...] = ()
    gpu_fault: str = ""
    fault: str = ""
    beat: float = 0.0
    heard: float = 0.0
    lost: bool = True

    @property
    def gpus(self) -> tuple[str, ...]:
        """Those that tasks can have."""
        return self.found if self.offered else ()


class WorkerPool:
    """The workers that have been seen, by address."""

    def __init__(self) -> None:
        self.workers: dict[str, Worker] = {}
        self._here = software()

    @property
    def present(self) -> list[Worker]:
        """All but those that have left or gone silent."""
        return [worker for worker in list(self.workers.values()) if not worker.lost]

    @property
    def settled(self) -> bool:
        """Whether each has been asked what it has."""
        return all(worker.software is not None for worker in self.present)

    def _lacks_gpu(self, worker: Worker, count: int) -> str:
        if len(worker.gpus) >= count:
            return ""
        if not worker.offered:
            return f'it offers no GPU. Start a worker that has one with --resources "{GPU}=1".'
        why = worker.gpu_fault or f"it has {len(worker.found) or 'none'}"
        return f"it offers the resource {GPU}, but {why}."

    def _differs(self, worker: Worker, package: str) -> str:
        theirs = (worker.software or {}).get(package)
        has = f"it has {package} {theirs}" if theirs else f"it has no {package}"
        if ours := self._here.get(package):
            advice = "Install the same version on both."
            return "" if theirs == ours else f"{has}, and this machine has {ours}. {advice}"
        # With none here to go by, the recording must not depend on which worker was free.
        others = {(other.software or {}).get(package) for other in self.present} - {None, theirs}
        if others:
            advice = "Install one version on all, or here the one that is to be used."
            return f"{has}, and another worker has {min(map(str, others))}. {advice}"
        return ""

    def objection(self, worker: Worker, needs: Needs) -> str:
        """Why the worker cannot take such a task, or nothing."""
        if worker.software is None:
            return "it has not answered yet."
        versions = (self._differs(worker, package) for package in (OURS, *sorted(needs.engines)))
        return (
            worker.fault or self._lacks_gpu(worker, needs.gpus) or next(filter(None, versions), "")
        )

    def fit(self, needs: Needs) -> list[Worker]:
        """Those that can take such a task, now or later."""
        return [worker for worker in self.present if not self.objection(worker, needs)]

    def free_slot(self, needs: Needs, running: Sequence[tuple[Slot, Needs]]) -> Slot | None:
        """The least busy worker that has room. One with a GPU is the last to get other work."""
        free = []
        for worker in self.fit(needs):
            on_gpu = [bool(each.gpus) for slot, each in running if slot.worker == worker.address]
            gpu_free = not needs.gpus or sum(on_gpu) < min(worker.offered, len(worker.found))
            beside = [
                each for slot, each in running if self.workers[slot.worker].host == worker.host
            ]
            if gpu_free and needs.can_join(beside) and (load := len(on_gpu) / worker.threads) < 1:
                free.append((bool(worker.gpus), load, worker.name, worker.address))
        return Slot(worker=min(free)[-1]) if free else None

    def objections(self, needs: Needs) -> str:
        """Why none can take it: an indented line for each reason, with its workers."""
        names = defaultdict(list)
        for worker in self.present:
            names[self.objection(worker, needs)].append(worker.name)
        lines = (f"\n  {some_of(sorted(each), _MAX_NAMED)}: {why}" for why, each in names.items())
        return "".join(sorted(lines))
