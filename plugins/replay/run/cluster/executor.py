"""The executor that runs tasks on a Dask cluster.

It picks each task's worker itself, and hands over no more than can start. So a task goes only
where its engines are right, and none waits behind a long one while another worker is idle.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from replay.core.distributions import version_of
from replay.core.errors import ReplayError
from replay.core.paths import PACKAGE, Resolver, relative
from replay.format import ReplayFile
from replay.freshness.hashes import Hashes
from replay.record.job import Project
from replay.record.versions import release
from replay.run.cluster.address import address_of
from replay.run.cluster.messages import Answer, Request
from replay.run.cluster.scheduler_client import SchedulerClient, WorkerLost
from replay.run.cluster.snapshot import FileChanged, Snapshot
from replay.run.cluster.transfer import Transfer
from replay.run.cluster.worker_pool import Worker
from replay.run.executor import Executor, Needs, QueuedTask, Slot
from replay.run.gpus import VISIBLE, count_needed
from replay.run.task import Result

_MAX_LOSSES = 3
_MAX_CHANGES = 3


def _difference(project: Project, file: ReplayFile) -> str | None:
    """A file of the worker's own packages, or a version of one, that is not the same as here."""
    find, hashes = Resolver(project.root).find, Hashes(None)
    for name, digest in file.sources.items():
        path = find(name) if name.startswith(PACKAGE) else None
        if path and hashes.source(path, digest.rpartition(":")[0]) != digest:
            return name
    for name, version in file.packages.items():
        if (ours := version_of(name)) and release(ours) != release(version):
            return f"{name} ({ours} here, {version} there)"
    return None


class ClusterExecutor(Executor):
    """Runs the project's tasks over one connection, each on its files as they are when it starts.

    Raises:
        ReplayError: The project is too large, or the cluster cannot be reached.
    """

    def __init__(self, project: Project, say: Callable[[str], None]) -> None:
        super().__init__()
        self._project, self.say, self._transfer = project, say, Transfer(project)
        self._transfer.snapshot()
        address = address_of(project.scheduler or "")
        self._client = SchedulerClient(address, project.scheduler_wait, say)
        self._pool = self._client.pool
        try:
            self._client.open(on_change=self._dispatch)
        except BaseException:
            self._client.close()
            raise

    def no_gpu(self, device: str) -> str:
        for worker in self._pool.present:
            if worker.offered and worker.gpu_fault:
                self._say_once(f"On a worker that is to have a GPU, {worker.gpu_fault}")
        if any(len(worker.gpus) >= count_needed(device) for worker in self._pool.present):
            return ""
        reasons = self._pool.objections(Needs(gpus=count_needed(device)))
        return f"no worker of {self._project.scheduler} has it.{reasons}"

    def _free_slot(self, queued: QueuedTask) -> Slot | None:
        needs = queued.needs
        self._client.check()
        if not self._pool.fit(needs) and self._pool.settled and not self._client.expects_worker():
            what = " and ".join([*["a GPU"] * bool(needs.gpus), *sorted(needs.engines)])
            raise ReplayError(
                f"No worker of {self._client.address} can take a job"
                f"{what and ' that needs '}{what}.{self._pool.objections(needs)}"
            )
        return self._pool.free_slot(needs, [(s, q.needs) for q, s in self._running.items()])

    def _run_on(self, worker: Worker, queued: QueuedTask) -> tuple[Answer, Snapshot]:
        task, project = queued.task, queued.task.project
        request = Request(
            replays=relative(project.replays, project.root),
            job=task.job,
            device=task.device if queued.needs.gpus else "cpu",
            values=task.values,
            track=project.track,
            ignore=project.ignore,
            timeout=project.timeout,
            hash_seed=os.getenv("PYTHONHASHSEED", "0"),
        )
        for _ in range(_MAX_CHANGES - 1):
            with suppress(FileChanged):  # As when another run's outputs have just come back.
                snapshot = self._transfer.snapshot()
                return self._client.run(worker, request, snapshot), snapshot
        snapshot = self._transfer.snapshot()
        return self._client.run(worker, request, snapshot), snapshot

    def _run(self, queued: QueuedTask, slot: Slot) -> Result | Needs:
        task, needs, worker = queued.task, queued.needs, self._pool.workers[slot.worker]
        label = task.job.label
        self._transfer.expect(task.job)
        try:
            answer, snapshot = self._run_on(worker, queued)
        except WorkerLost:
            queued.lost.append(worker.name)
            if len(queued.lost) == _MAX_LOSSES:
                return Result(
                    error=f"{label}: {_MAX_LOSSES} workers were lost as they ran it "
                    f"({', '.join(queued.lost)}). See their logs: it may take more memory than "
                    "they have."
                )
            self.say(f"The worker {worker.name} was lost, so {label} runs again")
            return needs
        result = self._transfer.at_home(answer)
        try:
            if self._transfer.completes(task.job, answer, snapshot):
                return needs
        except ReplayError as error:
            return Result(error=str(error), inputs=result.inputs, blameless=True)
        # Only the run itself shows for certain what it needs.
        used = frozenset(result.file.engines if result.file else ())
        is_free = task.device == "auto" and VISIBLE not in task.job.spec.env
        moves = is_free and result.wants_gpu and not self.no_gpu("cuda")
        placed = replace(
            needs, gpus=needs.gpus or int(moves), alone=needs.alone or result.wants_alone
        )
        known = replace(placed, engines=needs.engines | used)
        if placed != needs or self._pool.objection(worker, known):
            return known
        if result.file is None:
            result = replace(result, error=f"{result.error}\nIt ran on the worker {worker.name}.")
        elif other := _difference(task.project, result.file):
            why = f"{other} differs on the worker {worker.name}. Install the same version on both."
            return Result(error=f"{label}: {why}", inputs=result.inputs, blameless=True)
        self._transfer.receive(answer, snapshot)
        return result

    def close(self) -> None:
        self.cancel()
        self._client.close()
        super().close()
