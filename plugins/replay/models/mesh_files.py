"""Reading mesh files with their colours and textures, and writing ones that MuJoCo reads."""

import io
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from replay.core.errors import ReplayError
from replay.core.files import LFS_POINTER, read_bytes, shown
from replay.data.geometry import Floats, Mesh
from replay.data.transforms import area, face_normals
from replay.models.locating import Locator

_GLTF = (".glb", ".gltf")
_Y_UP = np.array([[1, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])
_PLAINER_DAE = (
    (rb"<newparam\b.*?</newparam>|(<diffuse>\s*)?<texture\b[^>]*/>(?(1)\s*</diffuse>)", b""),
    (rb"<bind_material>.*?</bind_material>", b""),
)
_MAX_STL_FACETS = 200_000  # MuJoCo's limit.
_FLAT, _THICKNESS, _LEAST_AREA = 1e-5, 1e-3, 1e-9  # As shares of the mesh's size.


@dataclass(frozen=True, eq=False)
class Piece:
    """The triangles of a file that look alike. `color` is sRGB, and `texture` a PNG."""

    mesh: Mesh
    color: tuple[float, ...] | None = None
    texture: bytes | None = None


def as_bytes(mesh: Mesh | bytes) -> bytes:
    """A file's content. A mesh becomes Wavefront OBJ, where v runs up the picture."""
    if isinstance(mesh, bytes):
        return mesh
    lines = [f"v {x:.9g} {y:.9g} {z:.9g}" for x, y, z in mesh.vertices.tolist()]
    corner = "{0}"
    if mesh.uvs is not None:
        lines += [f"vt {u:.7g} {1 - v:.7g}" for u, v in mesh.uvs.tolist()]
        corner += "/{0}"
    if mesh.normals is not None:
        lines += [f"vn {x:.6f} {y:.6f} {z:.6f}" for x, y, z in mesh.normals.tolist()]
        corner += "//{0}" if mesh.uvs is None else "/{0}"
    corners = [corner.format(index + 1) for index in range(len(mesh.vertices))]
    lines += [f"f {corners[a]} {corners[b]} {corners[c]}" for a, b, c in mesh.triangles.tolist()]
    return "\n".join([*lines, ""]).encode()


def msh_bytes(mesh: Mesh) -> bytes:
    """MuJoCo's own binary format, which is the quickest to write and to read."""
    columns, triangles = [mesh.vertices, *([] if mesh.uvs is None else [mesh.uvs])], mesh.triangles
    if len(mesh.vertices) < 4:  # MuJoCo's least, so a lone triangle is split at its centre.
        columns = [np.vstack([column, column.mean(axis=0)]) for column in columns]
        triangles = np.array([[face[k - 1], face[k], 3] for face in triangles for k in range(3)])
    counts = [len(columns[0]), 0, len(columns[0]) * (len(columns) - 1), len(triangles)]
    parts = [np.array(counts, "<i4"), *(c.astype("<f4") for c in columns), triangles.astype("<i4")]
    return b"".join(part.tobytes() for part in parts)


def png_bytes(image: Image.Image) -> bytes:
    image.save(buffer := io.BytesIO(), "PNG", compress_level=3)
    return buffer.getvalue()


def read_png(source: Path | Image.Image) -> bytes | None:
    """A picture as an opaque PNG. None if it is damaged."""
    try:
        with Image.open(source) if isinstance(source, Path) else source as image:
            return png_bytes(image.convert("RGB"))
    except (OSError, ValueError, Image.DecompressionBombError):
        return None


def needs_conversion(path: Path, content: bytes) -> bool:
    """Whether MuJoCo would refuse the file as a mesh of an MJCF."""
    suffix, facets = path.suffix.lower(), int.from_bytes(content[80:84], "little")
    if suffix == ".stl":
        return len(content) != 84 + 50 * facets or facets > _MAX_STL_FACETS
    return suffix in (".dae", ".ply", *_GLTF) or content.startswith(LFS_POINTER)


def joined(meshes: list[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes[:-1])])
    uvs = [mesh.uvs for mesh in meshes if mesh.uvs is not None]
    return Mesh(
        np.vstack([mesh.vertices for mesh in meshes]),
        np.vstack([mesh.triangles + start for mesh, start in zip(meshes, starts, strict=True)]),
        np.vstack(uvs) if len(uvs) == len(meshes) else None,
    )


def thickened(mesh: Mesh) -> Mesh | None:
    """A flat mesh as a thin slab behind its face, so that it has a hull. None if it is not flat."""
    normals, size = face_normals(mesh.vertices, mesh.triangles), np.ptp(mesh.vertices, axis=0).max()
    normal = normals[np.linalg.norm(normals, axis=1).argmax()]
    normal = normal / np.linalg.norm(normal)
    if np.ptp(mesh.vertices @ normal) > _FLAT * size:
        return None
    return joined([mesh, Mesh(mesh.vertices - _THICKNESS * size * normal, mesh.triangles[:, ::-1])])


class _Neighbours(dict[str, bytes]):
    """Gives trimesh the files that a mesh names, and notes those that are not there."""

    def __init__(self, path: Path, locator: Locator) -> None:
        self._path, self._locator = path, locator
        self.lacking: list[str] = []

    def __missing__(self, name: str) -> bytes:
        if found := self._locator.find_beside(name, self._path):
            return read_bytes(found)
        self.lacking.append(name)
        raise FileNotFoundError(f'"{name}" is missing')

    def get(self, name: str) -> bytes:  # type: ignore[override]
        return self[name]


def _look(part: Any, is_linear: bool) -> tuple[tuple[float, ...] | None, Image.Image | None]:
    """A part's colour, or its texture. It is opaque: exporters disagree about transparency."""
    material = getattr(part.visual, "material", None)
    image = getattr(material, "baseColorTexture", None) or getattr(material, "image", None)
    # trimesh makes up a picture where a file has none, and that has no format.
    if image is not None and image.format and part.visual.uv is not None:
        return None, image
    from_mtl = (
        getattr(material, "diffuse", None) if "kd" in getattr(material, "kwargs", ()) else None
    )
    if (stated := getattr(material, "baseColorFactor", from_mtl)) is None:
        return None, None
    rgb = np.asarray(stated[:3]) / 255
    if is_linear:
        rgb = np.where(rgb <= 0.0031308, 12.92 * rgb, 1.055 * rgb ** (1 / 2.4) - 0.055)
    return tuple(rgb.round(3).tolist()), None


def _placed(part: Any, matrix: Floats, is_textured: bool) -> Mesh:
    part.merge_vertices(merge_tex=not is_textured, merge_norm=not is_textured)
    uvs = getattr(part.visual, "uv", None)
    is_mirrored = np.linalg.det(matrix) < 0
    return Mesh(
        np.asarray(part.vertices) @ matrix[:3, :3].T + matrix[:3, 3],
        np.asarray(part.faces)[:, :: -1 if is_mirrored else 1],
        None if uvs is None else np.asarray(uvs)[:, :2] * (1, -1) + (0, 1),
    )


def _scene(path: Path, content: bytes, neighbours: _Neighbours) -> Any:
    import trimesh

    def load(content: bytes) -> Any:
        kind = path.suffix[1:].lower()
        return trimesh.load_scene(io.BytesIO(content), kind, neighbours, process=False)

    scene = load(content)
    # pycollada drops a DAE's triangles along with a material that it cannot read.
    for pattern, plain in _PLAINER_DAE if path.suffix.lower() == ".dae" else ():
        if len(scene.geometry) < content.count(b"<instance_geometry"):
            other = load(re.sub(pattern, plain, content, flags=re.DOTALL))
            if len(other.geometry) > len(scene.geometry):
                scene = other
                neighbours.lacking.append(f"a material of {path.name}")
    return scene


def read_pieces(path: Path, locator: Locator) -> tuple[list[Piece], list[str]]:
    """A piece for each look, the largest first, in metres with z up; and the files it lacks."""
    import trimesh

    suffix, content, neighbours = path.suffix.lower(), read_bytes(path), _Neighbours(path, locator)
    if content.startswith(LFS_POINTER):
        raise ReplayError(f"{shown(path)}: is a Git LFS pointer, not a mesh. Run: git lfs pull")
    groups: dict[object, tuple[Any, Any, list[Mesh]]] = {}
    try:
        scene = _scene(path, content, neighbours)
        top = _Y_UP if suffix in _GLTF else np.eye(4)
        if suffix == ".dae" and scene.units:
            top = np.diag([trimesh.units.unit_conversion(scene.units, "meters")] * 3 + [1])
        for matrix, name in map(scene.graph.get, scene.graph.nodes_geometry):
            if len(getattr(part := scene.geometry[name], "faces", ())):
                color, image = _look(part, suffix in _GLTF)
                has_uvs = getattr(part.visual, "uv", None) is not None
                mesh = _placed(part, top @ matrix, image is not None or (has_uvs and not color))
                groups.setdefault((color, id(image)), (color, image, []))[2].append(mesh)
    except Exception as error:  # Each of trimesh's readers has errors of its own.
        raise ReplayError(f"{shown(path)}: cannot be read as a mesh: {error}") from None
    if not groups:
        raise ReplayError(f"{shown(path)}: has no triangles. Export it again, as OBJ or STL.")
    pieces = [
        Piece(joined(m), color, image and read_png(image)) for color, image, m in groups.values()
    ]
    areas = {piece: area(piece.mesh.vertices, piece.mesh.triangles) for piece in pieces}
    kept = (piece for piece in pieces if areas[piece] > _LEAST_AREA * max(areas.values()))
    return sorted(kept, key=lambda piece: -areas[piece]), list(dict.fromkeys(neighbours.lacking))
