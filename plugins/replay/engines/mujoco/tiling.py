"""The solids of all the kept worlds of a MuJoCo model, as they change through a run."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from replay.data.common_types import STATIC
from replay.data.geometry import Floats, Shape
from replay.engines.common import worlds
from replay.engines.common.reshaping import reshaping
from replay.engines.mujoco.shapes import MujocoSolids


class Tiling:
    """Lays out each world's `MujocoSolids`, where a world has this many `bodies`.

    Attributes:
        shapes: Each geom or site in turn, with its copies in all the worlds.
        colors: Their colours now.
        reshaping: Those that are not as `shapes` has them.
    """

    def __init__(self, solids: list[MujocoSolids], offsets: Floats, bodies: int) -> None:
        self._solids = solids
        starts = np.cumsum([0, *(len(each.shapes) for each in solids)])
        twins: dict[tuple[str, int], list[tuple[int, int, Shape]]] = defaultdict(list)
        for place, each in enumerate(solids):
            for row, (key, shape) in enumerate(zip(each.keys, each.shapes, strict=True)):
                twins[key].append((starts[place] + row, place, shape))
        self.shapes: list[Shape] = []
        self._rows: list[int] = []
        for _, found in sorted(twins.items()):
            first = found[0][2]
            if first.body != STATIC:
                copies = [replace(s, body=place * bodies + s.body) for _, place, s in found]
            elif [shape for _, _, shape in found] == [first] * len(solids):
                copies = worlds.in_each_world(first, offsets)
            else:
                copies = [worlds.in_world(shape, offsets, place) for _, place, shape in found]
            self.shapes += copies
            self._rows += [row for row, _, _ in found[: len(copies)]]
        self._first = self._forms()
        self.update()

    def _forms(self) -> Floats:
        forms: Floats = np.vstack([each.forms for each in self._solids])[self._rows]
        return forms

    def update(self) -> None:
        """Take on what the solids have followed."""
        self.colors: Floats = np.vstack([each.colors for each in self._solids])[self._rows]
        self.reshaping = reshaping(self.shapes, self._first, self._forms())
