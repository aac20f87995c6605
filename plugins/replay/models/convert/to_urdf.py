"""Writing URDF."""

import math
from xml.etree.ElementTree import Element, SubElement

from replay.data.transforms import Frame, frame_at
from replay.models.convert import joint_rewrites, shape_rewrites, writing
from replay.models.convert.report import Notes
from replay.models.convert.robot import Body, Robot, RobotJoint, RobotShape
from replay.models.convert.writing import Files, Output, dimensions, numbers, placed

ALSO_KEPT: dict[str, str] = {}
_NO_LIMIT = 1e6  # URDF demands a number, and not all of its readers take "inf".


def write(robot: Robot, output: Output, notes: Notes) -> Files:
    robot = shape_rewrites.without_planes(robot, notes)
    writing.note_collisions(robot, output, notes)
    robot = shape_rewrites.capsules_in_parts(robot, notes)
    robot = shape_rewrites.ellipsoids_as_meshes(robot, notes)
    robot = joint_rewrites.balls_as_hinges(robot, notes)
    robot = joint_rewrites.one_joint_each(robot, notes, anchored_at_origin=True)
    root = Element("robot", name=robot.name)
    looks = dict.fromkeys((shape.color, shape.texture) for shape in robot.shapes if shape.visible)
    materials = {look: f"material_{count}" for count, look in enumerate(looks, 1)}
    for (color, texture), name in materials.items():
        material = SubElement(root, "material", name=name)
        SubElement(material, "color", rgba=numbers(color))
        if texture:
            SubElement(material, "texture", filename=output.texture(texture))
    for body in robot.bodies:
        if body.parent:
            root.append(_joint(body, notes))
        link = SubElement(root, "link", name=body.name)
        if body.inertial:
            inertial = SubElement(link, "inertial")
            _origin(inertial, frame_at(body.inertial.center))
            SubElement(inertial, "mass", value=numbers(body.inertial.mass))
            SubElement(inertial, "inertia", writing.tensor_parts(body.inertial.tensor))
        for shape in body.shapes:
            if shape.visible:
                name = f"{shape.name}_visual" if shape.collides else shape.name
                visual = _shape(SubElement(link, "visual", name=name), shape, output)
                SubElement(visual, "material", name=materials[shape.color, shape.texture])
            if shape.collides:
                _shape(SubElement(link, "collision", name=shape.name), shape, output)
    return output.xml_files(root, robot, notes)


def _origin(element: Element, frame: Frame) -> None:
    SubElement(element, "origin", xyz=placed(frame.position), rpy=placed(frame.rpy))


def _shape(element: Element, shape: RobotShape, output: Output) -> Element:
    _origin(element, shape.pose)
    SubElement(SubElement(element, "geometry"), shape.kind, dimensions(shape, output, "filename"))
    return element


def _joint(body: Body, notes: Notes) -> Element:
    element = Element("joint", name=body.weld, type="fixed")
    SubElement(element, "parent", link=body.parent)
    SubElement(element, "child", link=body.name)
    _origin(element, body.pose)
    for joint in body.joints:
        element.set("name", joint.name)
        if joint.kind == "free":
            element.set("type", "floating")
            text = "Each is now a floating joint, which some readers fix, or start at the origin."
            notes.changed("free joints", text, joint.name)
            joint_rewrites.note_unkept(joint, "", notes)
            continue
        hinge = "revolute" if joint.limits else "continuous"
        element.set("type", "prismatic" if joint.kind == "slide" else hinge)
        joint_rewrites.note_unkept(joint, "limits effort damping friction", notes)
        SubElement(element, "axis", xyz=placed(joint.axis))
        _limit(element, joint, notes)
        if joint.damping or joint.friction:
            damping, friction = numbers(joint.damping), numbers(joint.friction)
            SubElement(element, "dynamics", damping=damping, friction=friction)
        if mimic := joint.mimic:
            multiplier, offset = numbers(mimic.multiplier), placed(mimic.offset)
            SubElement(element, "mimic", joint=mimic.joint, multiplier=multiplier, offset=offset)
    return element


def _limit(element: Element, joint: RobotJoint, notes: Notes) -> None:
    if element.get("type") == "continuous" and not joint.effort:
        return

    def stated(value: float, what: str) -> str:
        if math.isinf(value):
            text = f"URDF needs one and the model has none, so it is {_NO_LIMIT:.0f}."
            notes.added(f"{what} limits", text, joint.name)
        return numbers(math.copysign(_NO_LIMIT, value) if math.isinf(value) else value)

    limit = SubElement(element, "limit")
    if element.get("type") != "continuous":
        low, high = joint.limits or (-math.inf, math.inf)
        limit.attrib.update(lower=stated(low, "position"), upper=stated(high, "position"))
    if not joint.effort:
        notes.added("effort limits", "No actuator drives the joint, so it is 0.", joint.name)
    limit.set("effort", stated(joint.effort, "effort"))
    limit.set("velocity", stated(joint.velocity, "velocity"))
