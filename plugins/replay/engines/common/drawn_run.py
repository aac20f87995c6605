"""A run that is drawn call by call, as viewers and renderers see one."""

from copy import copy
from dataclasses import replace
from typing import Any

import numpy as np

from replay.capture.captured_run import CapturedRun
from replay.capture.marks import marks_of
from replay.data.geometry import Floats, Geometry
from replay.data.transforms import compose, rotate
from replay.engines.common.drawings import Drawings
from replay.engines.common.drawn_shapes import add_instances, add_surfaces, label_of
from replay.record.adapter import Adapter, Sample

_HALF = np.sqrt(0.5)
TURNS = {0: np.array([0, 0, 0, 0, -_HALF, 0, _HALF]), 1: np.array([0, 0, 0, _HALF, 0, 0, _HALF])}
"""By the up axis, where that is x or y, the quarter turn that takes it to z."""


class _Sampled(Adapter):
    def sample(self, state: Sample) -> Sample:
        return state


class DrawnRun:
    """Makes a frame of its `drawings` at each `commit`.

    Attributes:
        turn: One of `TURNS`, where the drawings' up is not z.
    """

    def __init__(self, name: str, fps: float) -> None:
        self.drawings = Drawings()
        self.turn: Floats | None = None
        self.run = CapturedRun(name, _Sampled(Geometry()), fps)
        self._fps = fps
        self._frames: list[Drawings] = []
        self._began_at: float | None = None

    def restart(self) -> None:
        """Begin a new run, with all that is on show."""
        self.run = CapturedRun(self.run.name, _Sampled(Geometry()), self._fps)
        self._frames, self._began_at = [], None

    def upright(self, points: Floats) -> Floats:
        """Points of the drawings, in the recording's frame."""
        return points if self.turn is None else rotate(self.turn, points)

    def commit(self, now: float, sample: Sample | None = None, extra: int = 0) -> None:
        """Keep all that is on show, on top of a model's `sample` and `extra` more numbers."""
        sample, drawings = sample or Sample(np.empty((0, 7))), self.drawings
        self._began_at = now if self._began_at is None else self._began_at
        marks = list(sample.marks)
        for name, stroke in drawings.strokes.items():
            points = self.upright(stroke.points)
            marks += marks_of(label_of(name), stroke.kind, points, stroke.colors, stroke.radii)
        frame = Drawings({}, dict(drawings.surfaces), dict(drawings.instances))
        if self.turn is not None:
            for name, surface in frame.surfaces.items():
                frame.surfaces[name] = replace(surface, points=self.upright(surface.points))
            for name, batch in frame.instances.items():
                frame.instances[name] = replace(batch, poses=compose(self.turn, batch.poses))
        extra += sum(surface.points.size for surface in frame.surfaces.values())
        extra += sum(batch.poses.size for batch in frame.instances.values())
        self.run.keep(replace(sample, marks=tuple(marks)), now - self._began_at, extra=extra)
        self._frames[len(self.run.samples) - 1 :] = [frame]

    def finished(self, geometry: Geometry | None = None, samples: Any = None) -> CapturedRun:
        """The run so far, with the drawings beside a model's `geometry`, in these `samples`."""
        run, frames = copy(self.run), self._frames
        geometry, samples = geometry or Geometry(), samples or run.samples
        geometry, samples = add_instances(geometry, samples, [f.instances for f in frames])
        geometry, run.samples = add_surfaces(geometry, samples, [f.surfaces for f in frames])
        run.adapter = _Sampled(geometry)
        return run
