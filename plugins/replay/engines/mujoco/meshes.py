"""MuJoCo's meshes and height fields."""

from typing import Any

import numpy as np

from replay.data.geometry import Floats, Ints, Mesh
from replay.data.transforms import face_normals
from replay.engines.common.surfaces import height_field, make_mesh, unit

# On a mesh without UVs, MuJoCo shades a corner flat if its normal strays further from the face's.
_FLAT_COSINE = 0.8


def rows(model: Any, table: str, start: str, count: str, index: int) -> Any:
    """One object's rows of a table that all objects of its kind share."""
    first = getattr(model, start)[index]
    return getattr(model, table)[first : first + getattr(model, count)[index]]


def _scale_between(vertices: Floats, original: Floats) -> float | None:
    scale = float(np.abs(vertices).max() / np.abs(original).max())
    return scale if np.abs(original * scale - vertices).max() < 1e-6 * scale else None


class Meshes:
    """The meshes of one model."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._made: dict[tuple[int, bool], tuple[Mesh, float]] = {}

    def _vertices(self, index: int) -> Any:
        return rows(self._model, "mesh_vert", "mesh_vertadr", "mesh_vertnum", index)

    def _faces(self, index: int, table: str = "mesh_face") -> Any:
        return rows(self._model, table, "mesh_faceadr", "mesh_facenum", index)

    def _corner_normals(self, index: int, vertices: Floats, faces: Ints) -> Floats:
        model = self._model
        normals = rows(model, "mesh_normal", "mesh_normaladr", "mesh_normalnum", index)
        corners: Floats = normals[self._faces(index, "mesh_facenormal")]
        if model.mesh_texcoordadr[index] >= 0:
            return corners
        flat = unit(face_normals(vertices, faces))[:, None]
        return np.where((corners * flat).sum(axis=2, keepdims=True) < _FLAT_COSINE, flat, corners)

    def _convert(self, index: int, with_uvs: bool) -> Mesh:
        vertices, faces, uvs = self._vertices(index), self._faces(index), None
        normals = self._corner_normals(index, vertices, faces).reshape(-1, 3)
        if with_uvs:
            table = self._model.mesh_texcoord[self._model.mesh_texcoordadr[index] :]
            uvs = table[self._faces(index, "mesh_facetexcoord").ravel()]
        # Every corner is a vertex of its own here. Packing welds those that are alike.
        return make_mesh(vertices[faces.ravel()], np.arange(faces.size), uvs, normals)

    def _scaled_twin(self, index: int) -> tuple[Mesh, float] | None:
        """MuJoCo bakes the scale in, so one file at two scales is two of its meshes."""
        model = self._model
        for (other, with_uvs), (mesh, scale) in self._made.items():
            if (
                not with_uvs
                and model.mesh_vertnum[other] == model.mesh_vertnum[index]
                and np.array_equal(self._faces(other), self._faces(index))
                and (ratio := _scale_between(self._vertices(index), self._vertices(other)))
            ):
                return mesh, scale * ratio
        return None

    def mesh(self, index: int, with_uvs: bool) -> tuple[Mesh, float]:
        """A mesh, and the scale to draw it at. UVs are heavy, so they come only if wanted."""
        with_uvs = with_uvs and bool(self._model.mesh_texcoordadr[index] >= 0)
        if (index, with_uvs) not in self._made:
            twin = None if with_uvs else self._scaled_twin(index)
            self._made[index, with_uvs] = twin or (self._convert(index, with_uvs), 1.0)
        return self._made[index, with_uvs]

    def height_field(self, index: int) -> Mesh:
        """A height field, down to its base."""
        model = self._model
        shape = int(model.hfield_nrow[index]), int(model.hfield_ncol[index])
        heights = model.hfield_data[model.hfield_adr[index] :][: shape[0] * shape[1]]
        half_x, half_y, top, depth = model.hfield_size[index]
        return height_field(heights.reshape(shape) * top, half_x, half_y, -depth)
