"""What a URDF says that MuJoCo drops, rounds, or reads only in its newer versions."""

import math
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from replay.core.errors import ReplayError, did_you_mean
from replay.core.files import read_bytes
from replay.data.geometry import Floats
from replay.data.transforms import from_rpy
from replay.models.convert.from_geoms import png_bytes
from replay.models.convert.report import Notes
from replay.models.convert.robot import WORLD, Body, Inertial, Mimic, Robot, RobotJoint, RobotShape
from replay.models.locating import Locator
from replay.models.names import Names, identifier
from replay.models.source import ModelSource
from replay.models.urdf_tree import TOKEN_MASS, end_of
from replay.models.xml_tree import Node, one_per_line

_MASS_SETTINGS = {"balanceinertia", "boundinertia", "boundmass", "inertiafromgeom", "settotalmass"}
_SIGNS_OF_LOOKS = {
    ".dae": rb'<texture\b|semantic="COLOR"',
    ".glb": rb'"textures"|"COLOR_0"',
    ".gltf": rb'"textures"|"COLOR_0"',
    ".obj": rb"(?m)^usemtl\s",
    ".ply": rb"(?m)^property \w+ red",
}


def complete(robot: Robot, source: ModelSource, locator: Locator, notes: Notes) -> Robot:
    """The robot with the URDF's own limits, mimics, inertias and textures."""
    root = source.roots[0]
    _note_loading(source, notes)
    links = {link.get("name"): link for link in root.all("link")}
    above = {end_of(joint, "child"): joint for joint in root.all("joint")}
    movable = [joint.name for joint in robot.joints if joint.has_axis]
    settings = {key for node in root.all("mujoco", "compiler") for key in node.attributes}
    if adjusting := sorted(settings & _MASS_SETTINGS):
        notes.changed("masses", "They are as MuJoCo's compiler settings make them.", *adjusting)
    textures = _Textures(root, robot, locator, notes)
    bodies = []
    for body in robot.bodies:
        body = replace(body, shapes=tuple(map(textures.apply, body.shapes)))
        if node := above.get(body.name):
            body = _jointed(body, node, movable, notes)
        if body.name in links and not adjusting:
            body = _weighed(body, links[body.name], notes)
        bodies.append(body)
    own = (*root.all("mujoco", "option"), *root.all("mujoco", "size"))
    return replace(
        robot,
        bodies=tuple(bodies),
        textures=textures.files,
        settings=tuple("".join(line for line, _ in one_per_line(node)) for node in own),
    )


def _note_loading(source: ModelSource, notes: Notes) -> None:
    for name in source.mended.weighed:
        notes.added("token masses", f"Moving links with no mass weigh {TOKEN_MASS:g} kg.", name)
    if source.mended.grounded:
        notes.changed("root link", "It is now the world.", source.mended.grounded)
    for path in source.coloured:
        text = "Each colour in the file is now a plain, opaque shape, whatever the URDF's material."
        notes.changed("mesh colours", text, path.name)
    for path in source.files[1:]:
        sign = _SIGNS_OF_LOOKS.get(path.suffix.lower())
        if sign and re.search(sign, read_bytes(path)):
            text = "A mesh file's textures, vertex colours and MTL file are not read."
            notes.lost("mesh materials", text, path.name)


def _vector(node: Node | None, attribute: str) -> Floats:
    return np.array(((node and node.get(attribute)) or "0 0 0").split(), dtype=float)


def _weighed(body: Body, link: Node, notes: Notes) -> Body:
    mass, inertia = link.first("inertial", "mass"), link.first("inertial", "inertia")
    if body.name == WORLD:
        if mass and mass.number("value"):
            notes.lost("masses", 'The link "world" is the world itself, which has none.')
        return body
    if not (mass and inertia and mass.number("value")):
        if body.inertial:
            text = "Links with no <inertial> weigh what their collision shapes do at 1000 kg/m³."
            notes.added("masses", text, f"{body.name} ({body.inertial.mass:.4g} kg)")
        return body
    origin = link.first("inertial", "origin")
    axes = from_rpy(*_vector(origin, "rpy")).rotation
    tensor = np.array([[inertia.number(f"i{min(a, b)}{max(a, b)}") for b in "xyz"] for a in "xyz"])
    stated = Inertial(mass.number("value"), _vector(origin, "xyz"), axes @ tensor @ axes.T)
    return replace(body, inertial=stated)


def _jointed(body: Body, node: Node, movable: list[str], notes: Notes) -> Body:
    name, kind = node.get("name"), node.get("type")
    if kind == "planar":
        notes.changed("planar joints", "Each is now two slides and a hinge.", name)
    if kind in ("revolute", "continuous", "prismatic"):
        return replace(body, joints=(_limited(body.joints[0], node, movable, notes),))
    if node.first("mimic") or (kind != "fixed" and node.first("limit")):
        text = "Only revolute, continuous and prismatic joints keep <limit> and <mimic>."
        notes.lost("joint limits", text, name)
    joints = tuple(replace(joint, limits=None, effort=0.0) for joint in body.joints)
    return replace(body, joints=joints, weld=name if kind == "fixed" else "")


def _limited(joint: RobotJoint, node: Node, movable: list[str], notes: Notes) -> RobotJoint:
    limit = node.first("limit") or Node("limit", {}, node.file, node.line)
    low, high = limit.number("lower"), limit.number("upper")
    if low >= high and node.get("type") != "continuous":
        text = "The lower limit is not below the upper, so the joint has none."
        notes.changed("empty ranges", text, joint.name)
    return replace(
        joint,
        limits=(low, high) if low < high else None,
        effort=abs(limit.number("effort")),
        velocity=abs(limit.number("velocity")) or math.inf,
        mimic=_mimic(node.first("mimic"), [name for name in movable if name != joint.name]),
    )


def _mimic(node: Node | None, movable: list[str]) -> Mimic | None:
    if node is None:
        return None
    if (leader := node.get("joint")) not in movable:
        raise ReplayError(
            f'{node.place}: <mimic> follows "{leader}", which is no other moving joint. '
            + did_you_mean(leader, movable)
        )
    return Mimic(leader, node.number("multiplier", 1.0), node.number("offset"))


class _Textures:
    def __init__(self, root: Node, robot: Robot, locator: Locator, notes: Notes) -> None:
        self._robot, self._locator, self._notes = robot, locator, notes
        self._stems = Names(robot.meshes, any_case=True)
        self._keys: dict[Path, str] = {}
        self.files: dict[str, bytes] = {}
        materials = (*root.all("material"), *root.all("link", "visual", "material"))
        shared = {m.get("name"): m.first("texture") for m in materials if m.first("texture")}
        self._of_shape = {
            visual.get("name"): material.first("texture") or shared.get(material.get("name"))
            for visual in root.all("link", "visual")
            for material in visual.all("material")
        }

    def apply(self, shape: RobotShape) -> RobotShape:
        node = self._of_shape.get(shape.name)
        if not (node and node.get("filename")):
            return shape
        if not shape.mesh or self._robot.meshes[shape.mesh].uvs is None:
            self._notes.lost("textures", "Only those on meshes with UVs are kept.", shape.name)
            return shape
        path = self._locator.find(node.get("filename"), node, [node.file.parent])
        if key := path and self._read(path):
            return replace(shape, texture=key)
        self._notes.lost("textures", "The picture is missing, or cannot be read.", shape.name)
        return shape

    def _read(self, path: Path) -> str:
        if path not in self._keys:
            try:
                with Image.open(path) as image:
                    content = png_bytes(image.convert("RGB"))
            except OSError:
                return ""
            self._keys[path] = self._stems.claim(identifier(path.stem))
            self.files[self._keys[path]] = content
        return self._keys[path]
