"""How long each of Newton's states has been stepped, which Newton does not keep.

The time travels with the state: a step gives its output the input's time plus `dt`, and `assign`
copies it. So warm-up steps, other variants and trial rollouts on the same model count for nothing.
"""

import math
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary, ref

Seconds = dict[type, float]
"""By the class of solver. Two that share a state, as for a robot in sand, cover the same time."""


@dataclass(eq=False)
class _Lineage:
    """States that were stepped from one another."""

    latest: "StateClock | None" = None


@dataclass(eq=False)
class StateClock:
    """What is known of the values that one state holds now.

    Attributes:
        sources: The solvers and contact buffers that led to them, the latest of each class.
        successor: The clock of the step that was last taken from them.
        positions: As they were at that step. Kept only where we did not see them written.
    """

    state: ref[Any]
    seconds: Seconds = field(default_factory=dict)
    sources: dict[type, ref[Any]] = field(default_factory=dict)
    lineage: _Lineage = field(default_factory=_Lineage)
    successor: "ref[StateClock] | None" = None
    positions: bytes | None = None
    seen_written: bool = False


_clocks: WeakKeyDictionary[Any, StateClock] = WeakKeyDictionary()
_everything = _Lineage()


def _positions(state: Any) -> bytes:
    arrays = (getattr(state, name, None) for name in ("body_q", "particle_q"))
    return b"".join(array.numpy().tobytes() for array in arrays if array is not None)


def _holds(state: Any, clock: StateClock) -> bool:
    other = clock.state()
    return other is not None and _positions(other) == _positions(state)


def _adopt(state: Any, clock: StateClock, seen: bool = False) -> StateClock:
    _clocks[state] = replace(
        clock, state=ref(state), successor=None, positions=None, seen_written=seen
    )
    return _clocks[state]


def _known(state: Any) -> StateClock:
    return _clocks.get(state) or _clocks.setdefault(state, StateClock(ref(state)))


def clock_of(state: Any) -> StateClock:
    """The state's clock, also where the script copied a result into it by its own means."""
    clock = _known(state)
    if clock.successor is None or (latest := clock.lineage.latest) is None:
        return clock
    if clock.positions is not None and clock.positions != _positions(state):
        return _adopt(state, latest)
    if clock.successor() is latest and _holds(state, latest):
        return _adopt(state, latest)
    return clock


def clock_shown(state: Any) -> StateClock:
    """The same, for a state that may be a copy which is kept only to be shown."""
    clock, latest = clock_of(state), _everything.latest
    if not clock.seen_written and clock.successor is None and latest and _holds(state, latest):
        return latest
    return clock


@dataclass(frozen=True)
class StateTransfer:
    """A solver's step from one state to another; or, with no solver, a copy."""

    source: Any
    target: Any
    dt: float = 0.0
    solver: Any = None
    contacts: Any = None

    def uncounted(self) -> "StateTransfer":
        """The same step, where it is taken an unknown number of times."""
        return replace(self, dt=math.nan)

    def start(self, readable: bool = True) -> StateClock:
        """The source's clock. Its values are not `readable` once a graph has begun to use them."""
        if readable:
            clock = clock_of(self.source)
            if self.solver is not None and not clock.seen_written:
                clock.positions = _positions(self.source)
            return clock
        clock = _known(self.source)
        last = clock.successor and clock.successor()
        # A graph takes the very same step twice only if it has copied the result back in between.
        if last and last.state() is self.target and self._is_solver_of(last):
            clock = _adopt(self.source, last)
            clock.positions = b""
        return clock

    def _is_solver_of(self, clock: StateClock) -> bool:
        solver = clock.sources.get(type(self.solver))
        return solver is not None and solver() is self.solver

    def finish(self, start: StateClock) -> None:
        """Set the target's clock."""
        if self.solver is None:
            _adopt(self.target, start, seen=True)
            return
        kind = type(self.solver)
        seconds = start.seconds | {kind: start.seconds.get(kind, 0.0) + self.dt}
        used = {type(each): ref(each) for each in (self.solver, self.contacts) if each is not None}
        end = StateClock(ref(self.target), seconds, start.sources | used, start.lineage)
        end.seen_written, start.successor = True, ref(end)
        _clocks[self.target] = start.lineage.latest = _everything.latest = end


def elapsed(before: Seconds, after: Seconds) -> float:
    """The time between two readings: negative after a reset, NaN if steps went uncounted."""
    gaps = [after.get(kind, 0.0) - before.get(kind, 0.0) for kind in before | after] or [0.0]
    if any(map(math.isnan, gaps)):
        return math.nan
    return min(gaps) if min(gaps) < 0 else max(gaps)
