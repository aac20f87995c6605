"""Seeing each step of Newton's solvers, whether it is called or launched in a Warp graph."""

import inspect
from collections.abc import Callable
from functools import partial
from numbers import Real
from typing import Any

from replay.engines.common.hooks import hook, is_hooked
from replay.engines.newton.cuda_features import construct_steel
from replay.engines.newton.state_clocks import StateTransfer
from replay.engines.warp.graphs import on_launch, thread

_Call = Callable[..., Any]


unknown_launches = 0
"""Launches of graphs whose capture we did not see, so that their steps cannot be counted."""


def _is_capturing(state: Any) -> bool:
    arrays = (getattr(state, name, None) for name in ("body_q", "particle_q"))
    return any(array.device.is_capturing for array in arrays if array is not None)


def _count(transfer: StateTransfer, call: Callable[[], Any]) -> Any:
    """Only the outermost step counts: it covers those of a base class or of coupled solvers."""
    start = None if _is_capturing(transfer.target) else transfer.start()
    thread.in_step = True
    try:
        result = call()
    finally:
        thread.in_step = False
    if start is None:
        thread.steps.append(transfer)
    else:
        transfer.finish(start)
    return result


def _step(newton: Any, names: list[str], real: _Call, *args: Any, **kwargs: Any) -> Any:
    if thread.in_step:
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
    if thread.in_step or not isinstance(other, type(state)):
        return real(state, other)
    return _count(StateTransfer(other, state), partial(real, state, other))


def watch(newton: Any) -> None:
    """Hook every solver class, those that are yet to be defined too."""

    def watch_class(solver: Any) -> None:
        if inspect.isfunction(solver.step) and not is_hooked(solver.step):
            names = list(inspect.signature(solver.step).parameters)
            hook(solver, "step", partial(_step, newton, names))
        if solver.__name__ == "SolverSteel":
            hook(solver, "__init__", construct_steel)
        for subclass in solver.__subclasses__():
            watch_class(subclass)

    def on_subclass(solver: Any, /, **options: Any) -> None:
        super(base, solver).__init_subclass__(**options)
        watch_class(solver)

    base = newton.solvers.SolverBase
    base.__init_subclass__ = classmethod(on_subclass)
    watch_class(base)
    hook(newton.State, "assign", _assign)
    on_launch.append(_launched)


def _launched(steps: list[Any] | None) -> None:
    global unknown_launches
    unknown_launches += steps is None
    used: set[Any] = set()
    for transfer in (step for step in steps or () if isinstance(step, StateTransfer)):
        transfer.finish(transfer.start(readable=transfer.source not in used))
        used.update((transfer.source, transfer.target))
