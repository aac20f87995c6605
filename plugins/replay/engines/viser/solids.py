"""viser's meshes, primitives, axes and pictures as shapes, each in the frame of its node."""

import io
from functools import cache
from typing import Any

import numpy as np
from PIL import Image as Pillow

from replay.data.common_types import IDENTITY
from replay.data.geometry import Floats, Material, Mesh, Shape
from replay.data.transforms import along, compose
from replay.engines.common.drawings import Instances
from replay.engines.common.surfaces import make_mesh
from replay.engines.common.textures import encode
from replay.engines.viser.graph import Content

KINDS = frozenset(
    {"Box", "Icosphere", "Cylinder", "Mesh", "SkinnedMesh", "Glb", "Image", "Frame"}
    | {"BatchedAxes", "BatchedGlb", "BatchedMeshes"}
)
_AXIS_COLORS = ((0.8, 0, 0, 1), (0, 0.8, 0, 1), (0, 0, 0.8, 1))
_WIREFRAME_OPACITY = 0.3

_Part = tuple[Shape, Any, Any]
"""A form, its pose on the node, and its colour."""


def scale_of(content: Content) -> Floats:
    """Its three factors. They do not apply to the nodes below it."""
    return np.broadcast_to(np.array(content.props.get("scale", 1.0), float), 3)


def color_of(content: Content) -> Floats:
    """Its colour and opacity, in a row for each copy where they differ."""
    props = content.props
    rgb = np.array(props.get("batched_colors", props.get("color", (255, 255, 255)))) / 255
    opacity = next(
        (v for k in ("batched_opacities", "opacity") if (v := props.get(k)) is not None), 1
    )
    opacity = opacity * (_WIREFRAME_OPACITY if props.get("wireframe") else 1)
    return np.stack(np.broadcast_arrays(*rgb.T, opacity), axis=-1)


def _mesh_shape(mesh: Mesh, material: Material | None = None) -> Shape:
    return Shape("mesh", (1, 1, 1), mesh=mesh, material=material)


def _glb(content: bytes) -> list[_Part]:
    import trimesh

    parts: list[_Part] = []
    for piece in trimesh.load_scene(io.BytesIO(content), file_type="glb").dump():
        if len(getattr(piece, "faces", ())):
            look, uvs, material = getattr(piece.visual, "material", None), None, None
            if getattr(look, "baseColorTexture", None) and piece.visual.uv is not None:
                pixels = np.asarray(piece.visual.material.baseColorTexture.convert("RGB"))
                uvs, material = piece.visual.uv * (1, -1) + (0, 1), Material(encode(pixels))
            mesh = make_mesh(np.asarray(piece.vertices), np.asarray(piece.faces), uvs)
            stated = getattr(look, "baseColorFactor", None)
            if stated is None and piece.visual.kind in ("vertex", "face"):
                stated = piece.visual.vertex_colors.mean(axis=0)
            color = np.ones(4) if stated is None else np.array(stated) / 255
            color[:3] **= 1 / 2.2  # glTF's colours are linear.
            parts.append((_mesh_shape(mesh, material), IDENTITY, color))
    return parts


def _picture(content: bytes, width: float, height: float) -> list[_Part]:
    """Its top is towards -y, as in a camera's frame."""
    uvs = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float)
    corners = np.column_stack([(uvs - 0.5) * (width, height), np.zeros(4)])
    with Pillow.open(io.BytesIO(content)) as picture:
        material = Material(encode(np.asarray(picture.convert("RGBA"))), emission=0.5)
    mesh = make_mesh(corners, np.array([[0, 2, 1], [0, 3, 2], [0, 1, 2], [0, 2, 3]]), uvs)
    return [(_mesh_shape(mesh, material), IDENTITY, (1, 1, 1, 1))]


def _axes(length: float, radius: float) -> list[_Part]:
    rod = Shape("cylinder", (radius, length / 2, 0))
    pairs = zip(np.eye(3), _AXIS_COLORS, strict=True)
    return [(rod, along(axis, axis * length / 2), color) for axis, color in pairs]


def _copies(content: Content) -> tuple[Floats, Floats]:
    """The pose and the scale of each copy. A node that is no batch has one."""
    props, scale = content.props, scale_of(content)
    if "batched_positions" not in props:
        return np.array([IDENTITY], float), scale[None]
    places, turns = props["batched_positions"], np.roll(props["batched_wxyzs"], -1, axis=-1)
    count = min(len(places), len(turns))  # A script may be between two changes.
    turns = turns[:count] / np.linalg.norm(turns[:count], axis=1, keepdims=True)
    each = props["batched_scales"]
    sizes = (
        np.ones((count, 1))
        if each is None or len(each) < count
        else each[:count].reshape(count, -1)
    )
    return np.hstack([places[:count] * scale, turns]), sizes * scale


class Reader:
    """Decodes each file once, so that a node whose copies move keeps its shapes."""

    def __init__(self) -> None:
        self._glb, self._picture = cache(_glb), cache(_picture)

    def _parts(self, content: Content) -> list[_Part]:
        props = content.props
        match content.kind.removeprefix("Batched"):
            case "Glb":
                return self._glb(props["glb_data"])
            case "Image":
                return self._picture(props["_data"], props["render_width"], props["render_height"])
            case "Frame" | "Axes":
                shown = props.get("show_axes", True)
                return _axes(props["axes_length"], props["axes_radius"]) if shown else []
            case "Box":
                x, y, z = props["dimensions"]
                form = Shape("box", (x / 2, y / 2, z / 2))
            case "Icosphere":
                form = Shape("sphere", (props["radius"], 0, 0))
            case "Cylinder":
                form = Shape("cylinder", (props["radius"], props["height"] / 2, 0))
            case _:
                form = _mesh_shape(make_mesh(props["vertices"], props["faces"]))
        return [(form, IDENTITY, color_of(content))]

    def solids(self, content: Content) -> list[Instances]:
        """All that a node draws."""
        if not len(content.props.get("batched_positions", "one")):
            return []
        (poses, scales), found = _copies(content), []
        for form, pose, color in self._parts(content):
            local = np.tile(np.array(pose, float), (len(poses), 1))
            local[:, :3] *= scales
            colors = np.resize(color, (len(poses), 4))
            found.append(Instances(form, compose(poses, local), scales, colors))
        return found
