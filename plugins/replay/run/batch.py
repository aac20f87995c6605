"""Running jobs to their end: each at its defaults, and then at its other settings."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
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
from replay.run.executor import Executor
from replay.run.progress import Progress
from replay.run.task import Result, Task

_TICK_S = 0.1


def _result(project: Project, runs: dict[Future[Result], Task]) -> Result:
    """One result of a job's runs, of which the first is at its defaults."""
    done = [(task, run.result()) for run, task in runs.items() if not run.cancelled()]
    whole = Result(
        inputs=tuple(dict.fromkeys(name for _, result in done for name in result.inputs)),
        private={key: state for _, result in done for key, state in result.private.items()},
    )
    for task, result in done:
        if result.file is None:
            at_fault = task.values and not result.blameless
            setting = f"With {sweeps.describe(task.values)}: " if at_fault else ""
            return replace(whole, error=setting + result.error, blameless=result.blameless)
    return replace(whole, file=_joined(project, [each.file for _, each in done if each.file]))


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


def _other_settings(task: Task, default: ReplayFile) -> list[Task]:
    # The settings must be comparable, so they run on the kind of device that the first had.
    if default.device != "cpu":
        device = task.device if task.device.startswith("cuda") else "cuda"
    else:
        device = task.device if (task.job.spec.device or "").startswith("cuda") else "cpu"
    return [replace(task, values=each, device=device) for each in sweeps.other_settings(default)]


def run_all(
    executor: Executor, tasks: Sequence[Task], progress: Progress
) -> Iterator[tuple[Task, Result, float]]:
    """Yield each task with its whole recording or its error, and its seconds, as it ends."""
    runs = {index: {executor.submit(task): task} for index, task in enumerate(tasks)}
    pending = {run: index for index in runs for run in runs[index]}
    began: dict[int, float] = {}
    while pending:
        ended = wait(pending, _TICK_S, FIRST_COMPLETED).done
        for run, index in pending.items():
            if index not in began and (run.running() or run.done()):
                began[index] = time.monotonic()
                progress.started(tasks[index].job)
        for run in [run for run in pending if run in ended or run.cancelled()]:
            index, refusal = pending.pop(run), None
            task, own = tasks[index], runs[index]
            if run.cancelled() or (file := run.result().file) is None:
                for other in own:
                    other.cancel()
            elif len(own) == 1:
                try:
                    others = {executor.submit(each): each for each in _other_settings(task, file)}
                    own |= others
                    pending |= dict.fromkeys(others, index)
                except ReplayError as error:
                    refusal = Result(error=f"{task.job.label}: {error}", inputs=run.result().inputs)
            if index not in pending.values():
                result = refusal or _result(task.project, runs.pop(index))
                yield task, result, time.monotonic() - began[index]
