"""MJX's models and data in MuJoCo's own terms. An `mjx.Model` lacks the looks of its source."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from replay.core.errors import ReplayError
from replay.engines.common.hooks import hook
from replay.engines.mujoco.host_state import HostState

FIELDS = (
    *("qpos0", "body_pos", "body_quat", "body_ipos", "body_iquat", "jnt_pos", "jnt_axis"),
    *("geom_size", "geom_pos", "geom_quat", "geom_rgba", "mat_rgba", "site_pos", "site_quat"),
    *("body_mass", "body_inertia", "dof_armature", "jnt_stiffness", "qpos_spring", "opt.gravity"),
)
"""The fields of a model that bear on its picture or its energy."""
DYNAMIC_FIELDS = (
    *("geom_friction", "geom_solref", "geom_solimp", "dof_damping", "dof_frictionloss"),
    *("actuator_gainprm", "actuator_biasprm", "actuator_gear"),
)
"""More, that bear on its contact forces."""
_STRUCTURE = ("names", "body_parentid", "jnt_type", "geom_type", "geom_dataid", "mesh_vert")


def field_of(model: Any, name: str) -> Any:
    """A field such as "opt.gravity" of either kind of model, or None if it has none."""
    return reduce(lambda owner, part: getattr(owner, part, None), name.split("."), model)


@dataclass(frozen=True, eq=False)
class MjxSource:
    """An `MjModel`, with a copy of its fields as they were when MJX took them."""

    model: Any
    taken: Mapping[str, Any]

    def changes(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Of these fields, each of one world or many, those that the script has replaced."""
        changed = {}
        for name, given in values.items():
            if (first := self.taken[name]).size:
                rows = np.asarray(given).reshape(-1, *first.shape)
                same = rows == first.astype(rows.dtype)
                if not same.all():
                    changed[name] = np.where(same, field_of(self.model, name), rows)
        return changed


# `replace`, `jit` and `vmap` all make new objects, so a model is known by its structure.
_sources: dict[tuple[int, ...], MjxSource] = {}


def _structure(model: Any) -> tuple[int, ...]:
    parts = (getattr(model, name, None) for name in _STRUCTURE)
    return tuple(zlib.crc32(bytes(part)) for part in parts if isinstance(part, bytes | np.ndarray))


def _put_model(real: Callable[..., Any], m: Any, *args: Any, **kwargs: Any) -> Any:
    model = real(m, *args, **kwargs)
    taken = {name: np.array(field_of(m, name)) for name in FIELDS + DYNAMIC_FIELDS}
    _sources[_structure(model)] = MjxSource(m, taken)
    return model


def watch(mjx: Any) -> None:
    """Hook the call that makes a model."""
    hook(mjx, "put_model", _put_model)


def source_of(model: Any) -> MjxSource | None:
    """What the latest model of this structure was made from, where its making was seen."""
    return _sources.get(_structure(model))


def values_of(model: Any, names: tuple[str, ...]) -> dict[str, Any]:
    """Those of these fields that this version of MJX has."""
    return {name: value for name in names if (value := field_of(model, name)) is not None}


def as_mujoco(model: Any) -> tuple[Any, dict[str, Any]]:
    """The `MjModel` behind an `mjx.Model`, and the fields that the script has replaced."""
    if (source := source_of(model)) is None:
        raise ReplayError(
            "this mjx.Model was made before replay was imported. Import replay first, or pass "
            "the mujoco.MjModel that put_model() was given."
        )
    return source.model, source.changes(values_of(model, FIELDS + DYNAMIC_FIELDS))


def device_of(device: Any) -> str:
    """ "cpu", or the name of JAX's device."""
    return "cpu" if device.platform == "cpu" else str(device.device_kind)


def as_host_state(data: Any, names: tuple[str, ...]) -> HostState:
    """These fields of an `mjx.Data`, whose batch axes become the worlds."""
    import jax

    if isinstance(data.qpos, jax.core.Tracer):
        raise ReplayError(
            "run.frame() cannot read a state inside jit, vmap or scan. Return qpos from the "
            "function, and give it to rec.trajectory()."
        )
    batch = np.shape(data.qpos)[:-1]
    arrays = {name: np.asarray(getattr(data, name)) for name in names}
    fields = {n: a.reshape(-1, *a.shape[len(batch) :]) for n, a in arrays.items() if a.size}
    fields.setdefault("qpos", np.empty((int(np.prod(batch)), 0)))
    devices = data.qpos.devices() if isinstance(data.qpos, jax.Array) else ()
    device = next(map(device_of, devices), "cpu")
    return HostState(float(np.ravel(data.time)[0]), fields, device=device)
