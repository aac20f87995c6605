"""Dragging mocap bodies along a block's `mocap` paths, as a person would in the viewer."""

from collections.abc import Mapping, Sequence
from typing import Any

import mujoco
import numpy as np

from replay.data.header import Waypoint


def mocap_names(model: Any) -> list[str]:
    """The names of the model's mocap bodies."""
    return [model.body(body).name for body in np.flatnonzero(model.body_mocapid >= 0)]


def _poses(path: Sequence[Waypoint], start: Any) -> tuple[list[float], Any]:
    """The times and poses of a path. What a point leaves out stays as it was."""
    times, poses = [0.0], [start]
    for point in path:
        pose = poses[-1].copy()
        if point.pos or point.offset:
            pose[:3] = point.pos or start[:3] + point.offset
        if point.quat:
            pose[3:] = np.divide(point.quat, np.linalg.norm(point.quat))
        times.append(point.time)
        poses.append(pose)
    return times, np.array(poses)


class MocapPaths:
    """Moves the bodies that `model` has, from where the script has put them in `data`."""

    def __init__(self, paths: Mapping[str, Sequence[Waypoint]], model: Any, data: Any) -> None:
        self._data = data
        self._paths = {}
        for name in paths.keys() & mocap_names(model):
            index = int(model.body(name).mocapid[0])
            start = np.hstack([data.mocap_pos[index], data.mocap_quat[index]])
            self._paths[index] = _poses(paths[name], start)

    def move(self, time: float) -> None:
        """Put each where it is at `time`: on a straight line, and turning at a steady rate."""
        for index, (times, poses) in self._paths.items():
            after = min(int(np.searchsorted(times, time, side="right")), len(times) - 1)
            (a, b), span = poses[after - 1 : after + 1], times[after] - times[after - 1]
            share = min((time - times[after - 1]) / span, 1.0) if span else 1.0
            quat, turn = a[3:].copy(), np.empty(3)
            mujoco.mju_subQuat(turn, b[3:], a[3:])
            mujoco.mju_quatIntegrate(quat, turn, share)
            self._data.mocap_pos[index] = a[:3] + share * (b[:3] - a[:3])
            self._data.mocap_quat[index] = quat
