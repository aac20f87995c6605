"""Running jobs to their end: each at its defaults, and then at its other settings."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from queue import Empty, SimpleQueue
from typing import Any

from msgspec import structs

from replay.core.errors import ReplayError
from replay.core.paths import Resolver
from replay.data.header import Lookups
from replay.format import ReplayFile
from replay.freshness import lookups
from replay.freshness.hashes import hashes_in
from replay.freshness.private import PRIVATE
from replay.record import sweeps
from replay.record.job import Project
from replay.run.executor import Executor, Result, Task
from replay.run.progress import Progress

_TICK = 0.1


@dataclass(eq=False)
class _Sweep:
    """The runs of one job, with the default first."""

    task: Task
    runs: dict[Future[Result], Task] = field(default_factory=dict)
    unheard: int = 0
    began: float | None = None

    def result(self) -> Result:
        done = [(task, run.result()) for run, task in self.runs.items() if not run.cancelled()]
        whole = Result(
            inputs=tuple(dict.fromkeys(name for _, result in done for name in result.inputs)),
            outputs=tuple(sorted({name for _, result in done for name in result.outputs})),
            private={key: state for _, result in done for key, state in result.private.items()},
        )
        for task, result in done:
            if result.file is None:
                at_fault = task.values and not result.blameless
                setting = f"With {sweeps.describe(task.values)}: " if at_fault else ""
                return replace(whole, error=setting + result.error, blameless=result.blameless)
        return replace(
            whole, file=_joined(self.task.project, [each.file for _, each in done if each.file])
        )


def _joined(project: Project, files: Sequence[ReplayFile]) -> ReplayFile:
    """One replay of all the settings, which depends on all that any of them does."""
    if len(files) == 1:
        return files[0]
    none: dict[str, Any] = {"packages": {}, "lookups": None, "outputs": (), "undone": False}
    file = structs.replace(
        sweeps.join(files[0], [structs.replace(file, **none) for file in files[1:]]),
        packages=dict(sorted(pair for file in files for pair in file.packages.items())),
        lookups=lookups.joined(file.lookups for file in files),
        outputs=tuple(sorted({name for file in files for name in file.outputs})),
        undone=any(file.undone for file in files),
    )
    return _as_left(project, file) if file.outputs else file


def _as_left(project: Project, file: ReplayFile) -> ReplayFile:
    """What one setting of a sweep wrote, the others may have seen. That is no change."""
    hashes, find = hashes_in(project.cache), Resolver(project.root).find
    now = {n: digest for n in file.outputs if (p := find(n)) and (digest := hashes.source(p))}
    found = file.lookups or Lookups()
    found = structs.replace(
        found,
        missing=tuple(name for name in found.missing if name not in file.outputs),
        rewritten={name: now.get(name, digest) for name, digest in found.rewritten.items()},
        listings={key: lookups.listing(project, key, None, file.outputs) for key in found.listings},
    )
    sources = {n: h if h == PRIVATE else now.get(n, h) for n, h in file.sources.items()}
    return structs.replace(file, sources=sources, lookups=found)


def run_all(
    executor: Executor, tasks: Sequence[Task], progress: Progress
) -> Iterator[tuple[Task, Result, float]]:
    """Yield each task with its whole recording or its error, and its seconds, as it ends."""
    ended: SimpleQueue[tuple[_Sweep, Future[Result]]] = SimpleQueue()

    def submit(sweep: _Sweep, task: Task) -> None:
        run = executor.submit(task)
        sweep.runs[run] = task
        sweep.unheard += 1
        run.add_done_callback(lambda run: ended.put((sweep, run)))

    open_sweeps = [_Sweep(task) for task in tasks]
    for sweep in open_sweeps:
        submit(sweep, sweep.task)
    while open_sweeps:
        for sweep in open_sweeps:
            if sweep.began is None and any(run.running() or run.done() for run in sweep.runs):
                sweep.began = time.monotonic()
                progress.started(sweep.task.job)
        try:
            sweep, run = ended.get(timeout=_TICK)
        except Empty:
            continue
        if sweep.began is None:
            ended.put((sweep, run))
            continue
        sweep.unheard -= 1
        file, refusal = None if run.cancelled() else run.result().file, None
        if file is None:
            for other in sweep.runs:
                other.cancel()
        elif len(sweep.runs) == 1:
            # The settings must be comparable, so they run on the kind of device that this had.
            device = "cpu" if file.device == "cpu" else sweep.task.device
            try:
                for values in sweeps.other_settings(file):
                    submit(sweep, replace(sweep.task, values=values, device=device))
            except ReplayError as error:
                source = sweep.task.job.label
                refusal = Result(error=f"{source}: {error}", inputs=run.result().inputs)
        if not sweep.unheard:
            open_sweeps.remove(sweep)
            yield sweep.task, refusal or sweep.result(), time.monotonic() - sweep.began
