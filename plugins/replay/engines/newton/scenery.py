"""Putting a Newton model's worlds side by side, with the static shapes that they share."""

from dataclasses import replace
from typing import Any

import numpy as np

from replay.data.common_types import STATIC
from replay.data.geometry import Floats, Ints, Shape
from replay.data.transforms import as_pose
from replay.engines.common import worlds
from replay.engines.newton.layout import SHARED, Layout, column


def _upright(shape: Shape, layout: Layout, world: int = SHARED) -> Shape:
    if shape.body != STATIC:
        return shape
    return replace(shape, pose=as_pose(layout.poses(np.array(shape.pose), world)))


def grid_for(model: Any, state: Any, stacked: Layout, shapes: dict[int, Shape]) -> Floats | None:
    """Where to move the kept worlds, or None if they are better left where they are."""
    body_world, point_world = column(model, "body_world"), column(model, "particle_world")
    # What moves and is shared cannot be in several places at once.
    if len(stacked.worlds) < 2 or SHARED in body_world or SHARED in point_world:
        return None
    poses = stacked.poses(column(state, "body_q", 7))
    points = stacked.points(column(state, "particle_q", 3))
    shape_world = column(model, "shape_world")
    by_world: dict[int, list[Shape]] = {world: [] for world in (*stacked.worlds, SHARED)}
    for row, shape in shapes.items():
        by_world[int(shape_world[row])].append(_upright(shape, stacked))
    own = [
        worlds.bounds(by_world[world], poses, points[point_world == world])
        for world in stacked.worlds
    ]
    if worlds.are_apart(np.array(own)):
        return None
    return worlds.grid_offsets(np.array([worlds.bounds(by_world[SHARED], poses, b) for b in own]))


def place(
    model: Any, layout: Layout, shapes: dict[int, Shape], grid: Floats | None
) -> tuple[list[Shape], Ints]:
    """The shapes in the recording's frame, and the model's row for each.

    On a grid, every world gets its copy of the scenery that they share.
    """
    shape_world = column(model, "shape_world")
    placed: list[tuple[int, Shape]] = []
    floors = set()
    for row, shape in shapes.items():
        world = int(shape_world[row])
        upright = _upright(shape, layout, world)
        copies = [upright]
        if grid is not None and shape.body == STATIC and world == SHARED:
            copies = worlds.in_each_world(upright, grid)
        elif worlds.is_floor(upright) and not any(upright.size) and world != SHARED:
            # Endless floors at one height, one from each world, would flicker through each other.
            level = (round(upright.pose[2], 6), upright.layer)
            copies = [] if level in floors else copies
            floors.add(level)
        placed += [(row, copy) for copy in copies]
    return [shape for _, shape in placed], np.array([row for row, _ in placed], dtype=int)
