"""The adapter for `replay.Scene`."""

from dataclasses import replace
from typing import Any

import numpy as np

from replay.core.errors import ReplayError
from replay.data.arrays import as_array
from replay.data.geometry import Floats
from replay.data.tracks import Deformable
from replay.record.adapter import Adapter, Sample
from replay.record.scene import Scene


class SceneAdapter(Adapter):
    """Takes a state that is already an array of poses."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene.geometry)
        self._look = scene.particles

    def sample(self, state: Any) -> Sample:
        bodies = len(self.geometry.bodies)
        poses = np.empty(0) if state is None else as_array(state, "the state of a replay.Scene")
        if poses.shape != (bodies, 7) and not (
            poses.ndim == 1 and bodies < 2 and poses.size == 7 * bodies
        ):
            raise ReplayError(
                f"the state has the shape {poses.shape}, and this scene needs ({bodies}, 7): "
                "for each body x y z, then the quaternion x y z w."
            )
        poses = poses.reshape(bodies, 7)
        if np.count_nonzero(poses[:, 6]) < bodies and not poses[:, 3:].any(axis=1).all():
            raise ReplayError("a quaternion in the state is all zeros. No rotation is 0 0 0 1.")
        if getattr(getattr(state, "device", None), "is_cuda", False):
            self.device = state.device.name
        return Sample(poses)

    def posed(self, state: Any) -> Sample:
        return self.sample(state.body_q)

    def particles(self, positions: Floats) -> Deformable:
        if self._look is None:
            return super().particles(positions)
        triangles = self._look.triangles
        if triangles is not None and triangles.max(initial=-1) >= len(positions):
            raise ReplayError(
                f"the cloth's triangles need {triangles.max() + 1} particles, "
                f"and this frame has {len(positions)}."
            )
        return replace(self._look, positions=positions)
