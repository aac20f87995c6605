"""Operational space

A Panda's hand jumps between three targets, pulled by a spring that knows the arm's inertia or not.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

HOME = np.array([0, -0.2, 0, -2.2, 0, 2.0, 0.785, 0.01, 0.01])
CORNERS = np.array([[0.5, -0.18, 0.2], [0.5, 0.18, 0.2], [0.45, 0, 0.48]])
DOWN, LEG = np.array([0.0, 1, 0, 0]), 1.6
TYPICAL = np.diag([4, 4, 4, 0.2, 0.2, 0.2])  # One mass in kg, and one inertia in kg·m².

rec = Recorder(fps=30)
omega = rec.param("omega", 5.0, values=[4.0, 5.0, 7.0], label="Bandwidth ω", unit="rad/s")
rec.metric("distance", unit="m", label="Distance from the target")
rec.metric("theory", unit="m", label="Critically damped spring")
rec.metric("stray", unit="mm", label="Distance from the straight line")

spec = load_spec("package://example-robot-data/robots/panda_description/urdf/panda.urdf")
spec.option.timestep = 1 / 600
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
for joint in spec.joints:
    joint.armature = 0.1
    spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)  # A torque motor.
model = spec.compile()
jacobian, jacobian_dot, mass, turn = np.zeros((6, 9)), np.zeros((6, 9)), np.eye(9), np.zeros(3)


def step(data, target, knows_inertia):
    mujoco.mj_step1(model, data)  # Positions and velocities are now up to date.
    hand = data.body("panda_hand_tcp")
    mujoco.mj_jacBody(model, data, jacobian[:3], jacobian[3:], hand.id)
    mujoco.mj_jacDot(model, data, jacobian_dot[:3], jacobian_dot[3:], hand.xpos, hand.id)
    mujoco.mj_fullM(model, data, mass)
    mujoco.mju_subQuat(turn, DOWN, hand.xquat)
    error = np.r_[target - hand.xpos, hand.xmat.reshape(3, 3) @ turn]
    wanted = omega**2 * error - 2 * omega * jacobian @ data.qvel

    inertia = np.linalg.inv(jacobian @ np.linalg.solve(mass, jacobian.T))
    force = inertia @ (wanted - jacobian_dot @ data.qvel) if knows_inertia else TYPICAL @ wanted
    # Hold the elbow near home, less whatever part of that would accelerate the hand.
    posture = 25 * (HOME - data.qpos) - 10 * data.qvel
    force -= inertia @ jacobian @ posture
    data.ctrl = jacobian.T @ force + mass @ posture + data.qfrc_bias
    mujoco.mj_step2(model, data)


rows = []
for label, knows_inertia in [("One typical mass", False), ("Operational space", True)]:
    data = mujoco.MjData(model)
    data.qpos = HOME
    while data.time < 2.5:  # Go to the first corner.
        step(data, CORNERS[-1], True)

    run, hand = rec.variant(label, model), data.body("panda_hand_tcp")
    for target in CORNERS:
        start, began = hand.xpos.copy(), data.time
        length = np.linalg.norm(target - start)
        for _ in range(round(LEG * rec.fps)):
            mujoco.mj_kinematics(model, data)
            left, phase = target - hand.xpos, omega * (data.time - began)
            run.frame(
                data,
                distance=np.linalg.norm(left),
                theory=length * (1 + phase) * np.exp(-phase),
                stray=1000 * np.linalg.norm(np.cross(left, target - start)) / length,
            )
            run.lines("path", CORNERS, np.roll(CORNERS, 1, axis=0), radius=0.002)
            run.points("target", target, radius=0.014)
            for _ in range(round(1 / (rec.fps * model.opt.timestep))):
                step(data, target, knows_inertia)
    off_theory = 1000 * np.abs(run.series("distance") - run.series("theory")).max()
    rows.append([label, run.series("stray").max(), off_theory])

masses = 1 / np.linalg.eigvalsh((jacobian @ np.linalg.solve(mass, jacobian.T))[:3, :3])
(_, plain_stray, _), (_, stray, off_theory) = rows
rec.fact(
    "outcomes",
    rows,
    columns=["Controller", "Off the line", "Off the formula"],
    unit={"Off the line": "mm", "Off the formula": "mm"},
    digits=2,
)
rec.fact("lightest", masses.min(), unit="kg", digits=2)
rec.fact("heaviest", masses.max(), unit="kg", digits=2)
rec.claim(
    "In operational space the hand closes in as a critically damped spring does, to within 4 mm",
    off_theory < 4,
    always=True,
)
rec.claim(
    "With one typical mass it strays over ten times as far from the line",
    plain_stray > 10 * stray,
    always=True,
)
rec.save()
