"""The time of a Newton run, and the health of the solvers that stepped it."""

import math
from typing import Any

from replay.data.header import Note
from replay.engines.newton import solver_steps
from replay.engines.newton.state_clocks import Seconds, clock_shown, elapsed
from replay.record.registry import solver_note

_UNCOUNTED = Note(
    "undrawn",
    "the time of the solver's steps is unknown, so frames are 1 / fps apart. Import replay before "
    "you capture a graph, and keep steps out of wp.capture_if and wp.capture_while.",
)


class RunClock:
    """Follows the states of one variant, from frame to frame."""

    def __init__(self) -> None:
        self._last: Seconds | None = None
        self._time = 0.0
        self._launches = 0

    def read(self, state: Any) -> tuple[float, list[Note]]:
        """The seconds stepped since the first frame, and what has gone wrong."""
        clock, launches = clock_shown(state), solver_steps.unknown_launches
        notes = [note for source in clock.sources.values() if (note := solver_note(source()))]
        if self._last is not None:
            gap = elapsed(self._last, clock.seconds)
            self._time += gap
            if math.isnan(gap) or (not self._time and launches != self._launches):
                notes.append(_UNCOUNTED)
        self._last, self._launches = clock.seconds, launches
        return self._time, notes
