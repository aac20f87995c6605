"""One `MjData`, from one reset to the next."""

from dataclasses import replace
from typing import Any

from replay.capture.captured_run import CapturedRun
from replay.engines.mujoco.capture.mocap import MocapPaths
from replay.engines.mujoco.capture.succession import Succession, pose_of
from replay.engines.mujoco.capture.view import View

_POSED_IN_MODEL = (
    *("body_pos", "body_quat", "geom_pos", "geom_quat", "geom_size", "geom_rgba"),
    *("site_pos", "site_quat", "site_size", "site_rgba"),
)


def engine_time(data: Any) -> float:
    """The data's time. In MuJoCo Warp each world has one."""
    time = data.time
    return time if isinstance(time, float) else float(time.numpy()[0])


def model_name(model: Any) -> str:
    """The name that its author gave it, if any."""
    name: str = model.names.partition(b"\0")[0].decode(errors="replace")
    return "" if name == "MuJoCo Model" else name


class Episode:
    """Turns steps and poses into the time of a run, and samples it when a frame is due.

    Attributes:
        run: None if this episode is only timed, and not recorded.
        time: Seconds since it began.
        engine_time: The data's own clock when we last saw it.
        began_at, moved_at, shown_at: The virtual clock at those moments; `shown_at` is None
            if the data has been stepped since.
        stepped: Whether MuJoCo has ever stepped it.
        succession: The datas that it has shown, for as long as another may take over.
    """

    def __init__(self, model: Any, data: Any, run: CapturedRun | None, seconds: float, now: float):
        self.model, self.data, self.run = model, data, run
        self.time = 0.0
        self.engine_time = engine_time(self.data)
        self.began_at = self.moved_at = now
        self.shown_at: float | None = None
        self.stepped = False
        self.view: View | None = None
        self.mocap: MocapPaths | None = None
        self._seconds = seconds
        self._slack = model.opt.timestep / 2
        self._pose = b""
        self.succession: Succession | None = None

    @property
    def over(self) -> bool:
        """Whether it has run for as long as was asked, or has no room for more."""
        return self.time > self._seconds - self._slack or bool(self.run and self.run.full)

    def steps_to_next_frame(self) -> int:
        """How many steps can be taken in one go before a frame is due."""
        if self.mocap:
            return 1
        due = self.run.due if self.run and not self.over else self.time + 1.0
        if not self.over:
            due = min(due, self._seconds)
        return max(1, round((due - self.time) / self.model.opt.timestep))

    def capture(self) -> None:
        """Keep the data as it is now."""
        if self.run is not None:
            sample = self.run.adapter.sample(self.data)
            if self.view is not None:
                sample = self.view.decorate(sample)
            self.run.keep(sample, self.time, self._slack)

    def after_steps(self, count: int) -> float:
        """Account for `count` steps, and return how long they were."""
        was_over, now = self.over, engine_time(self.data)
        passed, self.engine_time = now - self.engine_time, now
        restarted = not passed > 0  # MuJoCo resets a run that diverges, and goes on.
        if restarted:
            passed = count * self.model.opt.timestep
        self.time += passed
        self.shown_at = None
        if self.mocap:
            self.mocap.move(self.time)
        run = self.run
        if run and not was_over and (restarted or self.over or self.time > run.due - self._slack):
            self.capture()
        return passed

    def moved_by_hand(self) -> bool:
        """Whether the picture differs from the one last shown."""
        model = self.model
        arrays = [] if self.stepped else [getattr(model, name) for name in _POSED_IN_MODEL]
        before, self._pose = self._pose, pose_of(self.data) + b"".join(a.tobytes() for a in arrays)
        drawing = not self.stepped and self.view is not None and self.view.has_drawings
        return before != self._pose or drawing

    def posed(self, held: float, passed: float) -> None:
        """The last pose stood for `held` seconds, and gave way to this one in `passed`."""
        now = engine_time(self.data)
        if now > self.engine_time:  # A script that plays a trajectory back may set the time too.
            held, passed = 0.0, now - self.engine_time
        was_over, self.engine_time = self.over, now
        if held and self.run and not was_over:
            self.run.keep(self.run.samples[-1], self.time + held)
        self.time += held + passed
        if not was_over:
            self.capture()

    def redraw(self) -> None:
        """Give the frame of this instant what the script has drawn since it was sampled."""
        run, view = self.run, self.view
        if run and view and run.samples and run.time == self.time:
            run.samples[-1] = view.decorate(run.samples[-1])

    def finish(self) -> None:
        """Keep the last state, which seldom falls on a frame, unless the script has undone it."""
        run = self.run
        if run is None:
            return
        if run.time < self.time and not self.over and engine_time(self.data) == self.engine_time:
            self.capture()
        if self.view is not None:
            run.adapter.geometry = replace(
                run.adapter.geometry, hidden=self.view.hidden(run.adapter.geometry)
            )
