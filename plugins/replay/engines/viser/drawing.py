"""Frames of a viser scene as a run."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from replay.capture.cameras import orbiting
from replay.capture.captured_run import CapturedRun
from replay.data.geometry import Floats, Geometry, Shape
from replay.data.header import Note
from replay.data.transforms import along, as_pose, as_rgba, compose, inverse, move, rotate
from replay.engines.common.drawings import Drawings, Instances, Strokes, Surface
from replay.engines.common.drawn_run import DrawnRun
from replay.engines.viser import solids, strokes
from replay.engines.viser.graph import Content, Snapshot
from replay.record.adapter import Sample

_NOT_DRAWN = {"GaussianSplats": "Gaussian splats", "SkinnedMesh": "the bones of a skinned mesh"}
_NORMALS = {"xy": (0, 0, 1), "xz": (0, 1, 0), "yz": (1, 0, 0)}


def is_drawn(content: Content) -> bool:
    """Whether such a node shows in a replay."""
    if content.kind == "Frame":
        return bool(content.props["show_axes"])
    return (
        content.kind in solids.KINDS or content.kind in strokes.KINDS or content.kind in _NOT_DRAWN
    )


def _deforming(frames: Sequence[tuple[float, Snapshot]]) -> set[str]:
    """The meshes whose vertices change."""
    first: dict[str, Any] = {}
    found = set()
    for name, content in {(n, c) for _, frame in frames for n, (c, _) in frame.items()}:
        if content.kind == "Mesh":
            vertices = content.props["vertices"]
            if not np.array_equal(first.setdefault(name, vertices), vertices):
                found.add(name)
    return found


def _floors(frame: Snapshot, turn: Floats) -> Geometry:
    """A grid is a floor, which the player draws in its own way."""
    floors = []
    for name, (content, pose) in frame.items():
        if content.kind == "Grid":
            normal = _NORMALS["".join(sorted(content.props["plane"]))]
            place = compose(compose(turn, pose), along(np.array(normal)))
            if abs(rotate(place, np.array([0.0, 0.0, 1.0]))[2]) > 0.999:
                floors.append(
                    Shape("plane", (0, 0, 0), pose=as_pose([*place[:3], 0, 0, 0, 1]), name=name)
                )
    return Geometry(shapes=tuple(floors[:1]))


def drawn_run(
    frames: Sequence[tuple[float, Snapshot]],
    root: tuple[float, ...] | None,
    camera: dict[str, Any],
    fps: float,
) -> CapturedRun:
    """`root` and `camera` are as the script last set them."""
    drawn, deforming = DrawnRun("", fps), _deforming(frames)
    up = np.array([0.0, 0.0, 1.0])
    if root is not None:
        up = rotate(inverse(np.array([0, 0, 0, *root[1:], root[0]])), np.array([0.0, 1.0, 0.0]))
    turn = inverse(along(up.round(6)))
    drawn.turn = None if up[2] > 0.999999 else turn
    solids_of, strokes_of = cache(solids.Reader().solids), cache(strokes.strokes_of)
    for time, frame in frames:
        drawings, notes = Drawings(), []
        for name, (content, pose) in frame.items():
            if content.kind in _NOT_DRAWN:
                notes.append(Note("undrawn", _NOT_DRAWN[content.kind]))
            if name in deforming and content.kind == "Mesh":
                points = move(pose, content.props["vertices"] * solids.scale_of(content))
                color = as_rgba(solids.color_of(content))
                drawings.surfaces[name] = Surface(
                    points, content.props["faces"].astype(int), color=color
                )
            elif content.kind in solids.KINDS:
                parts: list[Instances] = solids_of(content)
                for index, part in enumerate(parts):
                    key = f"{name} {index + 1}" if index else name
                    drawings.instances[key] = replace(part, poses=compose(pose, part.poses))
            elif content.kind in strokes.KINDS:
                stroke: Strokes = strokes_of(content)
                drawings.strokes[name] = replace(stroke, points=move(pose, stroke.points))
        drawn.drawings = drawings
        drawn.run.due = 0.0  # The frames have been chosen already.
        drawn.commit(time, Sample(np.empty((0, 7)), notes=tuple(notes)))
        if drawn.run.full:
            break
    run = drawn.finished(_floors(frames[0][1], turn))
    if "position" in camera:
        eye, target = (
            rotate(turn, np.array(camera.get(k, (0, 0, 0)), float)) for k in ("position", "look_at")
        )
        run.camera = orbiting(
            eye, target - eye, target, np.degrees(camera.get("fov") or np.radians(75))
        )
    return run
