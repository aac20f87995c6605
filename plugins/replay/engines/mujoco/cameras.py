"""A model's named cameras, in a form that a player can place from the bodies' poses alone."""

from typing import Any

import mujoco
import numpy as np

from replay.data.common_types import ModelCamera, WeightedPoint
from replay.data.geometry import Floats
from replay.data.transforms import as_pose, as_vec3

_MODE = mujoco.mjtCamLight
_PARALLEL_FOV = 2.0  # So long a lens that it passes for an orthographic camera.


def _origin(body: int) -> tuple[WeightedPoint, ...]:
    return (WeightedPoint(body - 1, (0, 0, 0), 1),)


def _center_of_mass(model: Any, root: int) -> tuple[WeightedPoint, ...]:
    subtree = {root}
    for body in range(root + 1, model.nbody):
        if model.body_parentid[body] in subtree:
            subtree.add(body)
    total = model.body_mass[list(subtree)].sum()
    points = tuple(
        WeightedPoint(body - 1, as_vec3(model.body_ipos[body]), float(mass / total))
        for body in sorted(subtree)
        if (mass := model.body_mass[body])
    )
    return points or _origin(root)


def _camera(model: Any, index: int, offset: Floats) -> ModelCamera:
    mode, body = _MODE(model.cam_mode[index]), int(model.cam_bodyid[index])
    place, turn = model.cam_pos[index], model.cam_quat[index].copy()
    tracks: tuple[WeightedPoint, ...] = ()
    aims: tuple[WeightedPoint, ...] = ()
    if mode in (_MODE.mjCAMLIGHT_TRACK, _MODE.mjCAMLIGHT_TRACKCOM):
        by_mass = mode == _MODE.mjCAMLIGHT_TRACKCOM
        tracks = _center_of_mass(model, body) if by_mass else _origin(body)
        place, body = (model.cam_poscom0 if by_mass else model.cam_pos0)[index], 0
        mujoco.mju_mat2Quat(turn, model.cam_mat0[index])
    elif (target := int(model.cam_targetbodyid[index])) >= 0 and mode != _MODE.mjCAMLIGHT_FIXED:
        by_mass = mode == _MODE.mjCAMLIGHT_TARGETBODYCOM
        aims = _center_of_mass(model, target) if by_mass else _origin(target)
    if not body and not tracks:
        place = place + offset
    fov = float(model.cam_fovy[index])
    # The field was renamed after MuJoCo 3.3.
    parallel = model.cam_projection if hasattr(model, "cam_projection") else model.cam_orthographic
    if parallel[index]:
        back = np.array([0, 0, fov / 2 / np.tan(np.radians(_PARALLEL_FOV / 2))])
        mujoco.mju_rotVecQuat(back, back.copy(), turn)
        place, fov = place + back, _PARALLEL_FOV
    pose = as_pose([*place, *turn[1:], turn[0]])
    return ModelCamera(model.camera(index).name, pose, fov, body - 1, tracks, aims)


def named_cameras(model: Any, offset: Floats) -> tuple[ModelCamera, ...]:
    """Those of the first world, which is drawn at `offset`."""
    return tuple(_camera(model, i, offset) for i in range(model.ncam) if model.camera(i).name)
