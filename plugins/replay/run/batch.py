"""Running jobs to their end: each at its defaults, and then at its other settings."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from queue import Empty, SimpleQueue

from replay.errors import ReplayError
from replay.run import sweeps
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
        inputs = tuple(dict.fromkeys(name for _, result in done for name in result.inputs))
        for task, result in done:
            if result.file is None:
                at_fault = task.values and not result.blameless
                setting = f"With {sweeps.describe(task.values)}: " if at_fault else ""
                return replace(result, error=setting + result.error, inputs=inputs)
        default, *others = (result.file for _, result in done if result.file)
        return Result(sweeps.join(default, others) if others else default, inputs=inputs)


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
