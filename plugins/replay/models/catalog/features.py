"""The features of MJCF that a catalogue counts. Listing them needs no engine.

What a default class can set is read from the compiled model, so a class that nothing uses does
not count. What compiling leaves no trace of is read from the XML, with its includes in place.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

JOINT_KINDS = ("free", "ball", "slide", "hinge")

_Test = Callable[[Any], bool]
"""Takes a `LoadedModel`."""


@dataclass(frozen=True)
class Feature:
    """`key` is stored and stands in links. `written` is how the feature looks in a file."""

    key: str
    label: str
    written: str
    used_by: _Test


def _has(*tags: str) -> _Test:
    """Whether there is an element at this path from <mujoco>."""
    return lambda loaded: any(root.all(*tags) for root in loaded.source.roots)


def _anywhere(*tags: str) -> _Test:
    return lambda loaded: any(node.tag in tags for node in loaded.source.origins)


def _any(field: str) -> _Test:
    """Whether this count, or any entry of this array, is not zero."""
    return lambda loaded: bool(np.any(getattr(loaded.model, field)))


def _joint(kind: str) -> _Test:
    return lambda loaded: JOINT_KINDS.index(kind) in loaded.model.jnt_type


def _capsules(loaded: Any) -> bool:
    return any(geom.type.name == "mjGEOM_CAPSULE" for geom in loaded.spec.geoms)


def _includes(loaded: Any) -> bool:
    return any(node.file != root.file for root in loaded.source.roots for node in root.walk())


def _option(name: str) -> _Test:
    """Whether it is not the first choice, which is the default."""
    return lambda loaded: bool(getattr(loaded.model.opt, name))


def _spin_friction(loaded: Any) -> bool:
    return bool((loaded.model.geom_condim > 3).any() or (loaded.model.pair_dim > 3).any())


FEATURES = (
    Feature("includes", "Includes", "<include>", _includes),
    Feature("defaults", "Defaults", "<default>", _has("default")),
    Feature("classes", "Default classes", "<default class>", _has("default", "default")),
    Feature("radians", "Angles in radians", 'angle="radian"', lambda m: not m.spec.compiler.degree),
    Feature("frames", "Frames", "<frame>", _anywhere("frame")),
    Feature("replication", "Replication", "<replicate>", _anywhere("replicate")),
    Feature("attachments", "Attached models", "<attach>", _anywhere("attach")),
    Feature("inertials", "Stated inertia", "<inertial>", _anywhere("inertial")),
    Feature("mocap", "Mocap bodies", 'mocap="true"', _any("nmocap")),
    Feature("gravcomp", "Gravity compensation", "gravcomp", _any("body_gravcomp")),
    Feature("hinges", "Hinge joints", 'type="hinge"', _joint("hinge")),
    Feature("slides", "Slide joints", 'type="slide"', _joint("slide")),
    Feature("balls", "Ball joints", 'type="ball"', _joint("ball")),
    Feature("free", "Free joints", "<freejoint>", _joint("free")),
    Feature("limits", "Joint limits", "range", _any("jnt_limited")),
    Feature("damping", "Joint damping", "damping", _any("dof_damping")),
    Feature("armature", "Armature", "armature", _any("dof_armature")),
    Feature("springs", "Joint springs", "stiffness", _any("jnt_stiffness")),
    Feature("frictionloss", "Joint friction", "frictionloss", _any("dof_frictionloss")),
    Feature("capsules", "Capsules", 'type="capsule"', _capsules),
    Feature("meshes", "Meshes", "<mesh>", _any("nmesh")),
    Feature("hfields", "Height fields", "<hfield>", _any("nhfield")),
    Feature("textures", "Textures", "<texture>", _any("ntex")),
    Feature("flexes", "Deformables", "<flexcomp>", _any("nflex")),
    Feature("sites", "Sites", "<site>", _any("nsite")),
    Feature("cameras", "Cameras", "<camera>", _any("ncam")),
    Feature("exclusions", "Contact exclusions", "<exclude>", _any("nexclude")),
    Feature("pairs", "Contact pairs", "<pair>", _any("npair")),
    Feature("condim", "Spin or rolling friction", 'condim="4"', _spin_friction),
    Feature("elliptic", "Elliptic friction cones", 'cone="elliptic"', _option("cone")),
    Feature("integrator", "Another integrator than Euler", "integrator", _option("integrator")),
    Feature("equalities", "Equality constraints", "<equality>", _any("neq")),
    Feature("tendons", "Tendons", "<tendon>", _any("ntendon")),
    Feature("motors", "Motors", "<motor>", _has("actuator", "motor")),
    Feature("servos", "Position servos", "<position>", _has("actuator", "position")),
    Feature("general", "General actuators", "<general>", _has("actuator", "general")),
    Feature("muscles", "Muscles", "<muscle>", _has("actuator", "muscle")),
    Feature("sensors", "Sensors", "<sensor>", _any("nsensor")),
    Feature("keyframes", "Keyframes", "<key>", _has("keyframe", "key")),
    Feature("plugins", "Plugins", "<plugin>", _any("nplugin")),
)


def features_of(loaded: Any) -> tuple[str, ...]:
    """The keys of the features that an MJCF uses."""
    return tuple(feature.key for feature in FEATURES if feature.used_by(loaded))
