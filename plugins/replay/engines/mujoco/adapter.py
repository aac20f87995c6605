"""Samples of a MuJoCo model, in one world or many."""

from dataclasses import replace
from typing import Any

import mujoco
import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from replay.engines import health, layers, worlds
from replay.engines.adapter import Adapter, Options, Sample
from replay.engines.mujoco import scratch, shapes
from replay.engines.mujoco.contacts import draw_contacts
from replay.engines.mujoco.materials import Materials
from replay.engines.mujoco.metrics import Metrics
from replay.engines.mujoco.soft import SoftParts
from replay.engines.mujoco.states import States, World, troubles
from replay.errors import ReplayError
from replay.geometry import Floats, Geometry, Shape
from replay.header import Note
from replay.terms import STATIC, Camera

_COLORS = ("geom_rgba", "geom_matid", "site_rgba", "site_matid", "mat_rgba")
_DEFAULT_VIEW = (90, -45)


def _camera(model: Any) -> Camera | None:
    view = model.vis.global_
    chosen = (view.azimuth, view.elevation) != _DEFAULT_VIEW
    return Camera(round(view.azimuth, 3), round(view.elevation, 3)) if chosen else None


class MujocoAdapter(Adapter):
    """Reads a `mujoco.MjModel`, with its `MjData` or MuJoCo Warp's `Data`."""

    def __init__(self, model: Any, options: Options) -> None:
        self._model, self._options = model, options
        self._states, self._scratch = States(model), scratch.Scratch(model)
        self._metrics = Metrics(model) if options.auto_metrics else None
        self._contacts = options.overlays & {"contacts", "forces"}
        self._count = 0  # Of the state's worlds, once a state has come.
        self._worlds = [0]
        self._offsets: Floats = np.zeros((1, 3))
        self._read_model()
        super().__init__(self._tiled())
        self.camera = _camera(model)
        self.quantities = self._metrics.quantities if self._metrics else {}

    def _bytes(self, names: tuple[str, ...]) -> list[bytes]:
        return [getattr(self._model, name).tobytes() for name in names]

    def _read_model(self) -> None:
        materials = Materials(self._model)
        self._solids = shapes.Solids(self._model, materials, self._options.overlays)
        self._soft = SoftParts(self._model, materials, self._options.overlays)
        self._notes = [*self._solids.notes, *self._soft.notes]
        for name in materials.with_other_maps():
            text = f'of the textures of the material "{name}", only its colour is drawn.'
            self._notes.append(Note("undrawn", text))
        self._seen_colors, self._seen_forms = self._bytes(_COLORS), self._bytes(shapes.FORMS)
        self._reshaped = False

    def _prefix(self, world: int) -> str:
        return f"world {world}/" if len(self._worlds) > 1 else ""

    def _tiled(self) -> Geometry:
        """The geometry of all the kept worlds."""
        model, overlays = self._model, self._options.overlays
        names = shapes.body_names(model)
        firsts = [place * len(names) for place in range(len(self._worlds))]
        copies: list[list[Shape]] = [
            worlds.in_each_world(shape, self._offsets)
            if shape.body == STATIC
            else [replace(shape, body=first + shape.body) for first in firsts]
            for shape in self._solids.shapes
        ]
        self._copies = np.array([len(made) for made in copies], dtype=int)
        self._colors = np.repeat(self._solids.colors(), self._copies, axis=0)
        joints = shapes.joints(model) if "joints" in overlays else []
        return layers.assemble(
            [self._prefix(world) + name for world in self._worlds for name in names],
            [shape for made in copies for shape in made],
            [structs.replace(j, body=first + j.body) for first in firsts for j in joints],
            shapes.centers(model) * len(firsts) if "com" in overlays else [],
            self._soft.looks,
        )

    def _start(self, state: Any, count: int) -> None:
        """Scripts often adjust the model until just before their first frame."""
        self._worlds, notes = worlds.pick_worlds(self._options.worlds, count)
        if self._bytes(_COLORS + shapes.FORMS) != self._seen_colors + self._seen_forms:
            self._read_model()
        self._notes += notes
        if len(self._worlds) > 1:
            boxes = []
            for world in self._states.read(state, scratch.POSE_INPUTS, self._worlds):
                self._scratch.load(world.time, world.fields)
                poses = self._scratch.poses()
                boxes.append(worlds.bounds(self._solids.shapes, poses, poses[:, :3]))
            self._offsets = worlds.grid_offsets(np.array(boxes))
        if getattr(getattr(state.qpos, "device", None), "is_cuda", False):
            self.device = state.qpos.device.name
        self.geometry, self._count = self._tiled(), count

    def _follow_model(self) -> None:
        if (colors := self._bytes(_COLORS)) != self._seen_colors:
            self._seen_colors = colors
            self._colors = np.repeat(self._solids.colors(), self._copies, axis=0)
        if not self._reshaped and (forms := self._bytes(shapes.FORMS)) != self._seen_forms:
            notes = self._solids.reshaped()
            self._seen_forms, self._reshaped = forms, bool(notes)
            self._notes += notes

    def _world(self, state: Any, world: World, place: int) -> Sample:
        model, own, offset = self._model, self._scratch, self._offsets[place]
        own.load(world.time, world.fields)
        poses = own.poses()
        poses[:, :3] += offset
        # MuJoCo itself would notice this only at the next step.
        if not np.abs(own.data.qpos).max(initial=0) < mujoco.mjMAXVAL:
            return Sample(poses, notes=(health.DIVERGED,))
        metrics = self._metrics if place == 0 else None
        solved = None
        if self._contacts or (metrics and metrics.has_sensors):
            if not scratch.has_callbacks() and own.solve():
                solved = own.data
            else:  # The script's own results, from the start of its last step.
                solved = state if isinstance(state, mujoco.MjData) else None
                own.load(world.time, world.fields)
        if (self._soft.present or metrics) and solved is not own.data:
            own.place_soft_parts()
        parts, marks = self._soft.draw(own.data, offset, self._prefix(self._worlds[place]))
        if self._contacts and solved is not None:
            marks += draw_contacts(model, solved, self._contacts, offset)
        sensors = np.full(model.nsensordata, np.nan) if solved is None else solved.sensordata
        values = metrics.read(own, sensors) if metrics else {}
        return Sample(poses, deformables=tuple(parts), marks=tuple(marks), metrics=values)

    def sample(self, state: Any) -> Sample:
        count = self._states.count_worlds(state)
        if not self._count:
            self._start(state, count)
        elif count != self._count:
            raise ReplayError(f"the state has {count} worlds, and the first had {self._count}.")
        self._follow_model()
        names = scratch.inputs(state, dynamics=bool(self._contacts or self._metrics))
        read = self._states.read(state, names, self._worlds)
        each = [self._world(state, world, place) for place, world in enumerate(read)]
        awake = [world.awake for world in read if world.awake is not None]
        notes = (note for sample in each for note in sample.notes)
        poses: Floats = np.concatenate([sample.poses for sample in each])
        return Sample(
            poses,
            read[0].time,
            np.concatenate(awake) if awake else None,
            tuple(part for sample in each for part in sample.deformables),
            tuple(marks for sample in each for marks in sample.marks),
            self._colors,
            each[0].metrics,
            (*self._notes, *troubles(state, self._worlds), *notes),
        )

    def kept(self, flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
        if len(flags) != self._count * self._model.nbody:
            return flags
        return flags.reshape(self._count, -1)[self._worlds, 1:].ravel()
