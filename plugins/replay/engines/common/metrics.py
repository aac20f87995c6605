"""The metrics that are charted for any model whose author gives none."""

from replay.core.wording import free_name
from replay.data.header import Quantity

MAX_JOINTS = 6
MAX_HEIGHTS = 3
ENERGY = {
    "energy": Quantity("Total energy", "J"),
    "kinetic_energy": Quantity("Kinetic energy", "J"),
}


class Series:
    """What chooses a few series of a model. `quantities` has their labels and units, by name."""

    def __init__(self) -> None:
        self.quantities: dict[str, Quantity] = {}

    def _named(self, name: str, quantity: Quantity) -> str:
        name = free_name(name, self.quantities | ENERGY)
        self.quantities[name] = quantity
        return name

    def _joint(self, name: str, hinge: bool) -> str:
        what, unit = ("angle", "rad") if hinge else ("position", "m")
        return self._named(name, Quantity(f"{name} {what}", unit))

    def _height(self, name: str) -> str:
        return self._named(f"{name}.z", Quantity(f"{name} height", "m"))
