"""Gathering samples, one frame at a time, into a variant's tracks."""

from dataclasses import replace

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from replay.engines.adapter import Sample
from replay.errors import ReplayError
from replay.format import limits
from replay.geometry import Floats, Geometry
from replay.header import Note
from replay.tracks import Deformable, Marks, Recoloring, Variant

_UNCOLORED = (0.5, 0.5, 0.5, 1.0)


class Timeline:
    """The frames of one variant, as they come in."""

    def __init__(self, fps: float) -> None:
        self._fps = fps
        self._poses: list[Floats] = []
        self._clock: list[float | None] = []
        self._metrics: dict[str, dict[int, float]] = {}
        self._awake: dict[int, NDArray[np.bool_]] = {}
        self._deformables: dict[str, tuple[Deformable, dict[int, Floats]]] = {}
        self._marks: dict[str, list[tuple[int, Marks]]] = {}
        self._colors: dict[int, Floats] = {}  # Only the frames in which they change.
        self._notes: dict[tuple[str, str], Note] = {}
        self._values = 0

    def __len__(self) -> int:
        return len(self._poses)

    @property
    def metric_names(self) -> list[str]:
        """In order of first use."""
        return list(self._metrics)

    def _count(self, values: int) -> None:
        self._values += values
        if self._values > limits.MAX_VALUES or len(self) >= limits.MAX_FRAMES:
            raise ReplayError(
                f"the recording has passed {limits.MAX_VALUES:,} numbers or {limits.MAX_FRAMES:,} "
                "frames. Lower its fps, its seconds or its number of bodies."
            )

    def add(self, sample: Sample) -> None:
        """Add the next frame."""
        frame, parts = len(self), sample.deformables
        self._count(sample.poses.size + len(sample.metrics) + sum(p.positions.size for p in parts))
        for part in parts:
            first, frames = self._deformables.setdefault(part.name, (part, {}))
            if part.positions.shape != first.positions.shape:
                raise ReplayError(
                    f'"{part.name}" has {len(part.positions)} points in frame {frame}, and had '
                    f"{len(first.positions)}. Use run.points() for points that come and go."
                )
            frames[frame] = part.positions
        self._poses.append(sample.poses)
        self._clock.append(sample.time)
        for name, value in sample.metrics.items():
            self._metrics.setdefault(name, {})[frame] = value
        if sample.awake is not None:
            self._awake[frame] = sample.awake
        if sample.colors is not None:
            last = next(reversed(self._colors.values()), None)
            if last is None or (
                last is not sample.colors
                and not np.array_equal(last, sample.colors, equal_nan=True)
            ):
                self._colors[frame] = sample.colors
        for marks in sample.marks:
            self.mark(marks)
        for note in sample.notes:
            self.note(note)
        if not all(np.isfinite(a).all() for a in (sample.poses, *(p.positions for p in parts))):
            self.note(Note("non-finite", "a position is not a finite number"))

    def mark(self, marks: Marks) -> None:
        """Add marks to the latest frame."""
        self._count(marks.points.size)
        drawn = self._marks.setdefault(marks.name, [])
        if drawn and drawn[0][1].kind != marks.kind:
            raise ReplayError(f'"{marks.name}" already names {drawn[0][1].kind}. Rename one.')
        drawn.append((len(self) - 1, marks))

    def note(self, note: Note) -> None:
        """Keep the first note with this text, and the frame that it came in."""
        if (note.kind, note.text) not in self._notes:
            frame = None if note.kind == "undrawn" else max(len(self) - 1, 0)
            self._notes[note.kind, note.text] = structs.replace(note, frame=frame)

    @property
    def notes(self) -> list[Note]:
        """What went wrong, in order."""
        return list(self._notes.values())

    def series(self, name: str) -> Floats:
        """A metric in every frame so far; NaN where it was not given."""
        series, given = np.full(len(self), np.nan), self._metrics[name]
        series[list(given)] = list(given.values())
        return series

    def times(self) -> Floats:
        """The engine's clock if it rose with every frame, else the frame's number over the fps."""
        clock = np.array(self._clock, dtype=float)
        if len(clock) and np.isfinite(clock).all() and np.all(np.diff(clock) > 1e-12):
            elapsed: Floats = clock - clock[0]
            return elapsed
        return np.arange(len(self)) / self._fps

    def _deformable(self, first: Deformable, given: dict[int, Floats]) -> Deformable:
        # A frame that leaves it out shows it where it last was.
        latest, positions = first.positions, []
        for frame in range(len(self)):
            positions.append(latest := given.get(frame, latest))
        return replace(first, positions=np.stack(positions))

    def _joined(self, drawn: list[tuple[int, Marks]]) -> Marks:
        counts = np.zeros(len(self), dtype=np.int64)
        for frame, marks in drawn:
            counts[frame] += len(marks.points)
        first, colors = drawn[0][1], None
        if any(marks.colors is not None or marks.color != first.color for _, marks in drawn):
            colors = np.concatenate(
                [
                    np.tile(marks.color or _UNCOLORED, (len(marks.points), 1))
                    if marks.colors is None
                    else marks.colors
                    for _, marks in drawn
                ]
            )
        points = np.concatenate([marks.points for _, marks in drawn])
        return replace(first, counts=counts, points=points, colors=colors)

    def _recoloring(self, geometry: Geometry) -> Recoloring | None:
        if not self._colors:
            return None
        changes = np.stack(list(self._colors.values()))
        stated = np.array([shape.color or (np.nan,) * 4 for shape in geometry.shapes])
        same = np.isclose(changes, stated.reshape(-1, 4), atol=1e-3, equal_nan=True)
        shapes = np.flatnonzero(~same.all(axis=(0, 2)))
        if not len(shapes):
            return None
        latest = np.searchsorted(list(self._colors), np.arange(len(self)), side="right") - 1
        colors = changes[:, shapes][np.maximum(latest, 0)]
        return Recoloring(tuple(shapes.tolist()), np.where(np.isnan(colors), _UNCOLORED, colors))

    def variant(self, label: str, geometry: Geometry) -> Variant:
        """All frames so far, as tracks."""
        awake = None
        if self._awake:
            awake = np.ones((len(self), len(geometry.bodies)), dtype=bool)
            awake[list(self._awake)] = list(self._awake.values())
        marks = (self._joined(drawn) for drawn in self._marks.values())
        return Variant(
            label=label,
            geometry=geometry,
            times=self.times(),
            poses=np.stack(self._poses),
            metrics={name: self.series(name) for name in self._metrics},
            awake=awake,
            deformables=tuple(self._deformable(*part) for part in self._deformables.values()),
            marks=tuple(joined for joined in marks if len(joined.points)),
            recoloring=self._recoloring(geometry),
        )
