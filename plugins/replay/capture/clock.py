"""A clock that moves with the simulation, so that a loop paced in real time never waits."""

import math
import sys
import threading
import time
from collections.abc import Callable
from time import perf_counter
from typing import Any

from replay.capture.patches import Patches
from replay.record.registry import engines

# A power of two, so that differences between readings are exact whatever the clock started at.
_TICK = 2.0**-20
_BUSY_TICK = 2.0**-13
_READS_UNTIL_BUSY = 32
_ORIGINS = {"time": 1.5 * 2**30, "perf_counter": 2.0**20, "monotonic": 2.0**20}
# These wait on the real world: on locks, processes and compilers.
_ON_REAL_TIME = sys.stdlib_module_names | {"replay", "jax", "psutil", "filelock", "_pytest"}
_ON_REAL_TIME |= {name for name, engine in engines().items() if engine.keeps_real_time}


def _called_by_script() -> bool:
    name = str(sys._getframe(2).f_globals.get("__name__", ""))
    return name == "__main__" or name.partition(".")[0] not in _ON_REAL_TIME


class _Dial:
    """Stands in for one of `time`'s clocks. An object, as a function would bind in a class."""

    def __init__(self, clock: "SimulatedClock", name: str) -> None:
        self._clock, self._real = clock, getattr(time, name)
        self._origin: float = _ORIGINS[name]
        self._lead = 0.0
        self._latest = -math.inf

    def __call__(self) -> float:
        return self._read() if _called_by_script() else float(self._real())

    def nanoseconds(self) -> int:
        return round((self._read() if _called_by_script() else self._real()) * 1e9)

    def _read(self) -> float:
        if self._clock.read():
            return self._origin + self._clock.elapsed
        # Virtual time goes on from the last reading, so that a start time taken early still holds.
        reading = float(self._real() + self._lead)
        if self._clock.overhead:
            reading = self._latest = max(reading - self._clock.overhead, self._latest)
        self._origin = reading - self._clock.elapsed
        return reading

    def resume(self) -> None:
        self._lead = self._origin + self._clock.elapsed - self._real()


class SimulatedClock:
    """Real until `start`, and again once `wanted` says no.

    `slept` hears of each sleep, and `used` of each reading or sleep that was not real. Where the
    run must be `real`, the script gets the real clock, and this one only times the replay.

    Attributes:
        elapsed: Virtual seconds so far.
        overhead: Real seconds spent on recording, which the script's real clock leaves out.
        driver: The thread that moves the simulation. Any other sleeps in earnest.
        after_sleep: Called after each of its sleeps, for what goes on while a script waits.
    """

    def __init__(
        self,
        wanted: Callable[[], bool],
        real: Callable[[], bool],
        slept: Callable[[float], None],
        used: Callable[[], None],
    ) -> None:
        self.elapsed = self.overhead = 0.0
        self.after_sleep: list[Callable[[], None]] = []
        self.driver: threading.Thread | None = None
        self._wanted, self._real, self._slept, self._used = wanted, real, slept, used
        self._started = self._virtual = self._was_read = False
        self._reads = 0
        self._threads = threading.active_count()
        self._real_sleep = time.sleep
        self._dials = {name: _Dial(self, name) for name in _ORIGINS}

    def install(self, patches: Patches) -> None:
        """Take the place of `time`'s functions."""
        for name, dial in self._dials.items():
            patches.set(time, name, dial)
            patches.set(time, f"{name}_ns", dial.nanoseconds)
        patches.set(time, "sleep", self._sleep)
        patches.callback(self._release)

    def start(self) -> None:
        """Go over to virtual time."""
        self._started, self._virtual = True, not self._real()

    def _release(self) -> None:
        if self._virtual:
            self._virtual = False
            for dial in self._dials.values():
                dial.resume()

    def is_virtual(self) -> bool:
        """Whether the script is on virtual time."""
        if self._virtual and (self._real() or not self._wanted()):
            self._release()
        return self._virtual

    def read(self) -> bool:
        """The script looks at the time. Say whether it is to get the virtual one."""
        self._was_read = self._started
        if virtual := self.is_virtual():
            self._used()
            self.tick()
        return virtual

    def leave_out(
        self, ours: Callable[[Callable[[int], Any]], None], theirs: Callable[[int], Any]
    ) -> None:
        """Call `ours` with `theirs`, and count only the time in `theirs` as the script's."""
        began = perf_counter()

        def timed(count: int) -> None:
            nonlocal began
            self.overhead += perf_counter() - began
            theirs(count)
            began = perf_counter()

        ours(timed)
        self.overhead += perf_counter() - began

    def refresh(self, elapsed: float) -> None:
        """Wait for a window's next picture: in earnest, if the script goes by the real clock."""
        if self._was_read and not self.is_virtual():
            self._real_sleep(max(elapsed - self.elapsed, 0))
        self.reach(elapsed)

    def is_driver(self) -> bool:
        """Whether the calling thread may move the clock."""
        driver = self.driver
        return driver is None or driver is threading.current_thread() or not driver.is_alive()

    def reach(self, elapsed: float) -> None:
        """Move on to `elapsed`, unless that is past."""
        self._reads = 0
        if elapsed > self.elapsed:
            self.elapsed = math.ceil(elapsed / _TICK) * _TICK

    def tick(self) -> None:
        """Move a little, so that no interval is zero and a busy wait ends."""
        if self.is_driver():
            self._reads += 1
            self.elapsed += _TICK if self._reads < _READS_UNTIL_BUSY else _BUSY_TICK

    def _sleep(self, seconds: Any, /) -> None:
        if not (self._started and _called_by_script() and seconds >= 0):
            self._real_sleep(seconds)
            return
        # Another thread may be about to start stepping.
        early = self.driver is None and threading.active_count() > self._threads
        if not self.is_virtual() or early:
            self._real_sleep(seconds)
        else:
            self._used()
            if not self.is_driver():
                self._real_sleep(min(seconds, 0.05))
        if self.is_driver():
            self.reach(self.elapsed + float(seconds))
            for listener in self.after_sleep:
                listener()
            self._slept(float(seconds))
