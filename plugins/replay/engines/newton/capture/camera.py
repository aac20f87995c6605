"""The camera that Newton's scripts expect to find on a viewer."""

from typing import Any

import numpy as np

from replay.data.geometry import Floats

# For each up axis, the axes that yaw turns from and to, and then the one that pitch lifts.
_AXES = {0: [1, 2, 0], 1: [0, 2, 1], 2: [0, 1, 2]}
_HOME = {0: (2.0, 0.0, 10.0), 1: (0.0, 2.0, 10.0), 2: (10.0, 0.0, 2.0)}


def _vector(value: Any) -> Floats:
    return np.array([value[0], value[1], value[2]], dtype=float)


class FlyingCamera:
    """A place, and a direction in degrees. Newton's own class needs pyglet."""

    def __init__(self) -> None:
        self.up_axis = 2
        self.pitch, self.yaw, self.fov = 0.0, -180.0, 45.0
        self.near, self.far = 0.01, 1000.0
        self.width, self.height = 1280, 720
        self.pivot: Floats | None = None
        self._pos: Floats | None = None

    @property
    def placed(self) -> bool:
        """Whether the script has said where it stands."""
        return self._pos is not None

    @property
    def pos(self) -> Floats:
        """Where it stands."""
        return _vector(_HOME[self.up_axis]) if self._pos is None else self._pos

    @pos.setter
    def pos(self, value: Any) -> None:
        self._pos, self.pivot = _vector(value), None

    def get_front(self) -> Floats:
        """The direction that it looks in."""
        pitch, yaw = np.radians([np.clip(self.pitch, -89, 89), self.yaw])
        level, front = np.cos(pitch), np.empty(3)
        front[_AXES[self.up_axis]] = level * np.cos(yaw), level * np.sin(yaw), np.sin(pitch)
        return front

    def get_view_matrix(self) -> Floats:
        """OpenGL's view matrix, column after column."""
        front = self.get_front()
        right = np.cross(front, np.eye(3)[self.up_axis])
        right /= np.linalg.norm(right)
        view = np.eye(4, dtype=np.float32)
        view[:3, :3] = right, np.cross(right, front), -front
        view[:3, 3] = -view[:3, :3] @ self.pos
        return view.T.ravel()

    def look_at(self, target: Any) -> None:
        """Turn towards a point."""
        a, b, up = (_vector(target) - self.pos)[_AXES[self.up_axis]]
        self.pitch, self.yaw = np.degrees(np.arctan2([up, b], [np.hypot(a, b), a])).tolist()
        self.pivot = _vector(target)

    def follow(self, target: Any) -> None:
        """Move without turning, until it looks at a point."""
        reach = 5.0 if self.pivot is None else np.linalg.norm(self.pivot - self.pos)
        self.pos = _vector(target) - reach * self.get_front()
        self.pivot = _vector(target)
