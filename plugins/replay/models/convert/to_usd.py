"""Writing USD with UsdPhysics. Importing this needs usd-core.

What UsdPhysics cannot say of a joint is written in Newton's schemas, which other readers skip.
"""

import math
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from pxr import Gf, Sdf, Usd, UsdGeom, UsdPhysics

from replay.data.transforms import Frame, frame_at, turn
from replay.models.convert import joint_rewrites, shape_rewrites
from replay.models.convert.report import Notes
from replay.models.convert.robot import WORLD, Body, Inertial, Robot, RobotJoint
from replay.models.convert.usd_shapes import ShapeWriter, place
from replay.models.convert.writing import Files, Output, legal_names, tidy
from replay.models.names import Names, identifier

ALSO_KEPT = {"geom": "friction", "option": "gravity"}
_JOINTS, _LIBRARY, _SCENE = "Joints", "Library", "PhysicsScene"
_SCHEMAS = {"hinge": "RevoluteJoint", "slide": "PrismaticJoint", "ball": "SphericalJoint"}
_IN_NEWTON_SCHEMAS = "UsdPhysics has no word for these, so they are in Newton's schemas."


def write(robot: Robot, output: Output, notes: Notes) -> Files:
    for shape in robot.shapes:
        if shape.collides and shape.mesh and output.source_kind == "urdf":
            notes.changed("collision meshes", "Each collides as its convex hull.", shape.name)
    robot = shape_rewrites.ellipsoids_as_meshes(shape_rewrites.bounded_planes(robot, notes), notes)
    robot = joint_rewrites.weigh_all(joint_rewrites.one_joint_each(robot, notes), notes)
    stage = _stage(robot)
    root = stage.GetDefaultPrim().GetPath()
    names = legal_names((b.name for b in robot.bodies), _legal, Names([_JOINTS, _LIBRARY]), notes)
    paths = {name: root.AppendChild(legal) for name, legal in names.items()}
    shapes = ShapeWriter(stage, root.AppendChild(_LIBRARY), robot, output)
    poses = robot.world_poses()
    for body in robot.bodies:
        if body.parent or body.shapes:
            xform = UsdGeom.Xform.Define(stage, paths[body.name])
            place(xform, poses[body.name])
            if body.inertial:
                _rigid_body(xform.GetPrim(), body.inertial)
        legal = legal_names((shape.name for shape in body.shapes), _legal, Names(), notes)
        for shape in body.shapes:
            shapes.write(paths[body.name].AppendChild(legal[shape.name]), shape)
    for first, second in robot.neighbours:
        pairs = UsdPhysics.FilteredPairsAPI.Apply(stage.GetPrimAtPath(paths[first]))
        pairs.CreateFilteredPairsRel().AddTarget(paths[second])
    _joints(stage, robot, paths, notes)
    return {output.name: _export(stage, Path(output.name).suffix), **output.texture_files(robot)}


def _legal(name: str) -> str:
    plain = identifier(name)
    return f"_{plain}" if plain[0].isdigit() else plain


def _stage(robot: Robot) -> Any:
    stage = Usd.Stage.CreateInMemory()
    UsdGeom.SetStageUpAxis(stage, UsdGeom.Tokens.z)
    UsdGeom.SetStageMetersPerUnit(stage, 1.0)
    UsdPhysics.SetStageKilogramsPerUnit(stage, 1.0)
    root = UsdGeom.Xform.Define(stage, f"/{Names([_SCENE]).claim(_legal(robot.name))}")
    stage.SetDefaultPrim(root.GetPrim())
    # The scene is outside the default prim, so that a reference to the robot brings none along.
    scene = UsdPhysics.Scene.Define(stage, f"/{_SCENE}")
    strength = float(np.linalg.norm(robot.gravity))
    scene.CreateGravityMagnitudeAttr(strength)
    scene.CreateGravityDirectionAttr(_vector(robot.gravity / strength if strength else (0, 0, -1)))
    return stage


def _vector(values: Any) -> Any:
    return Gf.Vec3f(*tidy(values))


def _rotation(frame: Frame) -> Any:
    return Gf.Quatf(*tidy(frame.wxyz))


def _rigid_body(prim: Any, inertial: Inertial) -> None:
    UsdPhysics.RigidBodyAPI.Apply(prim)
    frame, moments = inertial.principal()
    mass = UsdPhysics.MassAPI.Apply(prim)
    mass.CreateMassAttr(inertial.mass)
    mass.CreateCenterOfMassAttr(_vector(frame.position))
    mass.CreateDiagonalInertiaAttr(Gf.Vec3f(*moments.tolist()))
    mass.CreatePrincipalAxesAttr(_rotation(frame))


def _joints(stage: Any, robot: Robot, bodies: dict[str, Any], notes: Notes) -> None:
    folder = stage.GetDefaultPrim().GetPath().AppendChild(_JOINTS)
    UsdGeom.Scope.Define(stage, folder)
    names = legal_names((body.joint_name for body in robot.bodies[1:]), _legal, Names(), notes)
    paths = {name: folder.AppendChild(legal) for name, legal in names.items()}
    parents = {body.parent for body in robot.bodies}
    for body in robot.bodies[1:]:
        joint = body.joint
        floats = joint is not None and joint.kind == "free"
        if joint and floats:
            joint_rewrites.note_floating(joint, notes)
            top = bodies[body.name]
        else:
            schema = getattr(UsdPhysics, _SCHEMAS[joint.kind] if joint else "FixedJoint")
            prim = schema.Define(stage, top := paths[body.joint_name])
            _connect(prim, body, bodies)
            if joint:
                _motion(prim, joint, paths, notes)
        # On a body, the root would mean that it floats. A fixed base has it on its joint.
        if body.parent == WORLD and (body.name in parents or (joint and not floats)):
            UsdPhysics.ArticulationRootAPI.Apply(stage.GetPrimAtPath(top))


def _connect(prim: Any, body: Body, bodies: dict[str, Any]) -> None:
    in_child = frame_at(body.joint.anchor) if body.joint else Frame()
    if body.joint and body.joint.has_axis:
        x, y, z = body.joint.axis  # The joint is about x, so turn that onto its axis.
        in_child @= turn((0, -z, y) if y or z else (0, 0, 1), math.atan2(math.hypot(y, z), x))
    in_parent = body.pose @ in_child
    # Fixed to the robot's own prim, not to the world, the robot goes where that is moved.
    parent = bodies[body.parent]
    prim.CreateBody0Rel().SetTargets([parent.GetParentPath() if body.parent == WORLD else parent])
    prim.CreateBody1Rel().SetTargets([bodies[body.name]])
    prim.CreateLocalPos0Attr(_vector(in_parent.position))
    prim.CreateLocalRot0Attr(_rotation(in_parent))
    prim.CreateLocalPos1Attr(_vector(in_child.position))
    prim.CreateLocalRot1Attr(_rotation(in_child))


def _motion(schema: Any, joint: RobotJoint, paths: dict[str, Any], notes: Notes) -> None:
    prim = schema.GetPrim()
    unit = 1.0 if joint.kind == "slide" else math.degrees(1)
    kept = "damping friction armature" + (" limits effort" if joint.has_axis else "")
    joint_rewrites.note_unkept(joint, kept, notes)
    schema.CreateAxisAttr(UsdPhysics.Tokens.x)
    if joint.has_axis and joint.limits:
        schema.CreateLowerLimitAttr(joint.limits[0] * unit)
        schema.CreateUpperLimitAttr(joint.limits[1] * unit)
    if joint.has_axis and joint.effort:
        drive = UsdPhysics.DriveAPI.Apply(prim, "linear" if joint.kind == "slide" else "angular")
        drive.CreateMaxForceAttr(joint.effort)
    extras = {
        "armature": joint.armature,
        "damping": joint.damping / unit,
        "friction": joint.friction,
        "velocityLimit": joint.velocity * unit,
    }
    extras = {key: value for key, value in extras.items() if 0 < value < math.inf}
    if extras:
        prim.AddAppliedSchema("NewtonJointAPI")
    if mimic := joint.mimic:
        prim.AddAppliedSchema("NewtonMimicAPI")
        prim.CreateRelationship("newton:mimicJoint", custom=False).SetTargets([paths[mimic.joint]])
        extras |= {"mimicCoef0": mimic.offset * unit, "mimicCoef1": mimic.multiplier}
    for key, value in extras.items():
        prim.CreateAttribute(f"newton:{key}", Sdf.ValueTypeNames.Float, custom=False).Set(value)
        notes.changed("joint properties", _IN_NEWTON_SCHEMAS, f"newton:{key}")


def _export(stage: Any, suffix: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"model{suffix.lower()}")
        stage.GetRootLayer().Export(str(path))
        return path.read_bytes()
