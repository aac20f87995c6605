"""Arithmetic on arrays of poses (x y z, then the quaternion x y z w). Shapes broadcast."""

import math
from dataclasses import dataclass, field
from typing import Any, cast

import numpy as np

from replay.data.common_types import IDENTITY, Color, Pose, Vec3
from replay.data.geometry import Floats, Ints

# A quaternion as the matrix that multiplies another from the left.
_ORDER = np.array([[3, 2, 1, 0], [2, 3, 0, 1], [1, 0, 3, 2], [0, 1, 2, 3]])
_SIGNS = np.array([[1.0, -1, 1, 1], [1, 1, -1, 1], [-1, 1, 1, 1], [-1, -1, -1, 1]])
_PRODUCT: Floats = (np.eye(4)[:, _ORDER] * _SIGNS).transpose(0, 2, 1).reshape(16, 4)


def multiply(a: Floats, b: Floats) -> Floats:
    """The products of quaternions. One matrix product is NumPy's quickest way for a few."""
    pairs = a[..., :, None] * b[..., None, :]
    return pairs.reshape(*pairs.shape[:-2], 16) @ _PRODUCT


def rotate(poses: Floats, vectors: Floats) -> Floats:
    """Turn directions from the poses' frames into their parent's."""
    axis, w = poses[..., 3:6], poses[..., 6:]
    twice = 2 * np.cross(axis, vectors)
    turned: Floats = vectors + w * twice + np.cross(axis, twice)
    return turned


def move(poses: Floats, points: Floats) -> Floats:
    """Carry points from the poses' frames into their parent's."""
    return poses[..., :3] + rotate(poses, points)


def compose(outer: Floats, inner: Floats) -> Floats:
    """The poses `inner`, which are given in the frames `outer`, in the frame of those."""
    parts = [move(outer, inner[..., :3]), multiply(outer[..., 3:], inner[..., 3:])]
    return np.concatenate(parts, axis=-1)


def inverse(poses: Floats) -> Floats:
    """The poses that undo these."""
    undone: Floats = poses * np.array([1, 1, 1, -1, -1, -1, 1])
    undone[..., :3] = -rotate(undone, poses[..., :3])
    return undone


def along(direction: Floats, position: Any = (0, 0, 0)) -> Floats:
    """The pose at `position` whose z axis points this way, by the shortest turn."""
    x, y, z = direction / np.linalg.norm(direction)
    quat = np.array([-y, x, 0, 1 + z] if z > -0.999999 else [1, 0, 0, 0])
    return np.concatenate([position, quat / np.linalg.norm(quat)])


def face_normals(vertices: Floats, triangles: Ints) -> Floats:
    """Each triangle's normal, as long as twice its area."""
    a, b, c = np.asarray(vertices, float)[triangles.T]
    return np.cross(b - a, c - a)


def area(vertices: Floats, triangles: Ints) -> float:
    """Of all the triangles together."""
    return float(np.linalg.norm(face_normals(vertices, triangles), axis=1).sum() / 2)


def as_pose(numbers: Any) -> Pose:
    """Seven numbers as plain floats."""
    return cast(Pose, tuple(map(float, numbers)))


def as_vec3(numbers: Any) -> Vec3:
    """Three numbers as plain floats."""
    return cast(Vec3, tuple(map(float, numbers)))


@dataclass(frozen=True, eq=False)
class Frame:
    """One pose. `a @ b` is `b`, given in `a`, in the parent of `a`."""

    pose: Floats = field(default_factory=lambda: np.array(IDENTITY))

    def __matmul__(self, other: "Frame") -> "Frame":
        return Frame(compose(self.pose, other.pose))

    @property
    def position(self) -> Floats:
        return self.pose[:3]

    @property
    def rotation(self) -> Floats:
        return rotate(self.pose, np.eye(3)).T

    @property
    def wxyz(self) -> Floats:
        """The quaternion as MJCF and USD have it, with w at least 0."""
        return np.roll(self.pose[3:], 1) * math.copysign(1, self.pose[6])

    @property
    def rpy(self) -> Floats:
        """Roll, pitch and yaw about fixed axes, as URDF and SDF have them."""
        x, y, z = self.rotation[:, 0]
        yaw = math.atan2(y, x) if math.hypot(x, y) > 1e-12 else 0.0
        pitch = math.atan2(-z, math.hypot(x, y))
        # Roll is what is left, so that it makes up for a yaw that is vague at a pitch of ±90°.
        rest = from_rpy(0.0, pitch, yaw).rotation.T @ self.rotation
        return np.array([math.atan2(rest[2, 1], rest[1, 1]), pitch, yaw])


def frame_at(position: Any, wxyz: Any = (1, 0, 0, 0)) -> Frame:
    return Frame(np.concatenate([position, np.roll(wxyz, -1) / np.linalg.norm(wxyz)]))


def turn(axis: Any, angle: float) -> Frame:
    vector = math.sin(angle / 2) * np.array(axis) / np.linalg.norm(axis)
    return frame_at(np.zeros(3), [math.cos(angle / 2), *vector])


def from_rpy(roll: float, pitch: float, yaw: float) -> Frame:
    return turn((0, 0, 1), yaw) @ turn((0, 1, 0), pitch) @ turn((1, 0, 0), roll)


def as_rgba(numbers: Any) -> Color | None:
    """Four numbers as plain floats, or None for the NaN of a colour that nobody chose."""
    return None if np.isnan(numbers[0]) else cast(Color, tuple(map(float, numbers)))
