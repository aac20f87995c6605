"""The drawing calls that both of Warp's renderers have, under their own names and arguments."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from replay.data.arrays import as_array
from replay.data.common_types import IDENTITY, ShapeKind
from replay.data.geometry import Floats, Shape
from replay.data.header import Note
from replay.data.transforms import as_pose, as_rgba, as_vec3, compose, inverse, move
from replay.engines.common.drawings import Drawings, rows, surface_of
from replay.engines.common.drawn_run import TURNS
from replay.engines.common.surfaces import make_mesh
from replay.engines.warp.usd_meshes import mesh_of

_ORIGIN, _UNTURNED, _UNSCALED = IDENTITY[:3], IDENTITY[3:], (1.0, 1.0, 1.0)
_FLOOR = 50.0
"""A ground of this half size stands for one with no end."""


def _along(axis: int, height: float = 0.0) -> Floats:
    """The pose that lays z along an axis, this far out on it."""
    turn = inverse(TURNS[axis]) if axis in TURNS else np.array(IDENTITY)
    return compose(turn, np.array([0, 0, height, *_UNTURNED]))


def _pose(pos: Any, rot: Any) -> Floats:
    return np.array([*pos, *rot], dtype=float)


@dataclass(frozen=True)
class _Solid:
    """`parts` are forms, each with its pose in the solid's frame."""

    parts: tuple[tuple[Shape, Floats], ...]
    pose: Floats
    scale: Any = _UNSCALED
    color: Any = None
    body: Any = None
    visible: bool = True


class WarpScene:
    """What has been drawn stays until it is drawn again. `up` is the index of the up axis."""

    def __init__(self, drawings: Drawings, up: int) -> None:
        self._drawings, self._up = drawings, up
        self._solids: dict[str, _Solid] = {}
        self._templates: dict[str, _Solid] = {}
        self._bodies: dict[str, Floats] = {}
        self.notes: dict[Note, None] = {}

    def place_solids(self) -> None:
        """Bring the drawings' instances up to date, as their bodies may have moved."""
        shown, bodies = set(), list(self._bodies.values())
        for name, solid in self._solids.items():
            pose, body = solid.pose, solid.body
            if isinstance(body, str) or (body is not None and 0 <= body < len(bodies)):
                on = self._bodies.get(body) if isinstance(body, str) else bodies[body]
                pose = pose if on is None else compose(on, pose)
            for index, (form, local) in enumerate(solid.parts if solid.visible else ()):
                shown.add(key := f"{name} head" if index else name)
                scale = np.abs(
                    move(np.array([*_ORIGIN, *inverse(local)[3:]]), np.array(solid.scale))
                )
                scale = np.round(scale, 9) if form.mesh is None else solid.scale
                self._drawings.instance(key, form, compose(pose, local), scale, solid.color, None)
        for name in self._drawings.instances.keys() - shown:
            del self._drawings.instances[name]

    def _add(self, name: str, solid: _Solid, is_template: bool = False) -> str:
        (self._templates if is_template else self._solids)[name] = solid
        return name

    def _primitive(
        self, kind: ShapeKind, size: Any, axis: int, name: str, pos: Any, rot: Any,
        parent_body: Any = None, is_template: bool = False, color: Any = None, visible: bool = True,
    ) -> str:  # fmt: skip
        parts = ((Shape(kind, as_vec3(size)), _along(axis)),)
        solid = _Solid(parts, _pose(pos, rot), _UNSCALED, color, parent_body, visible)
        return self._add(name, solid, is_template)

    def render_sphere(self, name: str, pos: Any, rot: Any, radius: float, *a: Any, **k: Any) -> str:
        return self._primitive("sphere", (radius, 0, 0), 2, name, pos, rot, *a, **k)

    def render_box(self, name: str, pos: Any, rot: Any, extents: Any, *a: Any, **k: Any) -> str:
        return self._primitive("box", extents, 2, name, pos, rot, *a, **k)

    def _rod(
        self, kind: ShapeKind, name: str, pos: Any, rot: Any, radius: float, half_height: float,
        parent_body: Any = None, is_template: bool = False, up_axis: int = 1, *a: Any, **k: Any,
    ) -> str:  # fmt: skip
        size = (radius, half_height, 0)
        return self._primitive(
            kind, size, up_axis, name, pos, rot, parent_body, is_template, *a, **k
        )

    def render_capsule(self, *args: Any, **kwargs: Any) -> str:
        return self._rod("capsule", *args, **kwargs)

    def render_cylinder(self, *args: Any, **kwargs: Any) -> str:
        return self._rod("cylinder", *args, **kwargs)

    def render_cone(self, *args: Any, **kwargs: Any) -> str:
        return self._rod("cone", *args, **kwargs)

    def render_plane(
        self, name: str, pos: Any, rot: Any, width: float, length: float, color: Any = (1, 1, 1),
        color2: Any = None, parent_body: Any = None, is_template: bool = False,
        u_scaling: float = 1, v_scaling: float = 1, visible: bool = True,
    ) -> str:  # fmt: skip
        size = (max(width, 0), max(length, 0), 0)
        return self._primitive(
            "plane", size, 1, name, pos, rot, parent_body, is_template, color, visible
        )

    def render_ground(self, size: float = _FLOOR, plane: Any = None) -> None:
        half, up = size * (size < _FLOOR), np.eye(3)[self._up]
        normal = up if plane is None else np.divide(plane[:3], np.linalg.norm(plane[:3]))
        turn = np.array([*np.cross(up, normal), 1 + up @ normal])
        turn = turn / np.linalg.norm(turn) if turn.any() else np.array([*np.roll(up, 1), 0])
        pos = normal * (0 if plane is None else plane[3])
        self._primitive("plane", (half, half, 0), self._up, "ground", pos, turn)

    def render_arrow(
        self, name: str, pos: Any, rot: Any, base_radius: float, base_height: float,
        cap_radius: float | None = None, cap_height: float | None = None, parent_body: Any = None,
        is_template: bool = False, up_axis: int = 1, color: Any = None, visible: bool = True,
    ) -> str:  # fmt: skip
        cap = as_vec3((cap_radius or 1.8 * base_radius, (cap_height or 0.18 * base_height) / 2, 0))
        shaft = Shape("cylinder", as_vec3((base_radius, base_height / 2, 0)))
        parts = (
            (shaft, _along(up_axis, base_height / 2)),
            (Shape("cone", cap), _along(up_axis, base_height + cap[1])),
        )
        solid = _Solid(parts, _pose(pos, rot), _UNSCALED, color, parent_body, visible)
        return self._add(name, solid, is_template)

    def render_ref(
        self, name: str, path: str, pos: Any, rot: Any, scale: Any, color: Any = None
    ) -> None:
        if (mesh := mesh_of(str(path))) is None:
            self.notes[Note("undrawn", f'the USD file of "{name}" has no mesh to draw.')] = None
        else:
            parts = ((Shape("mesh", _UNSCALED, mesh=mesh), _along(2)),)
            self._add(name, _Solid(parts, _pose(pos, rot), as_vec3(scale), color))

    def render_mesh(
        self, name: str, points: Any, indices: Any, colors: Any = None, pos: Any = None,
        rot: Any = None, scale: Any = _UNSCALED, update_topology: bool = False,
        parent_body: Any = None, is_template: bool = False, smooth_shading: bool = True,
        visible: bool = True,
    ) -> str:  # fmt: skip
        """A mesh that is given a place is a rigid body, until its points change."""
        rgb = None if colors is None else rows(colors, 3, f'the colours of "{name}"').mean(axis=0)
        surface = surface_of(name, points, indices, None if rgb is None else as_rgba([*rgb, 1]))
        pose = _pose(_ORIGIN if pos is None else pos, _UNTURNED if rot is None else rot)
        before, was_surface = self._solids.pop(name, None), self._drawings.surfaces.pop(name, None)
        placed = is_template or not (pos is None and rot is None and parent_body is None)
        if placed and not was_surface:
            form = Shape("mesh", _UNSCALED, mesh=make_mesh(surface.points, surface.triangles))
            if before is None or before.parts[0][0] == form or parent_body is not None:
                solid = _Solid(
                    ((form, _along(2)),), pose, as_vec3(scale), rgb, parent_body, visible
                )
                return self._add(name, solid, is_template)
        if visible and len(surface.triangles):
            moved = as_pose(pose) != IDENTITY or as_vec3(scale) != _UNSCALED
            world = move(pose, surface.points * as_vec3(scale)) if moved else surface.points
            self._drawings.surfaces[name] = replace(surface, points=world)
        return name

    def render_points(
        self, name: str, points: Any, radius: Any, colors: Any = None, as_spheres: bool = True,
        visible: bool = True,
    ) -> None:  # fmt: skip
        self._drawings.stroke(name, "points", [points if visible else None], colors, radius)

    def render_line_list(
        self, name: str, vertices: Any, indices: Any, color: Any = None, radius: float = 0.01,
        visible: bool = True,
    ) -> None:  # fmt: skip
        pairs = as_array(indices, f'the indices of "{name}"').astype(int).ravel()
        ends = rows(vertices, 3, f'"{name}"')[pairs[: len(pairs) // 2 * 2]]
        both = [ends[::2] if visible else None, ends[1::2]]
        self._drawings.stroke(name, "lines", both, color, radius)

    def render_line_strip(self, name: str, vertices: Any, *args: Any, **kwargs: Any) -> None:
        pairs = np.repeat(np.arange(len(vertices)), 2)[1:-1]
        self.render_line_list(name, vertices, pairs, *args, **kwargs)

    def register_body(self, body_name: str = "", name: str = "") -> int:
        self._bodies[body_name or name] = np.array(IDENTITY)
        return len(self._bodies) - 1

    def update_body_transforms(self, body_tf: Any) -> None:
        if body_tf is not None:
            self._bodies.update(zip(self._bodies, rows(body_tf, 7, "body_tf"), strict=False))

    def add_shape_instance(
        self, name: str, shape: str, body: Any, pos: Any, rot: Any, scale: Any = _UNSCALED,
        color1: Any = None, color2: Any = None, custom_index: int = -1, visible: bool = True,
    ) -> str:  # fmt: skip
        template = self._templates.get(shape) or self._solids[shape]
        color = template.color if color1 is None else color1
        size = as_vec3(np.multiply(template.scale, as_vec3(scale)))
        return self._add(name, _Solid(template.parts, _pose(pos, rot), size, color, body, visible))

    def update_shape_instance(
        self, name: str, pos: Any = None, rot: Any = None, color1: Any = None, color2: Any = None,
        scale: Any = None, visible: bool | None = None,
    ) -> bool:  # fmt: skip
        if (solid := self._solids.get(name)) is None:
            return False
        pose = _pose(solid.pose[:3] if pos is None else pos, solid.pose[3:] if rot is None else rot)
        given = {"color": color1, "scale": scale, "visible": visible}
        changes = {key: value for key, value in given.items() if value is not None}
        self._solids[name] = replace(solid, pose=pose, **changes)
        return True

    def remove_shape_instance(self, name: str) -> None:
        self._solids.pop(name, None)
