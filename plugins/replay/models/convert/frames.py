"""Rigid transforms, in double precision."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from replay.data.geometry import Floats


@dataclass(frozen=True, eq=False)
class Frame:
    """A position and a rotation matrix. `a @ b` is `b`, given in `a`, in the parent of `a`."""

    position: Floats = field(default_factory=lambda: np.zeros(3))
    rotation: Floats = field(default_factory=lambda: np.eye(3))

    def __matmul__(self, other: "Frame") -> "Frame":
        return Frame(self.position + self.rotation @ other.position, self.rotation @ other.rotation)

    @property
    def inverse(self) -> "Frame":
        return Frame(-self.rotation.T @ self.position, self.rotation.T)

    @property
    def quaternion(self) -> Floats:
        """w x y z, as MJCF and USD have it."""
        (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = self.rotation
        # Each row is the quaternion times one of its own parts. The largest loses least.
        rows = np.array(
            [
                [1 + xx + yy + zz, zy - yz, xz - zx, yx - xy],
                [zy - yz, 1 + xx - yy - zz, xy + yx, xz + zx],
                [xz - zx, xy + yx, 1 - xx + yy - zz, yz + zy],
                [yx - xy, xz + zx, yz + zy, 1 - xx - yy + zz],
            ]
        )
        row: Floats = rows[np.argmax(np.diag(rows))]
        return row / math.copysign(np.linalg.norm(row), row[0])

    @property
    def rpy(self) -> Floats:
        """Roll, pitch and yaw about fixed axes, as URDF and SDF have them."""
        level = math.hypot(self.rotation[0, 0], self.rotation[1, 0])
        yaw = math.atan2(self.rotation[1, 0], self.rotation[0, 0]) if level > 1e-12 else 0.0
        pitch = math.atan2(-self.rotation[2, 0], level)
        # Roll is what is left, so that it makes up for a yaw that is vague at a pitch of ±90°.
        rest = from_rpy((0.0, pitch, yaw)).rotation.T @ self.rotation
        return np.array([math.atan2(rest[2, 1], rest[1, 1]), pitch, yaw])


def shift(position: ArrayLike) -> Frame:
    return Frame(np.array(position, dtype=float))


def from_quaternion(position: ArrayLike, wxyz: ArrayLike) -> Frame:
    quaternion = np.array(wxyz, dtype=float)
    w, x, y, z = quaternion / np.linalg.norm(quaternion)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return Frame(np.array(position, dtype=float), np.eye(3) + 2 * w * cross + 2 * cross @ cross)


def turn(axis: ArrayLike, angle: float) -> Frame:
    """A rotation about a unit axis."""
    vector = math.sin(angle / 2) * np.array(axis, dtype=float)
    return from_quaternion(np.zeros(3), [math.cos(angle / 2), *vector])


def from_rpy(angles: ArrayLike) -> Frame:
    roll, pitch, yaw = np.array(angles, dtype=float)
    return turn((0, 0, 1), yaw) @ turn((0, 1, 0), pitch) @ turn((1, 0, 0), roll)


def x_along(axis: Floats) -> Frame:
    """A rotation that takes x to a unit axis."""
    least = np.eye(3)[1 + np.argmin(np.abs(axis[1:]))]
    y = least - axis * (least @ axis)
    y /= np.linalg.norm(y)
    return Frame(rotation=np.column_stack([axis, y, np.cross(axis, y)]))
