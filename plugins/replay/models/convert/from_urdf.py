"""What a URDF says that the compiled model lacks, or holds less exactly."""

import math
import re
from dataclasses import replace

import numpy as np

from replay.core.files import read_bytes
from replay.models.convert.report import Notes
from replay.models.convert.robot import WORLD, Body, Inertial, Mimic, Robot, RobotJoint
from replay.models.source import ModelSource
from replay.models.urdf.importing import MASS_SETTINGS, SECTIONS
from replay.models.urdf.inertia import mass_of, tensor_of
from replay.models.urdf.joints import AXIAL
from replay.models.urdf.links import end_of
from replay.models.urdf.values import number, vector
from replay.models.xml_tree import Node, one_per_line

_SIGNS_OF_VERTEX_COLORS = {
    ".dae": rb'semantic="COLOR"',
    ".glb": rb'"COLOR_0"',
    ".gltf": rb'"COLOR_0"',
    ".ply": rb"(?m)^property \w+ red",
}
_SIGNS_OF_MATERIALS = {".dae": rb"<material\b", ".glb": rb'"materials"', ".mtl": rb"newmtl"}
_SIGNS_OF_MATERIALS[".gltf"] = _SIGNS_OF_MATERIALS[".glb"]


def complete(robot: Robot, source: ModelSource, notes: Notes) -> Robot:
    """The robot with the URDF's own efforts, speeds, mimics and inertias."""
    root = source.roots[0]
    _note_materials(source, notes)
    links = {link.get("name"): link for link in root.all("link")}
    above = {end_of(joint, "child"): joint for joint in root.all("joint")}
    settings = {key for node in root.all("mujoco", "compiler") for key in node.attributes}
    if adjusting := sorted(settings.intersection(MASS_SETTINGS)):
        notes.changed("masses", "They are as MuJoCo's compiler settings make them.", *adjusting)
    bodies = []
    for body in robot.bodies:
        if node := above.get(body.name):
            body = _jointed(body, node, notes)
        if body.name in links and not adjusting:
            body = _weighed(body, links[body.name], notes)
        bodies.append(body)
    own = (node for tag in SECTIONS for node in root.all("mujoco", tag))
    texts = tuple("".join(line for line, _ in one_per_line(node)) for node in own)
    return replace(robot, bodies=tuple(bodies), settings=texts)


def note_fixed_roots(robot: Robot, source: ModelSource, notes: Notes) -> None:
    """A URDF leaves it to its reader whether a root link is fixed. The other formats say so."""
    children = {end_of(joint, "child") for joint in source.roots[0].all("joint")}
    for body in robot.bodies[1:]:
        if body.name not in children and not body.joints:
            text = "The root link is welded to the world. Pass --free-base to let it float."
            notes.added("fixed base", text, body.name)


def _note_materials(source: ModelSource, notes: Notes) -> None:
    for path in source.files[1:]:
        suffix = path.suffix.lower()
        if (sign := _SIGNS_OF_MATERIALS.get(suffix)) and re.search(sign, read_bytes(path)):
            text = "Each colour or texture in the file is now an opaque shape of its own."
            notes.changed("mesh colours", text, path.name)
        if (sign := _SIGNS_OF_VERTEX_COLORS.get(suffix)) and re.search(sign, read_bytes(path)):
            notes.lost("mesh materials", "A mesh file's vertex colours are not read.", path.name)


def _weighed(body: Body, link: Node, notes: Notes) -> Body:
    if body.name == WORLD:
        if mass_of(link):
            notes.lost("masses", 'The link "world" is the world itself, which has none.')
        return body
    if not mass_of(link):
        if body.inertial:
            text = "Links with no <inertial> weigh what their collision shapes do at 1000 kg/m³."
            notes.added("masses", text, f"{body.name} ({body.inertial.mass:.4g} kg)")
        return body
    center = np.array(vector(link.first("inertial", "origin"), "xyz"))
    return replace(body, inertial=Inertial(mass_of(link), center, tensor_of(link)))


def _jointed(body: Body, node: Node, notes: Notes) -> Body:
    name, kind = node.get("name"), node.get("type")
    if kind == "planar":
        notes.changed("planar joints", "Each is now two slides and a hinge.", name)
    if kind in AXIAL:
        return replace(body, joints=(_driven(body.joints[0], node),))
    if node.first("mimic") or (kind != "fixed" and node.first("limit")):
        text = "Only revolute, continuous and prismatic joints keep <limit> and <mimic>."
        notes.lost("joint limits", text, name)
    return replace(body, weld=name if kind == "fixed" else "")


def _driven(joint: RobotJoint, node: Node) -> RobotJoint:
    limit, mimic = node.first("limit"), node.first("mimic")
    terms = number(mimic, "multiplier", 1), number(mimic, "offset")
    return replace(
        joint,
        effort=abs(number(limit, "effort")),
        velocity=abs(number(limit, "velocity")) or math.inf,
        mimic=Mimic(mimic.get("joint"), *terms) if mimic else None,
    )
