"""The room that each variant takes over all settings of a sweep, so that one camera serves all.

A player frames the run that it holds by itself, in stage/framing.ts. It holds only one setting.
"""

import itertools
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from replay.data.common_types import STATIC
from replay.data.geometry import Floats, Mesh, Shape
from replay.data.tracks import Variant
from replay.data.transforms import move
from replay.format import schema
from replay.format.assets import Find, settings_in
from replay.format.unpacking import unpack

_MAX_FRAMES = 100
_MAX_SPHERES = 200_000
_RUNAWAY = 8  # A body, or a whole setting, has run away if it goes this many times further.
_BLOWN_UP = 1000
_BACKDROP = 2.5  # A fixed shape this many times larger than the action is no part of it.
_CORNERS = np.array(list(itertools.product((-1, 1), repeat=3)))
_DIRECTIONS = np.array([d for d in itertools.product((-1.0, 0, 1), repeat=3) if any(d)])
_DIRECTIONS /= np.linalg.norm(_DIRECTIONS, axis=1, keepdims=True)


def _moved(poses: Floats, spheres: Floats) -> Floats:
    """Rows of x y z and radius, carried by each of the poses: poses × spheres × 4."""
    centers = move(poses[:, None], spheres[:, :3])
    return np.dstack([centers, np.broadcast_to(spheres[:, 3], centers.shape[:2])])


def _hull(shape: Shape) -> Floats:
    a, b, _ = shape.size
    if shape.kind in ("sphere", "capsule"):
        spheres = np.array([[0, 0, b, a], [0, 0, -b, a]])
    else:
        corners = _CORNERS * ((a, a, b) if shape.kind in ("cylinder", "cone") else shape.size)
        if shape.mesh is not None and len(points := shape.mesh.vertices):
            corners = np.where(_CORNERS > 0, points.max(axis=0), points.min(axis=0)) * shape.size
        spheres = np.column_stack([corners, np.zeros(8)])
    return np.array(_moved(np.array([shape.pose]), spheres)[0])


def _sampled(count: int, most: int) -> list[int]:
    return [round(index) for index in np.linspace(0, count - 1, min(count, max(2, most)))]


def _bounds(spheres: Floats) -> tuple[Floats, Floats]:
    centers, radii = spheres[:, :3], spheres[:, 3:]
    return (centers - radii).min(axis=0), (centers + radii).max(axis=0)


def _radius(spheres: Floats) -> float:
    return float(np.linalg.norm(np.subtract(*_bounds(spheres))) / 2)


def _belongs(fixed: Floats, moving: Floats) -> bool:
    """What is as large as the action belongs to it only if they meet, as a ramp does."""
    (low, high), (own_low, own_high), radius = _bounds(moving), _bounds(fixed), _radius(moving)
    meets = np.maximum(own_low - high, low - own_high).max() < radius / 5
    return _radius(fixed) < (_BACKDROP if meets else 1) * radius


def _extremes(spheres: Floats) -> Floats:
    """The few that reach furthest in some direction."""
    reach = spheres[:, :3] @ _DIRECTIONS.T + spheres[:, 3:]
    return spheres[np.unique(reach.argmax(axis=0))] if len(spheres) else spheres


def _paths(variant: Variant, shapes: Sequence[Shape]) -> Floats:
    """All that moves, as frames × spheres × 4."""
    moving = [shape for shape in shapes if shape.body != STATIC]
    frames = _sampled(len(variant.times), min(_MAX_FRAMES, _MAX_SPHERES // (8 * len(moving) + 1)))
    poses = variant.poses[frames]
    paths = [_moved(poses[:, shape.body], _hull(shape)) for shape in moving]
    for part in variant.deformables:
        points = part.positions[frames][:, _sampled(part.positions.shape[1], 500)]
        paths.append(np.dstack([points, np.full(points.shape[:2], part.radius)]))
    return np.concatenate([np.empty((len(frames), 0, 4)), *paths], axis=1)


def _actions(variant: Variant, blew_up: bool) -> tuple[Floats, Floats]:
    """The spheres to frame through the whole run, and at its end."""
    hidden = {*variant.geometry.hidden, "contacts", "forces"}
    shapes = [s for s in variant.shapes if s.layer not in hidden and s.kind != "plane"]
    paths = _paths(variant, shapes)[: 1 if blew_up else None]
    paths = paths[:, np.isfinite(paths[0]).all(axis=1)]
    fixed = [_hull(shape) for shape in shapes if shape.body == STATIC]
    for marks in variant.marks:
        points = marks.points.reshape(-1, 3)
        if marks.layer not in hidden and len(points := points[np.isfinite(points).all(axis=1)]):
            fixed.append(np.column_stack([points, np.zeros(len(points))]))
    if not paths.size:
        return (_extremes(np.concatenate([np.empty((0, 4)), *fixed])),) * 2
    middle = np.median(paths[0, :, :3], axis=0)
    reach = np.linalg.norm(paths[..., :3] - middle, axis=2) + paths[..., 3]
    opening, furthest = reach[0].max() or 1.0, np.nan_to_num(reach, nan=np.inf).max(axis=0)
    usual = max(opening, np.quantile(furthest, 0.75, method="lower"))
    stays = np.tile(furthest <= min(_RUNAWAY * usual, _BLOWN_UP * opening), (len(paths), 1))
    if fixed and not any(shape.kind == "plane" for shape in variant.shapes):
        lowest = min(paths[0, :, 2].min(), *(spheres[:, 2].min() for spheres in fixed))
        stays &= paths[..., 2] > lowest - 2 * opening  # What drops below that falls for ever.
    stays[0] = True

    def with_surroundings(moving: Floats) -> Floats:
        center, limit = moving[:, :3].mean(axis=0), _BACKDROP * _radius(moving)
        near = (s for s in fixed if np.linalg.norm(s[:, :3] - center, axis=1).min() < limit)
        return _extremes(np.concatenate([moving, *(s for s in near if _belongs(s, moving))]))

    end = paths[-1][stays[-1]] if stays[-1].any() else paths[0]
    return with_surroundings(paths[stays]), with_surroundings(end)


def _union(settings: list[Floats]) -> tuple[float, ...]:
    drawn = [spheres for spheres in settings if len(spheres)]
    if not drawn:
        return ()
    limit = _RUNAWAY * max(_radius(drawn[0]), float(np.median([_radius(s) for s in drawn])))
    spheres = _extremes(np.concatenate([each for each in drawn if _radius(each) <= limit]))
    return tuple(float(f"{number:.5g}") + 0.0 for number in spheres.ravel())


def with_outlines(file: schema.ReplayFile, find: Find) -> schema.ReplayFile:
    """`file`, where each variant has the outline of itself and its twins at the other settings."""
    actions: list[list[tuple[Floats, Floats]]] = [[] for _ in file.variants]
    meshes: dict[str, Mesh] = {}
    for setting in (file, *settings_in(file, find)):
        recording = unpack(replace(setting, figures=(), attachments={}), find, meshes)
        unsound = {n.variant for n in recording.notes if n.kind in ("diverged", "non-finite")}
        for found, variant in zip(actions, recording.variants, strict=False):
            with np.errstate(invalid="ignore", over="ignore"):
                found.append(_actions(variant, variant.label in unsound))
    outlines = (
        schema.SweepOutline(
            _union([whole for whole, _ in found]), _union([end for _, end in found])
        )
        for found in actions
    )
    pairs = zip(file.variants, outlines, strict=True)
    return replace(file, variants=tuple(replace(v, outline=outline) for v, outline in pairs))
