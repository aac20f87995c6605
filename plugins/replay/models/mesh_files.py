"""Mesh files that MuJoCo does not read, turned into ones that it does."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from replay.core.errors import ReplayError
from replay.core.files import LFS_POINTER, read_bytes, shown
from replay.data.geometry import Mesh

FOREIGN = frozenset({".dae", ".glb", ".gltf", ".ply"})
_MAX_STL_FACETS = 200_000  # MuJoCo's limit.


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


def as_one_object(content: bytes) -> bytes:
    """An OBJ without its divisions. MuJoCo reads only the first object or group."""
    return re.sub(rb"(?m)^[ \t]*[og](?:[ \t].*|\r)?$", b"", content)


def as_obj(path: Path, content: bytes) -> bytes | None:
    """The file as OBJ, or None where MuJoCo can have it as it is."""
    suffix, facets = path.suffix.lower(), int.from_bytes(content[80:84], "little")
    is_plain_stl = len(content) == 84 + 50 * facets and facets <= _MAX_STL_FACETS
    if (
        suffix in FOREIGN
        or (suffix == ".stl" and not is_plain_stl)
        or content.startswith(LFS_POINTER)
    ):
        return as_bytes(joined(read_pieces(path)))
    return None


def read_pieces(path: Path) -> list[Any]:
    """The file's triangles as trimesh's meshes, each in its place and with one material."""
    import trimesh

    if read_bytes(path).startswith(LFS_POINTER):
        raise ReplayError(f"{shown(path)}: is a Git LFS pointer, not a mesh. Run: git lfs pull")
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
