"""`mujoco.viewer` with no window."""

import threading
from collections.abc import Callable
from typing import Any, Self

import mujoco

from replay.capture.patches import nothing
from replay.engines.mujoco.capture.step_recorder import StepRecorder
from replay.engines.mujoco.capture.view import View
from replay.engines.mujoco.capture.window import Window, let_run

_MAX_USER_GEOMS = 10_000


class Handle:
    """What `launch_passive` returns."""

    set_figures = clear_figures = set_texts = clear_texts = set_images = clear_images = nothing
    update_hfield = update_mesh = update_texture = nothing

    def __init__(self, stepper: StepRecorder, model: Any, data: Any) -> None:
        self.m, self.d = model, data
        self.cam, self.opt = mujoco.MjvCamera(), mujoco.MjvOption()
        self.perturb = mujoco.MjvPerturb()
        self.user_scn = mujoco.MjvScene(model, _MAX_USER_GEOMS)
        self.viewport = mujoco.MjrRect(0, 0, 1280, 720)
        mujoco.mjv_defaultFreeCamera(model, self.cam)
        self._stepper, self._lock = stepper, threading.RLock()
        self._view = View(self.cam, self.opt, self.user_scn)
        window = Window(stepper, model, data, self._view)
        self.is_running, self.close = window.is_running, window.close

    def lock(self) -> Any:
        """The lock that the script's threads share."""
        return self._lock

    def sync(self, state_only: bool = False) -> None:
        """Show the data as it is now."""
        with self._lock:
            self._stepper.show(self.m, self.d, self._view)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def members(stepper: StepRecorder) -> dict[str, Any]:
    """The public names of `mujoco.viewer`."""

    def launch_passive(model: Any, data: Any, **options: Any) -> Handle:
        mujoco.mj_forward(model, data)  # As the real one does, which the run's bits depend on.
        return Handle(stepper, model, data)

    def launch(
        model: Any = None, data: Any = None, *, loader: Callable[[], Any] | None = None, **ui: Any
    ) -> None:
        if loader is not None:
            model, data = loader()[:2]
        if model is not None:
            let_run(stepper, model, mujoco.MjData(model) if data is None else data)
            stepper.capture.closes_window(endless=True)

    def launch_from_path(path: str) -> None:
        binary = str(path).endswith(".mjb")
        launch((mujoco.MjModel.from_binary_path if binary else mujoco.MjModel.from_xml_path)(path))

    return {
        "Handle": Handle,
        "launch": launch,
        "launch_from_path": launch_from_path,
        "launch_passive": launch_passive,
    }
