"""Showing a recording's progress: live in a terminal, and as plain lines anywhere else."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click
from rich import progress as bars
from rich.console import Console

from replay.record.job import Job
from replay.run.outcome import Outcome
from replay.run.progress import Progress


class Lines(Progress):
    """A line for each run that ends, and its error at once. `reported` holds those."""

    def __init__(self, *, err: bool = False) -> None:
        self._done = self._total = 0
        self._err = err
        self.reported: set[str] = set()

    def planned(self, jobs: Sequence[Job]) -> None:
        self._total += len(jobs)

    def finished(self, outcome: Outcome) -> None:
        self._done += 1
        file = outcome.status.file if outcome.action == "recorded" else None
        details = [f"{outcome.seconds:.1f} s", *([file.device] if file else [])]
        details += [f"{len(file.settings) + 1} settings"] if file and file.settings else []
        count = f"[{self._done:>{len(str(self._total))}}/{self._total}]"
        self._print(f"{count} {outcome.action:8} {outcome.job.name} ({', '.join(details)})")
        if outcome.action == "failed":
            self._fail(outcome.message)

    def _fail(self, message: str) -> None:
        # A cluster's fault is the same for all its jobs, and is said once.
        if message not in self.reported:
            self.reported.add(message)
            self._print(f"\nError: {message}\n", err=True)

    def note(self, line: str) -> None:
        self._print(f"{line}.")

    def _print(self, line: str, *, err: bool = False) -> None:
        click.echo(line, err=err or self._err)


class _Live(Lines):
    def __init__(self, live: bars.Progress) -> None:
        super().__init__()
        self._live = live
        self._rows: dict[str | None, bars.TaskID] = {}

    def planned(self, jobs: Sequence[Job]) -> None:
        super().planned(jobs)
        if None not in self._rows:
            self._rows[None] = self._live.add_task("Recording")
        self._live.update(self._rows[None], total=self._total)

    def started(self, job: Job) -> None:
        if job.name not in self._rows:
            self._rows[job.name] = self._live.add_task(f"  {job.name}", total=None)

    def finished(self, outcome: Outcome) -> None:
        if outcome.job.name in self._rows:
            self._live.remove_task(self._rows.pop(outcome.job.name))
        self._live.advance(self._rows[None])
        super().finished(outcome)

    def _print(self, line: str, *, err: bool = False) -> None:
        self._live.console.print(line, markup=False, highlight=False, emoji=False)


@contextmanager
def display(*, err: bool = False) -> Iterator[Lines]:
    """The display that suits standard output, or standard error."""
    stream = sys.stderr if err else sys.stdout
    if not stream.isatty() or os.getenv("CI") or os.getenv("TERM") == "dumb":
        yield Lines(err=err)
        return
    name = bars.TextColumn("{task.description}", markup=False)
    columns = (name, bars.BarColumn(24), bars.TimeElapsedColumn())
    with bars.Progress(*columns, console=Console(stderr=err), transient=True) as live:
        yield _Live(live)
