"""Following `mjx.step`, which Python sees only once, as it is traced.

The traced step gains a branch that hands the state to the host when a frame is due. The branch
gives a zero, which is taken from the new `qpos`. That changes no bit, and it keeps the calls in
order without one of JAX's effects, which would slow down each call of the compiled function.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.custom_batching import custom_vmap
from mujoco import mjx

from replay.capture.state import CaptureState
from replay.engines.mujoco import mjx_models
from replay.engines.mujoco.capture.batches import Batches
from replay.engines.mujoco.capture.step_recorder import StepRecorder
from replay.engines.mujoco.host_state import HostState

_STATE = ("time", "qpos", "qvel", "mocap_pos", "mocap_quat", "sensordata")
_Arrays = dict[str, Any]
_Places = dict[str, tuple[slice, tuple[int, ...]]]
_BUFFERS = "jax.experimental.buffer_callback"


def _to_host(receive: Callable[[Any], None], packed: Any) -> Any:
    """Trace a call of `receive` with a copy of `packed`, and give the zero that follows it."""
    zero = jax.ShapeDtypeStruct((), packed.dtype)

    def by_value(given: Any) -> Any:
        receive(np.asarray(given).copy())
        return np.zeros((), packed.dtype)

    def in_place(context: Any, result: Any, given: Any) -> None:
        receive(np.asarray(given).copy())
        np.asarray(result).fill(0)

    # `pure_callback` takes longer to make a JAX array of its argument than a small model to step.
    if [each.platform for each in jax.devices()] == ["cpu"] and find_spec(_BUFFERS):
        return import_module(_BUFFERS).buffer_callback(in_place, zero)(packed)
    return jax.pure_callback(by_value, zero, packed)


class _Columns(Mapping[str, Any]):
    """Fields that lie side by side in `rows`, each cut out when it is asked for.

    The simulation waits while a state is received, and most of a state is needed later or never.
    """

    def __init__(self, rows: Any, places: _Places) -> None:
        self._rows, self._places = rows, places

    def __getitem__(self, name: str) -> Any:
        columns, shape = self._places[name]
        return self._rows[:, columns].reshape(shape)

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


@dataclass(frozen=True)
class _Reporter:
    """For one traced step. `constants` are the model's changed fields that are not traced."""

    batches: Batches
    source: mjx_models.MjxSource
    constants: _Arrays
    fps: float

    def _is_due(self, before: Any, after: Any) -> Any:
        """Whether the step ends nearer a frame than the steps beside it do."""
        half = (after - before) / 2
        return ((after + half) * self.fps) // 1 != ((before + half) * self.fps) // 1

    def _send(self, before: _Arrays, after: _Arrays, model: _Arrays) -> Any:
        """Each argument of a callback costs time, so all go as one array."""
        count, dtype = len(before["time"]), after["qpos"].dtype
        worlds = tuple(self.batches.worlds(count))
        due = self._is_due(before["time"], after["time"])
        leaves, tree = jax.tree.flatten((before, after, model, due))
        shapes = [(len(worlds), *leaf.shape[1:]) for leaf in leaves]
        ends = np.cumsum([0, *(np.prod(shape[1:], dtype=int) for shape in shapes)]).tolist()
        places = zip(map(slice, ends, ends[1:]), shapes, strict=True)
        *states, traced, (is_due, _) = jax.tree.unflatten(tree, places)
        times = [state.pop("time")[0].start for state in states]
        device = mjx_models.device_of(jax.devices()[0])

        def receive(rows: Any) -> None:
            changes = self.constants
            if traced:
                changes = changes | self.source.changes(_Columns(rows, traced))
            first, last = (
                HostState(rows.item(time), _Columns(rows, state), changes, worlds, device)
                for time, state in zip(times, states, strict=True)
            )
            frames = [last] if rows.item(is_due.start) else []
            self.batches.add(self.source.model, count, first, frames)

        flat = (leaf[np.array(worlds)].reshape(len(worlds), -1).astype(dtype) for leaf in leaves)
        return _to_host(receive, jnp.hstack(list(flat)))

    def report(self, before: _Arrays, after: _Arrays, model: _Arrays) -> Any:
        """The zero. Under `vmap` a condition would run both its branches, so we batch by hand."""

        @custom_vmap  # type: ignore[untyped-decorator]
        def of_worlds(before: _Arrays, after: _Arrays, model: _Arrays) -> Any:
            lead = self.batches.worlds(len(before["time"]))[0]
            start, end = before["time"][lead], after["time"][lead]
            zero = jnp.zeros((), after["qpos"].dtype)
            wanted = (start == 0) | self._is_due(start, end)
            return jax.lax.cond(wanted, self._send, lambda *_: zero, before, after, model)

        @of_worlds.def_vmap  # type: ignore[untyped-decorator]
        def of_batch(size: int, batched: Any, *args: _Arrays) -> tuple[Any, bool]:
            def merged(leaf: Any, is_batched: bool) -> Any:
                whole = leaf if is_batched else jnp.broadcast_to(leaf, (size, *leaf.shape))
                return whole.reshape(-1, *whole.shape[2:])

            return of_worlds(*jax.tree.map(merged, list(args), list(batched))), False

        given = jax.lax.stop_gradient((before, after, model))
        return of_worlds(*jax.tree.map(lambda leaf: jnp.asarray(leaf)[None], given))


def _state(data: Any) -> _Arrays:
    return {name: value for name in _STATE if np.prod(jnp.shape(value := getattr(data, name)))}


def install(capture: CaptureState) -> None:
    """Hook MJX's step."""

    def step(real: Callable[..., Any], m: Any, d: Any) -> Any:
        new = real(m, d)
        if capture.stands_back() or not m.nq or (source := mjx_models.source_of(m)) is None:
            return new
        capture.clock.start()
        values = mjx_models.values_of(m, mjx_models.FIELDS)
        traced = {n: v for n, v in values.items() if isinstance(v, jax.core.Tracer)}
        constants = source.changes({n: v for n, v in values.items() if n not in traced})
        reporter = _Reporter(stepper.batches, source, constants, capture.fps)
        # A step senses the state that it starts from.
        before = _state(d.replace(sensordata=new.sensordata))
        zero = reporter.report(before, _state(new), {n: v for n, v in traced.items() if v.size})
        return new.replace(qpos=new.qpos - zero)

    def wait() -> list[Any]:
        """A compiled function runs on after it has returned."""
        jax.block_until_ready([array for array in jax.live_arrays() if not array.is_deleted()])
        return []

    stepper = capture.shared(StepRecorder)
    capture.steppers.insert(0, wait)
    capture.patches.wrap(mjx, "step", step)
