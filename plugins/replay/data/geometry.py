"""What stays the same through a run: bodies, their shapes and their looks.

Metres and z up. A pose is x y z, then the quaternion x y z w. Colours are sRGB, 0 to 1.
"""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from replay.data.common_types import (
    IDENTITY,
    STATIC,
    Color,
    Joint,
    ModelCamera,
    Pose,
    Projection,
    ShapeKind,
    Vec3,
)

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Mesh:
    """Triangles, anticlockwise from outside. `uvs` and `normals` have a row for each vertex.

    Without `normals`, edges sharper than `crease` degrees are drawn sharp and the rest smooth.
    """

    vertices: Floats
    triangles: Ints
    uvs: Floats | None = None
    normals: Floats | None = None
    crease: float = 35.0


@dataclass(frozen=True)
class Image:
    """An encoded picture. As a texture, (u, v) = (0, 0) is its top left corner."""

    content: bytes
    media_type: Literal["image/png", "image/jpeg", "image/webp", "image/svg+xml"] = "image/png"


@dataclass(frozen=True)
class Material:
    """A surface's finish. The texture multiplies the shape's colour.

    Attributes:
        projection: "uv" uses the mesh's UVs, or a primitive's own, times `repeat`. "planar" is
            (u, v) = (x, -y) * repeat + 0.5 in the shape's frame, in metres. "cube" looks up the
            direction (x * repeat[0], y * repeat[1], z) in six squares stacked from the top: +x,
            -x, +y, -y, +z, -z, each laid out as in an OpenGL cube map.
    """

    texture: Image | None = None
    projection: Projection = "uv"
    repeat: tuple[float, float] = (1.0, 1.0)
    roughness: float | None = None
    metallic: float = 0.0
    emission: float = 0.0


@dataclass(frozen=True)
class Shape:
    """One thing to draw, fixed to a body.

    Attributes:
        size: For a sphere (radius, 0, 0). For a capsule, cylinder or cone (radius, half length,
            0), along z, with a cone's tip at +z. For a box or ellipsoid its half sizes. For a
            plane its half sizes in x and y, 0 where it has no end. For a mesh its scale.
        color: None where the author chose none: the shape then takes its variant's colour.
        layer: Shapes of one layer, such as "sites", are shown and hidden together.
    """

    kind: ShapeKind
    size: Vec3
    body: int = STATIC
    pose: Pose = IDENTITY
    color: Color | None = None
    name: str = ""
    mesh: Mesh | None = None
    material: Material | None = None
    layer: str = ""

    @property
    def radius(self) -> float:
        """About how far the shape reaches from its own centre."""
        size = np.abs(self.size)
        if self.mesh is not None and len(self.mesh.vertices):
            size = size * np.ptp(self.mesh.vertices, axis=0) / 2
        return float(size.sum() if self.kind == "capsule" else size.max())


@dataclass(frozen=True)
class Geometry:
    """The bodies of a variant, and all that is fixed to them.

    Attributes:
        centers: Each body's centre of mass in its own frame, where the author asked for them.
        hidden: Layers that are off until the reader turns them on.
    """

    bodies: tuple[str, ...] = ()
    shapes: tuple[Shape, ...] = ()
    joints: tuple[Joint, ...] = ()
    centers: tuple[Vec3, ...] = ()
    hidden: tuple[str, ...] = ()
    cameras: tuple[ModelCamera, ...] = ()
