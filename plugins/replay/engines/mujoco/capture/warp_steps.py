"""Following `mujoco_warp.step`, whether it is called or launched as a graph."""

from typing import Any
from weakref import WeakKeyDictionary

import mujoco_warp as mjw
import warp

from replay.capture.patches import Patches
from replay.capture.state import CaptureState


def install(capture: CaptureState, patches: Patches) -> None:
    """Hook MuJoCo Warp, and Warp's graphs."""
    stepper = capture.stepper
    assert stepper is not None, "MuJoCo Warp imports MuJoCo, which is hooked first"
    real_put, real_step = mjw.put_model, mjw.step
    real_end, real_launch = warp.capture_end, warp.capture_launch
    sources: dict[int, tuple[Any, Any]] = {}  # Each Warp model is held, so its id stays its own.
    graphs: WeakKeyDictionary[Any, tuple[Any, Any]] = WeakKeyDictionary()
    in_graph: list[tuple[Any, Any]] = []

    def put_model(mjm: Any, *args: Any, **kwargs: Any) -> Any:
        model = real_put(mjm, *args, **kwargs)
        if not capture.stands_back():
            sources[id(model)] = (mjm, model)
        return model

    def step(m: Any, d: Any) -> None:
        if id(m) not in sources or capture.stands_back():
            real_step(m, d)
        elif d.time.device.is_capturing:
            in_graph.append((sources[id(m)][0], d))
            real_step(m, d)
        else:
            stepper.step(sources[id(m)][0], d, lambda _: real_step(m, d))

    def capture_end(*args: Any, **kwargs: Any) -> Any:
        graph = real_end(*args, **kwargs)
        if in_graph:
            graphs[graph] = in_graph[0]
            in_graph.clear()
        return graph

    def capture_launch(graph: Any, *args: Any, **kwargs: Any) -> None:
        if graphs and graph in graphs and not capture.stands_back():
            model, data = graphs[graph]
            stepper.step(model, data, lambda _: real_launch(graph, *args, **kwargs))
        else:
            real_launch(graph, *args, **kwargs)

    patches.set(mjw, "put_model", put_model)
    patches.set(mjw, "step", step)
    patches.set(warp, "capture_end", capture_end)
    patches.set(warp, "capture_launch", capture_launch)
