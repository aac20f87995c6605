"""A model built by hand, for Warp kernels, NumPy or any engine that has no adapter."""

from typing import Any, TypedDict, Unpack

import numpy as np

from replay.core.errors import ReplayError, did_you_mean
from replay.data.arrays import as_color, as_indices, as_numbers, as_rows
from replay.data.common_types import STATIC, ShapeKind
from replay.data.geometry import Geometry, Mesh, Shape
from replay.data.tracks import Deformable


class Placement(TypedDict, total=False):
    """The keywords that every shape takes.

    Attributes:
        body: The index or name of the body that it moves with. Without one it is static.
        pos: Its position on that body.
        quat: Its rotation on that body, x y z w.
        color: A CSS colour, or 3 or 4 numbers from 0 to 1. Without one it has its variant's.
        name: What the reader sees on hovering over it.
    """

    body: int | str | None
    pos: Any
    quat: Any
    color: Any
    name: str


class Scene:
    """Bodies and their shapes. Its state is an array with a pose for each body.

    ```python
    scene = Scene()
    scene.add_plane()
    scene.add_sphere(0.1, body=scene.add_body("ball"))
    ```
    """

    def __init__(self) -> None:
        self._bodies: list[str] = []
        self._shapes: list[Shape] = []
        self.particles: Deformable | None = None

    @property
    def geometry(self) -> Geometry:
        """All that has been added so far."""
        return Geometry(tuple(self._bodies), tuple(self._shapes))

    def add_body(self, name: str | None = None) -> int:
        """Add a moving body, and return its row in the state."""
        self._bodies.append(f"body {len(self._bodies)}" if name is None else str(name))
        return len(self._bodies) - 1

    def add_plane(self, half_x: float = 0, half_y: float = 0, **place: Unpack[Placement]) -> None:
        """Add a plane that faces +z. With no sizes it has no end."""
        self._add("plane", (half_x, half_y, 0), place)

    def add_sphere(self, radius: float, **place: Unpack[Placement]) -> None:
        """Add a sphere."""
        self._add("sphere", (radius, 0, 0), place)

    def add_box(self, half_sizes: Any, **place: Unpack[Placement]) -> None:
        """Add a box with these three half sizes."""
        self._add("box", half_sizes, place)

    def add_ellipsoid(self, radii: Any, **place: Unpack[Placement]) -> None:
        """Add an ellipsoid with these three radii."""
        self._add("ellipsoid", radii, place)

    def add_capsule(self, radius: float, half_length: float, **place: Unpack[Placement]) -> None:
        """Add a capsule along z. Its caps come on top of its length."""
        self._add("capsule", (radius, half_length, 0), place)

    def add_cylinder(self, radius: float, half_length: float, **place: Unpack[Placement]) -> None:
        """Add a cylinder along z."""
        self._add("cylinder", (radius, half_length, 0), place)

    def add_cone(self, radius: float, half_length: float, **place: Unpack[Placement]) -> None:
        """Add a cone with its tip at +z."""
        self._add("cone", (radius, half_length, 0), place)

    def add_mesh(
        self, vertices: Any, triangles: Any, scale: Any = 1.0, **place: Unpack[Placement]
    ) -> None:
        """Add triangles, anticlockwise from outside. `scale` is one number or three."""
        points = as_rows(vertices, 3, "a mesh's vertices")
        if not np.isfinite(points).all():
            raise ReplayError("a mesh's vertices must be finite.")
        mesh = Mesh(points, as_indices(triangles, 3, len(points), "a mesh's triangles"))
        self._add("mesh", (scale,) * 3 if np.ndim(scale) == 0 else scale, place, mesh)

    def set_particles(self, radius: float = 0, triangles: Any = None, color: Any = None) -> None:
        """Say how to draw a frame's `particles=`: as balls, or with `triangles` as a cloth."""
        self.particles = Deformable(
            "particles",
            np.empty((0, 0, 3)),
            as_numbers(radius, 1, "the particles' radius")[0],
            None if triangles is None else as_indices(triangles, 3, None, "a cloth's triangles"),
            color=as_color(color),
        )

    def _body(self, body: int | str | None) -> int:
        if body is None or body == STATIC:
            return STATIC
        if isinstance(body, str) and body in self._bodies:
            return self._bodies.index(body)
        if isinstance(body, int | np.integer) and 0 <= body < len(self._bodies):
            return int(body)
        choices = did_you_mean(str(body), self._bodies, "It has")
        raise ReplayError(f"the scene has no body {body!r}; call add_body first. {choices}")

    def _add(self, kind: ShapeKind, size: Any, place: Placement, mesh: Mesh | None = None) -> None:
        keywords = Placement.__annotations__
        for key in place.keys() - keywords.keys():
            raise ReplayError(f'a {kind} takes no "{key}". {did_you_mean(key, keywords)}')
        a, b, c = as_numbers(size, 3, f"a {kind}'s size")
        if mesh is None and min(a, b, c) < 0:
            raise ReplayError(f"a {kind}'s size cannot be negative.")
        x, y, z = as_numbers(place.get("pos", (0, 0, 0)), 3, "pos")
        quat = as_numbers(place.get("quat", (0, 0, 0, 1)), 4, "quat")
        if not any(quat):
            raise ReplayError("quat cannot be all zeros. No rotation is (0, 0, 0, 1).")
        qx, qy, qz, qw = np.divide(quat, np.linalg.norm(quat)).tolist()
        body, color = self._body(place.get("body")), as_color(place.get("color"))
        pose, name = (x, y, z, qx, qy, qz, qw), str(place.get("name", ""))
        self._shapes.append(Shape(kind, (a, b, c), body, pose, color, name, mesh))
