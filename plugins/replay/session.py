"""What a recorder needs from whoever runs the script: a build, or a person at a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from replay.header import Param, Scalar
from replay.recording import Recording


class Session(ABC):
    """One run of one script.

    Attributes:
        fps: A frame rate asked for from outside, which wins over the script's.
        seconds: A duration asked for from outside, which wins over the script's.
        worlds: The worlds asked for from outside, for variants that name none.
        recorders: For each `Recorder` made so far, a call that gives what it holds.
    """

    def __init__(self) -> None:
        self.fps: float | None = None
        self.seconds: float | None = None
        self.worlds: tuple[int, ...] | None = None
        self.recorders: list[Callable[[], Recording]] = []

    @abstractmethod
    def device(self) -> str:
        """Make the chosen device Warp's default, if Warp is imported, and return its name."""

    @abstractmethod
    def value(self, param: Param) -> Scalar:
        """The parameter's value in this run."""

    @abstractmethod
    def save(self, recording: Recording) -> None:
        """Take the finished recording, and add where it came from."""


active: Session | None = None
"""Set before the script starts by whatever runs it. None means that the script runs alone."""
