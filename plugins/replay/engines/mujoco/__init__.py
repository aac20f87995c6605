"""The adapter for MuJoCo."""

from typing import Any

import mujoco
import numpy as np

from replay.engines.adapter import Adapter, Options, Sample
from replay.errors import ReplayError
from replay.geometry import Geometry, Mesh, Shape

_KINDS: Any = {
    0: "plane",
    2: "sphere",
    3: "capsule",
    4: "ellipsoid",
    5: "cylinder",
    6: "box",
    7: "mesh",
}


class MujocoAdapter(Adapter):
    def __init__(self, m: Any, options: Options) -> None:
        shapes = []
        for g in range(m.ngeom):
            kind = _KINDS.get(int(m.geom_type[g]))
            if kind is None or m.geom_group[g] > 2:
                continue
            size, mesh = tuple(m.geom_size[g].tolist()), None
            if kind == "mesh":
                i = m.geom_dataid[g]
                v, f = m.mesh_vertadr[i], m.mesh_faceadr[i]
                mesh = Mesh(
                    m.mesh_vert[v : v + m.mesh_vertnum[i]].copy(),
                    m.mesh_face[f : f + m.mesh_facenum[i]].copy(),
                )
                size = (1.0, 1.0, 1.0)
            color: Any = tuple(m.geom_rgba[g].tolist())
            if color == (0.5, 0.5, 0.5, 1.0):
                color = (
                    tuple(m.mat_rgba[m.geom_matid[g]].tolist()) if m.geom_matid[g] >= 0 else None
                )
            pose = (*m.geom_pos[g].tolist(), *m.geom_quat[g][[1, 2, 3, 0]].tolist())
            shapes.append(
                Shape(kind, size, int(m.geom_bodyid[g]) - 1, pose, color, m.geom(g).name, mesh)
            )
        names = tuple(m.body(b).name or f"body {b}" for b in range(1, m.nbody))
        super().__init__(Geometry(names, tuple(shapes)))
        self._model, self._scratch = m, mujoco.MjData(m)

    def sample(self, state: Any) -> Sample:
        d = self._scratch
        if not isinstance(state, mujoco.MjData) or state.qpos.shape != d.qpos.shape:
            raise ReplayError("the state is not an MjData of this model.")
        d.qpos, d.mocap_pos, d.mocap_quat = state.qpos, state.mocap_pos, state.mocap_quat
        mujoco.mj_kinematics(self._model, d)
        return Sample(np.hstack([d.xpos[1:], d.xquat[1:, [1, 2, 3, 0]]]), state.time)


def create(model: Any, options: Options) -> Adapter:
    """The adapter for `model`."""
    return MujocoAdapter(model, options)
