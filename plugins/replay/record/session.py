"""What a recorder needs from whoever runs the script: a build, or a person at a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from replay.data.header import Note, Param, Scalar, Waypoint
    from replay.data.recording import Recording


class Session(ABC):
    """One run of one script.

    Attributes:
        fps: A frame rate asked for from outside, which wins over the script's.
        seconds: A duration asked for from outside, which wins over the script's.
        worlds: The worlds asked for from outside, for variants that name none.
        mocap: For each of these bodies, a path to move it along.
        recorders: For each `Recorder` made so far, a call that gives what it holds.
        notes: In a build, what to add to the recording's own.
        real: Whether the run must do without stand-ins, because its output is shown or kept.
        shown_files: Files that pages show or other runs read, which it may be the one to write.
        stand_ins: Those that it has used so far.
    """

    def __init__(self) -> None:
        self.fps: float | None = None
        self.seconds: float | None = None
        self.worlds: tuple[int, ...] | None = None
        self.mocap: dict[str, tuple[Waypoint, ...]] = {}
        self.recorders: list[Callable[[], Recording]] = []
        self.notes: list[Note] | None = None
        self.real = False
        self.shown_files: frozenset[Path] = frozenset()
        self.stand_ins: set[str] = set()

    def use_stand_in(self, name: str) -> None:
        """Note that the script was given something unreal, so what it writes must be undone."""
        self.stand_ins.add(name)

    def written(self) -> list[Path]:
        """The author's files that the script has made, changed or removed so far."""
        return []

    def rerun_for_real(self) -> NoReturn:
        """Undo what the script wrote, and start it again with `real` set."""
        raise NotImplementedError("only a build can start a script again")

    def run_alone(self) -> None:  # noqa: B027
        """Before timing: if a build runs other scripts beside this one, start again with none."""

    @abstractmethod
    def device(self) -> str:
        """Make the chosen device the engines' default, and return its name."""

    @abstractmethod
    def value(self, param: "Param") -> "Scalar":
        """The parameter's value in this run."""

    @abstractmethod
    def save(self, recording: "Recording") -> None:
        """Take the finished recording, and add where it came from."""


active: Session | None = None
"""Set before the script starts by whatever runs it. None means that the script runs alone."""
make_default: Callable[[], Session] = Session
"""Makes the session of a script that runs alone. The top of the package supplies it."""


def current() -> Session:
    """The session of this process."""
    global active
    active = active or make_default()
    return active
