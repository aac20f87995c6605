"""Force and touch

An xArm 7 feels for a plate, and polishes it with a set force. One arm forgets its tool's weight.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

HOME, DOWN = [0, 0.1, 0, 0.72, 0, 0.62, 0], np.array([0.0, 1, 0, 0])
TOOL, FRICTION, RADIUS, LAP, ADMITTANCE = 0.5, 0.4, 0.08, 3.0, 0.003

rec = Recorder(fps=30)
wanted = rec.param("force", 10, values=[10, 15, 20], label="Force", unit="N")
rec.metric("touch", unit="N", label="Touch sensor")
rec.metric("drag", unit="N", label="Sideways force at the wrist")

spec = load_spec("package://example-robot-data/robots/xarm_description/urdf/xarm7.urdf")
spec.option.timestep, spec.option.integrator = 1 / 600, mujoco.mjtIntegrator.mjINT_IMPLICITFAST
spec.option.cone, spec.option.impratio = mujoco.mjtCone.mjCONE_ELLIPTIC, 10
for joint in spec.joints:
    joint.armature, joint.frictionloss = 0.1, 0
    servo = spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
    servo.set_to_position(kp=1000, kv=30)

# A force sensor measures what a body gets from its parent, so the tool is a body of its own.
tool = spec.body("link_eef").add_body(name="tool")
tool.add_geom(type=mujoco.mjtGeom.mjGEOM_CYLINDER, pos=[0, 0, 0.03], size=[0.02, 0.03, 0], mass=0)
pad = tool.add_geom(pos=[0, 0, 0.07], size=[0.03, 0, 0], mass=TOOL)
pad.priority, pad.friction[0] = 1, FRICTION
pad.solref, pad.solimp[:2] = [-2000, -20], 0.1  # As soft as rubber. A hard pad hops as it slides.
tool.add_site(name="wrist")
tool.add_site(name="pad", pos=[0, 0, 0.07], size=[0.035] * 3, group=3)
for name, kind in [
    ("wrist", mujoco.mjtSensor.mjSENS_FORCE),
    ("pad", mujoco.mjtSensor.mjSENS_TOUCH),
]:
    spec.add_sensor(name=name, type=kind, objtype=mujoco.mjtObj.mjOBJ_SITE, objname=name)
for body in spec.bodies[1:]:
    body.gravcomp = 1
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
plate = spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_BOX, size=[0.15, 0.15, 0.04])
plate.pos, plate.rgba = [0.46, 0, 0.04], [0.8, 0.62, 0.4, 1]
model = spec.compile()
jacobian, turn, dt = np.zeros((6, 7)), np.zeros(3), model.opt.timestep

rows = []
for label, tared in [("Raw", False), ("Tared", True)]:
    data, ideal = mujoco.MjData(model), mujoco.MjData(model)  # The second is for the kinematics.
    data.qpos = data.ctrl = ideal.qpos = HOME
    mujoco.mj_forward(model, data)
    goal, hand, touched = data.body("tool").xpos.copy(), ideal.body("tool"), None
    wrist = data.site("wrist").xmat.reshape(3, 3)  # A view, which follows the simulation.
    hanging = wrist @ data.sensor("wrist").data

    run, substeps = rec.variant(label, model), round(600 / rec.fps)
    for step in range(rec.frames(2 + LAP) * substeps):
        contact = hanging * tared - wrist @ data.sensor("wrist").data
        touch = data.sensor("pad").data[0]
        if touched is None and touch > 0:
            touched = data.time
        if touched is None:
            goal[2] -= 0.04 * dt
        else:  # Sink while the force is too low, and go round.
            goal[2] -= ADMITTANCE * (wanted - contact[2]) * dt
            angle = 2 * np.pi * (data.time - touched) / LAP
            goal[:2] += np.array([np.sin(angle), np.cos(angle)]) * 2 * np.pi * RADIUS / LAP * dt
        if step % substeps == 0:
            run.frame(data, touch=touch, drag=np.linalg.norm(contact[:2]))
            run.text("reading", np.add(data.site("pad").xpos, [0, 0.12, 0.03]), f"{touch:.0f} N")
            if touched is not None:
                run.event("touches")

        mujoco.mj_kinematics(model, ideal)
        mujoco.mj_comPos(model, ideal)
        mujoco.mj_jacBody(model, ideal, jacobian[:3], jacobian[3:], hand.id)
        mujoco.mju_subQuat(turn, DOWN, hand.xquat)
        error = np.r_[goal - hand.xpos, hand.xmat.reshape(3, 3) @ turn]
        ideal.qpos += np.linalg.lstsq(jacobian, error)[0]
        data.ctrl = ideal.qpos
        mujoco.mj_step(model, data)

    steady = run.times > 2
    touch, drag = run.series("touch")[steady].mean(), run.series("drag")[steady].mean()
    rows.append([label, touch, drag / touch])

(_, raw, _), (_, tared, _) = rows
rec.fact("outcomes", rows, {"Touch": "N"}, 3, columns=["Arm", "Touch", "Drag / touch"])
rec.fact("wanted", wanted, unit="N")
rec.fact("friction", FRICTION, digits=1)
rec.fact("hanging", hanging[2], unit="N", digits=3)
rec.fact("excess", raw - tared, unit="N", digits=2, label="Excess force of the raw arm")
rec.claim(
    "On average the tared arm presses as asked, to within 3%",
    abs(tared / wanted - 1) < 0.03,
    always=True,
)
rec.claim(
    "The raw arm presses harder by the tool's weight, to within 3%",
    np.isclose(raw - tared, TOOL * 9.81, rtol=0.03),
    always=True,
)
rec.claim(
    "The wrist's drag over the pad's touch is the friction coefficient, to within 5%",
    np.allclose([ratio for *_, ratio in rows], FRICTION, rtol=0.05),
    always=True,
)
rec.save()
