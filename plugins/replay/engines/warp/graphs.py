"""Which steps a Warp graph holds. Launching one runs no Python, so they are noted at capture."""

import threading
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from replay.engines.common.hooks import hook

_Call = Callable[..., Any]


class _Thread(threading.local):
    """`steps` are those of the capture in progress. Within a step, graphs are its solver's own."""

    def __init__(self) -> None:
        self.in_step = False
        self.steps: list[Any] = []


thread = _Thread()
steps_of: WeakKeyDictionary[Any, list[Any]] = WeakKeyDictionary()
"""For each graph whose capture was seen, what engines have added to `thread.steps`."""


def _capture_end(real: _Call, *args: Any, **kwargs: Any) -> Any:
    if thread.in_step:
        return real(*args, **kwargs)
    steps, thread.steps = thread.steps, []
    graph = real(*args, **kwargs)
    steps_of[graph] = steps
    return graph


on_launch: list[Callable[[list[Any] | None], None]] = []
"""Each is told the steps of a graph that is about to run, or None if its capture was not seen."""


def _capture_launch(real: _Call, graph: Any, *args: Any, **kwargs: Any) -> Any:
    steps = steps_of.get(graph)
    if thread.in_step:
        pass
    elif steps and graph.device.is_capturing:
        thread.steps += steps
    else:
        for listener in on_launch:
            listener(steps)
    return real(graph, *args, **kwargs)


def _conditional(real: _Call, *args: Any, **kwargs: Any) -> Any:
    """How often a graph's branch or loop runs is known only to the device."""
    first = len(thread.steps)
    result = real(*args, **kwargs)
    thread.steps[first:] = [step.uncounted() for step in thread.steps[first:]]
    return result


def watch(warp: Any) -> None:
    """Hook Warp's graphs."""
    hook(warp, "capture_end", _capture_end)
    hook(warp, "capture_launch", _capture_launch)
    hook(warp, "capture_if", _conditional)
    hook(warp, "capture_while", _conditional)
