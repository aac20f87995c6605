"""Reading a compiled model's geoms, meshes and textures."""

from typing import Any

import mujoco
import numpy as np
from PIL import Image

from replay.data.geometry import Mesh
from replay.data.transforms import Frame, frame_at, inverse, move
from replay.models.convert.report import Notes
from replay.models.convert.robot import RobotShape
from replay.models.mesh_files import png_bytes
from replay.models.names import Names, identifier

_SHOWN_GROUPS = 3  # MuJoCo's viewer starts with groups 0 to 2.
_NO_COLOR = (0.5, 0.5, 0.5, 1.0)


class GeomReader:
    """Gathers the meshes and textures of the shapes that it has read, by file-safe names."""

    def __init__(self, model: Any, notes: Notes, *, urdf: bool) -> None:
        self._model, self._notes, self._urdf = model, notes, urdf
        self._names = Names(model.geom(i).name for i in range(model.ngeom))
        self._stems = Names(any_case=True)
        self._mesh_keys: dict[int, str] = {}
        self._texture_keys: dict[int, str] = {}
        self._paired = {*model.pair_geom1.tolist(), *model.pair_geom2.tolist()}
        self.meshes: dict[str, Mesh] = {}
        self.textures: dict[str, bytes] = {}

    def shapes_of(self, body: int, body_name: str) -> tuple[RobotShape, ...]:
        geoms = np.flatnonzero(self._model.geom_bodyid == body).tolist()
        return tuple(filter(None, (self._shape(geom, body_name) for geom in geoms)))

    def _shape(self, index: int, body_name: str) -> RobotShape | None:
        model, notes = self._model, self._notes
        kind = mujoco.mjtGeom(int(model.geom_type[index])).name
        kind = kind.removeprefix("mjGEOM_").lower()
        name = model.geom(index).name or self._names.claim(f"{body_name}_{kind}")
        material, color = model.geom_matid[index], model.geom_rgba[index]
        if material >= 0 and tuple(color) == _NO_COLOR:
            color = model.mat_rgba[material]
        red, green, blue, alpha = (round(part, 6) for part in color.tolist())
        collides = bool(
            model.geom_contype[index] or model.geom_conaffinity[index] or index in self._paired
        )
        shown = bool(model.geom_group[index] < _SHOWN_GROUPS and alpha)
        visible = not collides if self._urdf else shown
        if kind == "hfield":
            notes.lost("height fields", "They are left out.", name)
            return None
        if not (visible or collides):
            text = "Those that neither show nor collide are left out. Their mass is kept."
            notes.lost("hidden geoms", text, name)
            return None
        if kind == "sdf":
            notes.changed("distance fields", "Each is now the mesh that it is drawn with.", name)
            kind = "mesh"
        pose = frame_at(model.geom_pos[index], model.geom_quat[index])
        mesh = ""
        if kind == "mesh":
            mesh = self._mesh(int(model.geom_dataid[index]))
            pose = pose @ Frame(inverse(self._recentring(model.geom_dataid[index]).pose))
        return RobotShape(
            name=name,
            kind=kind,
            size=model.geom_size[index].copy(),
            pose=pose,
            color=(red, green, blue, alpha),
            visible=visible,
            collides=collides,
            friction=float(model.geom_friction[index, 0]),
            mesh=mesh,
            texture=self._texture(material, mesh, name) if visible and material >= 0 else "",
        )

    def _recentring(self, mesh: int) -> Frame:
        """MuJoCo moves each mesh onto its principal axes, and its geoms the other way."""
        return frame_at(self._model.mesh_pos[mesh], self._model.mesh_quat[mesh])

    def _mesh(self, index: int) -> str:
        if index not in self._mesh_keys:
            key = self._stems.claim(identifier(self._model.mesh(index).name))
            self._mesh_keys[index] = key
            self.meshes[key] = _mesh(self._model, index, self._recentring(index))
        return self._mesh_keys[index]

    def _texture(self, material: int, mesh: str, shape: str) -> str:
        model = self._model
        layers = model.mat_texid[material].copy()
        role = int(mujoco.mjtTextureRole.mjTEXROLE_RGB)
        index, layers[role] = int(layers[role]), -1
        if (layers >= 0).any():
            self._notes.lost("textures", "Only a material's colour layer is kept.", shape)
        if index < 0:
            return ""
        flat = int(model.tex_type[index]) == int(mujoco.mjtTexture.mjTEXTURE_2D)
        if not (flat and mesh and self.meshes[mesh].uvs is not None):
            self._notes.lost("textures", "Only 2D textures on meshes with UVs are kept.", shape)
            return ""
        if index not in self._texture_keys:
            key = self._stems.claim(identifier(model.texture(index).name or "texture"))
            size = (model.tex_height[index], model.tex_width[index], model.tex_nchannel[index])
            pixels = model.tex_data[model.tex_adr[index] :][: np.prod(size)].reshape(size)
            self._texture_keys[index] = key
            self.textures[key] = png_bytes(
                Image.fromarray(pixels[..., 0] if size[2] == 1 else pixels)
            )
        return self._texture_keys[index]


def _mesh(model: Any, index: int, frame: Frame) -> Mesh:
    """The mesh in its file's own frame, with its scale applied."""
    start = model.mesh_faceadr[index]
    rows = slice(start, start + model.mesh_facenum[index])
    faces = model.mesh_face[rows]
    has_uvs = model.mesh_texcoordadr[index] >= 0
    # Normals that MuJoCo made up itself go one to a vertex, and would round off every edge.
    has_normals = not np.array_equal(model.mesh_facenormal[rows], faces)
    corners = np.stack(
        [faces, model.mesh_facetexcoord[rows] if has_uvs else faces, model.mesh_facenormal[rows]],
        axis=-1,
    )
    unique, triangles = np.unique(corners.reshape(-1, 3), axis=0, return_inverse=True)
    vertices = model.mesh_vert[model.mesh_vertadr[index] + unique[:, 0]].astype(float)
    vertices = move(frame.pose, vertices)
    # The vertices were stored in single precision: digits past that are noise.
    digits = 7 - int(np.ceil(np.log10(np.abs(vertices).max())))
    normals = model.mesh_normal[model.mesh_normaladr[index] + unique[:, 2]]
    return Mesh(
        vertices=vertices.round(digits) + 0.0,
        triangles=triangles.reshape(-1, 3),
        uvs=model.mesh_texcoord[model.mesh_texcoordadr[index] + unique[:, 1]] if has_uvs else None,
        normals=normals @ frame.rotation.T if has_normals else None,
    )
