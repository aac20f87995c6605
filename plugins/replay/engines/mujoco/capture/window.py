"""A window that is never shown."""

import sys
from typing import Any

from replay.capture.captured_run import DEFAULT_SECONDS, FEW_RUNS, MAX_RUNS, check_room
from replay.capture.source import in_endless_loop
from replay.engines.mujoco.capture.step_recorder import StepRecorder
from replay.engines.mujoco.capture.view import View
from replay.record.adapter import Options
from replay.record.registry import adapter_for


class Window:
    """A window that the script opened, and that closes when its run is over."""

    def __init__(
        self, stepper: StepRecorder, model: Any = None, data: Any = None, view: View | None = None
    ) -> None:
        self.model, self.data, self.view = model, data, view
        self.played = 0.0
        self._stepper, self._capture = stepper, stepper.capture
        self._opened_at = self._capture.clock.elapsed
        self._open = True
        self._asked = False
        if (earlier := stepper.episode_of(data)) and earlier.over:
            stepper.end(data)
        stepper.windows.append(self)
        self._capture.windows += 1
        self._capture.clock.start()

    def is_running(self) -> bool:
        """What the script is told."""
        return self._open and not (self.is_over() and self._capture.closes_window())

    def is_over(self) -> bool:
        """Whether its data has run for the time asked, or has stood still as long."""
        capture, episode = self._capture, self._stepper.episode_of(self.data)
        if not self._asked:
            self._asked = True
            capture.check_window(self._stepper.frame_rate(self.model))
        capture.clock.tick()
        still = capture.clock.elapsed - max(self._opened_at, episode.moved_at if episode else 0)
        return (
            (episode is not None and episode.over)
            or still > max(capture.seconds, DEFAULT_SECONDS)
            or (self.played > capture.seconds * FEW_RUNS and not self._has_room())
        )

    def _has_room(self) -> bool:
        """Whether a loop that resets its data, and has an end, may go on to more runs."""
        capture = self._capture
        if capture.stands_back() or self.played > capture.seconds * MAX_RUNS:
            return False
        return not in_endless_loop(sys._getframe()) and self._stepper.has_room()

    def close(self) -> None:
        """Closing it again does nothing."""
        if self._open:
            self._open = False
            if self.view and not self.played and not self._stepper.episode_of(self.data):
                self._stepper.show(self.model, self.data, self.view)  # It was never synced.
            self._stepper.windows.remove(self)
            self._capture.windows -= 1


def let_run(stepper: StepRecorder, model: Any, data: Any) -> None:
    """Step as MuJoCo's own viewer does, until the time is up."""
    if not stepper.capture.stands_back():
        sample = adapter_for(model, Options()).sample(data)
        check_room(stepper.capture.seconds, stepper.frame_rate(model), sample)
    window = Window(stepper, model, data)
    while not window.is_over():
        episode = stepper.episode_of(data)
        count = episode.steps_to_next_frame() if episode else 1
        stepper.step(model, data, lambda part: stepper.mj_step(model, data, part), count)
    window.close()
