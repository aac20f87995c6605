"""Gathering samples, one frame at a time, into a variant's tracks."""

import math
from array import array
from dataclasses import replace

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from replay.core.errors import ReplayError
from replay.data.common_types import RunEvent
from replay.data.geometry import Floats, Geometry
from replay.data.header import Note
from replay.data.spool import Spool
from replay.data.tracks import Deformable, Marks, Recoloring, Reshaping, Variant
from replay.record.adapter import Sample
from replay.record.budget import Budget
from replay.record.frame_times import frame_times
from replay.record.metrics import MetricRow, columns_of

MAX_EVENTS = 200
_UNCOLORED = (0.5, 0.5, 0.5, 1.0)


def _is_finite(values: Floats) -> bool:
    return bool(np.count_nonzero(np.isfinite(values)) == values.size)  # Quicker than all().


class _Track:
    """Positions, frame by frame. A frame that leaves them out shows them where they last were."""

    def __init__(self, first: Floats) -> None:
        self.latest, self._spool = first, Spool(first.shape, first.dtype)

    def _fill(self, frames: int) -> None:
        while self._spool.rows < frames:
            self._spool.extend(self.latest)

    def put(self, frame: int, values: Floats) -> None:
        self._fill(frame)
        self._spool.extend(values)
        self.latest = values

    def array(self, frames: int) -> Floats:
        self._fill(frames)
        return self._spool.array()


class Timeline:
    """The frames of one variant, as they come in.

    Args:
        budget: That of the whole recording, where it has other variants.
        snap: Whether times that are the frame clock's but for rounding error become exactly that.
    """

    def __init__(self, fps: float, budget: Budget | None = None, snap: bool = False) -> None:
        self._fps, self.budget, self._snap = fps, budget or Budget(), snap
        self._poses = _Track(np.empty((0, 7)))
        self._body_q: _Track | None = None
        self._clock = array("d")
        self._moved = array("b")  # Worked out only where the clock stood still.
        self.metrics: list[MetricRow] = []
        self.events: list[RunEvent] = []
        self._latest_events: dict[str, int] = {}
        self._awake: dict[int, NDArray[np.bool_]] = {}
        self._deformables: dict[str, tuple[Deformable, _Track]] = {}
        self._marks: dict[str, list[tuple[int, Marks]]] = {}
        self._colors: dict[int, Floats] = {}  # Only the frames in which they change.
        self._reshapings: dict[int, Reshaping] = {}
        self.notes: dict[tuple[str, str], Note] = {}

    def __len__(self) -> int:
        return len(self._clock)

    def latest_frame(self, name: str) -> int:
        """The index of the frame that `name` is about to go in."""
        if not len(self):
            raise ReplayError(f'"{name}" has no frame to go in. Call run.frame() first.')
        return len(self) - 1

    def _differs(self, sample: Sample) -> bool:
        pairs = [(self._poses.latest, sample.poses)]
        pairs += [(self._deformables[p.name][1].latest, p.positions) for p in sample.deformables]
        before, now = self._reshapings.get(len(self) - 1), sample.reshaping
        if before and now:
            pairs += [(before.poses, now.poses), (before.sizes, now.sizes)]
        return bool(before) != bool(now) or any(a.tobytes() != b.tobytes() for a, b in pairs)

    def _add_positions(self, frame: int, sample: Sample) -> None:
        values = sample.poses.size + len(sample.metrics)
        for part in sample.deformables:
            values += part.positions.size
            if part.name not in self._deformables:
                self._deformables[part.name] = (part, _Track(part.positions))
            first = self._deformables[part.name][0]
            if part.positions.shape != first.positions.shape:
                raise ReplayError(
                    f'"{part.name}" has {len(part.positions)} points in frame {frame}, and had '
                    f"{len(first.positions)}. Use run.points() for points that come and go."
                )
        self.budget.spend_frame(frame, values)
        if not frame:
            self._poses = _Track(sample.poses)
            if sample.body_q is not None and not np.array_equal(sample.body_q, sample.poses):
                self._body_q = _Track(sample.body_q)
        if self._body_q and sample.body_q is not None:
            self._body_q.put(frame, sample.body_q)
        time = math.nan if sample.time is None else sample.time
        self._moved.append(frame > 0 and time <= self._clock[-1] + 1e-9 and self._differs(sample))
        self._clock.append(time)
        self._poses.put(frame, sample.poses)
        for part in sample.deformables:
            self._deformables[part.name][1].put(frame, part.positions)
        if sample.reshaping:
            self.budget.spend(10 * len(sample.reshaping.shapes))
            self._reshapings[frame] = sample.reshaping

    def add(self, sample: Sample, metrics: MetricRow | None = None) -> None:
        """Add the next frame, with these metrics in place of its own."""
        frame = len(self)
        self._add_positions(frame, sample)
        if metrics:
            self.budget.spend(sum(len(v) if isinstance(v, list) else 1 for v in metrics.values()))
        self.metrics += ({} for _ in range(frame - len(self.metrics)))  # A script may shorten it.
        self.metrics.append(metrics or dict(sample.metrics))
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
        if not all(map(_is_finite, [sample.poses, *(p.positions for p in sample.deformables)])):
            self.note(Note("non-finite", "a position is not a finite number"))

    def mark(self, marks: Marks) -> None:
        """Add marks to the latest frame."""
        self.budget.spend(marks.points.size)
        drawn = self._marks.setdefault(marks.name, [])
        if drawn and drawn[0][1].kind != marks.kind:
            raise ReplayError(f'"{marks.name}" already names {drawn[0][1].kind}. Rename one.')
        drawn.append((self.latest_frame(marks.name), marks))

    def note(self, note: Note) -> None:
        """Keep the first note with this text, and the frame that it came in."""
        if (note.kind, note.text) not in self.notes:
            frame = None if note.kind == "undrawn" else max(len(self) - 1, 0)
            self.notes[note.kind, note.text] = structs.replace(note, frame=frame)

    def event(self, text: str) -> None:
        """Mark the latest frame. What goes on from frame to frame is one event, at its start."""
        frame, latest = self.latest_frame(text), self._latest_events
        if latest.get(text, -2) < frame - 1:
            if len(self.events) == MAX_EVENTS:
                raise ReplayError(
                    f'"{text}" is one more than the {MAX_EVENTS} events that a variant can have. '
                    "Chart what happens that often as a metric."
                )
            self.events.append(RunEvent(frame, text))
        latest[text] = frame

    def poses(self, start: int) -> list[Floats]:
        """The bodies × 7 of each frame from `start` on, as the engine had them."""
        track = self._body_q or self._poses
        if start == len(self) - 1:
            return [track.latest]
        return list(track.array(len(self))[start:]) if start < len(self) else []

    @property
    def awake(self) -> list[NDArray[np.bool_]]:
        """The flags of each frame that has them."""
        return list(self._awake.values())

    def times(self) -> Floats:
        """When each frame is shown: by the engine's clock, where it has one."""
        times = frame_times(np.array(self._clock), np.array(self._moved, dtype=bool), self._fps)
        regular = np.arange(len(self)) / self._fps
        return regular if self._snap and np.allclose(times, regular, 1e-10, 1e-9) else times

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

    def _reshaping(self, geometry: Geometry) -> Reshaping | None:
        shapes = sorted({shape for change in self._reshapings.values() for shape in change.shapes})
        if not shapes:
            return None
        stated = [geometry.shapes[shape] for shape in shapes]
        poses = np.tile(np.array([shape.pose for shape in stated], float), (len(self), 1, 1))
        sizes = np.tile(np.array([shape.size for shape in stated], float), (len(self), 1, 1))
        for frame, change in self._reshapings.items():
            columns = np.searchsorted(shapes, change.shapes)
            poses[frame, columns], sizes[frame, columns] = change.poses, change.sizes
        return Reshaping(tuple(shapes), poses, sizes)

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
            poses=self._poses.array(len(self)),
            metrics=columns_of(self.metrics, len(self)),
            events=tuple(self.events),
            awake=awake,
            deformables=tuple(
                replace(first, positions=track.array(len(self)))
                for first, track in self._deformables.values()
            ),
            marks=tuple(joined for joined in marks if len(joined.points)),
            recoloring=self._recoloring(geometry),
            reshaping=self._reshaping(geometry),
        )
