"""Following MuJoCo Warp's steps, whether they are called or launched as a graph."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import mujoco_warp as mjw
import warp

from replay.capture.state import CaptureState
from replay.engines.mujoco import warp_models
from replay.engines.mujoco.capture.step_recorder import StepRecorder
from replay.engines.warp import graphs


@dataclass(frozen=True)
class _GraphStep:
    model: Any
    data: Any

    def uncounted(self) -> Self:
        return self  # The data keeps its own time.


def install(capture: CaptureState) -> None:
    """Hook MuJoCo Warp, and Warp's graphs."""
    stepper = capture.shared(StepRecorder)

    def step(real: Callable[..., Any], m: Any, d: Any) -> None:
        if (model := warp_models.source_of(m)) is None or capture.stands_back():
            real(m, d)
        elif d.time.device.is_capturing:
            graphs.thread.steps.append(_GraphStep(model, d))
            real(m, d)
        else:
            stepper.step(model, d, lambda _: real(m, d))

    def launch(real: Callable[..., Any], graph: Any, *args: Any, **kwargs: Any) -> None:
        steps = [step for step in graphs.steps_of.get(graph, ()) if isinstance(step, _GraphStep)]
        if steps and not capture.stands_back() and not graph.device.is_capturing:
            stepper.step(steps[0].model, steps[0].data, lambda _: real(graph, *args, **kwargs))
        else:
            real(graph, *args, **kwargs)

    for name in ("step", "step2"):
        capture.patches.wrap(mjw, name, step)
    capture.patches.wrap(warp, "capture_launch", launch)
