"""The bodies, geoms, sites and joints of one world of a MuJoCo model."""

from dataclasses import replace
from typing import Any, Literal

import mujoco
import numpy as np

from replay.data.common_types import IDENTITY, Joint, ShapeKind, Vec3
from replay.data.geometry import Floats, Shape
from replay.data.header import Note
from replay.data.transforms import as_pose, as_rgba, as_vec3
from replay.engines.common import layers
from replay.engines.mujoco.materials import Materials, colors
from replay.engines.mujoco.meshes import Meshes
from replay.engines.mujoco.scratch import XYZW
from replay.record.adapter import Options

SHOWN_GROUPS = 3
"""MuJoCo's viewer starts with the groups below this one on."""

_GEOM = mujoco.mjtGeom
# Each primitive, and how many of MuJoCo's three sizes it uses.
_PRIMITIVES: dict[int, tuple[ShapeKind, int]] = {
    int(_GEOM.mjGEOM_PLANE): ("plane", 2),
    int(_GEOM.mjGEOM_SPHERE): ("sphere", 1),
    int(_GEOM.mjGEOM_CAPSULE): ("capsule", 2),
    int(_GEOM.mjGEOM_CYLINDER): ("cylinder", 2),
    int(_GEOM.mjGEOM_ELLIPSOID): ("ellipsoid", 3),
    int(_GEOM.mjGEOM_BOX): ("box", 3),
}
_JOINTS: dict[int, Literal["hinge", "slide", "ball"]] = {
    int(mujoco.mjtJoint.mjJNT_HINGE): "hinge",
    int(mujoco.mjtJoint.mjJNT_SLIDE): "slide",
    int(mujoco.mjtJoint.mjJNT_BALL): "ball",
}
_OTHERS = ("hfield_data", "geom_group", "geom_type", "geom_dataid", "flex_rgba", "skin_rgba")
FORMS = ("geom_size", "geom_pos", "geom_quat", "site_size", "site_pos", "site_quat", *_OTHERS)
COLORS = ("geom_rgba", "geom_matid", "site_rgba", "site_matid", "mat_rgba")
_WATCHED = (*FORMS, *COLORS, "geom_sameframe", "site_sameframe")
_ASSETS = ("mesh_vert", "tex_data")
_ASSET_SAMPLES = 1000
_SITE_GREY = (0.5, 0.5, 0.5, 1.0)  # In the variant's colour a site would be lost on its body.


def name_of(model: Any, family: str, index: int) -> str:
    """The name of a "body", "joint" and so on, or one made from its id: "body 3"."""
    kind = mujoco.mju_str2Type(family)
    return mujoco.mj_id2name(model, kind, index) or f"{family} {index}"


def body_names(model: Any) -> list[str]:
    """The names of all bodies but the world."""
    return [name_of(model, "body", body) for body in range(1, model.nbody)]


def joints(model: Any) -> list[Joint]:
    """All joints but the free ones."""
    return [
        Joint(
            int(model.jnt_bodyid[joint]) - 1,
            _JOINTS[kind],
            as_vec3(model.jnt_pos[joint]),
            as_vec3(model.jnt_axis[joint]),
            model.joint(joint).name,
        )
        for joint, kind in enumerate(model.jnt_type.tolist())
        if kind in _JOINTS
    ]


def centers(model: Any) -> list[Vec3]:
    """Each body's centre of mass."""
    return [as_vec3(center) for center in model.body_ipos[1:]]


def _covered_colliders(model: Any) -> Any:
    """The geoms that collide for a body whose looks are meshes in another group.

    Such a model means that group to be turned off: drawn together, the two flicker.
    """
    collides = (model.geom_contype | model.geom_conaffinity) != 0
    looks = ~collides & (model.geom_type == int(_GEOM.mjGEOM_MESH)) & (model.geom_bodyid > 0)
    covered = np.zeros(model.ngeom, dtype=bool)
    for group in range(SHOWN_GROUPS):
        dressed = model.geom_bodyid[looks & (model.geom_group == group)]
        covered |= np.isin(model.geom_bodyid, dressed) & (model.geom_group != group)
    return covered & collides


def unless_close(stated: Floats, actual: Floats) -> Floats:
    """Of two lists of poses, the actual ones, but the stated where only rounding parts them."""
    near = np.isclose(stated[:, :3], actual[:, :3], rtol=1e-5, atol=1e-5).all(axis=1)
    aligned = np.abs((stated[:, 3:] * actual[:, 3:]).sum(axis=1)) > 1 - 1e-6
    return np.where((near & aligned)[:, None], stated, actual)


def _fingerprint(model: Any) -> dict[str, bytes]:
    """Equal while the model's solids look the same. Meshes and textures are large, so sampled."""
    fields = {name: getattr(model, name).tobytes() for name in _WATCHED}
    for name in _ASSETS:
        if (values := getattr(model, name)).size:
            fields[name] = values[:: len(values) // _ASSET_SAMPLES | 1].tobytes()
    return fields


class MujocoSolids:
    """The geoms and sites that are recorded.

    Attributes:
        shapes: Geoms, then sites, as they were first read.
        keys: The family and the id of each.
        forms: The pose and the size of each, when the model was last followed.
        colors: Their colours then.
        notes: What could not be drawn.
    """

    def __init__(self, model: Any, materials: Materials, meshes: Meshes, options: Options) -> None:
        self._model, self._materials, self._meshes = model, materials, meshes
        self.shapes: list[Shape] = []
        self.notes: list[Note] = []
        self._ids: dict[str, list[int]] = {"geom": [], "site": []}
        overlays = options.overlays
        hidden = (model.geom_group >= SHOWN_GROUPS) | np.isin(
            model.geom_group, options.hidden_groups
        )
        heavy = bool((model.geom_dataid[hidden] >= 0).any())
        keep_hidden = layers.keeps_hidden(overlays, np.flatnonzero(hidden), heavy)
        off = hidden | _covered_colliders(model)
        for geom in np.flatnonzero(~hidden | keep_hidden).tolist():
            self._add("geom", geom, layers.COLLISION if off[geom] else "")
        shown = (model.site_group < SHOWN_GROUPS) | (layers.SITES in overlays)
        for site in np.flatnonzero(shown).tolist():
            self._add("site", site, layers.SITES)
        self.keys = [(family, index) for family, ids in self._ids.items() for index in ids]
        self._sizes = np.array([shape.size for shape in self.shapes]).reshape(-1, 3)
        used = {kind: np.arange(3) < count for kind, count in _PRIMITIVES.values()}
        unused = np.zeros(3, bool)  # MuJoCo draws a mesh at the size that it was compiled at.
        self._sized = np.array([used.get(s.kind, unused) for s in self.shapes], bool).reshape(-1, 3)
        self._seen: dict[str, bytes] = {}
        self.follow()
        self.shapes = [
            replace(shape, pose=as_pose(form[:7]), color=as_rgba(color))
            for shape, form, color in zip(self.shapes, self.forms, self.colors, strict=True)
        ]

    def _column(self, family: str, field: str) -> Any:
        return getattr(self._model, f"{family}_{field}")

    def _form(self, family: str, index: int) -> Shape | None:
        kind = int(self._column(family, "type")[index])
        if kind in _PRIMITIVES:
            name, sizes = _PRIMITIVES[kind]
            return Shape(name, as_vec3([*self._column(family, "size")[index, :sizes], 0, 0][:3]))
        source = int(self._column(family, "dataid")[index])
        if source >= 0 and kind == int(_GEOM.mjGEOM_HFIELD):
            return Shape("mesh", (1.0, 1.0, 1.0), mesh=self._meshes.height_field(source))
        if source >= 0 and kind in (int(_GEOM.mjGEOM_MESH), int(_GEOM.mjGEOM_SDF)):
            with_uvs = self._materials.takes_uvs(self._column(family, "matid")[index])
            mesh, scale = self._meshes.mesh(source, with_uvs)
            return Shape("mesh", (scale, scale, scale), mesh=mesh)
        return None

    def _add(self, family: str, index: int, layer: str) -> None:
        form = self._form(family, index)
        if form is None:
            name = name_of(self._model, family, index)
            self.notes.append(Note("undrawn", f'the {family} "{name}" has no surface to draw.'))
            return
        body, size, material = (
            self._column(family, field)[index] for field in ("bodyid", "size", "matid")
        )
        self._ids[family].append(index)
        self.shapes.append(
            replace(
                form,
                body=int(body) - 1,
                name=getattr(self._model, family)(index).name,
                material=self._materials.of_shape(int(material), form, size),
                layer=layer,
            )
        )

    def _colors(self) -> Floats:
        geoms, sites = (
            colors(self._model, self._column(family, "rgba"), self._column(family, "matid"))[ids]
            for family, ids in self._ids.items()
        )
        return np.vstack([geoms, np.where(np.isnan(sites), _SITE_GREY, sites)])

    def _poses(self, family: str) -> Floats:
        """Where MuJoCo puts them. Of one compiled at its body's frame, it ignores later edits."""
        model, same = self._model, mujoco.mjtSameFrame
        place, turn, body, frame = (
            self._column(family, field)[self._ids[family]]
            for field in ("pos", "quat", "bodyid", "sameframe")
        )
        stated = np.hstack([place, turn[:, XYZW]])
        inertial = np.hstack([model.body_ipos, model.body_iquat[:, XYZW]])[body]
        actual = stated.copy()
        for kind, source, start in (
            (same.mjSAMEFRAME_BODY, np.array(IDENTITY), 0),
            (same.mjSAMEFRAME_BODYROT, np.array(IDENTITY), 3),
            (same.mjSAMEFRAME_INERTIA, inertial, 0),
            (same.mjSAMEFRAME_INERTIAROT, inertial, 3),
        ):
            actual[:, start:] = np.where((frame == int(kind))[:, None], source, actual)[:, start:]
        return unless_close(stated, actual)

    def follow(self) -> bool:
        """Read the forms and the colours again, if the script has changed any."""
        if (now := _fingerprint(self._model)) == self._seen:
            return False
        names = [n for n in (*_OTHERS, *_ASSETS) if self._seen and now.get(n) != self._seen.get(n)]
        if names and (note := layers.unfollowed(names)) not in self.notes:
            self.notes.append(note)
        self._seen, self.colors = now, self._colors()
        sizes = np.vstack([self._column(family, "size")[ids] for family, ids in self._ids.items()])
        poses = np.vstack([self._poses(family) for family in self._ids])
        self.forms: Floats = np.hstack([poses, np.where(self._sized, sizes, self._sizes)])
        return True
