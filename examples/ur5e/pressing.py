"""The UR5e presses its probe on a table, then pushes sideways until it slips."""

import mujoco
import numpy as np
from dynamics import MODEL, frames, gravity_torque, jacobians

from replay import Recorder

PRESS, MU, PUSH_RATE, PROBE = 40.0, 0.5, 10.0, (0, 0, 0.08)
SETTLED = 1.5

rec = Recorder(fps=50)
spec = mujoco.MjSpec.from_file(MODEL)
start = np.array([0, -1.3, 1.9, -2.1708, -1.5708, 0])
tip = (frames(start)[6] @ [*PROBE, 1])[:3]
top = tip[2] - spec.geom("probe").size[0]
spec.worldbody.add_geom(
    type=mujoco.mjtGeom.mjGEOM_BOX,
    pos=[tip[0], tip[1], top / 2],
    size=[0.15, 0.25, top / 2],
    rgba=[0.8, 0.68, 0.5, 1],
    contype=1,
    conaffinity=1,
    friction=[MU, 0, 0],
    priority=1,
)
model = spec.compile()
data = mujoco.MjData(model)
data.qpos = start

run, steps_per_frame = rec.variant("UR5e", model), round(1 / (rec.fps * model.opt.timestep))
balance_errors, cone_use = [], []
for step in range((rec.frames(4.0) - 1) * steps_per_frame + 1):
    # --8<-- [start:press]
    linear, _ = jacobians(frames(data.qpos), 5, PROBE)
    push = PUSH_RATE * max(data.time - SETTLED, 0)
    wanted = np.array([0, push, -PRESS * min(2 * data.time, 1)])
    # The posture is held only in the directions that leave the probe where it is.
    spare = np.eye(6) - np.linalg.pinv(linear) @ linear
    posture = spare @ (200 * (start - data.qpos))
    data.ctrl = linear.T @ wanted + gravity_torque(data.qpos) + posture - 10 * data.qvel
    # --8<-- [end:press]
    mujoco.mj_forward(model, data)

    force, depth, slip, contact_torque = np.zeros(3), 0.0, np.nan, np.zeros(6)
    if data.ncon:
        contact, local = data.contact[0], np.empty(6)
        mujoco.mj_contactForce(model, data, 0, local)
        force, depth = contact.frame.reshape(3, 3).T @ local[:3], -contact.dist
        force *= np.sign(force[2])  # The force on the probe, whichever geom MuJoCo lists first.
        poses = frames(data.qpos)
        touch, _ = jacobians(poses, 5, np.linalg.solve(poses[6], [*contact.pos, 1])[:3])
        contact_torque, slip = touch.T @ force, np.linalg.norm(touch[:2] @ data.qvel)
        cone_use.append(np.hypot(*force[:2]) - MU * force[2])
    balance_errors.append(np.abs(contact_torque - data.qfrc_constraint).max())

    if step % steps_per_frame == 0:
        torques = {
            "motor": data.ctrl[1],
            "gravity": gravity_torque(data.qpos)[1],
            "contact": contact_torque[1],
        }
        forces = {"normal": force[2], "friction": np.hypot(*force[:2]), "limit": MU * force[2]}
        run.frame(data, **torques, **forces, depth=1000 * depth, slip=1000 * slip)
        run.arrows("Contact force", data.site("probe").xpos, force, scale=0.005, color="#d55e00")
    mujoco.mj_step(model, data)


def at(name, time):
    return np.interp(time, run.times, run.series(name))


halfway = SETTLED + MU * PRESS / PUSH_RATE / 2
rec.metric("depth", unit="mm", label="Penetration")
rec.metric("slip", unit="mm/s", label="Slip speed")
rec.fact("asked", PRESS, unit="N")
rec.fact("mu", MU)
rec.fact("normal", at("normal", SETTLED), unit="N", digits=4)
rec.fact("depth", at("depth", SETTLED), unit="mm", digits=2)
rec.fact("creep", at("slip", halfway), unit="mm/s", digits=2)
rec.fact("slide", at("slip", 4.0), unit="mm/s", digits=2)
rec.fact("balance_error", max(balance_errors), unit="N·m", digits=1)
rec.claim("Jᵀf equals MuJoCo's constraint torque in every step", max(balance_errors) < 1e-9)
rec.claim(
    "Motor torques of Jᵀf press with the force asked for, to within 1%",
    np.isclose(at("normal", SETTLED), PRESS, rtol=0.01),
)
rec.claim("The contact force never leaves the friction cone", max(cone_use) < 1e-6)
rec.claim(
    "Once the probe slides, the force lies on the cone",
    np.isclose(at("friction", 4.0), at("limit", 4.0), rtol=0.01),
)
rec.claim("The loaded probe sinks in, but by less than 1 mm", 0 < at("depth", SETTLED) < 1)
rec.claim(
    "Inside the cone the probe creeps, where strict friction would stick",
    at("slip", halfway) > 0.01,
)
rec.save()
