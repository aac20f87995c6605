"""Clipped PD control of the UR5e at 500 Hz, with and without gravity compensation."""

import mujoco
import numpy as np
from dynamics import MODEL, TORQUE_LIMIT, gravity_torque, mass_matrix

from replay import Recorder

MOVE, TIME = np.array([1.2, 0.8, -0.9, 0.3, 0, 0]), 0.35

rec = Recorder(fps=50)
gain = rec.param("gain", 1000, values=[250, 500, 1000, 4000, 16000], label="Gain", unit="N·m/rad")
model = mujoco.MjModel.from_xml_path(MODEL)
home = model.key("home").qpos

# --8<-- [start:control]
kp = gain * np.array([1, 1, 1, 0.1, 0.1, 0.1])
kd = np.sqrt(kp * np.diag(mass_matrix(home + MOVE)))  # About half of critical damping.


def control(data, compensate):
    s = min(data.time / TIME, 1)
    target, target_speed = home + MOVE * s * s * (3 - 2 * s), MOVE * 6 * s * (1 - s) / TIME
    torque = kp * (target - data.qpos) + kd * (target_speed - data.qvel)
    if compensate:
        torque += gravity_torque(data.qpos)
    data.ctrl = np.clip(torque, -TORQUE_LIMIT, TORQUE_LIMIT)
    return target


# --8<-- [end:control]


def track(label, compensate):
    data = mujoco.MjData(model)
    data.qpos = home
    run, steps_per_frame = rec.variant(label, model), round(1 / (rec.fps * model.opt.timestep))
    clipped = 0
    for step in range((rec.frames(2.5) - 1) * steps_per_frame + 1):
        target = control(data, compensate)
        if step % steps_per_frame == 0:
            run.frame(data, error=np.degrees(data.qpos[1] - target[1]), torque=data.ctrl[1])
        mujoco.mj_step(model, data)
        clipped += model.opt.timestep * np.any(np.abs(data.actuator_force) >= TORQUE_LIMIT)
    return run.series("error"), data.qpos, clipped


plain, rest_pose, _ = track("PD", compensate=False)
helped, _, clipped = track("PD + g(q)", compensate=True)
sag_law = np.degrees(-gravity_torque(rest_pose)[1] / kp[1])

rec.metric("error", unit="°", label="Shoulder lift error")
rec.metric("torque", unit="N·m", label="Shoulder lift torque")
rec.fact("rate", 1 / model.opt.timestep, unit="Hz", digits=3)
rec.fact("sag", plain[-1], unit="°", digits=3, label="Final error without g(q)")
rec.fact("sag_law", sag_law, unit="°", digits=3)
rec.fact("peak_error", np.abs(helped).max(), unit="°", digits=3, label="Largest error with g(q)")
rec.fact("clipped", 1000 * clipped, unit="ms", digits=3, label="Time at a torque limit")
rec.fact("saturates", clipped > 0)
rec.claim(
    "PD alone sags by g(q) / Kp, to within 1%",
    np.isclose(plain[-1], sag_law, rtol=0.01),
    always=True,
)
rec.claim("With g(q) added, the final error is under 0.01°", abs(helped[-1]) < 0.01, always=True)
rec.save()
