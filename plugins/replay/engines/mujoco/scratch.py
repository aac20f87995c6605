"""A private `MjData` in which one instant is worked out.

After `mj_step` all that the script's data derives from `qpos` is one step old, and updating it
there could change the run. `mj_forward` is not used even here, since it calls the controller.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import mujoco
import numpy as np

SLEEP = int(getattr(mujoco.mjtEnableBit, "mjENBL_SLEEP", 0))
XYZW = np.array([1, 2, 3, 0])
"""Reorders one of MuJoCo's quaternions as ours."""
POSE_INPUTS = ("qpos", "mocap_pos", "mocap_quat")
_FORCE_INPUTS = (
    *("qvel", "act", "ctrl", "qfrc_applied", "xfrc_applied", "eq_active", "qacc_warmstart"),
    *("history", "plastic", "userdata", "plugin_state"),
)
_CALLBACKS = ("passive", "contactfilter", "sensor", "act_dyn", "act_gain", "act_bias")
_PASSIVE_TERMS = ("qfrc_spring", "qfrc_damper", "qfrc_fluid")
# Outside mj_forward, sensors reuse old energies and accelerations unless those are redone first.
_STAGES = (
    *("mj_fwdPosition", "mj_energyPos", "mj_energyVel", "mj_sensorPos"),
    *("mj_fwdVelocity", "mj_subtreeVel", "mj_sensorVel"),
    *("mj_fwdActuation", "mj_fwdAcceleration", "mj_fwdConstraint"),
    *("mj_rnePostConstraint", "mj_sensorAcc"),
)


def inputs(data: Any, dynamics: bool) -> tuple[str, ...]:
    """The fields of `data` that decide its poses, and if asked its forces too."""
    return POSE_INPUTS + tuple(name for name in _FORCE_INPUTS if dynamics and hasattr(data, name))


@contextmanager
def _paused(names: tuple[str, ...]) -> Iterator[set[str]]:
    """Take out the script's callbacks, which may keep state. Gives the names of those it has."""
    installed = {name: getattr(mujoco, f"get_mjcb_{name}")() for name in names}
    installed = {name: callback for name, callback in installed.items() if callback is not None}
    for name in installed:
        getattr(mujoco, f"set_mjcb_{name}")(None)
    try:
        yield set(installed)
    finally:
        for name, callback in installed.items():
            getattr(mujoco, f"set_mjcb_{name}")(callback)


def _new_data(model: Any) -> Any:
    """To make a body that starts asleep, MuJoCo runs `mj_forward`, with the script's callbacks."""
    with _paused(("control", *_CALLBACKS) if model.opt.enableflags & SLEEP else ()):
        return mujoco.MjData(model)


class Scratch:
    """Holds one world at one instant."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self.data = _new_data(model)

    def load(self, time: float | None, fields: Mapping[str, Any]) -> None:
        """Take on a state, and place its bodies."""
        model, data = self._model, self.data
        data.time = time or 0.0
        for name, values in fields.items():
            if values.size:
                getattr(data, name)[:] = values
        mujoco.mj_kinematics(model, data)

    def poses(self) -> Any:
        """The bodies' poses, without the world's."""
        return np.concatenate([self.data.xpos[1:], self.data.xquat[1:].take(XYZW, 1)], 1)

    def place_soft_parts(self) -> None:
        """Work out the flexes and the tendons."""
        mujoco.mj_comPos(self._model, self.data)
        mujoco.mj_flex(self._model, self.data)
        mujoco.mj_tendon(self._model, self.data)

    def energy(self) -> tuple[float, float]:
        """The potential and the kinetic energy. The soft parts must have been placed."""
        getattr(mujoco, "mj_makeM", mujoco.mj_crb)(self._model, self.data)
        mujoco.mj_energyPos(self._model, self.data)
        mujoco.mj_energyVel(self._model, self.data)
        potential, kinetic = self.data.energy.tolist()
        return potential, kinetic

    def solve(self, state: Any) -> bool:
        """Work out the contacts, forces and sensors. False if that cannot be done.

        What the script's callbacks last gave in `state` is held, as its controls are.
        """
        try:
            with _paused(_CALLBACKS) as callbacks:
                held = callbacks if isinstance(state, mujoco.MjData) else set()
                if "contactfilter" in held:
                    pairs = set(map(frozenset, state.contact.geom.tolist()))
                    mujoco.set_mjcb_contactfilter(lambda m, d, a, b: int({a, b} not in pairs))
                for stage in _STAGES:
                    getattr(mujoco, stage)(self._model, self.data)
                    if held:
                        self._hold(stage, held, state)
        except mujoco.FatalError:
            self.data = _new_data(self._model)  # The error leaves its stack in use.
            return False
        return True

    def _hold(self, stage: str, callbacks: set[str], state: Any) -> None:
        model, data = self._model, self.data
        if stage == "mj_fwdVelocity" and "passive" in callbacks:
            # The callback's share is what MuJoCo's own terms leave of the sum.
            data.qfrc_passive[:] = state.qfrc_passive
            for name in _PASSIVE_TERMS:
                data.qfrc_passive += getattr(data, name) - getattr(state, name)
        elif stage == "mj_fwdActuation" and callbacks & {"act_gain", "act_bias"}:
            data.actuator_force[:], data.qfrc_actuator[:] = (
                state.actuator_force,
                state.qfrc_actuator,
            )
        elif stage == "mj_sensorAcc" and "sensor" in callbacks:
            user = np.repeat(
                model.sensor_type == int(mujoco.mjtSensor.mjSENS_USER), model.sensor_dim
            )
            data.sensordata[user] = state.sensordata[user]
