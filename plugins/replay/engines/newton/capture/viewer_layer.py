"""One model in one layer of a viewer, with all that is drawn beside it."""

from copy import copy
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from replay.capture.cameras import orbiting
from replay.capture.captured_run import CapturedRun
from replay.capture.marks import marks_of
from replay.data.common_types import Camera
from replay.data.geometry import Floats, Geometry
from replay.data.header import Note
from replay.data.tracks import Marks
from replay.engines.common import layers
from replay.engines.newton.capture.camera import FlyingCamera
from replay.engines.newton.capture.drawings import Drawings, Instances, Surface
from replay.engines.newton.capture.extras import add_instances, add_surfaces, label_of
from replay.record.adapter import Adapter, Sample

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


@dataclass(frozen=True)
class _Frame:
    surfaces: dict[str, Surface]
    instances: dict[str, Instances]
    scalars: dict[str, float]
    contacts: tuple[Marks, ...]


class _Finished(Adapter):
    def sample(self, state: Sample) -> Sample:
        return state


class ViewerLayer:
    """Gathers what is logged, and makes a frame of it at each `commit`.

    Attributes:
        adapter: Reads the model, once a state of it has been logged.
        state: The latest state, as a sample.
        scalars: The latest value of each.
        logged: Whether anything has been logged since the last frame.
        place: Where its layer stands. Layers in one place are drawn over one another.
    """

    def __init__(self, name: str, fps: float) -> None:
        self.adapter: Any = None
        self.state: Sample | None = None
        self.drawings = Drawings()
        self.scalars: dict[str, float] = {}
        self.notes: dict[Note, None] = {}
        self.logged = False
        self.place: tuple[float, ...] = ()
        self.take = CapturedRun(name, _Finished(Geometry()), fps)
        self._frames: list[_Frame] = []
        self._contacts: tuple[Marks, ...] = ()
        self._too_many_contacts = False
        self._began_at: float | None = None
        self._switches = Switches(True, False, False, False)

    def log_contacts(self, source: Any, on_show: bool) -> None:
        """Keep the contacts of the latest state."""
        if self.state is not None and (on_show or not self._too_many_contacts):
            self._contacts = self.adapter.contacts(source)
            crowded = any(len(marks.points) > MAX_UNASKED_CONTACTS for marks in self._contacts)
            self._too_many_contacts |= crowded

    def _upright(self, points: Floats) -> Floats:
        if self.adapter is None:
            return points
        turned: Floats = self.adapter.layout.points(points.reshape(-1, 3))
        return turned.reshape(points.shape)

    def _camera(self, camera: FlyingCamera, sample: Sample) -> Camera | None:
        eye, ahead = self._upright(np.array([camera.pos, camera.pos + camera.get_front()]))
        parts = (part.positions for part in sample.deformables)
        drawn = (marks.points.reshape(-1, 3) for marks in sample.marks)
        things = np.vstack([sample.poses[:, :3], *parts, *drawn])
        subject = (things.min(axis=0) + things.max(axis=0)) / 2 if len(things) else np.zeros(3)
        if camera.pivot is not None:
            subject = self._upright(camera.pivot)
        return orbiting(eye, ahead - eye, subject, camera.fov)

    def _sample(self) -> Sample:
        sample, drawings = self.state or Sample(np.empty((0, 7))), self.drawings
        stand_ins = drawings.surfaces or any(s.kind == "points" for s in drawings.strokes.values())
        if PARTICLES in drawings.strokes or (stand_ins and not self._switches.particles):
            solid = (
                p for p in sample.deformables if p.triangles is not None or p.edges is not None
            )
            sample = replace(sample, deformables=tuple(solid), marks=())
        marks = list(sample.marks)
        for name, stroke in drawings.strokes.items():
            points = self._upright(stroke.points)
            marks += marks_of(label_of(name), stroke.kind, points, stroke.colors, stroke.radii)
        # Newton's viewers draw no tendons either, so its scripts do that themselves.
        lines = any(stroke.kind == "lines" for stroke in drawings.strokes.values())
        notes = (note for note in sample.notes if not (lines and "tendons" in note.text))
        return replace(sample, marks=tuple(marks), notes=(*notes, *self.notes))

    def commit(self, now: float, camera: FlyingCamera, switches: Switches) -> None:
        """Make a frame of all that is on show."""
        self._switches, self.logged = switches, False
        take, drawings, sample = self.take, self.drawings, self._sample()
        if self._began_at is None:
            self._began_at = now
        if take.camera is None and camera.placed:
            take.camera = self._camera(camera, sample)
        surfaces = {
            n: replace(s, points=self._upright(s.points)) for n, s in drawings.surfaces.items()
        }
        instances = dict(drawings.instances)
        if self.adapter is not None:
            turn = self.adapter.layout.poses
            instances = {name: replace(b, poses=turn(b.poses)) for name, b in instances.items()}
        values = sum(surface.points.size for surface in surfaces.values())
        values += sum(batch.poses.size for batch in instances.values())
        values += sum(marks.points.size for marks in self._contacts) * switches.contacts
        take.keep(sample, now - self._began_at, extra=values)
        self._frames[len(take.samples) - 1 :] = [
            _Frame(surfaces, instances, dict(self.scalars), self._contacts)
        ]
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

    def finished(self) -> CapturedRun:
        """The take so far, with everything in its place."""
        on_show, frames = self._switches.contacts, self._frames
        with_contacts = on_show or not self._too_many_contacts
        contacts = [frame.contacts if with_contacts else () for frame in frames]
        geometry = self._geometry({m.layer for c in contacts for m in c if not on_show})
        # Frames from before the first state show the model as it first was.
        first = next((s for s in self.take.samples if len(s.poses)), None)
        samples = [
            replace(
                sample,
                poses=first.poses if first and not len(sample.poses) else sample.poses,
                marks=(*sample.marks, *touching),
                metrics=frame.scalars if self.scalars else sample.metrics,
            )
            for sample, frame, touching in zip(self.take.samples, frames, contacts, strict=True)
        ]
        geometry, samples = add_instances(geometry, samples, [f.instances for f in frames])
        geometry, samples = add_surfaces(geometry, samples, [f.surfaces for f in frames])
        take = copy(self.take)
        take.adapter, take.samples = _Finished(geometry), samples
        if self.adapter is not None:
            take.adapter.device = self.adapter.device
            take.adapter.quantities = {} if self.scalars else self.adapter.quantities
        return take
