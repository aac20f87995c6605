"""Picking the worlds of a batched model, and laying them out side by side."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from replay.core.errors import ReplayError
from replay.data.common_types import STATIC
from replay.data.geometry import Floats, Shape
from replay.data.header import Note
from replay.data.transforms import as_pose, move, rotate

MAX_WORLDS = 16
"""How many are kept where the author picks none."""

_ROOM = 1.5  # A cell of the grid, as a multiple of a world's size.


def pick_worlds(asked: Sequence[int] | None, count: int) -> tuple[list[int], list[Note]]:
    """The worlds to keep, and a note if some are left out without the author's say."""
    if asked is None:
        text = f"only {MAX_WORLDS} of {count} worlds are shown. Pick them with `worlds`."
        notes = [Note("truncated", text)] if count > MAX_WORLDS else []
        return list(range(min(count, MAX_WORLDS))), notes
    if not asked:
        raise ReplayError("worlds is empty. List the worlds to keep, counting from 0.")
    for world in asked:
        if not 0 <= world < count:
            choices = "only world 0" if count == 1 else f"worlds 0 to {count - 1}"
            raise ReplayError(f"there is no world {world}. The simulation has {choices}.")
    return list(dict.fromkeys(asked)), []


def bounds(shapes: Iterable[Shape], poses: Floats, points: Floats | None = None) -> Floats:
    """The low and high corner of a box about the points and solids. NaN if there are none."""
    corners = [np.empty((0, 3)) if points is None else points]
    for shape in shapes:
        if shape.kind != "plane" and not shape.layer:
            center = np.array(shape.pose[:3])
            if shape.body != STATIC:
                center = move(poses[shape.body], center)
            corners.append(np.array([center - shape.radius, center + shape.radius]))
    found = np.vstack(corners)
    found = found[np.isfinite(found).all(axis=1)]
    return (
        np.array([found.min(axis=0), found.max(axis=0)]) if len(found) else np.full((2, 3), np.nan)
    )


def are_apart(boxes: Floats) -> bool:
    """Whether the worlds in these boxes (worlds × 2 × 3) already stand in places of their own."""
    centers = boxes.mean(axis=1)[:, None]
    inside = ((centers >= boxes[:, 0]) & (centers <= boxes[:, 1])).all(axis=2)
    np.fill_diagonal(inside, False)
    return not inside.any()


def grid_offsets(boxes: Floats) -> Floats:
    """Where to move each world: rows along x, one behind another, about the origin."""
    sizes = boxes[:, 1] - boxes[:, 0]
    sizes = sizes[np.isfinite(sizes).all(axis=1)]
    # Height counts too, since what stands may fall and what hangs may swing.
    cell = float(f"{_ROOM * sizes.max(initial=0):.2g}") or 1.0
    rows, columns = np.divmod(np.arange(len(boxes)), math.ceil(math.sqrt(len(boxes))))
    places = np.column_stack([columns, rows, np.zeros(len(boxes))])
    offsets: Floats = (places - places.max(axis=0) / 2) * cell
    return offsets


def is_floor(shape: Shape) -> bool:
    """Whether this is a level plane that never moves."""
    if shape.kind != "plane" or shape.body != STATIC:
        return False
    return bool(rotate(np.array(shape.pose), np.array([0.0, 0.0, 1.0]))[2] > 1 - 1e-6)


def shifted(shape: Shape, offset: Floats) -> Shape:
    """A static shape, moved."""
    return replace(shape, pose=as_pose([*(shape.pose[:3] + offset), *shape.pose[3:]]))


def _half_cell(offsets: Floats) -> float:
    return float(np.abs(offsets[1] - offsets[0]).max()) / 2


def in_each_world(shape: Shape, offsets: Floats) -> list[Shape]:
    """Copies of a static shape. Copies of a plane would cut through one another, so a floor is
    widened to lie under all the worlds, and any other plane is trimmed to its cell."""
    if shape.kind != "plane" or len(offsets) == 1:
        return [shifted(shape, offset) for offset in offsets]
    half_cell = _half_cell(offsets)
    x, y, _ = shape.size
    if is_floor(shape) and not (0 < x <= half_cell and 0 < y <= half_cell):
        reach = float(np.abs(offsets).max())
        return [replace(shape, size=(x and x + reach, y and y + reach, 0.0))]
    return [in_world(shape, offsets, place) for place in range(len(offsets))]


def in_world(shape: Shape, offsets: Floats, place: int) -> Shape:
    """A static shape in one of several worlds. A plane is trimmed to its cell."""
    if shape.kind == "plane":
        x, y = (min(half or math.inf, _half_cell(offsets)) for half in shape.size[:2])
        shape = replace(shape, size=(x, y, 0.0))
    return shifted(shape, offsets[place])
