"""What PyBullet cannot be asked afterwards, noted as the script tells it. No result changes."""

from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pybullet

from replay.core.errors import ReplayError
from replay.data.common_types import IDENTITY
from replay.engines.pybullet.calls import Api, Call, Intercepted

LOADS = ("createMultiBody", "loadBullet", "loadMJCF", "loadSDF", "loadSoftBody", "loadURDF")

Arguments = dict[str, Any]


@dataclass(eq=False)
class BodyNotes:
    """One body. Its id may be given to another, once it has been removed.

    Attributes:
        made_from: For each link that the script put together, the arguments of its shape.
        mjcf: The file that it came from, if that was MJCF.
        file: The URDF or the mesh that it came from.
        simulated: The name of a soft body's mesh, if that is not `file`.
        center: The pose of its base's centre of mass, if the script put it together.
        textures: The picture that the script put on each link.
        recolorings: How often its colours were changed.
        placed: Whether the script has set its pose, speed or mass, so that it may have moved.
    """

    id: int
    made_from: dict[int, Arguments] = field(default_factory=dict)
    mjcf: Path | None = None
    center: tuple[float, ...] = IDENTITY
    file: Path | None = None
    simulated: str = ""
    textures: dict[int, Path] = field(default_factory=dict)
    recolorings: int = 0
    placed: bool = False


def _depth_first(parents: list[int], below: int = 0) -> list[int]:
    """The links of `createMultiBody`, counted from 1, in the order that PyBullet numbers them."""
    children = (index for index, parent in enumerate(parents, 1) if parent == below)
    return [link for child in children for link in (child, *_depth_first(parents, child))]


class BulletWorld:
    """One client's simulation.

    Attributes:
        time: The sum of its steps.
        revision: Goes up when a body comes, goes, changes colour or is first placed.
        y_up: Whether the script has asked for y to point up.
        terrain_changes: How often a height field was given new heights.
    """

    def __init__(self, client: int) -> None:
        self.api, self.time, self.revision = Api(client), 0.0, 0
        self.y_up, self.terrain_changes = False, 0
        self._search_path = Path()
        self._forget()

    def _forget(self) -> None:
        self._bodies: dict[int, BodyNotes] = {}
        self._shapes: dict[tuple[bool, int], Arguments] = {}
        self._textures: dict[int, Path] = {}
        self._time_step = 0.0

    @property
    def time_step(self) -> float:
        """The seconds of one `stepSimulation`."""
        self._time_step = self._time_step or self.api.getPhysicsEngineParameters()["fixedTimeStep"]
        return self._time_step

    def _body(self, number: int) -> BodyNotes:
        return self._bodies.setdefault(number, BodyNotes(number))

    def bodies(self) -> list[BodyNotes]:
        """All that are there now."""
        if len(self._bodies) > self.api.getNumBodies():  # It does not list a batch by itself.
            self.api.syncBodyInfo()
        numbers = sorted(map(self.api.getBodyUniqueId, range(self.api.getNumBodies())))
        return list(map(self._body, numbers))

    def find(self, name: str | Path) -> Path:
        """The file, from the working folder or from the script's search path."""
        return (Path(name) if Path(name).is_file() else self._search_path / name).absolute()

    def _loaded(self, call: Call, result: Any) -> None:
        given, made_from = call.given, {}
        if call.name == "createMultiBody":
            visuals = [
                given.get("baseVisualShapeIndex", -1),
                *given.get("linkVisualShapeIndices", ()),
            ]
            solids = [given.get("baseCollisionShapeIndex", -1)]
            solids += given.get("linkCollisionShapeIndices", ())
            order = [0, *_depth_first(list(given.get("linkParentIndices", ())))]
            for link, index in enumerate(order, -1):
                key = (True, visuals[index]) if visuals[index] >= 0 else (False, solids[index])
                made_from[link] = self._shapes.get(key, {})
        mjcf = self.find(given["mjcfFileName"]) if call.name == "loadMJCF" else None
        file = self.find(given["fileName"]) if "fileName" in given else None
        mesh = given.get("simFileName", "")
        center = (
            *given.get("baseInertialFramePosition", IDENTITY[:3]),
            *given.get("baseInertialFrameOrientation", IDENTITY[3:]),
        )
        for number in result if isinstance(result, tuple) else [result]:
            if number is not None and number >= 0:
                self._bodies[number] = BodyNotes(number, made_from, mjcf, center, file, mesh)

    def _made_shape(self, call: Call, result: int) -> None:
        given = call.given
        if given.get("replaceHeightfieldIndex", -1) >= 0:
            self.terrain_changes += 1
        # The script may fill its lists again for the next shape.
        self._shapes[call.name == "createVisualShape", result] = deepcopy(given)

    def _changed_look(self, call: Call, result: None) -> None:
        body = self._body(call.given["objectUniqueId"])
        body.recolorings += 1
        if texture := self._textures.get(call.given.get("textureUniqueId", -1)):
            body.textures[call.given["linkIndex"]] = texture

    def note(self, call: Call) -> Any:
        """Pass a call on, and keep what it tells."""
        name, given = call.name, call.given
        if name == "stepSimulation":
            result = call()
            self.time += self.time_step
            return result
        if name == "configureDebugVisualizer":
            if given.get("flag") == pybullet.COV_ENABLE_TINY_RENDERER:
                return None  # With that renderer off, PyBullet would not list the shapes.
            if given.get("flag") == pybullet.COV_ENABLE_Y_AXIS_UP:
                self.y_up = bool(given.get("enable"))
        result = call()
        if name in ("setTimeStep", "setPhysicsEngineParameter"):
            self._time_step = 0.0
        elif name == "setAdditionalSearchPath":
            self._search_path = Path(given["path"])
        elif name == "loadTexture":
            self._textures[result] = self.find(given["textureFilename"])
        elif name in ("createVisualShape", "createCollisionShape"):
            self._made_shape(call, result)
        else:
            self._note_bodies(call, result)
        return result

    def _note_bodies(self, call: Call, result: Any) -> None:
        number = call.given.get("bodyUniqueId", call.given.get("objectUniqueId"))
        if call.name in LOADS:
            self._loaded(call, result)
        elif call.name == "resetSimulation":
            self._forget()
        elif call.name == "removeBody":
            self._bodies.pop(call.given["bodyUniqueId"], None)
        elif call.name == "changeVisualShape":
            self._changed_look(call, result)
        elif number is None or self._body(number).placed:
            return
        else:
            self._body(number).placed = True
        self.revision += 1


_NOTED = (
    *LOADS,
    *("changeDynamics", "changeVisualShape", "configureDebugVisualizer", "createCollisionShape"),
    *("createVisualShape", "loadTexture", "removeBody", "resetBasePositionAndOrientation"),
    *("resetBaseVelocity", "resetSimulation", "setAdditionalSearchPath", "setTimeStep"),
    *("setPhysicsEngineParameter", "stepSimulation"),
)
_worlds: dict[int, BulletWorld] = {}


def world_at(client: int) -> BulletWorld:
    """The world of the client with this id."""
    if client not in _worlds:
        _worlds[client] = BulletWorld(client)
    return _worlds[client]


def world_of(model: Any) -> BulletWorld | None:
    """The world that a client's id, a `BulletClient` or the module itself stands for."""
    client = 0 if model is pybullet else getattr(model, "__dict__", {}).get("_client", model)
    if type(client) is not int:
        return None
    if not Api(client).isConnected():
        raise ReplayError(f"PyBullet has no client {client}. Pass what pybullet.connect() gave.")
    return world_at(client)


def _disconnect(call: Call) -> Any:
    _worlds.pop(call.client, None)
    return call()


def watch(module: Any) -> None:
    """Take notes from now on."""
    for name in _NOTED:
        setattr(module, name, Intercepted(name, lambda call: world_at(call.client).note(call)))
    module.disconnect = Intercepted("disconnect", _disconnect)
