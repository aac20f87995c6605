"""A cluster's workers, and which of them can take a task. It knows nothing of Dask."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from replay.core.wording import some_of
from replay.run.cluster.messages import software

GPU = "GPU"
"""The Dask resource by which a worker offers its GPUs."""

_OURS = "mkdocs-replay"
_MAX_NAMED = 3


@dataclass(frozen=True)
class Needs:
    """What a task asks of its worker.

    Attributes:
        gpus: How many it must have: N + 1 for "cuda:N". The task takes one of them.
    """

    engines: frozenset[str] = frozenset()
    gpus: int = 0


@dataclass(eq=False)
class Worker:
    """One worker process.

    Attributes:
        offered: Its resource `GPU`.
        software: None until it has been asked.
        fault: Why it can take nothing at all.
        beat: The time of its last heartbeat, by the scheduler's clock.
        heard: When that was seen to change, by ours.
        taken: What each of our tasks on it needs.
    """

    address: str
    name: str
    threads: int
    offered: int = 0
    software: dict[str, str] | None = None
    found: tuple[str, ...] = ()
    fault: str = ""
    beat: float = 0.0
    heard: float = 0.0
    lost: bool = False
    taken: list[Needs] = field(default_factory=list)

    @property
    def gpus(self) -> tuple[str, ...]:
        """Those that tasks can have."""
        return self.found if self.offered else ()

    def has_room(self, needs: Needs) -> bool:
        """Whether such a task could start now."""
        on_gpus = sum(bool(other.gpus) for other in self.taken)
        gpu_free = not needs.gpus or on_gpus < min(self.offered, len(self.found))
        return gpu_free and len(self.taken) < self.threads


def _listed(reasons: Iterable[tuple[Worker, str]]) -> str:
    names = defaultdict(list)
    for worker, reason in reasons:
        names[reason].append(worker.name)
    lines = (f"\n  {some_of(sorted(group), _MAX_NAMED)}: {why}" for why, group in names.items())
    return "".join(sorted(lines))


class WorkerPool:
    """The workers that are there, by address."""

    def __init__(self) -> None:
        self.workers: dict[str, Worker] = {}
        self._here = software()

    @property
    def present(self) -> list[Worker]:
        """All but those that have gone silent."""
        return [worker for worker in self.workers.values() if not worker.lost]

    @property
    def settled(self) -> bool:
        """Whether each has been asked what it has."""
        return all(worker.software is not None for worker in self.present)

    def gpus(self) -> tuple[str, ...]:
        """The GPUs of the worker that has most."""
        return max((worker.gpus for worker in self.present), key=len, default=())

    def _lacks_gpu(self, worker: Worker, count: int) -> str:
        if len(worker.gpus) >= count:
            return ""
        if not worker.offered:
            return f'it offers no GPU. Start a worker that has one with --resources "{GPU}=1".'
        return f"it offers the resource {GPU}, but Warp finds {len(worker.found) or 'none'} there."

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
        versions = (self._differs(worker, package) for package in (_OURS, *sorted(needs.engines)))
        return (
            worker.fault or self._lacks_gpu(worker, needs.gpus) or next(filter(None, versions), "")
        )

    def fit(self, needs: Needs) -> list[Worker]:
        """Those that can take it, the best first: a GPU's worker is the last to get other work."""
        able = [worker for worker in self.present if not self.objection(worker, needs)]
        return sorted(able, key=lambda w: (bool(w.gpus), len(w.taken) / w.threads, w.name))

    def objections(self, needs: Needs) -> str:
        """Why none can take it: an indented line for each reason, with its workers."""
        return _listed((worker, self.objection(worker, needs)) for worker in self.present)
