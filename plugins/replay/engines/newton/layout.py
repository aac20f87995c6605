"""From a Newton model's frame to the recording's: worlds side by side, and z up."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from replay.data import transforms
from replay.data.common_types import IDENTITY
from replay.data.geometry import Floats, Ints
from replay.engines.common.drawn_run import TURNS

SHARED = -1
"""The world of what belongs to all worlds."""


def column(model: Any, name: str, *shape: int) -> Any:
    """One of a model's or a state's arrays, which is None where it would be empty."""
    array = getattr(model, name, None)
    return np.empty((0, *shape), dtype=np.int32) if array is None else array.numpy()


@dataclass(frozen=True, eq=False)
class Layout:
    """Which worlds are kept, and where they go.

    Attributes:
        worlds: Those that are kept, in the order of the grid.
        offsets: Along the model's axes, a row for each of its worlds and a last one for `SHARED`.
        turn: The pose that takes the model's up axis to z, unless it is z.
    """

    worlds: list[int]
    offsets: Floats
    turn: Floats | None

    @classmethod
    def stacked(cls, model: Any, worlds: list[int]) -> "Layout":
        """Every world where the model has it."""
        offsets = np.zeros((max(model.world_count, 1) + 1, 3))
        return cls(worlds, offsets, TURNS.get(int(model.up_axis)))

    def spread(self, offsets: Floats) -> "Layout":
        """With the kept worlds moved by `offsets`, which are in the recording's frame."""
        back = transforms.inverse(np.array(IDENTITY) if self.turn is None else self.turn)
        moved = self.offsets.copy()
        moved[self.worlds] = transforms.rotate(back, offsets)
        return replace(self, offsets=moved)

    def at(self, offsets: Floats) -> "Layout":
        """With all the model's worlds moved by `offsets`, which are along its own axes."""
        moved = self.offsets.copy()
        moved[: len(offsets)] = offsets
        return replace(self, offsets=moved)

    def keeps(self, world: Ints) -> NDArray[np.bool_]:
        """For things in these worlds, whether they are recorded."""
        return np.isin(world, [*self.worlds, SHARED])

    def directions(self, vectors: Floats) -> Floats:
        """Directions, in the recording's frame."""
        return vectors if self.turn is None else transforms.rotate(self.turn, vectors)

    def points(self, points: Floats, world: int | Ints = SHARED) -> Floats:
        """A copy of points in the recording's frame. `world` is one for all, or one for each."""
        return self.directions(points + self.offsets[world]) if self._moves else np.array(points)

    def poses(self, poses: Floats, world: int | Ints = SHARED) -> Floats:
        """The same for poses."""
        placed = np.array(poses)
        if not self._moves:
            return placed
        placed[..., :3] += self.offsets[world]
        return placed if self.turn is None else transforms.compose(self.turn, placed)

    @property
    def _moves(self) -> bool:
        return self.turn is not None or bool(self.offsets.any())
