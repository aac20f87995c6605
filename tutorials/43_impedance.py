"""Impedance

A Panda's motors imitate a spring and a damper at its hand, which is then pushed and let go.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

HOME = np.array([0, -0.2, 0, -2.2, 0, 2.0, 0.785, 0.01, 0.01])
PUSH, FROM, UNTIL = np.array([0, 40.0, 0]), 0.3, 2.8

rec = Recorder(fps=30)
ratio = rec.param("ratio", 0.3, values=[0.3, 0.6, 1.0], label="Damping ratio ζ")
rec.metric("give", unit="mm", label="Give of the hand")

spec = load_spec("package://example-robot-data/robots/panda_description/urdf/panda.urdf")
spec.option.timestep = 1 / 600
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
for joint in spec.joints:
    joint.armature = 0.1
    spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)  # A torque motor.
model = spec.compile()
jacobian, mass, turn = np.zeros((6, 9)), np.eye(9), np.zeros(3)

rows = []
for stiffness in (250, 1000):
    data = mujoco.MjData(model)
    data.qpos = HOME
    mujoco.mj_kinematics(model, data)
    hand = data.body("panda_hand_tcp")
    rest, quat = hand.xpos.copy(), hand.xquat.copy()
    spring = np.array([stiffness] * 3 + [600] * 3)  # N/m, and N·m/rad to keep the hand upright.

    run, substeps = rec.variant(f"{stiffness} N/m", model), round(600 / rec.fps)
    for step in range(rec.frames(4.5) * substeps):
        mujoco.mj_step1(model, data)
        mujoco.mj_jacBody(model, data, jacobian[:3], jacobian[3:], hand.id)
        mujoco.mj_fullM(model, data, mass)
        mujoco.mju_subQuat(turn, quat, hand.xquat)
        error = np.r_[rest - hand.xpos, hand.xmat.reshape(3, 3) @ turn]

        # The damper is 2 ζ √(k m), where both are matrices and m is the inertia at the hand.
        inertia = np.linalg.inv(jacobian @ np.linalg.solve(mass, jacobian.T))
        root = np.outer(spring, spring) ** 0.5
        values, axes = np.linalg.eigh(inertia / root)
        damper = 2 * ratio * root * (axes * values**0.5 @ axes.T)

        force = spring * error - damper @ jacobian @ data.qvel
        posture = 25 * (HOME - data.qpos) - 10 * data.qvel  # For the elbow, in the null space.
        force -= inertia @ jacobian @ posture
        data.ctrl = jacobian.T @ force + mass @ posture + data.qfrc_bias

        pushed = FROM < data.time < UNTIL  # The controller is not told.
        data.qfrc_applied = jacobian[:3].T @ PUSH * pushed
        if step % substeps == 0:
            run.frame(data, give=-1000 * error[1])
            run.points("rest", rest, radius=0.012)
            run.lines("spring", rest, hand.xpos, radius=0.004)
            if pushed:
                run.arrows("push", hand.xpos, PUSH, scale=0.005, color=[0.4, 0.4, 0.45])
                run.text("force", np.add(hand.xpos, [0, 0.2, 0.03]), f"{PUSH[1]:g} N")
            if data.time > FROM:
                run.event("pushed" if pushed else "let go")
        mujoco.mj_step2(model, data)

    give = run.series("give")
    settled = give[run.times < UNTIL][-1]
    rows.append([stiffness, settled, 1000 * PUSH[1] / stiffness, 100 * (give.max() / settled - 1)])

_, settled, hooke, overshoot = np.transpose(rows)
predicted = 100 * np.exp(-np.pi * ratio / np.sqrt(1 - ratio**2)) if ratio < 1 else 0
rec.fact(
    "outcomes",
    [[*row[:3], round(row[3])] for row in rows],
    columns=["Stiffness", "Give", "F / k", "Overshoot"],
    unit={"Stiffness": "N/m", "Give": "mm", "F / k": "mm", "Overshoot": "%"},
    digits={"Give": 3, "F / k": 3},
)
rec.fact("soft", hooke[0], unit="mm", digits=3)
rec.fact("stiff", hooke[1], unit="mm", digits=3)
rec.fact("predicted", round(predicted), unit="%")
rec.fact("rings", overshoot.min() > 2)
rec.claim("Each hand gives by F / k, to within 3%", np.allclose(settled, hooke, 0.03), always=True)
rec.claim(
    "Each overshoots as a mass on a spring does, to within 6% of its give",
    np.allclose(overshoot, predicted, atol=6),
    always=True,
)
rec.save()
