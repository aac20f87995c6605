"""What is worth charting of any MuJoCo model: sensors, energy and joint positions."""

from typing import Any

import mujoco
import numpy as np

from replay.data.header import Quantity
from replay.engines.common import metrics
from replay.engines.mujoco.scratch import Scratch
from replay.engines.mujoco.shapes import name_of

_MAX_SENSOR_VALUES = 6
_AXES = {1: [""], 2: [".x", ".y"], 3: [".x", ".y", ".z"], 4: [".w", ".x", ".y", ".z"]}
_SENSORS_BY_UNIT = {
    "m": "RANGEFINDER TENDONPOS TENDONLIMITPOS FRAMEPOS SUBTREECOM GEOMDIST",
    "m/s": "VELOCIMETER TENDONVEL TENDONLIMITVEL FRAMELINVEL SUBTREELINVEL",
    "m/s²": "ACCELEROMETER FRAMELINACC",
    "rad/s": "GYRO BALLANGVEL FRAMEANGVEL",
    "rad/s²": "FRAMEANGACC",
    "N": "TOUCH FORCE TENDONACTFRC TENDONLIMITFRC",
    "N·m": "TORQUE",
    "kg·m²/s": "SUBTREEANGMOM",
    "J": "E_POTENTIAL E_KINETIC",
    "s": "CLOCK",
    "px": "CAMPROJECTION",
}
_UNITS = {kind: unit for unit, kinds in _SENSORS_BY_UNIT.items() for kind in kinds.split()}
# By the end of a joint sensor's kind: its unit on a slide, and on a hinge.
_JOINT_UNITS = {"POS": ("m", "rad"), "VEL": ("m/s", "rad/s"), "FRC": ("N", "N·m")}
_JOINT = mujoco.mjtJoint


class MujocoMetrics(metrics.Series):
    """`has_sensors` says whether any needs the forces worked out."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self._model = model
        self._sensors: dict[str, int] = {}
        self._joints: dict[str, int] = {}
        self._heights: dict[str, int] = {}
        self._sensed_joints: set[int] = set()
        for sensor in range(model.nsensor):
            self._add_sensor(sensor)
        self.has_sensors = bool(self._sensors)
        if model.nv:
            self.quantities |= metrics.ENERGY
        self._add_joints(metrics.MAX_JOINTS // 2 if self._sensors else metrics.MAX_JOINTS)
        free = model.jnt_bodyid[model.jnt_type == int(_JOINT.mjJNT_FREE)].tolist()
        others = [] if self._joints or self._sensors or model.nflex else range(model.nbody)[:0:-1]
        for body in (free or list(others)[:1])[: 1 if self._joints else metrics.MAX_HEIGHTS]:
            self._heights[self._height(name_of(model, "body", body))] = body

    def _add_sensor(self, sensor: int) -> None:
        model = self._model
        axes = _AXES.get(int(model.sensor_dim[sensor]))
        if axes is None or len(self._sensors) + len(axes) > _MAX_SENSOR_VALUES:
            return
        kind = mujoco.mjtSensor(model.sensor_type[sensor]).name.removeprefix("mjSENS_")
        unit, target = _UNITS.get(kind, ""), int(model.sensor_objid[sensor])
        if kind.startswith("JOINT"):
            unit = _JOINT_UNITS[kind[-3:]][int(model.jnt_type[target]) != int(_JOINT.mjJNT_SLIDE)]
        if kind == "JOINTPOS":
            self._sensed_joints.add(target)
        name = model.sensor(sensor).name or f"{kind.lower()} {sensor}"
        for offset, axis in enumerate(axes):
            quantity = Quantity(name + axis.replace(".", " "), unit)
            self._sensors[self._named(name + axis, quantity)] = model.sensor_adr[sensor] + offset

    def _add_joints(self, most: int) -> None:
        model = self._model
        simple = np.isin(model.jnt_type, [int(_JOINT.mjJNT_HINGE), int(_JOINT.mjJNT_SLIDE)])
        # Each vertex of a flex slides on three joints, which nobody wants a chart of.
        in_flex = np.isin(model.jnt_bodyid, [*model.flex_vertbodyid, *model.flex_nodebodyid])
        simple &= ~(in_flex & (model.jnt_type == int(_JOINT.mjJNT_SLIDE)))
        chosen = [
            joint for joint in np.flatnonzero(simple).tolist() if joint not in self._sensed_joints
        ]
        for joint in chosen[:most]:
            hinge = model.jnt_type[joint] == int(_JOINT.mjJNT_HINGE)
            name = self._joint(name_of(model, "joint", joint), hinge)
            self._joints[name] = model.jnt_qposadr[joint]

    def read(self, scratch: Scratch, sensordata: Any) -> dict[str, float]:
        """The values now. The scratch data's soft parts must have been placed."""
        values = {name: float(sensordata[row]) for name, row in self._sensors.items()}
        if self._model.nv:
            potential, kinetic = scratch.energy()
            values |= dict(zip(metrics.ENERGY, (potential + kinetic, kinetic), strict=True))
        values |= {name: float(scratch.data.qpos[row]) for name, row in self._joints.items()}
        return values | {name: float(scratch.data.xpos[b, 2]) for name, b in self._heights.items()}
