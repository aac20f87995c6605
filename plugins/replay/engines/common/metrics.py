"""The metrics that are charted for any model whose author gives none."""

from collections.abc import Container

from replay.data.header import Quantity

MAX_JOINTS = 6
MAX_HEIGHTS = 3
ENERGY = {
    "energy": Quantity("Total energy", "J"),
    "kinetic_energy": Quantity("Kinetic energy", "J"),
}


def joint_quantity(name: str, hinge: bool) -> Quantity:
    """How a joint's position is named on an axis."""
    return Quantity(f"{name} angle", "rad") if hinge else Quantity(f"{name} position", "m")


def height_quantity(name: str) -> Quantity:
    """How a body's height is named on an axis."""
    return Quantity(f"{name} height", "m")


def fresh_name(name: str, taken: Container[str]) -> str:
    """`name`, numbered if it is taken."""
    fresh, number = name, 1
    while fresh in taken:
        number += 1
        fresh = f"{name} {number}"
    return fresh
