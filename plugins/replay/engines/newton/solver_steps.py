"""Seeing each step of Newton's solvers, whether it is called or launched in a Warp graph."""

import inspect
import math
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from numbers import Real
from typing import Any
from weakref import WeakKeyDictionary

from replay.engines.common.hooks import hook, is_hooked
from replay.engines.newton.state_clocks import StateTransfer

_Call = Callable[..., Any]


class _Thread(threading.local):
    def __init__(self) -> None:
        self.in_step = False
        self.captured: list[StateTransfer] = []


_thread = _Thread()
_graphs: WeakKeyDictionary[Any, list[StateTransfer]] = WeakKeyDictionary()
unknown_launches = 0
"""Launches of graphs whose capture we did not see, so that their steps cannot be counted."""


def _is_capturing(state: Any) -> bool:
    arrays = (getattr(state, name, None) for name in ("body_q", "particle_q"))
    return any(array.device.is_capturing for array in arrays if array is not None)


def _count(transfer: StateTransfer, call: Callable[[], Any]) -> Any:
    """Only the outermost step counts: it covers those of a base class or of coupled solvers."""
    start = None if _is_capturing(transfer.target) else transfer.start()
    _thread.in_step = True
    try:
        result = call()
    finally:
        _thread.in_step = False
    if start is None:
        _thread.captured.append(transfer)
    else:
        transfer.finish(start)
    return result


def _step(newton: Any, names: list[str], real: _Call, *args: Any, **kwargs: Any) -> Any:
    if _thread.in_step:
        return real(*args, **kwargs)
    given = dict(zip(names, args, strict=False)) | kwargs
    values = (*args, *kwargs.values())
    states = [value for value in values if isinstance(value, newton.State)]
    dt = given.get("dt", next((value for value in values if isinstance(value, float)), None))
    if not states or not isinstance(dt, Real):
        return real(*args, **kwargs)
    source, target = given.get("state_in", states[0]), given.get("state_out") or states[:2][-1]
    contacts = next((value for value in values if isinstance(value, newton.Contacts)), None)
    transfer = StateTransfer(source, target, float(dt), values[0], contacts)
    return _count(transfer, partial(real, *args, **kwargs))


def _assign(real: _Call, state: Any, other: Any) -> Any:
    if _thread.in_step or not isinstance(other, type(state)):
        return real(state, other)
    return _count(StateTransfer(other, state), partial(real, state, other))


def watch_newton(newton: Any) -> None:
    """Hook every solver class, those that are yet to be defined too."""

    def watch(solver: Any) -> None:
        if inspect.isfunction(solver.step) and not is_hooked(solver.step):
            names = list(inspect.signature(solver.step).parameters)
            hook(solver, "step", partial(_step, newton, names))
        for subclass in solver.__subclasses__():
            watch(subclass)

    def on_subclass(solver: Any, /, **options: Any) -> None:
        super(base, solver).__init_subclass__(**options)
        watch(solver)

    base = newton.solvers.SolverBase
    base.__init_subclass__ = classmethod(on_subclass)
    watch(base)
    hook(newton.State, "assign", _assign)


def _capture_end(real: _Call, *args: Any, **kwargs: Any) -> Any:
    if _thread.in_step:
        return real(*args, **kwargs)
    captured, _thread.captured = _thread.captured, []
    graph = real(*args, **kwargs)
    _graphs[graph] = captured
    return graph


def _capture_launch(real: _Call, graph: Any, *args: Any, **kwargs: Any) -> Any:
    global unknown_launches
    if _thread.in_step:
        pass
    elif (transfers := _graphs.get(graph)) is None:
        unknown_launches += 1
    elif transfers and graph.device.is_capturing:
        _thread.captured += transfers
    else:
        used: set[Any] = set()
        for transfer in transfers:
            transfer.finish(transfer.start(readable=transfer.source not in used))
            used.update((transfer.source, transfer.target))
    return real(graph, *args, **kwargs)


def _conditional(real: _Call, *args: Any, **kwargs: Any) -> Any:
    """How often a graph's branch or loop runs is known only to the device."""
    first = len(_thread.captured)
    result = real(*args, **kwargs)
    _thread.captured[first:] = [replace(each, dt=math.nan) for each in _thread.captured[first:]]
    return result


def watch_warp(warp: Any) -> None:
    """Hook Warp's graphs."""
    hook(warp, "capture_end", _capture_end)
    hook(warp, "capture_launch", _capture_launch)
    hook(warp, "capture_if", _conditional)
    hook(warp, "capture_while", _conditional)
