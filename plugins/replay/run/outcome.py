"""What became of a job."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from replay.core.errors import ReplayError
from replay.format import read_whole
from replay.format.assets import settings_in
from replay.format.reading import blaming
from replay.freshness.check import Status
from replay.record.job import Job
from replay.run.claims import remarks_on

Action = Literal["fresh", "recorded", "kept", "failed"]

_IF_INTENDED = " (If that is the lesson, pass unstable=True to rec.variant.)"


@dataclass(frozen=True)
class Outcome:
    """A job after `Runner.update`.

    Attributes:
        action: "kept" means that it needed a run and did not get one.
        status: How its recording stands now. After a failure, that is the old recording.
        message: Why it was kept, or how it failed.
        inputs: The files that its run read or looked for, if it ran.
        seconds: How long that took.
    """

    action: Action
    status: Status
    message: str = ""
    inputs: tuple[Path, ...] = ()
    seconds: float = 0.0

    @property
    def job(self) -> Job:
        """What was asked for."""
        return self.status.job

    @property
    def current(self) -> bool:
        """Whether a page may show the recording with no notice."""
        return self.action != "failed" and self.status.current

    @property
    def watch(self) -> tuple[Path, ...]:
        """The absolute paths at which a change can call for a new run."""
        return tuple(dict.fromkeys((*self.status.watch, *self.inputs)))

    @property
    def warnings(self) -> tuple[str, ...]:
        """What went wrong in the recorded run, unless its author meant it to."""
        notes = self.status.file.notes if self.status.file and self.current else ()
        return tuple(
            f"{self.job.label}: {note}"
            + ("" if note.kind in ("undrawn", "truncated") else _IF_INTENDED)
            for note in notes
            if not note.intended
        )

    @property
    def remarks(self) -> tuple[str, ...]:
        """The settings of its sweep at which a claim does not hold. They fail nothing."""
        file, path = self.status.file, self.status.path
        if not (file and path and file.settings and self.current):
            return ()
        try:
            with blaming(path):
                runs = settings_in(read_whole(path))
        except ReplayError as error:
            return (str(error),)
        return tuple(f"{self.job.label}: {line}" for line in remarks_on(runs))


def describe(status: Status) -> str:
    """Why a job needs a run, as a sentence."""
    source, reasons = status.job.label, "; ".join(status.reasons)
    if status.state == "missing":
        return f"{source} has not been recorded."
    if status.state == "damaged":
        return reasons
    if status.state == "engine":
        return f"{source} was recorded with another version of an engine or a package ({reasons})."
    return f"{source}: its recording is stale ({reasons})." if reasons else f"{source} was not run."


def kept(status: Status, why: str) -> Outcome:
    """The outcome of a job that needs a run, and gets none."""
    return Outcome("kept", status, f"{describe(status)} {why}".strip())
