"""Showing a recording's progress: live in a terminal, and as plain lines anywhere else."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

import click
from rich import progress as bars
from rich.console import Console

from replay.record.job import Job
from replay.run.outcome import Outcome
from replay.run.progress import Progress


class TerminalProgress(Progress):
    """A line for each run that ends, and its error at once, above a bar for each that runs."""

    def __init__(self, live: bars.Progress) -> None:
        self._live, self._done, self._total = live, 0, 0
        self._all = live.add_task("Recording", visible=False)
        self._rows: dict[str, bars.TaskID] = {}
        self._reported: set[str] = set()

    def planned(self, jobs: Sequence[Job]) -> None:
        self._total += len(jobs)
        self._live.update(self._all, total=self._total, visible=True)

    def started(self, job: Job) -> None:
        if job.name not in self._rows:
            self._rows[job.name] = self._live.add_task(f"  {job.name}", total=None)

    def finished(self, outcome: Outcome) -> None:
        if outcome.job.name in self._rows:
            self._live.remove_task(self._rows.pop(outcome.job.name))
        self._live.advance(self._all)
        self._done += 1
        file = outcome.status.file if outcome.action == "recorded" else None
        details = [f"{outcome.seconds:.1f} s", *([file.device] if file else [])]
        details += [f"{len(file.settings) + 1} settings"] if file and file.settings else []
        count = f"[{self._done:>{len(str(self._total))}}/{self._total}]"
        line = f"{count} {outcome.action:8} {outcome.job.name} ({', '.join(details)})"
        self._live.console.out(line)
        if outcome.action == "failed":
            self.report(outcome)

    def report(self, outcome: Outcome) -> None:
        """Say why a job failed or was kept. A cluster's fault, shared by all, is said once."""
        if outcome.message and outcome.message not in self._reported:
            self._reported.add(outcome.message)
            word, color = ("Error:", "red") if outcome.action == "failed" else ("Kept:", "yellow")
            # While the bars show, `sys.stderr` prints above them.
            click.echo(f"\n{click.style(word, fg=color)} {outcome.message}\n", sys.stderr)

    def note(self, line: str) -> None:
        self._live.console.out(f"{line}.")


@contextmanager
def display(*, err: bool = False) -> Iterator[TerminalProgress]:
    """Progress on standard output, or standard error."""
    console = Console(stderr=err, highlight=False)
    name = bars.TextColumn("{task.description}", markup=False)
    columns = (name, bars.BarColumn(24), bars.TimeElapsedColumn())
    live = bars.Progress(*columns, console=console, transient=True)
    with live if console.is_interactive and not os.getenv("CI") else nullcontext():
        yield TerminalProgress(live)
