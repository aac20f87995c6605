"""A quadruped is pushed

A Go2 stands tall, another crouches, and both are pushed from the side.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

LEGS = ["FL", "FR", "RL", "RR"]

rec = Recorder(fps=30)
push = rec.param("push", 75, values=[40, 75, 130], label="Push", unit="N")
rec.metric("pressure", unit="mm", label="Centre of pressure")
rec.metric("theory", unit="mm", label="Formula")
rec.metric("near", unit="N", label="Load on the pushed side's feet")

spec = load_spec("package://example-robot-data/robots/go2_description/urdf/go2.urdf")
spec.option.timestep, spec.option.integrator = 1 / 600, mujoco.mjtIntegrator.mjINT_IMPLICITFAST
spec.option.cone, spec.option.impratio = mujoco.mjtCone.mjCONE_ELLIPTIC, 20
for joint in spec.joints:
    joint.armature = 0.01
    servo = spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
    servo.set_to_position(kp=300, kv=8)
spec.body("base").add_freejoint()
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1], friction=[1.2, 0, 0])
model = spec.compile()
weight, wrench = 9.81 * model.body("base").subtreemass[0], np.zeros(6)

rows, mismatch = [], []
for label, bend in [("Tall", 0.55), ("Crouched", 1.15)]:
    data = mujoco.MjData(model)
    data.qpos[2] = 0.426 * np.cos(bend) + 0.025
    data.qpos[7:] = data.ctrl[:] = [0, bend, -2 * bend] * 4
    mujoco.mj_step(model, data, nstep=600)  # Settle.
    trunk, began, tipped = data.body("base"), data.time, False
    width = np.mean([abs(data.body(f"{leg}_foot").xpos[1]) for leg in LEGS])
    limit = weight * width / trunk.xipos[2]

    run = rec.variant(label, model)
    for _ in range(rec.frames(4.0)):
        time = data.time - began
        tipped = tipped or trunk.xmat[8] < np.cos(0.5)
        force = np.interp(time, [0.2, 2.2, 3.0, 3.5], [0, push, push, 0]) * (not tipped)
        trunk.xfrc_applied[1] = force
        mujoco.mj_forward(model, data)

        # The centre of pressure is the mean of the contact points, weighted by their loads.
        loads, sideways = np.zeros(data.ncon), data.contact.pos[:, 1]
        for contact in range(data.ncon):
            mujoco.mj_contactForce(model, data, contact, wrench)
            loads[contact] = wrench[0]
        near = loads[sideways < 0].sum()
        if tipped:
            run.frame(data)
            run.event("tips over")
        else:
            pressure = loads @ sideways / loads.sum()
            theory = trunk.subtree_com[1] + force * trunk.xipos[2] / weight
            run.frame(data, pressure=1000 * pressure, theory=1000 * theory, near=near)
            run.arrows("forces", data.contact.pos, np.outer(loads, [0, 0, 1]), scale=0.002)
            if force > 1:
                tail = trunk.xipos - [0, 0.1 + 0.004 * force, 0]
                run.arrows("push", tail, [0, force, 0], scale=0.004, color=[0.85, 0.2, 0.15])
                run.text("force", np.add(tail, [0, 0, 0.05]), f"{force:.0f} N")
            if near > 0.05 * weight:
                mismatch.append(abs(pressure - theory))
        mujoco.mj_step(model, data, nstep=round(600 / rec.fps))
    rows.append([label, limit, "Tips over" if tipped else "Stands"])

rec.fact("outcomes", rows, columns=["Stance", "Limit", "Outcome"], unit={"Limit": "N"}, digits=2)
rec.fact("weight", weight, unit="N", digits=3)
rec.fact("width", 1000 * width, unit="mm", digits=3)
rec.fact("any_tips", any(outcome == "Tips over" for *_, outcome in rows))
rec.claim(
    "While all four feet carry load, the centre of pressure is within 15 mm of the formula's",
    max(mismatch) < 0.015,
    always=True,
)
rec.claim(
    "A robot tips over exactly if the push is above m g w / h",
    all((outcome == "Tips over") == (push > limit) for _, limit, outcome in rows),
    always=True,
)
rec.save()
