"""What is worth charting of any PyBullet world, and its contacts."""

from collections.abc import Sequence

import numpy as np
import pybullet

from replay.data.geometry import Floats
from replay.engines.common import metrics
from replay.engines.pybullet.bodies import BulletBody
from replay.engines.pybullet.calls import Api

_SIMPLE_JOINTS = (pybullet.JOINT_REVOLUTE, pybullet.JOINT_PRISMATIC)


class BulletMetrics(metrics.Series):
    """The first few joints, and the heights of the first few free bodies."""

    def __init__(self, bodies: Sequence[BulletBody], api: Api, up: int) -> None:
        super().__init__()
        self._api, self._up = api, up
        self._series: dict[str, tuple[BulletBody, int | None]] = {}
        joints = [(b, joint) for b in bodies for joint in b.joints if joint[2] in _SIMPLE_JOINTS]
        for body, (index, name, kind, *_) in joints[: metrics.MAX_JOINTS]:
            hinge = kind == pybullet.JOINT_REVOLUTE
            self._series[self._joint(name.decode(errors="replace"), hinge)] = body, index
        free = [body for body in bodies if body.mass and not body.is_soft]
        for body in free[: 1 if joints else metrics.MAX_HEIGHTS]:
            self._series[self._height(body.name)] = body, None

    def read(self, present: Sequence[BulletBody]) -> dict[str, float]:
        """The values now, of the bodies that are still there."""
        return {
            name: self._api.getBasePositionAndOrientation(body.notes.id)[0][self._up]
            if joint is None
            else self._api.getJointState(body.notes.id, joint)[0]
            for name, (body, joint) in self._series.items()
            if body in present
        }


def contacts(api: Api) -> tuple[Floats, Floats]:
    """Where each contact of the last step is, and its force in newtons, with friction."""
    found = api.getContactPoints()
    points = np.array([each[5] for each in found]).reshape(-1, 3)
    forces = [
        np.multiply(each[7], each[9])
        + np.multiply(each[11], each[10])
        + np.multiply(each[13], each[12])
        for each in found
    ]
    return points, np.array(forces).reshape(-1, 3)
