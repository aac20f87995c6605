"""Samples of a MuJoCo model, in one world or many."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import mujoco
import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from replay.core.errors import ReplayError
from replay.data.common_types import Camera
from replay.data.geometry import Floats, Geometry
from replay.data.header import Note
from replay.engines.common import layers, worlds
from replay.engines.mujoco import health, scratch, shapes
from replay.engines.mujoco.cameras import named_cameras
from replay.engines.mujoco.contacts import draw_contacts
from replay.engines.mujoco.host_state import HostState
from replay.engines.mujoco.materials import Materials
from replay.engines.mujoco.meshes import Meshes
from replay.engines.mujoco.metrics import MujocoMetrics
from replay.engines.mujoco.soft import SoftParts
from replay.engines.mujoco.states import States, World, troubles
from replay.engines.mujoco.tiling import Tiling
from replay.engines.mujoco.varied import VariedModel
from replay.record.adapter import Adapter, Options, Sample

_DEFAULT_VIEW = (90, -45)


def _camera(model: Any) -> Camera | None:
    view = model.vis.global_
    chosen = (view.azimuth, view.elevation) != _DEFAULT_VIEW
    return Camera(round(view.azimuth, 3), round(view.elevation, 3)) if chosen else None


class MujocoAdapter(Adapter):
    """Reads a `mujoco.MjModel`, with any kind of state that `States` takes.

    `changes` are fields to use in place of the model's, each with a row for one world or for all.
    `settled` may be set once no script can change the model any more, which saves looking.
    """

    def __init__(self, model: Any, options: Options, changes: dict[str, Any] | None = None) -> None:
        self._changes, self.settled = changes, False
        self._numbers: Sequence[int] | None = None
        self.notes: list[Note] = []
        self._model, self._options = model, options
        self._states = States(model)
        self._contacts = options.overlays & {"contacts", "forces"}
        self._dynamics = bool(self._contacts or options.auto_metrics)
        self._varied: VariedModel | None = None
        self._count = 0  # Of the state's worlds, once a state has come.
        self._worlds = [0]
        self._offsets: Floats = np.zeros((1, 3))
        self._use(model)
        self._read_model()
        super().__init__(self._tiled())
        self.camera = _camera(model)
        self.quantities = self._metrics.quantities if self._metrics else {}

    def _use(self, model: Any) -> None:
        self._model, self._scratch = model, scratch.Scratch(model)
        self._metrics = MujocoMetrics(model) if self._options.auto_metrics else None

    def _places(self) -> Iterator[int]:
        """The place of each kept world, while the model has that world's values."""
        for place, world in enumerate(self._worlds):
            if self._varied:
                self._varied.select(world)
            yield place

    def _read_model(self) -> None:
        model, overlays = self._model, self._options.overlays
        materials, meshes = Materials(model), Meshes(model)
        self._solids = [
            shapes.MujocoSolids(model, materials, meshes, self._options) for _ in self._places()
        ]
        self._soft = SoftParts(model, materials, overlays)
        self._undrawn = list(self._soft.notes)
        for name in materials.with_other_maps():
            text = f'of the textures of the material "{name}", only its colour is drawn.'
            self._undrawn.append(Note("undrawn", text))

    def _prefix(self, world: int) -> str:
        number = self._numbers[world] if self._numbers else world
        return f"world {number}/" if len(self._worlds) > 1 else ""

    def _tiled(self) -> Geometry:
        """The geometry of all the kept worlds."""
        model, overlays = self._model, self._options.overlays
        names = shapes.body_names(model)
        self._tiling = Tiling(self._solids, self._offsets, len(names))
        joints, centers = [], []
        for place in self._places():
            for joint in shapes.joints(model) if "joints" in overlays else ():
                joints.append(structs.replace(joint, body=place * len(names) + joint.body))
            centers += shapes.centers(model) if "com" in overlays else []
        bodies = [self._prefix(world) + name for world in self._worlds for name in names]
        geometry = layers.assemble(bodies, self._tiling.shapes, joints, centers, self._soft.looks)
        return replace(geometry, cameras=named_cameras(model, self._offsets[0]))

    def _start(self, state: Any, count: int) -> None:
        """Scripts often adjust the model until just before their first frame."""
        self._worlds, notes = worlds.pick_worlds(self._options.worlds, count)
        on_host = isinstance(state, HostState)
        if on_host:
            self._numbers, self.device = state.numbers, state.device
        elif getattr(getattr(state.qpos, "device", None), "is_cuda", False):
            self.device = state.qpos.device.name
        if state.model_fields if on_host else not isinstance(state, mujoco.MjData):
            self._varied = VariedModel(self._model, self._dynamics)
            self._varied.refresh(state)
            self._use(self._varied.model)
        if self._varied or len(self._worlds) > 1 or self._solids[0].follow():
            self._read_model()
        self.notes += notes
        if len(self._worlds) > 1:
            boxes, read = [], self._states.read(state, scratch.POSE_INPUTS, self._worlds)
            for place in self._places():
                self._scratch.load(read[place].time, read[place].fields)
                poses = self._scratch.poses()
                boxes.append(worlds.bounds(self._solids[place].shapes, poses, poses[:, :3]))
            self._offsets = worlds.grid_offsets(np.array(boxes))
        self.geometry, self._count = self._tiled(), count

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
        if self._contacts or (metrics and metrics.has_sensors and "sensordata" not in world.fields):
            if own.solve(state):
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
        values = metrics.read(own, world.fields.get("sensordata", sensors)) if metrics else {}
        return Sample(poses, deformables=tuple(parts), marks=tuple(marks), metrics=values)

    def sample(self, state: Any) -> Sample:
        state = self._states.on_host(state, self._dynamics)
        if self._changes and isinstance(state, HostState):
            state = replace(state, model_fields=self._changes)
        count = self._states.count_worlds(state)
        if not self._count:
            self._start(state, count)
        elif count != self._count:
            raise ReplayError(f"the state has {count} worlds, and the first had {self._count}.")
        elif self._varied:
            self._varied.refresh(state)
        read = self._states.read(state, scratch.inputs(state, self._dynamics), self._worlds)
        each, changed = [], False
        for place in self._places():
            if self._varied or not self.settled:
                changed |= self._solids[place].follow()
            each.append(self._world(state, read[place], place))
        if changed:
            self._tiling.update()
        awake = [world.awake for world in read if world.awake is not None]
        notes = [note for solids in self._solids for note in solids.notes]
        notes += [note for sample in each for note in sample.notes]
        poses: Floats = np.concatenate([sample.poses for sample in each])
        return Sample(
            poses,
            read[0].time,
            np.concatenate(awake) if awake else None,
            tuple(part for sample in each for part in sample.deformables),
            tuple(marks for sample in each for marks in sample.marks),
            self._tiling.colors,
            each[0].metrics,
            (*self._undrawn, *self.notes, *troubles(state, self._worlds), *notes),
            self._tiling.reshaping,
        )

    def kept(self, flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
        if len(flags) != self._count * self._model.nbody:
            return flags
        return flags.reshape(self._count, -1)[self._worlds, 1:].ravel()
