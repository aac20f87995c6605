"""Giving the script's meshes and instances a place among the model's shapes, once all are known."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from replay.capture.marks import marks_of
from replay.data.common_types import STATIC
from replay.data.geometry import Floats, Geometry, Shape
from replay.data.header import Note
from replay.data.tracks import Deformable
from replay.data.transforms import as_pose, as_rgba, as_vec3
from replay.engines.common.drawings import Instances, Surface
from replay.engines.common.surfaces import make_mesh
from replay.record.adapter import Sample

_MAX_RESIZINGS = 2000


def label_of(path: str) -> str:
    """What the reader sees for a path, such as "/model/particles"."""
    return path.strip("/").removeprefix("model/") or "drawing"


def form_of_surface(surface: Surface) -> Shape:
    """A surface as a rigid shape."""
    mesh = make_mesh(surface.points, surface.triangles, surface.uvs)
    return Shape("mesh", (1, 1, 1), color=surface.color, mesh=mesh, material=surface.material)


def _scaled(form: Shape, scale: Floats) -> Shape:
    (a, b, c), (x, y, z) = form.size, scale if form.kind == "mesh" else np.abs(scale)
    if form.kind == "sphere" and not x == y == z:
        return replace(form, kind="ellipsoid", size=as_vec3((a * x, a * y, a * z)))
    upright = form.kind in ("capsule", "cylinder", "cone")
    return replace(form, size=as_vec3((a * x, b * z, 0) if upright else (a * x, b * y, c * z)))


def _with_shapes(
    geometry: Geometry, samples: list[Sample], shapes: Sequence[Shape], colors: Floats
) -> tuple[Geometry, list[Sample]]:
    """Add shapes, and their colours: frames × shapes × 4."""
    stated = np.array([shape.color or (np.nan,) * 4 for shape in geometry.shapes]).reshape(-1, 4)
    return replace(geometry, shapes=(*geometry.shapes, *shapes)), [
        replace(sample, colors=np.vstack([stated if sample.colors is None else sample.colors, own]))
        for sample, own in zip(samples, colors, strict=True)
    ]


def add_instances(
    geometry: Geometry, samples: list[Sample], frames: Sequence[Mapping[str, Instances]]
) -> tuple[Geometry, list[Sample]]:
    """An instance that moves is a body. Each size that it takes is a shape, clear while unused."""
    bodies: dict[tuple[str, int], int] = {}
    slots: dict[tuple[int, Shape, bytes], int] = {}
    shapes: list[Shape] = []
    latest: dict[int, int] = {}
    shown: list[tuple[int, list[int], list[int], Instances]] = []
    notes: dict[Note, None] = {}
    for frame, batches in enumerate(frames):
        for name, batch in batches.items():
            rows = [bodies.setdefault((name, i), len(bodies)) for i in range(len(batch.poses))]
            for row, scale, rgba in zip(rows, batch.scales, batch.colors, strict=True):
                key = (row, batch.form, scale.tobytes())
                if key in slots or len(shapes) < len(bodies) + _MAX_RESIZINGS:
                    latest[row] = slots.setdefault(key, len(shapes))
                else:
                    notes[Note("undrawn", f'later changes in the size of "{name}"')] = None
                if latest.setdefault(row, len(shapes)) == len(shapes):
                    sized = _scaled(batch.form, scale)
                    shapes.append(
                        replace(sized, body=row, color=as_rgba(rgba), name=label_of(name))
                    )
            shown.append((frame, rows, [latest[row] for row in rows], batch))
    if not shapes:
        return geometry, samples
    poses = np.empty((len(samples), len(bodies), 7))
    seen = np.zeros((len(samples), len(bodies)), dtype=bool)
    colors = np.tile([(*(s.color or ())[:3], 0.0) for s in shapes], (len(samples), 1, 1))
    for frame, rows, used, batch in shown:
        seen[frame, rows], poses[frame, rows], colors[frame, used] = True, batch.poses, batch.colors
    # Out of sight, an instance waits where it last was, or where it will first be.
    last_seen = np.maximum.accumulate(np.where(seen, np.arange(len(seen))[:, None], -1))
    poses = poses[np.where(last_seen < 0, seen.argmax(axis=0), last_seen), np.arange(len(bodies))]
    # One that never moves is scenery, which the player neither frames nor hangs in the air.
    moves = (poses != poses[0]).any(axis=(0, 2))
    places = len(geometry.bodies) + np.cumsum(moves) - 1
    shapes = [
        replace(shape, body=int(places[shape.body]))
        if moves[shape.body]
        else replace(shape, body=STATIC, pose=as_pose(poses[0, shape.body]))
        for shape in shapes
    ]
    moving = [key for key, row in bodies.items() if moves[row]]
    names = (label_of(name) + (f" {i}" if (name, 1) in bodies else "") for name, i in moving)
    geometry, samples = _with_shapes(geometry, samples, shapes, colors)
    centers = geometry.centers and geometry.centers + ((0.0, 0.0, 0.0),) * len(moving)
    return replace(geometry, bodies=(*geometry.bodies, *names), centers=centers), [
        replace(
            sample,
            poses=np.vstack([sample.poses, own]),
            notes=(*sample.notes, *notes),
        )
        for sample, own in zip(samples, poses[:, moves], strict=True)
    ]


def _same(first: Surface, other: Surface | None, points: bool) -> bool:
    return other is first or (
        other is not None
        and first.points.shape == other.points.shape
        and np.array_equal(first.triangles, other.triangles)
        and (not points or np.array_equal(first.points, other.points))
    )


def _with_surface(sample: Sample, label: str, surface: Surface | None, whole: bool) -> Sample:
    if surface is None:
        return sample
    if whole:
        part = Deformable(label, surface.points, triangles=surface.triangles, uvs=surface.uvs)
        part = replace(part, color=surface.color, material=surface.material)
        return replace(sample, deformables=(*sample.deformables, part))
    color = None if surface.color is None else np.array(surface.color)
    marks = marks_of(label, "triangles", surface.points[surface.triangles], color)
    return replace(sample, marks=(*sample.marks, *marks))


def add_surfaces(
    geometry: Geometry, samples: list[Sample], frames: Sequence[Mapping[str, Surface]]
) -> tuple[Geometry, list[Sample]]:
    """A still mesh becomes a shape, a moving one a deformable, and any other separate triangles."""
    for name in dict.fromkeys(name for frame in frames for name in frame):
        states, label = [frame.get(name) for frame in frames], label_of(name)
        first = next(state for state in states if state is not None)
        if all(_same(first, state, points=True) for state in states):
            shape = replace(form_of_surface(first), name=label)
            colors = np.array([[(s and s.color) or (np.nan,) * 4] for s in states])
            geometry, samples = _with_shapes(geometry, samples, [shape], colors)
        else:
            whole = all(_same(first, state, points=False) for state in states)
            pairs = zip(samples, states, strict=True)
            samples = [_with_surface(sample, label, state, whole) for sample, state in pairs]
    return geometry, samples
