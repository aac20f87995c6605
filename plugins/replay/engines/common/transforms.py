"""Arithmetic on arrays of poses (x y z, then the quaternion x y z w). Shapes broadcast."""

from typing import Any, cast

import numpy as np

from replay.data.common_types import Pose, Vec3
from replay.data.geometry import Floats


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
    a, aw, b, bw = outer[..., 3:6], outer[..., 6:], inner[..., 3:6], inner[..., 6:]
    w = aw * bw - (a * b).sum(axis=-1, keepdims=True)
    parts = [move(outer, inner[..., :3]), aw * b + bw * a + np.cross(a, b), w]
    return np.concatenate(parts, axis=-1)


def inverse(poses: Floats) -> Floats:
    """The poses that undo these."""
    undone: Floats = poses * np.array([1, 1, 1, -1, -1, -1, 1])
    undone[..., :3] = -rotate(undone, poses[..., :3])
    return undone


def as_pose(numbers: Any) -> Pose:
    """Seven numbers as plain floats."""
    return cast(Pose, tuple(map(float, numbers)))


def as_vec3(numbers: Any) -> Vec3:
    """Three numbers as plain floats."""
    return cast(Vec3, tuple(map(float, numbers)))
