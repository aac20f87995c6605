"""Reading the script's state, of whichever kind, as a list of worlds."""

from dataclasses import dataclass
from typing import Any

import mujoco
import numpy as np
from numpy.typing import NDArray

from replay.core.errors import ReplayError
from replay.data.header import Note
from replay.engines.mujoco import health, mjx_models
from replay.engines.mujoco.host_state import HostState, from_qpos
from replay.engines.mujoco.scratch import SLEEP, inputs
from replay.record.registry import described, kinds_of

# Data of another model will do, such as a copy with other friction, if it would look the same.
_LOOKS = ("body_parentid", "body_pos", "body_quat", "jnt_type", "geom_type", "geom_size")
_OWN_DATA = "Pass the data that was made from this variant's model."


@dataclass(frozen=True, eq=False)
class World:
    """One world's state. The arrays may be the script's own, and are only read."""

    time: float | None
    fields: dict[str, Any]
    awake: NDArray[np.bool_] | None


def _misfit(what: str, found: int, wanted: int) -> ReplayError:
    return ReplayError(
        f"the state is of another model: it has {found} {what}, not {wanted}. {_OWN_DATA}"
    )


class States:
    """Checks and reads the states of one model."""

    def __init__(self, model: Any) -> None:
        self._model = self._accepted = model

    def on_host(self, state: Any, dynamics: bool) -> Any:
        """MJX's `Data` or a bare `qpos` as a `HostState`, and any other state as it is."""
        if isinstance(state, mujoco.MjData | HostState):
            return state
        if any(
            kind.__module__.startswith("mujoco.mjx") for kind in type(state).__mro__
        ) and hasattr(state, "qpos"):
            for what, found, wanted in (
                ("position coordinates", np.shape(state.qpos)[-1], self._model.nq),
                ("bodies", np.shape(state.xpos)[-2], self._model.nbody),
            ):
                if found != wanted:
                    raise _misfit(what, found, wanted)
            return mjx_models.as_host_state(state, inputs(state, dynamics))
        is_array = isinstance(state, list | tuple) or hasattr(state, "shape")
        return from_qpos(self._model, state) if is_array else state

    def count_worlds(self, state: Any) -> int:
        """How many worlds `state` holds. Raises `ReplayError` unless it fits the model."""
        if isinstance(state, HostState):
            return state.count
        model = self._model
        native = isinstance(state, mujoco.MjData)
        if native and state.model is self._accepted:
            return 1
        if not native and "mujoco_warp.Data" not in kinds_of(state):
            raise ReplayError(
                f"the state is {described(state)}, and a mujoco.MjModel needs its mujoco.MjData, "
                "MJX's or MuJoCo Warp's Data, or a qpos."
            )
        for what, array, wanted in (
            ("position coordinates", state.qpos, model.nq),
            ("bodies", state.xpos, model.nbody),
            ("geoms", state.geom_xpos, model.ngeom),
            ("mocap bodies", state.mocap_pos, model.nmocap),
            ("controls", state.ctrl, model.nu),
        ):
            if (found := array.shape[0 if native else 1]) != wanted:
                raise _misfit(what, found, wanted)
        if not native:
            return int(state.nworld)
        for name in _LOOKS:
            if not np.array_equal(getattr(state.model, name), getattr(model, name)):
                raise ReplayError(
                    f"the state is of another model, whose {name} differs. {_OWN_DATA}"
                )
        self._accepted = state.model
        return 1

    def read(self, state: Any, names: tuple[str, ...], worlds: list[int]) -> list[World]:
        """These fields of these worlds."""
        if isinstance(state, HostState):
            given = state.fields.items()
            return [World(state.time, {n: rows[w] for n, rows in given}, None) for w in worlds]
        sleeps = self._model.opt.enableflags & SLEEP and hasattr(state, "body_awake")
        # In body_awake a body that can never move is -1, and one that is asleep is 0.
        if isinstance(state, mujoco.MjData):
            awake = state.body_awake[1:] != 0 if sleeps else None
            return [World(state.time, {name: getattr(state, name) for name in names}, awake)]
        times, fields = state.time.numpy(), {name: getattr(state, name).numpy() for name in names}
        flags = state.body_awake.numpy() if sleeps else None
        return [
            World(
                float(times[world]),
                {name: values[world] for name, values in fields.items() if values.size},
                None if flags is None else flags[world, 1:] != 0,
            )
            for world in worlds
        ]


def troubles(state: Any, worlds: list[int]) -> list[Note]:
    """What the engine has counted against these worlds."""
    if isinstance(state, mujoco.MjData):
        return health.mujoco_notes(state)
    return [] if isinstance(state, HostState) else health.mujoco_warp_notes(state, worlds)
