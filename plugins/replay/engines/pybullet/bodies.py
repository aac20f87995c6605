"""Reading one of PyBullet's bodies: a tree of rigid links, or a soft one."""

from contextlib import suppress
from typing import Any

import numpy as np
import pybullet

from replay.data.common_types import IDENTITY
from replay.data.geometry import Floats
from replay.data.transforms import compose, inverse
from replay.engines.pybullet.world import BodyNotes, BulletWorld

_RIGID_BODY, _MULTI_BODY, _SOFT_BODY = 1, 2, 3


def _text(name: bytes) -> str:
    return name.decode(errors="replace")


def _has_links(notes: BodyNotes) -> bool:
    with suppress(OSError):
        return b"<joint" in notes.file.read_bytes() if notes.file else len(notes.made_from) > 1
    return False


class BulletBody:
    """One body, as it was when first seen.

    Attributes:
        links: Each link's name by its index, from -1 for the base.
        joints: What `getJointInfo` says of each.
        hides_links: Whether it has links whose poses PyBullet does not tell.
        is_scenery: Whether it has no mass and no joints, so that only the script can move it.
    """

    def __init__(self, notes: BodyNotes, world: BulletWorld) -> None:
        self.notes, self._api, number = notes, world.api, notes.id
        dynamics = self._api.getDynamicsInfo(number, -1)
        self.mass, self.is_soft = dynamics[0], dynamics[10] == _SOFT_BODY
        # A body in maximal coordinates does not tell its centre of mass: those fields are not set.
        center = [*dynamics[3], *dynamics[4]] if dynamics[10] == _MULTI_BODY else notes.center
        self._from_center = None if tuple(center) == IDENTITY else inverse(np.array(center, float))
        self.joints = [
            self._api.getJointInfo(number, j) for j in range(self._api.getNumJoints(number))
        ]
        self.name = f"body {number}"
        with suppress(pybullet.error):
            base, whole = map(_text, self._api.getBodyInfo(number))
            self.name = next((n for n in (whole, base) if n not in ("", "link0")), self.name)
        self.links = {-1: self.name} | {joint[0]: _text(joint[12]) for joint in self.joints}
        # In maximal coordinates each link is a rigid body, and only the first can be asked about.
        self.hides_links = dynamics[10] == _RIGID_BODY and _has_links(notes)
        self.is_scenery = not (self.mass or self.joints or self.is_soft)

    def visuals(self) -> tuple[Any, ...]:
        """What `getVisualShapeData` says of it now."""
        with suppress(pybullet.error):
            return tuple(self._api.getVisualShapeData(self.notes.id))
        return ()

    def poses(self) -> Floats:
        """The origin of each link. PyBullet gives the base's centre of mass."""
        position, turn = self._api.getBasePositionAndOrientation(self.notes.id)
        poses = np.array([position + turn])
        if self._from_center is not None:
            poses = compose(poses, self._from_center)
        if not self.joints:
            return poses
        indices = range(len(self.joints))
        states = self._api.getLinkStates(self.notes.id, indices, computeForwardKinematics=1)
        return np.vstack([poses, [state[4] + state[5] for state in states]])
