"""Mesh files that MuJoCo does not read, turned into ones that it does."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from replay.core.errors import ReplayError
from replay.core.files import LFS_POINTER, shown
from replay.data.geometry import Mesh
from replay.models.extras import require

FOREIGN = frozenset({".dae", ".glb", ".gltf", ".ply"})
_STL_HEADER = 84
_STL_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
_MAX_STL_FACETS = 200_000  # MuJoCo's limit.


def obj_bytes(mesh: Mesh) -> bytes:
    """The mesh as Wavefront OBJ, where v runs up the picture."""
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


def as_one_object(content: bytes) -> bytes:
    """An OBJ without its divisions. MuJoCo reads only the first object or group."""
    return re.sub(rb"(?m)^[ \t]*[og](?:[ \t].*|\r)?$", b"", content)


def refuse_pointer(path: Path, content: bytes) -> None:
    if content.startswith(LFS_POINTER):
        raise ReplayError(f"{shown(path)}: is a Git LFS pointer, not a mesh. Run: git lfs pull")


def as_obj(path: Path, content: bytes) -> bytes | None:
    """The file as OBJ, or None where MuJoCo can have it as it is."""
    suffix = path.suffix.lower()
    refuse_pointer(path, content)
    if suffix in FOREIGN:
        return obj_bytes(joined(foreign_pieces(path)))
    if suffix == ".stl" and (corners := _refused_stl(path, content)) is not None:
        vertices, index = np.unique(corners, axis=0, return_inverse=True)
        return obj_bytes(Mesh(vertices, index.reshape(-1, 3)))
    return None


def _refused_stl(path: Path, content: bytes) -> Any:
    facets = int.from_bytes(content[_STL_HEADER - 4 : _STL_HEADER], "little")
    if len(content) == _STL_HEADER + facets * _STL_FACET.itemsize:
        if facets <= _MAX_STL_FACETS:
            return None
        return np.frombuffer(content, _STL_FACET, offset=_STL_HEADER)["corners"].reshape(-1, 3)
    rows = re.findall(rb"^\s*vertex\s+(\S+)\s+(\S+)\s+(\S+)", content, re.IGNORECASE | re.MULTILINE)
    try:
        return np.array(rows, dtype=float).reshape(len(rows) // 3 or 1, 9).reshape(-1, 3)
    except ValueError:
        raise ReplayError(f"{shown(path)}: is not a whole STL file. Export it again.") from None


def foreign_pieces(path: Path) -> list[Any]:
    """The file's triangles as trimesh's meshes, each in its place and with one material."""
    purpose = f"{shown(path)}: reading a {path.suffix.lower()} mesh"
    trimesh = require("trimesh", "meshes", purpose)
    if path.suffix.lower() == ".dae":
        require("collada", "meshes", purpose)
    try:
        scene = trimesh.load_scene(path)
        if path.suffix.lower() == ".dae" and scene.units:
            scene = scene.convert_units("meters")
        pieces = [piece for piece in scene.dump() if len(getattr(piece, "faces", ()))]
    except Exception as error:  # Each of trimesh's readers has errors of its own.
        raise ReplayError(f"{shown(path)}: cannot be read as a mesh: {error}") from None
    if not pieces:
        raise ReplayError(f"{shown(path)}: has no triangles. Export it again, as OBJ or STL.")
    return pieces


def joined(pieces: list[Any]) -> Mesh:
    starts = np.cumsum([0, *(len(piece.vertices) for piece in pieces[:-1])])
    return Mesh(
        np.vstack([piece.vertices for piece in pieces]),
        np.vstack([piece.faces + start for piece, start in zip(pieces, starts, strict=True)]),
    )
