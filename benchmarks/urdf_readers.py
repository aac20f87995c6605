"""What Pinocchio and PyBullet make of a URDF, in a random pose."""

from dataclasses import dataclass
from itertools import product

import numpy as np

_PIXELS = 200


@dataclass(frozen=True)
class Reading:
    """Joint values; each link's position and rotation; and the corners of all that is drawn."""

    joints: dict[str, float]
    links: dict[str, tuple[np.ndarray, np.ndarray]]
    bounds: np.ndarray | None


def _box_around(clouds):
    points = np.vstack([np.empty((0, 3)), *clouds])
    return np.array([points.min(axis=0), points.max(axis=0)]) if len(points) else None


def _surface(shape):
    """Points of a Coal shape that reach as far as it does."""
    if hasattr(shape, "vertices"):
        return shape.vertices()
    if hasattr(shape, "halfSide"):
        return np.array(list(product((-1, 1), repeat=3))) * shape.halfSide
    ball = np.random.default_rng(0).normal(size=(2000, 3))
    if hasattr(shape, "halfLength"):
        ring = ball[:, :2] / np.linalg.norm(ball[:, :2], axis=1, keepdims=True)
        return np.column_stack([shape.radius * ring, shape.halfLength * np.sign(ball[:, 2])])
    return shape.radius * ball / np.linalg.norm(ball, axis=1, keepdims=True)


def by_pinocchio(path):
    import pinocchio as pin

    share = next(folder for folder in path.parents if folder.name == "share")
    try:
        model = pin.buildModelFromUrdf(str(path))
        visuals = pin.buildGeomFromUrdf(model, str(path), pin.VISUAL, package_dirs=[str(share)])
    except (ValueError, RuntimeError):
        return None
    random, step, joints = np.random.default_rng(0), np.zeros(model.nv), {}
    for name, joint in list(zip(model.names, model.joints, strict=True))[1:]:
        if joint.nv == 1:
            step[joint.idx_v] = joints[name] = random.uniform(-0.3, 0.3)
    data, placed = model.createData(), visuals.createData()
    pin.framesForwardKinematics(model, data, pin.integrate(model, pin.neutral(model), step))
    pin.updateGeometryPlacements(model, data, visuals, placed)
    links = {
        frame.name: (pose.translation.copy(), pose.rotation.copy())
        for frame, pose in zip(model.frames, data.oMf, strict=True)
        if frame.type == pin.BODY
    }
    clouds = (
        _surface(visual.geometry) @ pose.rotation.T + pose.translation
        for visual, pose in zip(visuals.geometryObjects, placed.oMg, strict=True)
    )
    return Reading(joints, links, _box_around(clouds))


def _seen_points(bullet, center, distance):
    """PyBullet gives no vertices of what it draws, so these come from depth pictures."""
    grid = (np.arange(_PIXELS) + 0.5) / _PIXELS * 2 - 1
    x, y = np.meshgrid(grid, -grid)
    lens = bullet.computeProjectionMatrixFOV(30, 1, distance / 10, distance * 2)
    for side in ((1, 0.3, 0.4), (-0.3, 1, -0.4), (-1, -0.3, 0.4), (0.3, -1, -0.4)):
        eye = center + distance * np.array(side) / np.linalg.norm(side)
        view = bullet.computeViewMatrix(eye, center, (0, 0, 1))
        *_, depth, seen = bullet.getCameraImage(_PIXELS, _PIXELS, view, lens)
        clip = np.stack([x, y, 2 * np.reshape(depth, x.shape) - 1, np.ones_like(x)], axis=-1)
        matrix = np.reshape(view, (4, 4)) @ np.reshape(lens, (4, 4))
        points = clip[np.reshape(seen, x.shape) >= 0] @ np.linalg.inv(matrix)
        yield points[:, :3] / points[:, 3:]


def by_pybullet(path):
    import pybullet
    from pybullet_utils.bullet_client import BulletClient

    bullet = BulletClient(pybullet.DIRECT)
    try:
        robot = bullet.loadURDF(str(path), useFixedBase=True)
    except pybullet.error:
        return None
    random, joints, links = np.random.default_rng(0), {}, {}
    infos = [bullet.getJointInfo(robot, index) for index in range(bullet.getNumJoints(robot))]
    for index, name, kind, *_ in infos:
        if kind in (pybullet.JOINT_REVOLUTE, pybullet.JOINT_PRISMATIC):
            joints[name.decode()] = value = random.uniform(-0.3, 0.3)
            bullet.resetJointState(robot, index, value)
    for info in infos:
        position, turn = bullet.getLinkState(robot, info[0], computeForwardKinematics=True)[4:6]
        links[info[12].decode()] = (
            np.array(position),
            np.array(bullet.getMatrixFromQuaternion(turn)),
        )
    box = _box_around(bullet.getAABB(robot, index) for index in range(-1, len(infos)))
    for margin in (6, 2.5):  # What is drawn may be larger or smaller than what collides.
        if box is not None:
            size = min(np.linalg.norm(box[1] - box[0]), 1e3)
            box = _box_around(_seen_points(bullet, box.mean(axis=0), margin * size))
    return Reading(joints, links, box)


READERS = {"pinocchio": by_pinocchio, "pybullet": by_pybullet}
