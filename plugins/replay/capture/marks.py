"""What a script draws, as marks."""

import numpy as np

from replay.data.common_types import MarkKind
from replay.data.geometry import Floats
from replay.data.tracks import Marks


def _two_digits(radii: Floats) -> Floats:
    sizes = np.abs(np.nan_to_num(radii.astype(float), posinf=0, neginf=0))
    unit = 10.0 ** (np.floor(np.log10(np.where(sizes > 0, sizes, 1))) - 1)
    rounded: Floats = np.round(sizes / unit) * unit
    return rounded


def marks_of(
    layer: str, kind: MarkKind, points: Floats, colors: Floats | None, radii: Floats | float = 0.0
) -> list[Marks]:
    """Marks × points × 3, with one RGBA colour or one each. Each radius gets a track of its own."""
    if not len(points):
        return []
    sizes = _two_digits(np.broadcast_to(radii, len(points)))
    groups = []
    for size in np.unique(sizes):
        chosen = sizes == size
        name = f"{layer}: {kind}" + (f" of radius {size:.2g}" if size else "")
        color = each = None
        if colors is not None:
            each = np.clip(np.nan_to_num(np.broadcast_to(colors, (len(points), 4))[chosen]), 0, 1)
            if (each == each[0]).all():
                color, each = tuple(each[0].tolist()), None
        count = np.array([chosen.sum()])
        groups.append(Marks(name, kind, count, points[chosen], float(size), color, each, layer))
    return groups
