"""Following `mujoco.rollout`, by the states that it returns."""

from collections.abc import Callable, Sequence
from typing import Any

import mujoco
import numpy as np

from replay.capture.state import CaptureState
from replay.engines.mujoco.capture.step_recorder import StepRecorder
from replay.engines.mujoco.host_state import HostState
from replay.engines.mujoco.mjx_models import FIELDS, field_of
from replay.engines.mujoco.scratch import Scratch

_PHYSICS = int(mujoco.mjtState.mjSTATE_FULLPHYSICS)
_MOCAP = int(mujoco.mjtState.mjSTATE_MOCAP_POS) | int(mujoco.mjtState.mjSTATE_MOCAP_QUAT)


def _differences(models: Sequence[Any]) -> dict[str, Any]:
    if all(model is models[0] for model in models):
        return {}
    rows = {name: [field_of(model, name) for model in models] for name in FIELDS}
    alike = {
        name: np.array(each) for name, each in rows.items() if len({*map(np.shape, each)}) == 1
    }
    return {name: each for name, each in alike.items() if (each != each[0]).any()}


def _mocap(model: Any, spec: int, controls: Any) -> dict[str, Any]:
    """Where these worlds × frames of controls put the mocap bodies."""
    data, rows = Scratch(model).data, []
    for control in controls.reshape(-1, controls.shape[-1]):
        mujoco.mj_setState(model, data, control, spec)
        rows.append(np.hstack([data.mocap_pos, data.mocap_quat]))
    poses = np.reshape(rows, (*controls.shape[:2], model.nmocap, 7))
    return {"mocap_pos": poses[..., :3], "mocap_quat": poses[..., 3:]}


def _record(
    stepper: StepRecorder, models: Any, spec: int, first: Any, control: Any, state: Any, sensed: Any
) -> None:
    capture, worlds = stepper.capture, stepper.batches.worlds(len(state))
    kept = [models[world] for world in worlds]
    model, start, nstep = kept[0], float(first[worlds[0], 0]), state.shape[1]
    timesteps = np.array([each.opt.timestep for each in kept])
    # The step that is nearest each frame, and then the last. Worlds may differ in their time step.
    frames = np.arange(int(nstep * timesteps[0] * capture.fps) + 1) / capture.fps
    counts = np.unique([*np.rint(frames / timesteps[0]), nstep])
    steps = np.rint(counts * (timesteps[0] / timesteps[:, None])).astype(int).clip(0, nstep)
    rows = np.array(worlds)[:, None]
    physics = np.where(steps[..., None] > 0, state[rows, steps - 1], first[rows])
    qpos, qvel, _ = np.split(physics[..., 1:], [model.nq, model.nq + model.nv], axis=2)
    fields = {"qpos": qpos, "qvel": qvel}
    if sensed is not None:  # A step senses the state that it starts from.
        fields["sensordata"] = sensed[rows, steps.clip(max=nstep - 1)]
    if control is not None and model.nmocap and spec & _MOCAP:
        fields |= _mocap(model, spec, control[rows, steps.clip(max=nstep - 1)])
    times = start + counts * timesteps[0]
    if np.isclose(state[worlds[0], -1, 0], times[-1]):
        times[-1] = state[worlds[0], -1, 0]  # The very time that a further call goes on from.
    differences = _differences(kept)
    states = [
        HostState(time, {n: v[:, i] for n, v in fields.items()}, differences, tuple(worlds))
        for i, time in enumerate(times.tolist())
    ]
    stepper.batches.add(model, len(state), states[0], states[1:])


def install(capture: CaptureState, native: Any) -> None:
    """Hook the native call, which gets its arguments checked and tiled."""

    def rollout(real: Callable[..., None], pool: Any, *args: Any) -> None:
        real(pool, *args)
        models, _, _, spec, first, _, control, state, sensed, *_ = args
        if capture.stands_back():
            pass
        elif state is None:
            capture.miss("mujoco.rollout with no `state`")
        elif state.size:
            stepper = capture.shared(StepRecorder)
            _record(stepper, models, int(spec), first, control, state, sensed)

    capture.patches.wrap(native.Rollout, "rollout", rollout)
