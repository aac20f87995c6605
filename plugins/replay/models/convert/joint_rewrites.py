"""Restating joints for formats that say less than MJCF. No body moves, and none is dropped."""

from dataclasses import replace

import numpy as np

from replay.core.errors import ReplayError
from replay.data.transforms import Frame, frame_at, turn
from replay.models.convert.report import Notes
from replay.models.convert.robot import TOKEN, WORLD, Body, Robot, RobotJoint
from replay.models.names import Names

_WEIGHING = f"of {TOKEN.mass:g} kg"
_PROPERTIES = {
    "armature": "armature",
    "stiffness": "joint springs",
    "damping": "joint damping",
    "friction": "joint friction",
    "limits": "joint limits",
    "effort": "effort limits",
}


def note_unkept(joint: RobotJoint, kept: str, notes: Notes) -> None:
    """Report each property of the joint that is set, and is not among the words of `kept`."""
    which = "a joint" if joint.has_axis else f"a {joint.kind} joint"
    for name, topic in _PROPERTIES.items():
        if getattr(joint, name) and name not in kept.split():
            notes.lost(topic, f"{notes.target_format} cannot state this for {which}.", joint.name)


def note_floating(joint: RobotJoint, notes: Notes) -> None:
    text = "A body with no joint floats, so only the joint's name is gone."
    notes.changed("free joints", text, joint.name)
    note_unkept(joint, "", notes)


def free_base(robot: Robot, source: str, notes: Notes) -> Robot:
    """Give the one body that is fixed to the world a free joint."""
    roots = [body for body in robot.bodies if body.parent == WORLD]
    if len(roots) == 1 and [joint.kind for joint in roots[0].joints] == ["free"]:
        return robot
    if len(roots) != 1 or roots[0].joints:
        found = ", ".join(f'"{body.name}"' for body in roots) or "none"
        raise ReplayError(
            f"{source}: a free base needs exactly one body in the world, and fixed to it. "
            f"In the world are: {found}. Put them under one base, or leave out --free-base."
        )
    (base,) = roots
    name = Names(joint.name for joint in robot.joints).claim("free_base")
    freed = replace(base, joints=(RobotJoint(name, "free"),))
    notes.added("free joint", f'The base "{base.name}" floats.', name)
    if not any(body.inertial for body in robot.fixed_to(base.name)):
        notes.added("token masses", f"The massless base weighs {TOKEN.mass:g} kg.", base.name)
        freed = replace(freed, inertial=TOKEN)
    return replace(robot, bodies=tuple(freed if b is base else b for b in robot.bodies))


def balls_as_hinges(robot: Robot, notes: Notes) -> Robot:
    names = Names(joint.name for joint in robot.joints)

    def hinges(joint: RobotJoint) -> list[RobotJoint]:
        if joint.kind != "ball":
            return [joint]
        text = "Each is now three hinges, about x, y and z, which lock when y is at ±90°."
        notes.changed("ball joints", text, joint.name)
        note_unkept(joint, "damping friction", notes)
        bare = RobotJoint("", "hinge", joint.anchor, damping=joint.damping, friction=joint.friction)
        return [
            replace(bare, name=names.claim(f"{joint.name}_{letter}"), axis=axis)
            for letter, axis in zip("xyz", np.eye(3), strict=True)
        ]

    bodies = [
        replace(body, joints=tuple(hinge for joint in body.joints for hinge in hinges(joint)))
        for body in robot.bodies
    ]
    return replace(robot, bodies=tuple(bodies))


def one_joint_each(robot: Robot, notes: Notes, *, anchored_at_origin: bool = False) -> Robot:
    """Chain a body's joints through links of their own, each posed at a joint value of 0.

    With `anchored_at_origin`, a joint's anchor is the origin of the link that it moves. A body
    whose origin is elsewhere keeps its frame, and is fixed to one more link.
    """
    names = Names(body.name for body in robot.bodies)
    bodies = []
    for body in robot.bodies:
        parent, pose = body.parent, body.pose
        last: tuple[RobotJoint, ...] = ()
        for joint in body.joints:
            pose = pose @ _to_zero(joint, notes)
            joint, is_last = replace(joint, ref=0.0), joint is body.joints[-1]
            if is_last and not (anchored_at_origin and joint.anchor.any()):
                last = (joint,)
                break
            link = names.claim(f"{joint.name}_link")
            text = (
                f"A link {_WEIGHING} carries a joint that is off its body's origin."
                if is_last
                else f"A link has one joint, so links {_WEIGHING} carry a body's others."
            )
            notes.added("links", text, link)
            centred = replace(joint, anchor=np.zeros(3))
            bodies.append(Body(link, parent, pose @ frame_at(joint.anchor), (centred,), TOKEN))
            parent, pose = link, frame_at(-joint.anchor)
        bodies.append(replace(body, parent=parent, pose=pose, joints=last))
    return _name_welds(replace(robot, bodies=tuple(bodies)))


def _to_zero(joint: RobotJoint, notes: Notes) -> Frame:
    if not joint.ref:
        return Frame()
    text = "Joint values mean the same, but the model starts at 0, not at `ref`."
    notes.changed("reference poses", text, joint.name)
    if joint.kind == "slide":
        return frame_at(-joint.ref * joint.axis)
    return frame_at(joint.anchor) @ turn(joint.axis, -joint.ref) @ frame_at(-joint.anchor)


def _name_welds(robot: Robot) -> Robot:
    names = Names([*(j.name for j in robot.joints), *(body.weld for body in robot.bodies)])
    bodies = [
        body
        if body.joints or body.weld or body.name == WORLD
        else replace(body, weld=names.claim(f"{body.name}_fixed"))
        for body in robot.bodies
    ]
    return replace(robot, bodies=tuple(bodies))


def weigh_all(robot: Robot, notes: Notes) -> Robot:
    """For formats whose readers take a link with no mass to weigh 1 kg."""
    world, *bodies = robot.bodies
    for body in bodies:
        if not body.inertial:
            text = f"Massless bodies weigh {TOKEN.mass:g} kg, or a reader would make a mass up."
            notes.added("token masses", text, body.name)
    weighed = (replace(body, inertial=body.inertial or TOKEN) for body in bodies)
    return replace(robot, bodies=(world, *weighed))
