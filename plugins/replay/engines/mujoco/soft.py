"""What bends in MuJoCo: flexes, skins and tendons."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import mujoco
import numpy as np

from replay.core.wording import free_name
from replay.data.geometry import Floats, Ints
from replay.data.header import Note
from replay.data.tracks import Deformable, Marks
from replay.data.transforms import as_rgba
from replay.engines.common import layers
from replay.engines.common.surfaces import join_corners
from replay.engines.mujoco.materials import Materials, colors
from replay.engines.mujoco.meshes import rows
from replay.engines.mujoco.shapes import SHOWN_GROUPS, name_of

_NOWHERE = np.empty((0, 3))
_PIECES_PER_TENDON = 100  # Of a slack tendon, which MuJoCo hangs in a catenary.
_CORDS = (int(mujoco.mjtObj.mjOBJ_TENDON), int(mujoco.mjtObj.mjOBJ_ACTUATOR))
_RODS = (int(mujoco.mjtGeom.mjGEOM_CAPSULE), int(mujoco.mjtGeom.mjGEOM_CYLINDER))
_MOVING = int(mujoco.mjtCatBit.mjCAT_DYNAMIC) | int(mujoco.mjtCatBit.mjCAT_STATIC)


@dataclass(frozen=True, eq=False)
class _SoftPart:
    look: Deformable
    family: str
    points: Ints  # Rows of all the flexes', or all the skins', vertices.


def _flex_materials(model: Any, flex: int, elements: Ints, cells: Ints) -> Ints:
    """The material of each of `cells`: the elements themselves, or a solid's outer faces."""
    if len(model.flex_matid) == model.nflex:  # Newer versions have one for each element.
        return np.full(len(cells), model.flex_matid[flex])
    materials: Ints = rows(model, "flex_matid", "flex_elemadr", "flex_elemnum", flex)
    if cells is elements or not np.ptp(materials):
        return np.resize(materials, len(cells))
    of_face = {
        face: material
        for element, material in zip(np.sort(elements).tolist(), materials, strict=True)
        for face in combinations(element, 3)
    }
    return np.array([of_face[tuple(face)] for face in np.sort(cells).tolist()])


def _flex(model: Any, flex: int) -> Iterator[tuple[Deformable, Ints, int]]:
    """For each material of a flex: its look, the vertices that are seen, and that material."""
    dim, start = int(model.flex_dim[flex]), model.flex_elemdataadr[flex]
    corners = slice(start, start + (dim + 1) * model.flex_elemnum[flex])
    elements = cells = texcoords = model.flex_elem[corners].reshape(-1, dim + 1)
    if dim == 3:
        shell = model.flex_shell[model.flex_shelldataadr[flex] :][: 3 * model.flex_shellnum[flex]]
        cells = texcoords = shell.reshape(-1, 3)
    first_uv = model.flex_texcoordadr[flex]
    if dim == 2 and first_uv >= 0 and hasattr(model, "flex_elemtexcoord"):
        texcoords = model.flex_elemtexcoord[corners].reshape(-1, 3)
    look = Deformable("", _NOWHERE, float(model.flex_radius[flex]))
    materials = _flex_materials(model, flex, elements, cells)
    for material in np.unique(materials).tolist():
        chosen = materials == material
        joined, (points, mapped) = join_corners(cells[chosen], texcoords[chosen])
        if dim == 1:
            yield replace(look, edges=joined), points, material
        else:
            uvs = model.flex_texcoord[first_uv + mapped] if first_uv >= 0 else None
            yield replace(look, triangles=joined, uvs=uvs), points, material


def _skin(model: Any, skin: int) -> Iterator[tuple[Deformable, Ints, int]]:
    points, start = np.arange(model.skin_vertnum[skin]), model.skin_texcoordadr[skin]
    triangles = rows(model, "skin_face", "skin_faceadr", "skin_facenum", skin).copy()
    uvs = model.skin_texcoord[start + points] if start >= 0 else None
    look = Deformable("", _NOWHERE, triangles=triangles, uvs=uvs)
    yield look, points, int(model.skin_matid[skin])


class SoftParts:
    """Draws the flexes, skins and tendons of one world.

    Attributes:
        present: Whether the model has any.
        notes: What could not be drawn.
    """

    def __init__(self, model: Any, materials: Materials, overlays: frozenset[str]) -> None:
        self._model, self._materials = model, materials
        self._parts: list[_SoftPart] = []
        self.notes: list[Note] = []
        for family, read in (("flex", _flex), ("skin", _skin)):
            for index, group in enumerate(getattr(model, f"{family}_group").tolist()):
                if group < SHOWN_GROUPS or layers.COLLISION in overlays:
                    layer = "" if group < SHOWN_GROUPS else layers.COLLISION
                    for look, points, material in read(model, index):
                        self._add(family, index, replace(look, layer=layer), points, material)
        cranks = int((model.actuator_trntype == int(mujoco.mjtTrn.mjTRN_SLIDERCRANK)).sum())
        self._scene = None
        if model.nskin or model.ntendon or cranks:
            pieces = 2 * (model.nwrap + cranks) + _PIECES_PER_TENDON * model.ntendon
            self._scene = mujoco.MjvScene(model, pieces + model.nskin + model.nflex + model.nplugin)
            self._camera, self._shown = mujoco.MjvCamera(), mujoco.MjvOption()
            self._shown.geomgroup[:] = self._shown.sitegroup[:] = self._shown.flexgroup[:] = 0
            self._shown.skingroup[:] = 1
        self.present = bool(self._parts) or self._scene is not None

    @property
    def looks(self) -> list[Deformable]:
        """The flexes and skins, with no positions."""
        return [part.look for part in self._parts]

    def _add(self, family: str, index: int, look: Deformable, points: Ints, material: int) -> None:
        model, materials = self._model, self._materials
        name = free_name(name_of(model, family, index), [look.name for look in self.looks])
        if materials.takes_uvs(material) and look.uvs is not None:
            look = replace(look, material=materials.by_uvs(material))
        elif material >= 0:
            look = replace(look, material=materials.finish(material), uvs=None)
            if materials.is_textured(material) and look.triangles is not None:
                text = f'the texture of the {family} "{name}" needs the type "2d", and texcoord.'
                self.notes.append(Note("undrawn", text))
        else:
            look = replace(look, uvs=None)
        rgba = getattr(model, f"{family}_rgba")[[index]]
        color = as_rgba(colors(model, rgba, np.array([material]))[0])
        first = getattr(model, f"{family}_vertadr")[index]
        look = replace(look, name=name, color=color)
        self._parts.append(_SoftPart(look, family, first + points))

    def _tendons(self, scene: Any, offset: Floats) -> Iterator[Marks]:
        by_radius: dict[float, list[Any]] = {}
        for piece in scene.geoms[: scene.ngeom]:
            if piece.objtype in _CORDS and piece.type in _RODS and piece.rgba[3] > 0:
                by_radius.setdefault(float(f"{piece.size[0]:.3g}"), []).append(piece)
        for radius, pieces in by_radius.items():
            middles = np.array([piece.pos for piece in pieces]) + offset
            halves = np.array([piece.mat[:, 2] * piece.size[2] for piece in pieces])
            yield Marks(
                f"tendons of radius {radius:g}",
                "lines",
                np.array([len(pieces)]),
                np.stack([middles - halves, middles + halves], axis=1),
                radius,
                colors=np.array([piece.rgba for piece in pieces]),
                layer=layers.TENDONS,
            )

    def draw(self, data: Any, offset: Floats, prefix: str) -> tuple[list[Deformable], list[Marks]]:
        """All of them as they are in `data`, which must be ours to write to."""
        vertices, marks = {"flex": data.flexvert_xpos}, []
        if (scene := self._scene) is not None:
            mujoco.mjv_updateScene(
                self._model, data, self._shown, None, self._camera, _MOVING, scene
            )
            vertices["skin"] = scene.skinvert.reshape(-1, 3)
            marks = list(self._tendons(scene, offset))
        return [
            replace(
                part.look,
                name=prefix + part.look.name,
                positions=vertices[part.family][part.points] + offset,
            )
            for part in self._parts
        ], marks
