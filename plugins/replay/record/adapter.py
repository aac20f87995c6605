"""The interface between the recorder and an engine."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from replay.core.errors import ReplayError
from replay.data.arrays import as_rows
from replay.data.common_types import Camera
from replay.data.geometry import Floats, Geometry
from replay.data.header import Note, Quantity
from replay.data.tracks import Deformable, Marks, Reshaping

Overlay = Literal["contacts", "forces", "frames", "joints", "com", "sites", "trails", "collision"]


@dataclass(frozen=True)
class Options:
    """What the author asked of an adapter.

    Attributes:
        overlays: What to record besides the shapes.
        worlds: The worlds to keep, of a model that has many.
        auto_metrics: Whether samples carry the metrics that are useful for any model.
        offsets: Where each of a model's worlds goes, along its axes, in place of the grid.
        hidden_groups: Groups of shapes that the script has turned off in its viewer.
    """

    overlays: frozenset[str] = frozenset()
    worlds: tuple[int, ...] | None = None
    auto_metrics: bool = False
    offsets: Floats | None = None
    hidden_groups: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Sample:
    """One instant of a run. Its arrays are copies that the engine will not touch again.

    Attributes:
        poses: bodies × 7.
        time: The engine's own clock, if it has one.
        deformables: With `positions` of points × 3. Their other fields count when first seen.
        marks: With the one count of this frame.
        colors: shapes × 4, where colours can change. NaN for a shape with no colour of its own.
        notes: What has gone wrong so far. The recorder keeps the first of each, with its frame.
        reshaping: The shapes that are not as the geometry has them, without the axis of frames.
        body_q: `poses` as the engine has them, where they are moved or turned to be shown.
    """

    poses: Floats
    time: float | None = None
    awake: NDArray[np.bool_] | None = None
    deformables: tuple[Deformable, ...] = ()
    marks: tuple[Marks, ...] = ()
    colors: Floats | None = None
    metrics: dict[str, float] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    reshaping: Reshaping | None = None
    body_q: Floats | None = None


class Adapter(ABC):
    """Reads one model and its states, and never writes to either.

    Attributes:
        geometry: The model's bodies and shapes. The first sample may replace it.
        device: "cpu", or the name of the GPU that the states are on.
        camera: The model's own point of view, if it has one.
        quantities: Labels and units of the samples' metrics.
        counts_steps: Whether the samples' time is our own sum of steps, with its rounding error.
    """

    counts_steps = False

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.device = "cpu"
        self.camera: Camera | None = None
        self.quantities: dict[str, Quantity] = {}

    @abstractmethod
    def sample(self, state: Any) -> Sample:
        """Read `state`. Raise `ReplayError` if it does not fit the model."""

    def posed(self, state: Any) -> Sample:
        """Read any object that has the bodies' poses as its `body_q`."""
        return Sample(self._body_rows(state, len(self.geometry.bodies)))

    @staticmethod
    def _body_rows(state: Any, bodies: int) -> Floats:
        poses = as_rows([] if state.body_q is None else state.body_q, 7, "body_q")
        if len(poses) != bodies:
            raise ReplayError(f"body_q has {len(poses)} bodies, and the model has {bodies}.")
        return poses

    def particles(self, positions: Floats) -> Deformable:
        """How to draw the `particles=` that a script passes, in place of the sample's own."""
        return Deformable("particles", positions)

    def contacts(self, source: Any) -> tuple[Marks, ...]:
        """Draw contacts that the engine keeps outside its state, at the latest sample's poses."""
        raise ReplayError(
            "run.contacts() is for a newton.Model. With MuJoCo, give rec.variant() "
            'overlays=["contacts", "forces"]; with a Scene, use run.points() and run.arrows().'
        )

    def kept(self, flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Of one flag for each of the engine's bodies, those of the bodies that are recorded."""
        return flags

    def final_notes(self) -> list[Note]:
        """What was asked for and, by the end of the run, has not been drawn."""
        return []
