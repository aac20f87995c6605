"""GLFW with no display, for scripts that open a window of their own, as Gymnasium does."""

import inspect
import time
from typing import Any, NamedTuple

from replay.capture.patches import nothing
from replay.engines.mujoco.capture.step_recorder import StepRecorder
from replay.engines.mujoco.capture.window import Window


class _Size(NamedTuple):
    width: int = 1920
    height: int = 1080


class _VideoMode(NamedTuple):
    size: _Size = _Size()
    bits: tuple[int, int, int] = (8, 8, 8)
    refresh_rate: int = 60


class _GlfwWindow(Window):
    def __init__(self, stepper: StepRecorder, width: int, height: int) -> None:
        super().__init__(stepper)
        self.size = (width, height)


def install(stepper: StepRecorder, glfw: Any) -> None:
    """Replace each of GLFW's functions. Nobody presses a key or moves the mouse."""
    clock, began = stepper.capture.clock, time.perf_counter()

    def terminate() -> None:
        for window in list(stepper.windows):
            if isinstance(window, _GlfwWindow):
                window.close()

    def get_time() -> float:
        return clock.elapsed if clock.read() else time.perf_counter() - began

    answers = {
        "init": lambda: True,
        "terminate": terminate,
        "create_window": lambda width, height, *_, **__: _GlfwWindow(stepper, width, height),
        "destroy_window": lambda window: window and window.close(),
        "window_should_close": lambda window: not window.is_running(),
        "set_window_should_close": lambda window, value: value and window.close(),
        "get_window_size": lambda window: window.size,
        "get_framebuffer_size": lambda window: window.size,
        "get_video_mode": lambda monitor: _VideoMode(),
        "get_cursor_pos": lambda window: (0.0, 0.0),
        "get_key": lambda window, key: glfw.RELEASE,
        "get_mouse_button": lambda window, button: glfw.RELEASE,
        "get_time": get_time,
    }
    for name, member in list(vars(glfw).items()):
        if inspect.isfunction(member) and not name.startswith("_"):
            stepper.capture.patches.set(glfw, name, answers.get(name, nothing))
