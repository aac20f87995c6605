"""The object that a script feeds frames to."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from msgspec import structs

from replay.core.errors import ReplayError, did_you_mean
from replay.data.arrays import as_array, as_color, as_numbers, as_rows
from replay.data.common_types import Color, MarkKind
from replay.data.geometry import Floats
from replay.data.header import Note
from replay.data.tracks import Marks, Variant
from replay.record.adapter import Adapter, Sample
from replay.record.budget import Budget
from replay.record.measurements import as_metric
from replay.record.registry import solver_note
from replay.record.timeline import Timeline

_NO_STATE: Any = object()
_INSTABILITY = ("diverged", "non-finite", "overflow")


@dataclass(frozen=True)
class Role:
    """How a variant stands among the others. `Recorder.variant` explains the fields."""

    label: str
    slot: int
    ghost: bool = False
    scene: str | None = None
    color: Color | None = None
    unstable: bool = False


class Run:
    """One variant while it is recorded. `Recorder.variant` makes it."""

    def __init__(
        self, role: Role, adapter: Adapter, fps: float, budget: Budget | None = None
    ) -> None:
        self.role, self.adapter = role, adapter
        self.timeline = Timeline(fps, budget, snap=adapter.counts_steps)

    @property
    def label(self) -> str:
        """The variant's name in the legend."""
        return self.role.label

    @property
    def times(self) -> Floats:
        """The time of each frame so far, in seconds since the first."""
        return self.timeline.times()

    def frame(
        self, state: Any = _NO_STATE, /, *, awake: Any = None, particles: Any = None, **metrics: Any
    ) -> None:
        """Record one instant. Call it before stepping, with metrics read from the same state.

        Args:
            state: The engine's state, or for a `Scene` an array of bodies × 7.
            awake: For each body, whether it is awake.
            particles: Positions, as points × 3. A Newton state's own are kept without it.
            **metrics: Numbers to chart, under any names. None, NaN or infinity leaves a gap.
        """
        if state is _NO_STATE:
            state = metrics.pop("state", None)
        try:
            sample = self.adapter.sample(state)
            if awake is not None:
                sample = replace(sample, awake=self._awake(awake))
            if particles is not None and not isinstance(particles, bool):
                sample = self._with_particles(sample, as_rows(particles, 3, "particles"))
            self.timeline.add(sample, {name: as_metric(name, v) for name, v in metrics.items()})
        except ReplayError as error:
            raise ReplayError(f'variant "{self.label}": {error}') from None

    def _awake(self, awake: Any) -> Any:
        flags = self.adapter.kept(as_array(awake, "awake").ravel() != 0)
        bodies = len(self.adapter.geometry.bodies)
        if len(flags) != bodies:
            raise ReplayError(f"awake has {len(flags)} values, and the model has {bodies} bodies.")
        return flags

    def _with_particles(self, sample: Sample, positions: Floats) -> Sample:
        given = self.adapter.particles(positions)
        others = (part for part in sample.deformables if part.name != given.name)
        return replace(sample, deformables=(given, *others))

    def points(self, name: str, positions: Any, *, radius: float = 0, color: Any = None) -> None:
        """Draw points in the latest frame. The reader can turn them on and off by `name`."""
        self._mark(name, "points", [as_rows(positions, 3, "positions")], radius, color)

    def lines(
        self, name: str, starts: Any, ends: Any, *, radius: float = 0, color: Any = None
    ) -> None:
        """Draw lines in the latest frame, each from a start to an end."""
        both = [as_rows(starts, 3, "starts"), as_rows(ends, 3, "ends")]
        self._mark(name, "lines", both, radius, color)

    def arrows(
        self, name: str, origins: Any, vectors: Any, *, scale: float = 1, color: Any = None
    ) -> None:
        """Draw arrows in the latest frame. `scale` is metres for each unit of a vector."""
        both = [as_rows(origins, 3, "origins"), as_rows(vectors, 3, "vectors") * scale]
        self._mark(name, "arrows", both, 0, color)

    def contacts(self, contacts: Any) -> None:
        """Draw Newton's contacts in the latest frame. MuJoCo's come with `overlays`.

        Args:
            contacts: A `newton.Contacts`, or a solver's observables, which add the forces.
        """
        self.timeline.latest_frame("contacts")
        for marks in self.adapter.contacts(contacts):
            self.timeline.mark(marks)

    def _mark(self, name: str, kind: MarkKind, ends: list[Floats], radius: Any, color: Any) -> None:
        try:
            points = np.stack(np.broadcast_arrays(*ends), axis=1)
        except ValueError:
            lengths = " and ".join(str(len(end)) for end in ends)
            raise ReplayError(f'"{name}" needs lists of one length, not {lengths}.') from None
        if kind == "arrows":
            points[:, 1] += points[:, 0]
        (size,) = as_numbers(radius, 1, "radius")
        count = np.array([len(points)])
        self.timeline.mark(Marks(name, kind, count, points, size, as_color(color), layer=name))

    def check(self, solver: Any) -> None:
        """Note it if `solver` has dropped constraint rows. Any solver will do.

        Each frame does this by itself for the Newton solvers that stepped its state.
        """
        if note := solver_note(solver):
            self.timeline.note(note)

    def series(self, name: str) -> Floats:
        """A metric's value in each frame so far."""
        names = self.timeline.metrics
        if name not in names:
            choices = did_you_mean(name, names, "It records")
            raise ReplayError(f'"{name}" is not a metric of variant "{self.label}". {choices}')
        return self.timeline.series(name)

    def notes(self) -> list[Note]:
        """What went wrong in this variant, or could not be drawn."""
        return [
            structs.replace(
                note, variant=self.label, intended=self.role.unstable and note.kind in _INSTABILITY
            )
            for note in (*self.timeline.notes.values(), *self.adapter.final_notes())
        ]

    def variant(self) -> Variant:
        """All that has been recorded so far."""
        if not len(self.timeline):
            raise ReplayError(f'variant "{self.label}" has no frames. Call run.frame(state).')
        role = self.role
        return replace(
            self.timeline.variant(role.label, self.adapter.geometry),
            slot=role.slot,
            ghost=role.ghost,
            scene=role.scene,
            color=role.color,
            camera=self.adapter.camera,
        )
