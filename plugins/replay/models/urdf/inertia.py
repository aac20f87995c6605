"""A link's mass and inertia, made into ones that a body can have."""

import numpy as np

from replay.data.geometry import Floats
from replay.data.transforms import from_rpy
from replay.models.urdf.links import Link
from replay.models.urdf.repairs import Repair
from replay.models.urdf.values import number, vector, written
from replay.models.xml_tree import Node

TOKEN_MASS = 1e-9
"""In kg, for a link that moves and has no mass: few simulators take none at all."""
TOKEN_INERTIA = 1e-12
_POINT_RADIUS = 0.01
_LEAST_MOMENT = 1e-13  # MuJoCo refuses one under 1e-14.
_MARGIN = 1e-6  # As a share of the largest moment: rounding must not tip a plate or a rod over.
_ENTRIES = {
    "ixx": (0, 0),
    "iyy": (1, 1),
    "izz": (2, 2),
    "ixy": (0, 1),
    "ixz": (0, 2),
    "iyz": (1, 2),
}


def mass_of(link: Node) -> float:
    return number(link.first("inertial", "mass"), "value")


def tensor_of(link: Node) -> Floats:
    """About the centre of mass, along the link's axes."""
    inertia, tensor = link.first("inertial", "inertia"), np.zeros((3, 3))
    for key, (row, column) in _ENTRIES.items():
        tensor[row, column] = tensor[column, row] = number(inertia, key)
    axes = from_rpy(*vector(link.first("inertial", "origin"), "rpy")).rotation
    return axes @ tensor @ axes.T


def _lift(tensor: Floats) -> tuple[float, float]:
    """What to add to each moment for 0 < A and A + B >= C; and how much of that is rounding."""
    least, middle, most = np.linalg.eigvalsh(tensor).tolist()
    margin = _MARGIN * abs(most) + _LEAST_MOMENT
    return max(most - middle - least + margin, margin - least, 0), 10 * margin


def _restate(link: Node, mass: float, tensor: Floats) -> None:
    center = written(*vector(link.first("inertial", "origin"), "xyz"))
    link.children = [child for child in link.children if child.tag != "inertial"]
    inertial = link.add("inertial")
    inertial.add("origin", xyz=center)
    inertial.add("mass", value=written(mass))
    inertial.add("inertia", **{key: written(tensor[at]) for key, at in _ENTRIES.items()})


def _has_mass(link: Link) -> bool:
    """Without an <inertial>, MuJoCo weighs the collision shapes."""
    node = link.node
    return mass_of(node) > 0 if node.first("inertial") else bool(node.first("collision"))


def _has_inertia(link: Link) -> bool:
    return _has_mass(link) and (not link.node.first("inertial") or bool(tensor_of(link.node).any()))


def repair_inertia(link: Link) -> list[Repair]:
    """Change the URDF's own <inertial>, where the converter finds it too."""
    node, mass, tensor = link.node, mass_of(link.node), tensor_of(link.node)
    lift, rounding = _lift(tensor)
    moves, kinds = link.joint_type != "fixed", []
    if mass < 0:
        kinds.append("negative masses")
        _restate(node, 0, 0 * tensor)
    if moves and not any(map(_has_mass, link.welded())):
        kinds.append("token masses")
        _restate(node, TOKEN_MASS, TOKEN_INERTIA * np.eye(3))
    elif moves and not any(map(_has_inertia, link.welded())):
        kinds.append("zero inertia")
        heavy = next(filter(_has_mass, link.welded())).node
        _restate(heavy, mass_of(heavy), 0.4 * mass_of(heavy) * _POINT_RADIUS**2 * np.eye(3))
    elif mass > 0 and tensor.any() and lift > rounding:
        kinds.append("impossible inertia")
        _restate(node, mass, tensor + lift * np.eye(3))
    return [Repair(kind, link.name, link.name) for kind in kinds]


def add_inertial(link: Node, body: Node) -> None:
    if not (stated := link.first("inertial")):
        return
    mass, tensor = mass_of(link), tensor_of(link)
    center = written(*vector(stated.first("origin"), "xyz"))
    inertial = body.add("inertial", link, pos=center, mass=written(mass))
    if mass and tensor.any():
        tensor = tensor + _lift(tensor)[0] * np.eye(3)
        inertial.attributes["fullinertia"] = written(*(tensor[at] for at in _ENTRIES.values()))
    else:
        inertial.attributes["diaginertia"] = "0 0 0"
