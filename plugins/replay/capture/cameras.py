"""A camera that has a place and a direction, in the terms of one that orbits."""

import numpy as np

from replay.data.common_types import Camera
from replay.data.geometry import Floats


def orbiting(eye: Floats, forward: Floats, subject: Floats, fov: float) -> Camera | None:
    """The same view, turning about the point on its line of sight that is nearest `subject`."""
    length = np.linalg.norm(forward)
    if not (length > 0 and np.isfinite([eye, forward, subject]).all()):
        return None
    ahead = np.asarray(forward, dtype=float) / length
    distance = float(np.dot(subject - eye, ahead))
    if distance <= 1e-6:
        return None  # It looks away from all that there is to see.
    x, y, z = (round(float(part), 5) + 0.0 for part in eye + distance * ahead)
    return Camera(
        azimuth=round(float(np.degrees(np.arctan2(ahead[1], ahead[0]))), 2),
        elevation=round(float(np.degrees(np.arcsin(np.clip(ahead[2], -1, 1)))), 2),
        distance=float(f"{distance:.5g}"),
        target=(x, y, z),
        fov=float(fov) if 0 < fov < 180 else None,
    )
