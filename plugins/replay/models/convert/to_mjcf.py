"""Writing MJCF from a URDF. MuJoCo's own writer keeps six digits, which is too few."""

import math
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from replay.data.transforms import Frame
from replay.models.convert.report import Notes
from replay.models.convert.robot import WORLD, Body, Inertial, Robot, RobotJoint, RobotShape
from replay.models.convert.shape_rewrites import lowest_point
from replay.models.convert.writing import Files, Output, numbers, placed, tidy
from replay.models.names import Names

ALSO_KEPT = {"option": "*", "size": "*", "contact": "*"}
_SIZES = {"sphere": 1, "cylinder": 2, "capsule": 2, "box": 3, "plane": 3}


def write(robot: Robot, output: Output, notes: Notes) -> Files:
    root = Element("mujoco", model=robot.name)
    SubElement(root, "compiler", angle="radian")
    root.extend(map(ElementTree.fromstring, robot.settings))
    defaults = SubElement(root, "default")
    visual = SubElement(defaults, "default", {"class": "visual"})
    SubElement(visual, "geom", contype="0", conaffinity="0", density="0", group="2")
    SubElement(SubElement(defaults, "default", {"class": "collision"}), "geom", group="3")
    _assets(SubElement(root, "asset"), robot, output)
    elements = {WORLD: SubElement(root, "worldbody")}
    if output.physics:
        _floor_and_light(elements[WORLD], robot, notes)
    for body in robot.bodies:
        if body.parent:
            attributes = {"name": body.name, **_pose(body.pose)}
            elements[body.name] = SubElement(elements[body.parent], "body", attributes)
        _fill(elements[body.name], body, notes)
    _exclusions(SubElement(root, "contact"), robot, notes)
    equality, actuator = SubElement(root, "equality"), SubElement(root, "actuator")
    refs = {joint.name: joint.ref for joint in robot.joints}
    for joint in robot.joints:
        _equality(equality, joint, refs, notes)
        _motor(actuator, joint, notes)
    root[:] = [section for section in root if len(section) or section.attrib]
    return output.xml_files(root, robot, notes)


def _pose(frame: Frame) -> dict[str, str]:
    parts = {"pos": placed(frame.position), "quat": placed(frame.wxyz)}
    return {key: text for key, text in parts.items() if text not in ("0 0 0", "1 0 0 0")}


def _assets(asset: Element, robot: Robot, output: Output) -> None:
    solid = {shape.mesh for shape in robot.shapes if shape.collides}
    for key in robot.meshes:
        mesh = SubElement(asset, "mesh", name=key, file=output.mesh(key))
        if key not in solid:
            mesh.set("inertia", "shell")  # MuJoCo would refuse a visual that has no volume.
    for key in robot.textures:
        SubElement(asset, "texture", name=key, type="2d", file=output.texture(key))
        SubElement(asset, "material", name=key, texture=key)


def _floor_and_light(world: Element, robot: Robot, notes: Notes) -> None:
    height = placed(lowest_point(robot))
    name = Names(shape.name for shape in robot.shapes).claim("floor")
    SubElement(world, "light", name="light", pos="0 0 3", dir="0 0 -1", directional="true")
    SubElement(world, "geom", name=name, type="plane", size="0 0 0.05", pos=f"0 0 {height}")
    notes.added("floor and light", f"The floor is under the robot, at z = {float(height):.4g} m.")


def _fill(element: Element, body: Body, notes: Notes) -> None:
    if body.inertial:
        _inertial(element, body.inertial)
    elif body.parent and any(shape.collides for shape in body.shapes):
        SubElement(element, "inertial", pos="0 0 0", mass="0", diaginertia="0 0 0")
    if body.weld and not body.joints:
        text = "A body with no joint is fixed to its parent, so only the joint's name is gone."
        notes.changed("fixed joints", text, body.weld)
    element.extend(map(_joint, body.joints))
    for shape in body.shapes:
        geom = _geom(shape, notes)
        if not any(other.visible for other in body.shapes):
            geom.set("group", "0")  # Or the link could not be seen at all.
        element.append(geom)


def _inertial(element: Element, inertial: Inertial) -> None:
    frame, exact = inertial.principal()
    moments = [float(numbers(moment)) for moment in exact]
    # Rounding must not tip a flat plate over A + B >= C.
    moments = [min(m, moments[i - 1] + moments[i - 2]) for i, m in enumerate(moments)]
    attributes = {"pos": "0 0 0", **_pose(frame), "mass": numbers(inertial.mass)}
    SubElement(element, "inertial", attributes, diaginertia=" ".join(map(repr, moments)))


def _joint(joint: RobotJoint) -> Element:
    element = Element("joint", name=joint.name, type=joint.kind)
    if joint.has_axis:
        element.set("axis", placed(joint.axis))
    if joint.limits:
        element.set("range", numbers(joint.limits))
    if 0 < joint.effort < math.inf:
        element.set("actuatorfrcrange", numbers([-joint.effort, joint.effort]))
    others = {"ref": joint.ref, "damping": joint.damping, "frictionloss": joint.friction}
    for attribute, value in others.items():
        if value:
            element.set(attribute, numbers(value))
    return element


def _geom(shape: RobotShape, notes: Notes) -> Element:
    role = "collision" if shape.collides else "visual"
    geom = Element("geom", {"name": shape.name, "class": role, "type": shape.kind})
    if shape.mesh:
        geom.set("mesh", shape.mesh)
    else:
        geom.set("size", numbers(shape.size[: _SIZES[shape.kind]]))
    geom.attrib.update(_pose(shape.pose))
    if shape.visible:
        geom.set("rgba", numbers(shape.color))
    if shape.texture:
        geom.set("material", shape.texture)
    if shape.mesh and shape.collides:
        notes.changed("collision meshes", "MuJoCo collides with the convex hull.", shape.name)
    return geom


def _exclusions(contact: Element, robot: Robot, notes: Notes) -> None:
    """MuJoCo keeps a body from colliding with its own parent, unless that is fixed to the world."""
    group, jointed = {WORLD: WORLD}, set()
    for body in robot.bodies[1:]:
        group[body.name] = body.name if body.joints else group[body.parent]
        if group[body.parent] != WORLD:
            jointed.add(frozenset((group[body.name], group[body.parent])))
    for first, second in robot.neighbours:
        pair = frozenset((group[first], group[second]))
        if len(pair) == 2 and pair not in jointed:
            SubElement(contact, "exclude", body1=first, body2=second)
            text = "These neighbours would collide, which can jam the joint between them."
            notes.added("contact exclusions", text, f"{first} with {second}")


def _equality(equality: Element, joint: RobotJoint, refs: dict[str, float], notes: Notes) -> None:
    if mimic := joint.mimic:
        # MuJoCo's polynomial relates the joints' distances from their `ref`.
        constant = mimic.offset + mimic.multiplier * refs[mimic.joint] - joint.ref
        polynomial = numbers([*tidy(constant), mimic.multiplier, 0, 0, 0])
        SubElement(equality, "joint", joint1=joint.name, joint2=mimic.joint, polycoef=polynomial)
        notes.changed("mimic joints", "Each is now a joint equality, which is soft.", joint.name)


def _motor(actuator: Element, joint: RobotJoint, notes: Notes) -> None:
    if math.isfinite(joint.velocity):
        item = f"{joint.name} ({joint.velocity:g} {'m' if joint.kind == 'slide' else 'rad'}/s)"
        notes.lost("velocity limits", "MJCF has none.", item)
    if joint.effort:
        motor = SubElement(actuator, "motor", name=joint.name, joint=joint.name)
        if math.isfinite(joint.effort):
            motor.set("ctrlrange", numbers([-joint.effort, joint.effort]))
        notes.added("motors", "Each joint's effort is its motor's control range.", joint.name)
    elif joint.has_axis:
        notes.changed("passive joints", "With no effort, a joint gets no motor.", joint.name)
