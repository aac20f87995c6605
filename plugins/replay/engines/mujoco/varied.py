"""A batch's model, whose fields may differ from world to world, as an `MjModel`."""

import copy
import dataclasses
from contextlib import suppress
from typing import Any

import mujoco
import numpy as np

from replay.data.transforms import compose, inverse
from replay.engines.mujoco import shapes, warp_models
from replay.engines.mujoco.host_state import HostState
from replay.engines.mujoco.scratch import XYZW, Scratch

_KINEMATIC = ("qpos0", "body_pos", "body_quat", "body_ipos", "body_iquat", "jnt_pos", "jnt_axis")
_DRAWN = (*_KINEMATIC, *shapes.COLORS, *shapes.FORMS)
_INERTIAL = {"body_mass", "body_inertia"}
_WXYZ = [3, 0, 1, 2]


def _per_world(owner: Any) -> list[str]:
    fields = dataclasses.fields(owner)
    return [field.name for field in fields if getattr(field.type, "shape", ())[:1] == ("*",)]


class VariedModel:
    """Holds one world's values at a time.

    Args:
        dynamics: Whether forces and energies will be worked out, so that every field counts.

    Attributes:
        model: A private copy of the script's `MjModel`.
    """

    def __init__(self, host: Any, dynamics: bool) -> None:
        self._host, self._dynamics = host, dynamics
        self.model = model = copy.copy(host)
        # MuJoCo skips the pose of what was compiled at its body's origin. MuJoCo Warp does not.
        model.geom_sameframe[:] = model.site_sameframe[:] = model.body_sameframe[:] = 0
        self._scratch = Scratch(model)
        bodies = model.geom_bodyid
        fixed = (model.body_weldid == 0) & (model.body_mocapid[model.body_rootid] < 0)
        self._static = np.flatnonzero(fixed[bodies])
        self._static_poses: Any = None
        self._varied: dict[str, Any] = {}
        self._options: dict[str, Any] = {}

    def _differing(self, name: str, source: Any) -> Any:
        """Warp's rows of a field, if it varies it. Equal values keep the host's precision."""
        ours = getattr(self._host, name)
        rows = getattr(source, name).numpy()
        if not ours.size or rows[:1].size != ours.size:
            return None
        rows = rows.reshape(len(rows), *ours.shape)
        same = rows == warp_models.first_looks(source).get(name, ours).astype(rows.dtype)
        return None if same.all() else np.where(same, ours, rows)

    def refresh(self, data: Any) -> None:
        """Read the model that `data` is stepped with, as it is now."""
        on_host = isinstance(data, HostState)
        source: Any = None if on_host else warp_models.model_of(data, self._host)
        batched = _per_world(source) if source else []
        self._varied, self._options = {}, {}
        for name in dict.fromkeys([*_DRAWN, *(batched if self._dynamics else ())]):
            if isinstance(ours := getattr(self._host, name, None), np.ndarray):
                getattr(self.model, name)[:] = ours
                if name in batched and (rows := self._differing(name, source)) is not None:
                    self._varied[name] = rows
        for name in _per_world(source.opt) if source and self._dynamics else ():
            if hasattr(self.model.opt, name):
                self._options[name] = getattr(source.opt, name).numpy()
        for name, rows in data.model_fields.items() if on_host else ():
            table = self._options if name.startswith("opt.") else self._varied
            table[name.removeprefix("opt.")] = rows
        if len(self._static) and hasattr(data, "geom_xquat"):
            places, turns = (a.numpy()[:, self._static] for a in (data.geom_xpos, data.geom_xquat))
            self._static_poses = np.concatenate([places, turns[..., XYZW]], axis=2)

    def _assign(self, world: int) -> None:
        for name, rows in self._varied.items():
            getattr(self.model, name)[:] = rows[world % len(rows)]

    def select(self, world: int) -> None:
        """Make `model` that of this world."""
        self._assign(world)
        for name, rows in self._options.items():
            setattr(self.model.opt, name, rows[world % len(rows)])
        if self._varied.keys() & _INERTIAL:  # MuJoCo keeps a simple body's inertia in a constant.
            with suppress(mujoco.FatalError):
                mujoco.mj_setConst(self.model, self._scratch.data)
            self._assign(world)
        if self._static_poses is not None:
            self._place_static(self._static_poses[world])

    def _place_static(self, poses: Any) -> None:
        """MuJoCo Warp places static geoms once, in its data, whatever its model says later."""
        model, data, geoms = self.model, self._scratch.data, self._static
        for name in ("geom_pos", "geom_quat"):
            getattr(model, name)[geoms] = getattr(self._host, name)[geoms]
        mujoco.mj_kinematics(model, data)
        bodies = np.hstack([data.xpos, data.xquat[:, XYZW]])[model.geom_bodyid[geoms]]
        stated = np.hstack([model.geom_pos[geoms], model.geom_quat[geoms][:, XYZW]])
        local = shapes.unless_close(stated, compose(inverse(bodies), poses))
        model.geom_pos[geoms], model.geom_quat[geoms] = local[:, :3], local[:, 3:][:, _WXYZ]
