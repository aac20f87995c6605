"""The object that a script feeds frames to."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from time import perf_counter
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
from replay.record.labels import Labels
from replay.record.metrics import MetricRow, as_metric, columns_of, names_in, series_of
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
    """One variant while it is recorded. `Recorder.variant` makes it.

    Attributes:
        wall: Real seconds from its start to its latest frame. They are not recorded.
    """

    def __init__(
        self, role: Role, adapter: Adapter, fps: float, budget: Budget | None = None
    ) -> None:
        self.role, self.adapter = role, adapter
        self._labels = Labels()
        self.timeline = Timeline(fps, budget, snap=adapter.counts_steps)
        self.wall, self._started = 0.0, perf_counter()
        self._poses: list[Floats] = []

    @property
    def label(self) -> str:
        """The variant's name in the legend."""
        return self.role.label

    @property
    def times(self) -> Floats:
        """The time of each frame so far, in seconds since the first."""
        return self.timeline.times()

    @property
    def poses(self) -> list[Floats]:
        """For each frame so far, a read-only array of bodies × 7."""
        for poses in self.timeline.poses(len(self._poses)):
            self._poses.append(poses.view())
            self._poses[-1].flags.writeable = False
        return self._poses

    @property
    def metrics(self) -> list[MetricRow]:
        """A dict for each frame so far. What you change in it, or assign to it, is recorded."""
        return self.timeline.metrics

    @metrics.setter
    def metrics(self, rows: Iterable[MetricRow]) -> None:
        rows = rows if isinstance(rows, list) else list(rows)
        with self._named():
            columns_of(rows, len(self.timeline))  # So that a mistake has the script's line.
        self.timeline.metrics = rows

    @property
    def awake(self) -> list[list[int]]:
        """For each frame that says which bodies are awake, 1 or 0 for each body."""
        return [flags.astype(int).tolist() for flags in self.timeline.awake]

    @property
    def overflow(self) -> bool:
        """Whether a solver has dropped constraint rows or contacts."""
        return any(note.kind == "overflow" for note in self.timeline.notes.values())

    @contextmanager
    def _named(self) -> Iterator[None]:
        try:
            yield
        except ReplayError as error:
            raise ReplayError(f'variant "{self.label}": {error}') from None

    def frame(
        self, state: Any = _NO_STATE, /, *, awake: Any = None, particles: Any = None, **metrics: Any
    ) -> None:
        """Record one instant. Call it before stepping, with metrics read from the same state.

        Args:
            state: The engine's state, or for a `Scene` an array of bodies × 7; or any object
                that has such an array as its `body_q`.
            awake: For each body, whether it is awake.
            particles: Positions, as points × 3. A Newton state's own are kept without it.
            **metrics: Numbers or vectors to chart, under any names. None, NaN or infinity leaves
                a gap.
        """
        if state is _NO_STATE:
            state = metrics.pop("state", None)
        with self._named():
            adapter = self.adapter
            sample = adapter.posed(state) if hasattr(state, "body_q") else adapter.sample(state)
            if awake is not None:
                sample = replace(sample, awake=self._awake(awake))
            if particles is not None and not isinstance(particles, bool):
                sample = self._with_particles(sample, as_rows(particles, 3, "particles"))
            self.timeline.add(sample, {name: as_metric(name, v) for name, v in metrics.items()})
        self.wall = perf_counter() - self._started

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

    def event(self, text: str) -> None:
        """Mark the latest frame on the timeline and the charts.

        The same text in frame after frame is one event, so `if touching: run.event(...)` will do.
        """
        with self._named():
            self.timeline.event(str(text))

    def text(self, name: str, position: Any, text: Any) -> None:
        """Label a point in the latest frame. The reader can turn labels on and off by `name`.

        Args:
            position: x y z; or the name of a body, which the label then follows until `name` is
                used again.
        """
        with self._named():
            frame = self.timeline.latest_frame(name)
            self._labels.add(name, frame, position, text, self.adapter.geometry)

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
        """A metric's value in each frame so far; for a vector, frames × parts."""
        if not any(name in row for row in self.metrics):
            choices = did_you_mean(name, names_in(self.metrics), "It records")
            raise ReplayError(f'"{name}" is not a metric of variant "{self.label}". {choices}')
        with self._named():
            return series_of(self.metrics, name, len(self.timeline))

    def add_series(self, name: str, values: Any) -> None:
        """Add a metric that is worked out after the run: one number or vector for each frame."""
        frames, rows = len(self.timeline), self.metrics
        with self._named():
            # A list may hold None, or the scalars of any library.
            if not isinstance(values, list | tuple | Iterator):
                values = np.atleast_1d(as_array(values, f'the series "{name}"'))
            given = [{str(name): as_metric(name, value)} for value in values]
            if len(given) != frames:
                raise ReplayError(
                    f'the series "{name}" has {len(given)} values, and the run has {frames} '
                    "frames. Give one for each of run.times."
                )
            self.timeline.budget.spend(series_of(given, str(name), frames).size)
        rows += ({} for _ in range(frames - len(rows)))
        for row, metric in zip(rows, given, strict=False):
            row.update(metric)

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
        with self._named():
            variant = self.timeline.variant(role.label, self.adapter.geometry)
        return replace(
            variant,
            marks=(*variant.marks, *self._labels.marks(variant.poses, variant.geometry)),
            slot=role.slot,
            ghost=role.ghost,
            scene=role.scene,
            color=role.color,
            camera=self.adapter.camera,
        )
