"""One model in one layer of a viewer, with all that is drawn beside it."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from replay.capture.cameras import orbiting
from replay.capture.captured_run import CapturedRun
from replay.data.common_types import Camera
from replay.data.geometry import Geometry
from replay.data.header import Note
from replay.data.tracks import Marks
from replay.engines.common import layers
from replay.engines.common.drawn_run import DrawnRun
from replay.engines.newton.capture.camera import FlyingCamera
from replay.record.adapter import Sample

MAX_UNASKED_CONTACTS = 200
"""Past this many in a frame, contacts outweigh the run, and are kept only if they are on show."""
PARTICLES = "/model/particles"
_MODEL = "model"


@dataclass(frozen=True)
class Switches:
    """The viewer's `show_*` settings that bear on a recording."""

    visual: bool
    collision: bool
    contacts: bool
    particles: bool


class ViewerLayer(DrawnRun):
    """Gathers what is logged, and makes a frame of it at each `end_frame`.

    Attributes:
        adapter: Reads the model, once a state of it has been logged.
        state: The latest state, as a sample.
        scalars: The latest value of each.
        logged: Whether anything has been logged since the last frame.
        place: Where its layer stands. Layers in one place are drawn over one another.
    """

    def __init__(self, name: str, fps: float) -> None:
        super().__init__(name, fps)
        self.adapter: Any = None
        self.state: Sample | None = None
        self.scalars: dict[str, float] = {}
        self.notes: dict[Note, None] = {}
        self.logged = False
        self.place: tuple[float, ...] = ()
        self._logs: list[tuple[dict[str, float], tuple[Marks, ...]]] = []
        self._contacts: tuple[Marks, ...] = ()
        self._too_many_contacts = False
        self._switches = Switches(True, False, False, False)

    def log_contacts(self, source: Any, on_show: bool) -> None:
        """Keep the contacts of the latest state."""
        if self.state is not None and (on_show or not self._too_many_contacts):
            self._contacts = self.adapter.contacts(source)
            crowded = any(len(marks.points) > MAX_UNASKED_CONTACTS for marks in self._contacts)
            self._too_many_contacts |= crowded

    def _camera(self, camera: FlyingCamera, sample: Sample) -> Camera | None:
        eye, ahead = self.upright(np.array([camera.pos, camera.pos + camera.get_front()]))
        parts = (part.positions for part in sample.deformables)
        drawn = (marks.points.reshape(-1, 3) for marks in sample.marks)
        things = np.vstack([sample.poses[:, :3], *parts, *drawn])
        subject = (things.min(axis=0) + things.max(axis=0)) / 2 if len(things) else np.zeros(3)
        if camera.pivot is not None:
            subject = self.upright(camera.pivot)
        return orbiting(eye, ahead - eye, subject, camera.fov)

    def _sample(self) -> Sample:
        sample, drawings = self.state or Sample(np.empty((0, 7))), self.drawings
        stand_ins = drawings.surfaces or any(s.kind == "points" for s in drawings.strokes.values())
        if PARTICLES in drawings.strokes or (stand_ins and not self._switches.particles):
            solid = (
                p for p in sample.deformables if p.triangles is not None or p.edges is not None
            )
            sample = replace(sample, deformables=tuple(solid), marks=())
        # Newton's viewers draw no tendons either, so its scripts do that themselves.
        lines = any(stroke.kind == "lines" for stroke in drawings.strokes.values())
        notes = (note for note in sample.notes if not (lines and "tendons" in note.text))
        return replace(sample, notes=(*notes, *self.notes))

    def restart(self) -> None:
        super().restart()
        self._logs = []

    def end_frame(self, now: float, camera: FlyingCamera, switches: Switches) -> None:
        """Make a frame of all that is on show."""
        self._switches, self.logged = switches, False
        self.turn = self.adapter and self.adapter.layout.turn
        contacts = sum(marks.points.size for marks in self._contacts) * switches.contacts
        self.commit(now, self._sample(), contacts)
        if self.run.camera is None and camera.placed:
            self.run.camera = self._camera(camera, self.run.samples[-1])
        self._logs[len(self.run.samples) - 1 :] = [(dict(self.scalars), self._contacts)]
        self._contacts = ()

    def _geometry(self, unasked: set[str]) -> Geometry:
        geometry: Geometry = self.adapter.geometry if self.state is not None else Geometry()
        hidden = [*geometry.hidden, *sorted(unasked)]
        if self._switches.collision:
            hidden = [layer for layer in hidden if layer != layers.COLLISION]
        if not self._switches.visual:
            shapes = tuple(replace(shape, layer=shape.layer or _MODEL) for shape in geometry.shapes)
            geometry, hidden = replace(geometry, shapes=shapes), [*hidden, _MODEL]
        return replace(geometry, hidden=tuple(hidden))

    def with_model(self) -> CapturedRun:
        """The run so far, with everything in its place."""
        on_show = self._switches.contacts
        with_contacts = on_show or not self._too_many_contacts
        contacts = [touching if with_contacts else () for _, touching in self._logs]
        geometry = self._geometry({m.layer for c in contacts for m in c if not on_show})
        # Frames from before the first state show the model as it first was.
        first = next((s for s in self.run.samples if len(s.poses)), None)
        samples = [
            replace(
                sample,
                poses=first.poses if first and not len(sample.poses) else sample.poses,
                marks=(*sample.marks, *touching),
                metrics=scalars if self.scalars else sample.metrics,
            )
            for sample, (scalars, _), touching in zip(
                self.run.samples, self._logs, contacts, strict=True
            )
        ]
        run = self.finished(geometry, samples)
        if self.adapter is not None:
            run.adapter.device = self.adapter.device
            run.adapter.quantities = {} if self.scalars else self.adapter.quantities
        return run
