"""Following one client of an unedited script: its steps, its real-time mode and its window."""

from contextlib import suppress
from dataclasses import replace

from replay.capture.captured_run import CapturedRun
from replay.capture.ending import Stop
from replay.capture.state import CaptureState
from replay.engines.pybullet.adapter import BulletAdapter
from replay.engines.pybullet.window import BulletWindow
from replay.engines.pybullet.world import BulletWorld
from replay.record.adapter import Options

_PAUSE_S = 0.05
"""After this long with no step, it is the script that moves the bodies."""


class Client:
    """Samples its world just before each step, where reading it cannot change the run.

    Attributes:
        has_window: Whether the script asked for a GUI.
        real_time: Whether it steps by itself, as the script's clock goes on.
        posed: Whether the script has set a pose since the last step.
        closed: Whether the script has been told that its window is closed.
    """

    def __init__(
        self, world: BulletWorld, capture: CaptureState, runs: list[CapturedRun], has_window: bool
    ) -> None:
        self.world, self.window, self.has_window = world, BulletWindow(world), has_window
        self.real_time = self.posed = self.closed = False
        self._capture, self._runs = capture, runs
        self._run: CapturedRun | None = None
        self._adapter = self._new_adapter()
        self._time = self._idle = self._owed = 0.0
        self._origin: float | None = None
        self._shown, self._has_run = 0.0, False

    def _new_adapter(self) -> BulletAdapter:
        return BulletAdapter(self.world, Options(auto_metrics=True), grows=True)

    @property
    def has_had_its_time(self) -> bool:
        """Whether its window has shown all that a replay takes, or has stood still that long."""
        return max(self._shown, self._idle) >= self._capture.seconds - 1e-9

    def _keep(self, slack: float) -> None:
        if self._run is None:
            self._run = CapturedRun("", self._adapter, self._capture.fps)
        sample, turn = self._adapter.sample(None), self._adapter.turn
        self._run.camera = self._run.camera or self.window.camera(turn)
        self._run.keep(replace(sample, marks=tuple(self.window.marks(turn))), self._time, slack)

    def _is_recording(self, slack: float) -> bool:
        full = self._run.full if self._run else not self._capture.has_room(self._runs)
        return self._time <= self._capture.seconds + slack and not full

    def _pass(self, seconds: float) -> None:
        """The world is about to go on for this long. Keep a frame first, if one is due."""
        slack = min(seconds, 1 / self._capture.fps) / 2 + 1e-9
        if self._capture.stands_back():
            pass
        elif not self._is_recording(slack):
            self._capture.overrun(seconds)
        elif self._run is None or self._time >= self._run.due - slack:
            self._keep(slack)
            self._capture.ending.postpone()
        self._time += seconds
        self._shown += seconds
        self.window.now = self._time

    def before_step(self) -> None:
        """The script is about to step."""
        clock = self._capture.clock
        if self._origin is None:
            clock.start()
            self._origin = clock.elapsed - self._time
        self._pass(self.world.time_step)
        self.posed, self._idle = False, 0.0
        # Not on top of the script's sleeps, with which it keeps to real time itself.
        clock.reach(self._origin + self._time)

    def wait(self, seconds: float) -> None:
        """The script's clock has gone on, with no step by the script."""
        if self.real_time:
            self._owed += seconds
            while self._owed >= (step := self.world.time_step) - 1e-9:
                self._pass(step)
                self.world.api.stepSimulation()
                self.world.time += step
                self._owed -= step
            return
        self._idle += seconds
        if self.has_window and self.posed and (self._origin is None or self._idle > _PAUSE_S):
            self._pass(seconds)

    def run_out(self) -> None:
        """Go on in real time until the replay is full, as a window does while its script waits."""
        left, self._owed = self._capture.seconds - self._time, 0.0
        if (
            self.real_time
            and left > 0
            and self._is_recording(0)
            and not self._capture.stands_back()
        ):
            with suppress(Stop):  # The replay may fill up, and the script is through by then.
                self.wait(left)

    def end_run(self, *, last: bool = False) -> None:
        """The world is about to be reset, or to go. If `last`, a window gives at least a still."""
        is_still = last and self.has_window and not self._has_run and self.world.api.getNumBodies()
        if (self._run or is_still) and not self._capture.stands_back():
            if self._is_recording(1e-9):
                self._keep(1e-9)
            if self._run:
                self._run.samples = self._adapter.completed(self._run.samples)
                self._runs.append(self._run)
                self._has_run = True
        self._run, self._adapter = None, self._new_adapter()
        self._time, self._origin, self.window.now = 0.0, None, 0.0
