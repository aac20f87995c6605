"""Keeping a recording within what a replay can hold."""

from replay.core.errors import ReplayError
from replay.format import limits


class Budget:
    """Counts the numbers of all variants, since a replay's limit is on their sum."""

    def __init__(self) -> None:
        self._values = 0
        self._plan: tuple[float, float] | None = None
        self._foreseen = 0

    def plan(self, seconds: float, fps: float) -> int:
        """The frames of a loop that is about to start."""
        frames = limits.check_length(seconds, fps)
        self._plan, self._foreseen = (seconds, fps), self._values
        return frames

    def spend_frame(self, frame: int, values: int) -> None:
        """Count a variant's frame. Its second tells how large the planned loop will make it."""
        if self._plan and frame == 1:
            frames = limits.check_length(*self._plan, values)
            self._foreseen += frames * values
            self._check(self._foreseen, "will pass")
        elif frame == 2:  # A variant that starts later may have a loop of another length.
            self._plan = None
        elif frame >= limits.MAX_FRAMES:
            raise ReplayError(
                f"the recording has passed {limits.MAX_FRAMES:,} frames. "
                "Lower its fps or its seconds."
            )
        self.spend(values)

    def spend(self, values: int) -> None:
        """Count more numbers."""
        self._values += values
        self._check(self._values, "has passed")

    def _check(self, values: int, verb: str) -> None:
        if values > limits.MAX_VALUES:
            raise ReplayError(
                f"the recording {verb} {limits.MAX_VALUES:,} numbers. "
                "Lower its fps, its seconds or its number of bodies."
            )
