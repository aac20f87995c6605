"""How contacts and their forces are drawn, whatever the engine."""

import numpy as np

from replay.data.geometry import Floats
from replay.data.tracks import Marks

_POINT_COLOR = (0.9, 0.62, 0.0, 1.0)
_FORCE_COLOR = (0.84, 0.2, 0.1, 1.0)
_SHORTEST_ARROW = 1e-4


def contact_points(positions: Floats, radius: float) -> Marks:
    """A dot at each contact."""
    count, points = np.array([len(positions)]), np.array(positions).reshape(-1, 1, 3)
    return Marks("contacts", "points", count, points, radius, _POINT_COLOR, layer="contacts")


def force_arrows(positions: Floats, vectors: Floats) -> Marks:
    """An arrow, in metres, from each contact that carries a load."""
    loaded = np.linalg.norm(vectors, axis=1) > _SHORTEST_ARROW
    points = np.stack([positions, positions + vectors], axis=1)[loaded]
    count = np.array([len(points)])
    return Marks("forces", "arrows", count, points, color=_FORCE_COLOR, layer="forces")
