"""A model between formats: what every reader fills in and every writer takes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import mujoco
import numpy as np

from replay.data.common_types import Color
from replay.data.geometry import Floats, Mesh
from replay.data.transforms import Frame, frame_at
from replay.models.urdf.inertia import TOKEN_INERTIA, TOKEN_MASS

WORLD = "world"
JointKind = Literal["free", "ball", "slide", "hinge"]


@dataclass(frozen=True, eq=False)
class Inertial:
    """`tensor` is about `center`, along the body's axes."""

    mass: float
    center: Floats
    tensor: Floats

    def principal(self) -> tuple[Frame, Floats]:
        """The frame in which the tensor is diagonal, and that diagonal."""
        moments = np.diag(self.tensor)
        if np.abs(self.tensor - np.diag(moments)).max() <= 1e-13 * moments.max():
            return frame_at(self.center), moments
        moments, axes = np.linalg.eigh(self.tensor)
        axes[:, 2] = np.cross(axes[:, 0], axes[:, 1])
        mujoco.mju_mat2Quat(wxyz := np.empty(4), axes.ravel())
        return frame_at(self.center, wxyz), np.maximum(moments, 0)


TOKEN = Inertial(TOKEN_MASS, np.zeros(3), TOKEN_INERTIA * np.eye(3))


@dataclass(frozen=True, eq=False)
class RobotShape:
    """Something to draw, to collide with, or both.

    Attributes:
        size: As MuJoCo has it: radii, half lengths and half sizes.
        mesh: A key of `Robot.meshes`, and `texture` one of `Robot.textures`.
    """

    name: str
    kind: str
    size: Floats
    pose: Frame
    color: Color
    visible: bool
    collides: bool
    friction: float = 1.0
    mesh: str = ""
    texture: str = ""


@dataclass(frozen=True)
class Mimic:
    """This joint's value is `multiplier` times that of `joint`, plus `offset`."""

    joint: str
    multiplier: float
    offset: float


@dataclass(frozen=True, eq=False)
class RobotJoint:
    """`anchor` and `axis` are in the frame of the body that it moves.

    Attributes:
        ref: The joint's value when its body is at `Body.pose`.
        effort: The most force or torque: 0 where nothing drives it, infinite where unbounded.
    """

    name: str
    kind: JointKind
    anchor: Floats = field(default_factory=lambda: np.zeros(3))
    axis: Floats = field(default_factory=lambda: np.array([0.0, 0.0, 1.0]))
    ref: float = 0.0
    limits: tuple[float, float] | None = None
    effort: float = 0.0
    velocity: float = math.inf
    damping: float = 0.0
    friction: float = 0.0
    armature: float = 0.0
    stiffness: float = 0.0
    spring_rest: float = 0.0
    mimic: Mimic | None = None

    @property
    def has_axis(self) -> bool:
        return self.kind in ("hinge", "slide")


@dataclass(frozen=True, eq=False)
class Body:
    """`pose` is in the parent's frame. `weld` names the fixed joint of a body that has no other."""

    name: str
    parent: str
    pose: Frame
    joints: tuple[RobotJoint, ...] = ()
    inertial: Inertial | None = None
    shapes: tuple[RobotShape, ...] = ()
    weld: str = ""

    @property
    def joint(self) -> RobotJoint | None:
        """Its only one, after `one_joint_each`."""
        return self.joints[0] if self.joints else None

    @property
    def joint_name(self) -> str:
        return self.joint.name if self.joint else self.weld


@dataclass(frozen=True, eq=False)
class Robot:
    """Bodies come after their parents, and the first is the world.

    Attributes:
        textures: PNG files.
        neighbours: Pairs of bodies that are fixed or jointed together, and should not collide.
        settings: A URDF's own sections for MuJoCo, as XML.
    """

    name: str
    bodies: tuple[Body, ...]
    meshes: Mapping[str, Mesh]
    textures: Mapping[str, bytes]
    gravity: Floats
    neighbours: tuple[tuple[str, str], ...] = ()
    settings: tuple[str, ...] = ()

    @property
    def joints(self) -> list[RobotJoint]:
        return [joint for body in self.bodies for joint in body.joints]

    @property
    def shapes(self) -> list[RobotShape]:
        return [shape for body in self.bodies for shape in body.shapes]

    def world_poses(self) -> dict[str, Frame]:
        poses = {WORLD: Frame()}
        for body in self.bodies[1:]:
            poses[body.name] = poses[body.parent] @ body.pose
        return poses

    def fixed_to(self, name: str) -> list[Body]:
        """That body, and those below it that never move against it."""
        group: dict[str, Body] = {}
        for body in self.bodies:
            if body.name == name or (body.parent in group and not body.joints):
                group[body.name] = body
        return list(group.values())
