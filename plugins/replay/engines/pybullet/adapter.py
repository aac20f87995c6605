"""The adapter for a PyBullet client. Its state is the client itself."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from replay.core.wording import free_name
from replay.data.common_types import IDENTITY, STATIC
from replay.data.geometry import Floats, Geometry, Shape
from replay.data.header import Note
from replay.data.tracks import Deformable, Marks, Reshaping
from replay.data.transforms import as_pose, as_rgba, compose, rotate
from replay.engines.common.contacts import contact_points, force_arrows
from replay.engines.common.drawn_run import TURNS
from replay.engines.pybullet import metrics
from replay.engines.pybullet.bodies import BulletBody
from replay.engines.pybullet.shapes import colors_of, shapes_of
from replay.engines.pybullet.soft import SoftSurface
from replay.engines.pybullet.world import BodyNotes, BulletWorld
from replay.record.adapter import Adapter, Options, Sample

_CLEAR = (0.5, 0.5, 0.5, 0.0)
_NOT_DRAWN = frozenset({"joints", "com", "sites", "collision"})


@dataclass(eq=False)
class _BodySlot:
    """A body's place in the recording.

    Attributes:
        row: That of its base among the poses. None while it is scenery, which stands at `origin`.
        shapes: By their index, its shapes on its own links, each with its row of the visuals.
    """

    body: BulletBody
    name: str
    origin: Floats
    row: int | None = None
    shapes: dict[int, tuple[Shape, int]] = field(default_factory=dict)
    recolorings: int = -1
    surface: SoftSurface | None = None


class BulletAdapter(Adapter):
    """Reads all the bodies of a world.

    Args:
        grows: Whether later samples may have more bodies and shapes. `completed` evens them out.
    """

    counts_steps = True

    def __init__(self, world: BulletWorld, options: Options, *, grows: bool = False) -> None:
        super().__init__(Geometry())
        self._world, self._options, self._grows = world, options, grows
        self._entries: dict[BodyNotes, _BodySlot] = {}
        self._polled: list[_BodySlot] = []
        self._names: dict[str, None] = {}
        self._shapes: list[Shape] = []
        self._first_poses = self._poses = np.empty((0, 7))
        self._colors = np.empty((0, 4))
        self._notes: dict[Note, None] = {}
        self._revision, self._began, self._terrain_changes = -1, -1.0, 0
        self._metrics: metrics.BulletMetrics | None = None
        self.turn = np.array(IDENTITY, float)

    def _undrawn(self, text: str) -> None:
        self._notes[Note("undrawn", text)] = None

    def _begin(self) -> None:
        world, physics = self._world, self._world.api.getPhysicsEngineParameters()
        self._began, self._terrain_changes = world.time, world.terrain_changes
        x, y, z = (physics[f"gravityAcceleration{axis}"] for axis in "XYZ")
        y_up = world.y_up or (y < 0 and not x and not z)
        self.turn = TURNS[1] if y_up else self.turn
        self._take_in(may_grow=True)
        bodies = [entry.body for entry in self._polled]
        if self._options.auto_metrics:
            self._metrics = metrics.BulletMetrics(bodies, world.api, 1 if y_up else 2)
            self.quantities = self._metrics.quantities
        moving = [shape.radius for shape in self._shapes if shape.body != STATIC]
        self._size = float(np.median(moving)) if moving else 0.1
        weight = np.mean([body.mass for body in bodies if body.mass] or 1) * (
            np.hypot(y, z) or 9.81
        )
        self._metres_per_newton = 2 * self._size / weight
        for overlay in sorted(self._options.overlays & _NOT_DRAWN):
            self._undrawn(f'the overlay "{overlay}", which PyBullet does not have')

    def _add(self, notes: BodyNotes) -> _BodySlot:
        body = BulletBody(notes, self._world)
        name = free_name(body.name, self._names) if not body.is_scenery else body.name
        entry = self._entries[notes] = _BodySlot(body, name, np.array([IDENTITY], float))
        if body.is_soft:
            entry.surface = SoftSurface(notes, self._world)
            entry.name = f"{name} {len(self._entries)}"
            return entry
        if body.hides_links:
            self._undrawn(
                f'the links of "{name}", whose poses PyBullet does not tell. Load it without '
                "useMaximalCoordinates"
            )
        entry.origin = compose(self.turn, body.poses())
        for row, shape in enumerate(shapes_of(notes, body.visuals(), body.links, self._world)):
            if isinstance(shape, str):
                self._undrawn(shape)
                continue
            entry.shapes[len(self._shapes)] = shape, row
            pose = as_pose(compose(entry.origin[0], np.array(shape.pose)))
            self._shapes.append(replace(shape, body=STATIC, pose=pose))
        if not body.is_scenery:
            self._give_rows(entry)
        return entry

    def _give_rows(self, entry: _BodySlot) -> None:
        entry.row = row = len(self._names)
        for link, name in entry.body.links.items():
            whole = f"{entry.name}/{name}" if name in self._names else name
            self._names[free_name(entry.name if link < 0 else whole, self._names)] = None
        for index, (shape, _) in entry.shapes.items():
            self._shapes[index] = replace(shape, body=row + 1 + shape.body)
        self._first_poses = np.vstack([self._first_poses, entry.origin])
        self._poses = np.vstack([self._poses, entry.origin])

    def _take_in(self, *, may_grow: bool) -> None:
        """Catch up with the bodies that have come, gone or changed colour."""
        self._revision, present = self._world.revision, []
        for notes in self._world.bodies():
            if notes in self._entries or may_grow:
                present.append(self._entries.get(notes) or self._add(notes))
            else:
                self._undrawn("bodies that were added after the variant's first frame")
        before, self._colors = self._colors, np.tile(_CLEAR, (len(self._shapes), 1))
        for entry in present:
            indices = list(entry.shapes)
            if entry.recolorings == entry.body.notes.recolorings:
                self._colors[indices] = before[indices]
                continue
            entry.recolorings = entry.body.notes.recolorings
            colors = colors_of(entry.body.visuals())
            for index, (shape, row) in entry.shapes.items():
                is_plain = np.isnan(colors[row, 0]) and shape.material is not None
                self._colors[index] = (1, 1, 1, 1) if is_plain else colors[row]
                if index >= len(before):
                    entry.shapes[index] = replace(shape, color=as_rgba(self._colors[index])), row
                    self._shapes[index] = replace(
                        self._shapes[index], color=entry.shapes[index][0].color
                    )
        self._polled = [e for e in present if not e.body.is_scenery or e.body.notes.placed]
        self.geometry = Geometry(tuple(self._names), tuple(self._shapes))

    def _moved_scenery(self, moved: list[tuple[_BodySlot, Floats]]) -> Reshaping | None:
        """Where the number of bodies is fixed, scenery moves as shapes do on their body."""
        found = sorted(
            (index, compose(pose, np.array(shape.pose)).tolist(), shape.size)
            for entry, pose in moved
            for index, (shape, _) in entry.shapes.items()
        )
        if not found:
            return None
        indices, poses, sizes = zip(*found, strict=True)
        return Reshaping(indices, np.array(poses), np.array(sizes))

    def _marks(self) -> tuple[Marks, ...]:
        overlays = self._options.overlays
        if not overlays & {"contacts", "forces"}:
            return ()
        points, forces = (rotate(self.turn, each) for each in metrics.contacts(self._world.api))
        drawn = {
            "contacts": contact_points(points, self._size / 8),
            "forces": force_arrows(points, forces * self._metres_per_newton),
        }
        return tuple(marks for name, marks in drawn.items() if name in overlays)

    def sample(self, state: Any) -> Sample:
        if self._revision < 0:
            self._begin()
        elif self._revision != self._world.revision:
            self._take_in(may_grow=self._grows)
        if self._world.terrain_changes != self._terrain_changes:
            self._undrawn("the new heights of a height field")
        moved, parts, poses = [], [], []
        rows: list[int] = []
        for entry in self._polled:
            if entry.surface:
                points = rotate(self.turn, entry.surface.points())
                color = next(map(as_rgba, colors_of(entry.body.visuals())), None)
                parts.append(
                    Deformable(entry.name, points, 0, entry.surface.triangles, color=color)
                )
                continue
            now = entry.body.poses()
            if entry.row is None:
                if np.array_equal(upright := compose(self.turn, now), entry.origin):
                    continue
                if not self._grows:
                    moved.append((entry, upright[0]))
                    continue
                self._give_rows(entry)
                self.geometry = Geometry(tuple(self._names), tuple(self._shapes))
            rows += range(entry.row or 0, (entry.row or 0) + len(now))
            poses.append(now)
        if rows:
            self._poses[rows] = compose(self.turn, np.vstack(poses))
        return Sample(
            self._poses.copy(),
            self._world.time - self._began,
            deformables=tuple(parts),
            marks=self._marks(),
            colors=self._colors,
            metrics=self._metrics.read([e.body for e in self._polled]) if self._metrics else {},
            notes=tuple(self._notes),
            reshaping=self._moved_scenery(moved),
        )

    def completed(self, samples: list[Sample]) -> list[Sample]:
        """The samples with all the bodies and shapes of the last. Those to come are clear."""
        colors: dict[int, Floats] = {}
        for own in (sample.colors for sample in samples if sample.colors is not None):
            if id(own) not in colors:
                colors[id(own)] = np.vstack(
                    [own, np.tile(_CLEAR, (len(self._shapes) - len(own), 1))]
                )
        return [
            replace(
                sample,
                poses=np.vstack([sample.poses, self._first_poses[len(sample.poses) :]]),
                colors=colors[id(sample.colors)],
            )
            for sample in samples
        ]
