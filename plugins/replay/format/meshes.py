"""Meshes to assets and back: welded on a grid, with vertices in order of first use."""

import math

import numpy as np

from replay.data.geometry import Mesh
from replay.format import codec
from replay.format.limits import DamagedError
from replay.format.schema import MeshAsset
from replay.format.unpacker import Unpacker

UV_STEP = 2.0**-13
_NORMAL_STEP = 1 / 127
_FEWEST_HALVINGS = 12
# Twice as fine as 0.1 mm needs: on a coarser grid narrow bevels tilt, and sharp edges go soft.
_COARSEST_STEP = codec.POSITION_STEP / 2


def _grid(mesh: Mesh, scale: float) -> float:
    """A step that depends on `scale` only where it must, so that scaled copies share an asset."""
    extent = float(np.ptp(mesh.vertices, axis=0).max()) if len(mesh.vertices) else 0.0
    if not extent:
        return codec.POSITION_STEP
    needed = math.ceil(math.log2(extent * scale / _COARSEST_STEP)) if scale else 0
    return extent / 2.0 ** max(_FEWEST_HALVINGS, needed)


def pack_mesh(mesh: Mesh, scale: float = 1.0) -> MeshAsset:
    """Pack `mesh` so that, drawn at up to `scale`, every vertex is within 0.1 mm."""
    step = _grid(mesh, scale)
    parts = ((mesh.vertices, step), (mesh.uvs, UV_STEP), (mesh.normals, _NORMAL_STEP))
    rounded = np.hstack(
        [np.rint(np.asarray(part, float) / size) for part, size in parts if part is not None]
    ).astype(np.int64)
    _, representative, welded = np.unique(rounded, axis=0, return_index=True, return_inverse=True)
    used, first_use, corners = np.unique(
        welded.ravel()[mesh.triangles.ravel()], return_index=True, return_inverse=True
    )
    order = np.argsort(first_use)
    corners = np.argsort(order)[corners]
    unused = np.concatenate([[0], np.maximum.accumulate(corners) + 1])[:-1]
    kept = representative[used[order]]
    return MeshAsset(
        vertices=codec.pack_grid(mesh.vertices[kept], step),
        corners=codec.pack_grid(unused - corners),
        crease=mesh.crease,
        uvs=None if mesh.uvs is None else codec.pack_grid(mesh.uvs[kept], UV_STEP),
        normals=None if mesh.normals is None else codec.pack_grid(mesh.normals[kept], _NORMAL_STEP),
    )


def unpack_mesh(asset: MeshAsset, unpacker: Unpacker) -> Mesh:
    """Undo `pack_mesh`."""
    vertices = unpacker.floats(asset.vertices, -1, 3)
    back = unpacker.integers(asset.corners, -1, 3).ravel()
    corners = np.cumsum(back == 0) - np.maximum(back, 1)
    if corners.min(initial=0) < 0 or corners.max(initial=-1) >= len(vertices):
        raise DamagedError("a mesh names a vertex that it does not have")
    return Mesh(
        vertices,
        corners.reshape(-1, 3),
        None if asset.uvs is None else unpacker.floats(asset.uvs, len(vertices), 2),
        None if asset.normals is None else unpacker.floats(asset.normals, len(vertices), 3),
        asset.crease,
    )
