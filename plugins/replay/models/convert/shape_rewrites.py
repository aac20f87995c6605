"""Restating shapes for formats that lack them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from replay.data.geometry import Floats, Mesh
from replay.data.transforms import frame_at
from replay.models.convert.report import Notes
from replay.models.convert.robot import Robot, RobotShape
from replay.models.names import Names, identifier

_PLANE_HALF_SIZE = 50.0


def _each_shape(
    robot: Robot, kind: str, rewrite: Callable[[RobotShape], Iterable[RobotShape]]
) -> Robot:
    def shapes(old: Iterable[RobotShape]) -> tuple[RobotShape, ...]:
        return tuple(new for s in old for new in (rewrite(s) if s.kind == kind else [s]))

    return replace(robot, bodies=tuple(replace(b, shapes=shapes(b.shapes)) for b in robot.bodies))


def without_planes(robot: Robot, notes: Notes) -> Robot:
    def drop(shape: RobotShape) -> list[RobotShape]:
        notes.lost("planes", f"{notes.target_format} has none. Add the floor there.", shape.name)
        return []

    return _each_shape(robot, "plane", drop)


def bounded_planes(robot: Robot, notes: Notes) -> Robot:
    def bound(shape: RobotShape) -> list[RobotShape]:
        if not shape.size[:2].all():
            text = f"An endless one is drawn {2 * _PLANE_HALF_SIZE:g} m wide."
            notes.changed("planes", text, shape.name)
        return [replace(shape, size=np.where(shape.size > 0, shape.size, _PLANE_HALF_SIZE))]

    return _each_shape(robot, "plane", bound)


def capsules_in_parts(robot: Robot, notes: Notes) -> Robot:
    names = Names(shape.name for shape in robot.shapes)

    def parts(shape: RobotShape) -> list[RobotShape]:
        text = "Each is now a cylinder and two spheres, which fill the same space."
        notes.changed("capsules", text, shape.name)
        ends = [
            replace(
                shape,
                name=names.claim(f"{shape.name}_{end}"),
                kind="sphere",
                pose=shape.pose @ frame_at((0, 0, side * shape.size[1])),
            )
            for end, side in (("bottom", -1), ("top", 1))
        ]
        return [replace(shape, kind="cylinder"), *ends]

    return _each_shape(robot, "capsule", parts)


def ellipsoids_as_meshes(robot: Robot, notes: Notes) -> Robot:
    meshes = dict(robot.meshes)
    stems = Names([*meshes, *robot.textures], any_case=True)

    def mesh(shape: RobotShape) -> list[RobotShape]:
        notes.changed("ellipsoids", "Each is now a mesh, within 1% of its radii.", shape.name)
        key = stems.claim(identifier(shape.name))
        meshes[key] = _ellipsoid(shape.size)
        return [replace(shape, kind="mesh", mesh=key)]

    return replace(_each_shape(robot, "ellipsoid", mesh), meshes=meshes)


def _ellipsoid(radii: Floats) -> Mesh:
    import trimesh  # It takes a second.

    ball = trimesh.creation.icosphere(3)
    points = ball.vertices.round(12) + 0.0
    normals = trimesh.util.unitize(points / radii)
    return Mesh(np.asarray(points * radii), np.asarray(ball.faces), normals=normals)


def lowest_point(robot: Robot) -> float:
    """The height of the lowest point of any shape, or 0 if that is lower."""
    poses, lowest = robot.world_poses(), 0.0
    for body in robot.bodies:
        for shape in body.shapes:
            pose = poses[body.name] @ shape.pose
            up, (radius, half, _) = pose.rotation[2], shape.size
            if shape.kind == "mesh":
                reach = -(robot.meshes[shape.mesh].vertices @ up).min()
            elif shape.kind == "box":
                reach = np.abs(up) @ shape.size
            elif shape.kind == "cylinder":
                reach = radius * np.hypot(up[0], up[1]) + half * abs(up[2])
            else:
                reach = radius + (half * abs(up[2]) if shape.kind == "capsule" else 0)
            lowest = min(lowest, float(pose.position[2] - reach))
    return lowest
