"""Rotations as small whole-numbered turns from one frame to the next.

A turn is a vector of modified Rodrigues parameters in the world's frame. Unlike a quaternion's
vector part it is well conditioned up to half a revolution, and decoding needs no trigonometry.
Each is taken from the *decoded* previous frame, so error cannot build up.
"""

import numpy as np

from replay.data.geometry import Floats
from replay.data.transforms import multiply
from replay.format.integers import Table

TURN_STEP = 2.5e-4
"""A rounded turn is off by at most 4 · (√3 / 2) · step radians, which is under 0.05°."""

_CONJUGATE = np.array([-1.0, -1.0, -1.0, 1.0])


def _quaternions(turns: Floats) -> Floats:
    squared = (turns * turns).sum(axis=-1, keepdims=True)
    quaternions: Floats = np.concatenate([2 * turns, 1 - squared], axis=-1) / (1 + squared)
    return quaternions


class Turns:
    """Converts a track in one direction, a block of frames at a time."""

    def __init__(self, bodies: int, step: float) -> None:
        self._decoded, self._step = _quaternions(np.zeros((bodies, 3))), step

    def encode(self, quaternions: Floats) -> Table:
        """Turn frames × bodies × 4 unit quaternions into frames × bodies × 3 integers."""
        turns = np.empty((*quaternions.shape[:2], 3), dtype=np.int64)
        for frame, wanted in enumerate(quaternions):
            change = multiply(wanted, self._decoded * _CONJUGATE)
            w = change[:, 3:]
            turns[frame] = rounded = np.rint(change[:, :3] / ((w + np.copysign(1, w)) * self._step))
            self._decoded = multiply(_quaternions(rounded * self._step), self._decoded)
        return turns

    def decode(self, turns: Table) -> Floats:
        """Undo `encode`. A quaternion may come back negated, which is the same rotation."""
        quaternions = _quaternions(turns * self._step)
        for frame, turn in enumerate(quaternions):
            quaternions[frame] = self._decoded = multiply(turn, self._decoded)
        return quaternions
