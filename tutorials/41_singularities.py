"""Singularities

A UR5 carries its tool along a straight line, close to a pose where two wrist axes line up.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

START = [0.45, -1.1, 1.6, -0.62, 0.45, 0]
TRAVEL, SECONDS, SUBSTEPS, GAIN = np.array([0, -0.47, 0]), 4.0, 10, 5.0
UPPER_ARM, FOREARM, WRIST = 0.425, 0.39225, 0.09465

rec = Recorder(fps=30)
damping = rec.param("damping", 0.12, values=[0.04, 0.12, 0.3], label="Damping λ")
rec.metric("speed", unit="rad/s", label="Fastest joint")
rec.metric("tilt", unit="deg", label="Error of the tool's direction")
rec.metric("miss", unit="mm", label="Distance from the goal")
rec.metric("sigma", label="Least singular value")

spec = load_spec("package://example-robot-data/robots/ur_description/urdf/ur5_robot.urdf")
tool = spec.body("tool0")
tool.add_geom(type=mujoco.mjtGeom.mjGEOM_CAPSULE, fromto=[0, 0, 0, 0, 0, 0.1], size=[0.012, 0, 0])
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
model = spec.compile()
jacobian, turn = np.zeros((6, 6)), np.zeros(3)

rows, mismatch = [], []
for label, lam in [("Exact inverse", 0), ("Damped", damping)]:
    data = mujoco.MjData(model)
    data.qpos = START
    mujoco.mj_kinematics(model, data)
    tool = data.body("tool0")
    origin, quat = tool.xpos.copy(), tool.xquat.copy()

    run, dt = rec.variant(label, model), 1 / (rec.fps * SUBSTEPS)
    for step in range(rec.frames(SECONDS) * SUBSTEPS):
        mujoco.mj_kinematics(model, data)
        mujoco.mj_comPos(model, data)
        mujoco.mj_jacBody(model, data, jacobian[:3], jacobian[3:], tool.id)
        mujoco.mju_subQuat(turn, quat, tool.xquat)

        # There and back: the path's own velocity, plus a pull towards the path.
        phase = 2 * np.pi * step * dt / SECONDS
        goal = origin + TRAVEL * (1 - np.cos(phase)) / 2
        twist = GAIN * np.r_[goal - tool.xpos, tool.xmat.reshape(3, 3) @ turn]
        twist[:3] += TRAVEL * np.sin(phase) * np.pi / SECONDS
        speeds = jacobian.T @ np.linalg.solve(jacobian @ jacobian.T + lam**2 * np.eye(6), twist)

        if step % SUBSTEPS == 0:
            sigma = np.linalg.svd(jacobian, compute_uv=False)
            tilt, miss = np.degrees(np.linalg.norm(turn)), 1000 * np.linalg.norm(goal - tool.xpos)
            run.frame(data, speed=np.abs(speeds).max(), tilt=tilt, miss=miss, sigma=sigma[-1])
            run.lines("path", origin, origin + TRAVEL, radius=0.003)
            lift, elbow, wrist = np.cumsum(data.qpos[1:4])
            radius = UPPER_ARM * np.cos(lift) + FOREARM * np.cos(elbow) - WRIST * np.sin(wrist)
            formula = UPPER_ARM * FOREARM * np.sin(data.qpos[2]) * np.sin(data.qpos[4]) * radius
            mismatch.append(abs(sigma.prod() - abs(formula)))
        data.qpos += speeds * dt
    rows.append([label, *(run.series(name).max() for name in ("speed", "tilt", "miss"))])

(_, exact_speed, _, _), (_, speed, _, miss) = rows
rec.fact(
    "outcomes",
    rows,
    columns=["Method", "Fastest joint", "Tilt", "Miss"],
    unit={"Fastest joint": "rad/s", "Tilt": "deg", "Miss": "mm"},
    digits=2,
)
rec.fact("tool_speed", np.linalg.norm(TRAVEL) * np.pi / SECONDS, unit="m/s", digits=2)
rec.fact("speed", speed, unit="rad/s", digits=2, label="Peak speed of the damped arm")
rec.fact("miss", miss, unit="mm", digits=2, label="Worst miss of the damped arm")
rec.fact("within_limit", speed < np.pi)
rec.claim("The Jacobian's determinant is that of the formula", max(mismatch) < 1e-8, always=True)
rec.claim(
    "The exact inverse asks for more than three times the joints' top speed",
    exact_speed > 3 * np.pi,
    always=True,
)
rec.claim("Damping keeps every joint below its top speed", speed < np.pi)
rec.save()
