"""Building meshes, with normals only where the player could not work them out."""

from dataclasses import replace
from typing import Any

import numpy as np

from replay.data.geometry import Floats, Ints, Mesh
from replay.data.transforms import face_normals
from replay.engines.common.reuse import by_content

_SAMPLED_CORNERS = 1500
_VISIBLE_SHARE = 0.1
# Creases to try, and how many degrees off a normal may then be. Facets show at far less than a
# smooth error does.
_CREASES = {Mesh.crease: 12, 1.0: 2, 65.0: 12, 180.0: 12}


def unit(vectors: Floats) -> Floats:
    """Rows scaled to length 1. Zeros stay zeros."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-30)
    return scaled


def join_corners(*indices: Ints) -> tuple[Ints, list[Ints]]:
    """One index for corners that have several, such as one for the vertex and one for the UV.

    Returns the new corners, and for each of `indices` the old row of every new vertex.
    """
    rows, corners = np.unique(
        np.stack([index.ravel() for index in indices], axis=1), axis=0, return_inverse=True
    )
    return corners.reshape(indices[0].shape), list(rows.T)


def _matching_crease(vertices: Floats, triangles: Ints, normals: Floats) -> float | None:
    """A crease angle that shades nearly all of the surface as `normals` do, if there is one."""
    faces = face_normals(vertices, triangles)
    area = np.cumsum(np.repeat(np.linalg.norm(faces, axis=1), 3))
    if not area[-1] > 0:
        return Mesh.crease
    sampled = np.searchsorted(area, area[-1] * np.linspace(0, 1, _SAMPLED_CORNERS + 2)[1:-1])
    places = np.unique(vertices, axis=0, return_inverse=True)[1].ravel()[triangles.ravel()]
    by_place, counts = np.argsort(places, kind="stable"), np.bincount(places)
    # Pair each sampled corner with every face that touches its place.
    touching = counts[places[sampled]]
    starts = np.cumsum(touching) - touching
    first = (np.cumsum(counts) - counts)[places[sampled]]
    neighbors = by_place[np.repeat(first - starts, touching) + np.arange(touching.sum())] // 3
    theirs = unit(faces[neighbors])
    alike = (theirs * unit(faces[np.repeat(sampled // 3, touching)])).sum(axis=1)
    wanted = unit(normals[triangles.ravel()[sampled]])
    for crease, visible in _CREASES.items():
        smooth = alike >= np.cos(np.radians(crease)) - 1e-9
        derived = unit(np.add.reduceat(theirs * smooth[:, None], starts))
        off = (derived * wanted).sum(axis=1) < np.cos(np.radians(visible))
        if off.mean() < _VISIBLE_SHARE:
            return crease
    return None


@by_content
def make_mesh(vertices: Any, triangles: Any, uvs: Any = None, normals: Any = None) -> Mesh:
    """A mesh of copies of these NumPy arrays. Stored normals can double a mesh's weight."""
    mesh = Mesh(
        np.array(vertices).reshape(-1, 3),
        np.array(triangles, dtype=np.int64).reshape(-1, 3),
        None if uvs is None else np.array(uvs).reshape(-1, 2),
    )
    if normals is None or not len(mesh.triangles):
        return mesh
    crease = _matching_crease(mesh.vertices, mesh.triangles, normals)
    return replace(mesh, normals=unit(normals)) if crease is None else replace(mesh, crease=crease)


def height_field(heights: Floats, half_x: float, half_y: float, bottom: float) -> Mesh:
    """A closed block under a grid of heights whose rows go along +y and columns along +x."""
    rows, columns = heights.shape
    x, y = np.meshgrid(np.linspace(-half_x, half_x, columns), np.linspace(-half_y, half_y, rows))
    top = np.stack([x, y, heights], axis=2).reshape(-1, 3)
    grid = np.arange(len(top)).reshape(rows, columns)
    rim = np.concatenate([grid[0, :-1], grid[:-1, -1], grid[-1, :0:-1], grid[:0:-1, 0]])
    under = len(top) + np.arange(len(rim))
    corners = under[np.cumsum([0, columns - 1, rows - 1, columns - 1])]
    quads = np.concatenate(
        [
            np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], 2).reshape(
                -1, 4
            ),
            np.stack([under, np.roll(under, -1), np.roll(rim, -1), rim], axis=1),
            corners[None, ::-1],
        ]
    )
    base = np.column_stack([top[rim, :2], np.full(len(rim), bottom)])
    return make_mesh(np.vstack([top, base]), quads[:, [0, 1, 2, 0, 2, 3]])
