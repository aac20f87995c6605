"""How a script looks at its model: its camera, its options and the geoms that it adds."""

import sys
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import mujoco
import numpy as np

from replay.capture.cameras import orbiting
from replay.capture.marks import marks_of
from replay.data.common_types import Camera, MarkKind
from replay.data.geometry import Floats, Geometry
from replay.data.header import Note
from replay.engines.mujoco.shapes import SHOWN_GROUPS
from replay.record.adapter import Sample

LAYER = "drawn by the script"
_OVERLAYS = {
    "contacts": mujoco.mjtVisFlag.mjVIS_CONTACTPOINT,
    "forces": mujoco.mjtVisFlag.mjVIS_CONTACTFORCE,
    "joints": mujoco.mjtVisFlag.mjVIS_JOINT,
    "com": mujoco.mjtVisFlag.mjVIS_COM,
}
_CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))
_FACES = np.array(
    [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]]
)
_BOX = _CORNERS[_FACES[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)]


def _outline(kind: str, size: Floats) -> tuple[MarkKind, Floats, float] | None:
    """A geom as marks in its own frame, and their radius."""
    along = np.array([[[0, 0, 0], [0, 0, size[2]]]])
    if kind == "sphere" or (kind == "ellipsoid" and np.ptp(size) == 0):
        return "points", np.zeros((1, 1, 3)), size[0]
    if kind in ("capsule", "cylinder"):
        return "lines", 2 * along - along[:, 1:], size[0]
    if kind == "line":
        return "lines", along, 0.0  # Its width is in pixels.
    if kind.startswith("arrow"):
        return "arrows", along, size[0]
    if kind == "box":
        return "triangles", _BOX * size, 0.0
    return None


@dataclass
class View:
    """MuJoCo's structures, which the script may change at any time.

    Attributes:
        first: The scene's first geom that is the script's and not the model's.
    """

    cam: Any
    opt: Any
    scene: Any
    first: int = 0

    @property
    def has_drawings(self) -> bool:
        """Whether the script has added geoms."""
        return bool(self.scene.ngeom > self.first)

    def overlays(self) -> frozenset[str]:
        """What the script's options turn on."""
        wanted = {name for name, flag in _OVERLAYS.items() if self.opt.flags[flag]}
        return frozenset(wanted | ({"collision"} if self.opt.geomgroup[3:].any() else set()))

    def hidden_groups(self) -> tuple[int, ...]:
        """Of the geom groups that are on by default, those that the script has turned off."""
        return tuple(np.flatnonzero(self.opt.geomgroup[:SHOWN_GROUPS] == 0).tolist())

    def hidden(self, geometry: Geometry) -> tuple[str, ...]:
        """The layers that are off under the script's options."""
        return tuple(layer for layer in geometry.hidden if layer not in self.overlays())

    def decorate(self, sample: Sample) -> Sample:
        """The sample with the script's geoms as they are now, in place of any that it had."""
        marks = [marks for marks in sample.marks if marks.layer != LAYER]
        notes = dict.fromkeys(sample.notes)
        drawn: dict[MarkKind, list[tuple[Floats, Floats, float]]] = defaultdict(list)
        for geom in self.scene.geoms[self.first : self.scene.ngeom] if self.has_drawings else ():
            name = mujoco.mjtGeom(geom.type).name.removeprefix("mjGEOM_").lower()
            if outline := _outline(name, geom.size.astype(float)):
                kind, local, radius = outline
                placed = local @ geom.mat.reshape(3, 3).T + geom.pos
                drawn[kind] += [(mark, geom.rgba.copy(), radius) for mark in placed]
            elif name != "none":
                notes[Note("undrawn", f"a geom of type {name} that the script adds")] = None
        for kind, rows in drawn.items():
            points, colors, radii = map(np.array, zip(*rows, strict=True))
            marks += marks_of(LAYER, kind, points, colors, radii)
        return replace(sample, marks=tuple(marks), notes=tuple(notes))

    def camera(self, model: Any, data: Any) -> Camera | None:
        """The script's point of view; None where it chose none."""
        cam, kinds = self.cam, mujoco.mjtCamera
        if cam.type == kinds.mjCAMERA_FIXED and 0 <= cam.fixedcamid < model.ncam:
            index = cam.fixedcamid
            if self.first and "robosuite" in sys.modules:  # It renders for the policy, close up.
                front = mujoco.mj_name2id(model, mujoco.mjtObj.mjOBJ_CAMERA, "frontview")
                index = index if front < 0 else front
            forward = -data.cam_xmat[index].reshape(3, 3)[:, 2]
            subject = data.subtree_com[0]
            return orbiting(data.cam_xpos[index], forward, subject, model.cam_fovy[index])
        untouched = mujoco.MjvCamera()
        defaults = [_place(untouched)]
        mujoco.mjv_defaultFreeCamera(model, untouched)
        if _place(cam) in (*defaults, _place(untouched)) or not np.isfinite(_place(cam)).all():
            return None
        azimuth, elevation, distance, x, y, z = _place(cam)
        if cam.type == kinds.mjCAMERA_TRACKING or distance <= 0:
            return Camera(azimuth, elevation)  # Its subject moves, so the player does the framing.
        return Camera(azimuth, elevation, distance, (x, y, z), float(model.vis.global_.fovy))


def _place(cam: Any) -> tuple[float, ...]:
    return tuple(map(float, (cam.azimuth, cam.elevation, cam.distance, *cam.lookat)))
