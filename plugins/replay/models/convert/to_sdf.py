"""Writing SDF, Gazebo's format: one model, with each link posed in the model's frame."""

import math
from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement

from replay.data.transforms import Frame, frame_at
from replay.models.convert import joint_rewrites, shape_rewrites, writing
from replay.models.convert.report import Notes
from replay.models.convert.robot import WORLD, Body, Robot, RobotJoint, RobotShape
from replay.models.convert.writing import Files, Output, dimensions, numbers, placed
from replay.models.names import Names

ALSO_KEPT = {"geom": "friction"}
_KINDS = {"hinge": "revolute", "slide": "prismatic", "ball": "ball"}


def write(robot: Robot, output: Output, notes: Notes) -> Files:
    writing.note_collisions(robot, output, notes)
    if output.source_kind == "urdf":
        robot = replace(robot, bodies=tuple(_unbounded(body, notes) for body in robot.bodies))
    robot = shape_rewrites.bounded_planes(_with_ground(robot, notes), notes)
    robot = joint_rewrites.weigh_all(joint_rewrites.one_joint_each(robot, notes), notes)
    bodies, poses = robot.bodies[1:], robot.world_poses()
    frames = Names([WORLD])  # Links and joints are both frames, and share their names.
    links = writing.legal_names((body.name for body in bodies), _legal, frames, notes) | {
        WORLD: WORLD
    }
    joints = writing.legal_names((body.joint_name for body in bodies), _legal, frames, notes)
    # <mimic> came with 1.11. Without one, older versions of Gazebo can read the file too.
    root = Element("sdf", version="1.11" if any(j.mimic for j in robot.joints) else "1.8")
    model = SubElement(root, "model", name=_legal(robot.name))
    for body in bodies:
        model.append(_link(body, links[body.name], poses[body.name], output, notes))
        if (joint := body.joint) and joint.kind == "free":
            joint_rewrites.note_floating(joint, notes)
            continue
        kind = _KINDS[joint.kind] if joint else "fixed"
        element = SubElement(model, "joint", name=joints[body.joint_name], type=kind)
        _children(element, parent=links[body.parent], child=links[body.name])
        if joint:
            _motion(element, joint, joints, notes)
    return output.xml_files(root, robot, notes)


def _unbounded(body: Body, notes: Notes) -> Body:
    """A URDF with no effort has left it open. In SDF, 0 would mean that nothing can drive it."""
    for joint in body.joints:
        if joint.has_axis and not joint.effort:
            notes.changed("effort limits", "One that is 0 or not given is unbounded.", joint.name)
    joints = (replace(j, effort=j.effort or math.inf) if j.has_axis else j for j in body.joints)
    return replace(body, joints=tuple(joints))


def _legal(name: str) -> str:
    name = name.replace("::", "_")
    reserved = name == WORLD or (name.startswith("__") and name.endswith("__"))
    return f"{name.strip('_')}_" if reserved else name


def _with_ground(robot: Robot, notes: Notes) -> Robot:
    world, *bodies = robot.bodies
    if not world.shapes and bodies:
        return robot
    name = Names(body.name for body in bodies).claim("ground")
    notes.added("links", "A link fixed to the world holds the world's own shapes.", name)
    ground = Body(name, WORLD, Frame(), shapes=world.shapes)
    return replace(robot, bodies=(replace(world, shapes=()), *bodies, ground))


def _children(element: Element, **texts: str) -> Element:
    for tag, text in texts.items():
        SubElement(element, tag).text = text
    return element


def _posed(element: Element, frame: Frame) -> Element:
    return _children(element, pose=placed([*frame.position, *frame.rpy]))


def _link(body: Body, name: str, pose: Frame, output: Output, notes: Notes) -> Element:
    link = _posed(Element("link", name=name), pose)
    if body.inertial:
        inertial = _posed(SubElement(link, "inertial"), frame_at(body.inertial.center))
        _children(inertial, mass=numbers(body.inertial.mass))
        _children(SubElement(inertial, "inertia"), **writing.tensor_parts(body.inertial.tensor))
    taken = Names()
    names = writing.legal_names((shape.name for shape in body.shapes), _legal, taken, notes)
    for shape in body.shapes:
        name = names[shape.name]
        if shape.collides:
            collision = _shape(SubElement(link, "collision", name=name), shape, output)
            friction = SubElement(SubElement(collision, "surface"), "friction")
            mu = numbers(shape.friction)
            _children(SubElement(friction, "ode"), mu=mu, mu2=mu)
            name = taken.claim(f"{name}_visual")
        if shape.visible:
            visual = _shape(SubElement(link, "visual", name=name), shape, output)
            if shape.color[3] < 1:
                _children(visual, transparency=placed(1 - shape.color[3]))
            color = numbers([min(max(part, 0), 1) for part in (*shape.color[:3], 1)])
            material = _children(SubElement(visual, "material"), ambient=color, diffuse=color)
            if shape.texture:
                metal = SubElement(SubElement(material, "pbr"), "metal")
                _children(metal, albedo_map=output.texture(shape.texture), metalness="0")
    return link


def _shape(element: Element, shape: RobotShape, output: Output) -> Element:
    geometry = SubElement(_posed(element, shape.pose), "geometry")
    _children(SubElement(geometry, shape.kind), **dimensions(shape, output, "uri"))
    return element


def _motion(element: Element, joint: RobotJoint, names: dict[str, str], notes: Notes) -> None:
    _posed(element, frame_at(joint.anchor))
    kept = "limits effort damping friction stiffness" if joint.has_axis else ""
    joint_rewrites.note_unkept(joint, kept, notes)
    if not joint.has_axis:
        return
    axis = _children(SubElement(element, "axis"), xyz=placed(joint.axis))
    if mimic := joint.mimic:
        _children(
            SubElement(axis, "mimic", joint=names[mimic.joint]),
            multiplier=numbers(mimic.multiplier),
            offset=placed(mimic.offset),
            reference="0",
        )
    low, high = joint.limits or (-math.inf, math.inf)
    limit = _children(SubElement(axis, "limit"), lower=numbers(low), upper=numbers(high))
    for tag, value in (("effort", joint.effort), ("velocity", joint.velocity)):
        if math.isfinite(value):
            _children(limit, **{tag: numbers(value)})
    if not joint.effort:
        notes.added("effort limits", "No actuator drives the joint, so it is 0.", joint.name)
    if joint.damping or joint.friction or joint.stiffness:
        _children(
            SubElement(axis, "dynamics"),
            damping=numbers(joint.damping),
            friction=numbers(joint.friction),
            spring_reference=numbers(joint.spring_rest),
            spring_stiffness=numbers(joint.stiffness),
        )
