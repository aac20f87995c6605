"""Frames that arrive at the script's own pace, and the recording that they make."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from replay.core.errors import ReplayError
from replay.data.common_types import Camera
from replay.data.drift import with_drift
from replay.data.header import Note
from replay.data.recording import Recording
from replay.data.tracks import Variant
from replay.format.limits import MAX_FRAMES, check_length
from replay.record.adapter import Adapter, Sample
from replay.record.run import Role, Run

DEFAULT_SECONDS = 10.0
DEFAULT_FPS = 60
FASTEST_FPS = 120
"""Of a script that draws its own frames."""
FEW_RUNS = 8
"""As many are always kept. More are, until all hold `MAX_TOTAL_VALUES` or number `MAX_RUNS`."""
MAX_RUNS = 250
MAX_TOTAL_VALUES = 5_000_000
MAX_VALUES = 30_000_000
"""Numbers in one run. Far below a replay's limit, as these are held in memory more than once."""

_TOO_LARGE = Note(
    "truncated", f"cut short at {MAX_VALUES:,} numbers. Lower `seconds`, `fps` or `worlds`"
)
_TOO_LONG = Note("truncated", f"cut short at {MAX_FRAMES:,} frames. Lower `seconds` or `fps`")
STILL = Note(
    "undrawn",
    "nothing moves in this run. Step the model, or show it in more than one pose. For a still, "
    "give its file as `model`, or use a Recorder.",
)


def check_room(seconds: float, fps: float, sample: Sample) -> None:
    """Refuse a run that is sure to pass a limit, if each of its frames is like `sample`."""
    frames, values = check_length(seconds, fps), _values(sample)
    if frames * values > MAX_VALUES:
        raise ReplayError(
            f"{seconds:,g} seconds at {fps:,g} fps are {frames:,} frames of {values:,} numbers, "
            f"and a run with no Recorder holds {MAX_VALUES // values:,} such frames. Lower the "
            "seconds or the fps."
        )


def moves(variant: Variant) -> bool:
    """Whether any frame looks different from the first."""
    if variant.reshaping is not None:
        return True
    tracks = [variant.poses, *(part.positions for part in variant.deformables)]
    tracks += [variant.recoloring.colors] if variant.recoloring else []
    for marks in variant.marks:
        if np.ptp(marks.counts):
            return True
        each = (array for array in (marks.points, marks.colors) if array is not None and array.size)
        tracks += [array.reshape(len(marks.counts), -1) for array in each]
    return any(not (np.ptp(track, axis=0) < 1e-9).all() for track in tracks)


def _values(sample: Sample) -> int:
    points = sum(part.positions.size for part in sample.deformables)
    points += 10 * len(sample.reshaping.shapes) if sample.reshaping else 0
    return sample.poses.size + points + sum(marks.points.size for marks in sample.marks)


class CapturedRun:
    """One run of one model.

    Attributes:
        name: What to call it, if the script gives a hint.
        samples: Its frames, each with its time since the first.
        due: The time of the next frame on the grid.
        camera: The script's own point of view.
        ghost: Whether it is drawn over the run before it.
        values: How many numbers it holds.
        full: Whether it has no room for more.
    """

    def __init__(self, name: str, adapter: Adapter, fps: float) -> None:
        self.name, self.adapter = name, adapter
        self.samples: list[Sample] = []
        self.due = 0.0
        self.camera: Camera | None = None
        self.ghost = False
        self.full = False
        self._fps = fps
        self._off_grid = False
        self.values = 0

    @property
    def time(self) -> float:
        """The time of the last frame."""
        return (self.samples[-1].time or 0.0) if self.samples else 0.0

    def keep(self, sample: Sample, time: float, slack: float = 1e-6, extra: int = 0) -> None:
        """Add a frame. One that comes over `slack` early stays only until another comes.

        `extra` is the count of numbers that are kept for this frame outside the sample.
        """
        again = bool(self.samples) and time <= self.time + 1e-9
        if again or self._off_grid:
            self.samples.pop()
        else:
            self.values += _values(sample) + extra
        if not again:
            self._off_grid = time < self.due - slack
            self.due = (math.floor((time + slack) * self._fps) + 1) / self._fps
        large = self.values > MAX_VALUES
        self.full = large or len(self.samples) + 1 >= MAX_FRAMES
        notes = (*sample.notes, _TOO_LARGE if large else _TOO_LONG) if self.full else sample.notes
        self.samples.append(replace(sample, time=time, notes=notes))


def _labels(runs: Sequence[CapturedRun]) -> list[str]:
    names = [run.name or ("run" if len(runs) > 1 else "default") for run in runs]
    repeated = {name for name, count in Counter(names).items() if count > 1}
    return [f"{name} {n}" if name in repeated else name for n, name in enumerate(names, 1)]


def _pace(run: CapturedRun) -> float:
    gaps = np.diff([sample.time or 0.0 for sample in run.samples])
    return float(f"{1 / np.median(gaps):.6g}") if len(gaps) else DEFAULT_FPS


def assemble(
    runs: Sequence[CapturedRun], fps: float | None, notes: Sequence[Note] = ()
) -> Recording:
    """The recording in which each run is a variant. With no `fps`, it has the script's own."""
    fps = fps or _pace(runs[0])
    variants, slot = [], -1
    found: list[Note] = []
    for run, label in zip(runs, _labels(runs), strict=True):
        ghost = run.ghost and slot >= 0
        slot += not ghost
        recorded = Run(Role(label, slot, ghost), run.adapter, fps)
        for sample in run.samples:
            recorded.timeline.add(sample)
        variants.append(replace(recorded.variant(), camera=run.camera or run.adapter.camera))
        found += recorded.notes()
    known = {name: how for run in runs for name, how in run.adapter.quantities.items()}
    gpus = (run.adapter.device for run in runs if run.adapter.device != "cpu")
    return Recording(
        fps=int(fps) if float(fps).is_integer() else fps,
        device=next(gpus, "cpu"),
        quantities={name: known[name] for v in variants for name in v.metrics if name in known},
        notes=(*found, *notes),
        variants=with_drift(variants),
    )
