"""Inverse kinematics

An xArm 7 keeps its tool on a moving target, with one joint to spare.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

HOME = np.array([0, -0.3, 0, 0.9, 0, 1.2, 0])
LAP, RADIUS = 4.0, 0.13

rec = Recorder(fps=30)
steps = rec.param("steps", 2, values=[1, 2, 3], label="Newton steps a frame")
rec.metric("miss", unit="m", label="Distance from the target")
rec.metric("base", unit="deg", label="Angle of the base joint")

spec = load_spec("package://example-robot-data/robots/xarm_description/urdf/xarm7.urdf")
flange = spec.body("link_eef")
flange.add_geom(type=mujoco.mjtGeom.mjGEOM_CAPSULE, fromto=[0, 0, 0, 0, 0, 0.09], size=[0.01, 0, 0])
flange.add_site(name="tool", pos=[0, 0, 0.1])
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
model = spec.compile()


def target(time):
    angle = 2 * np.pi * time / LAP
    return np.array([0.42 + RADIUS * np.cos(angle), RADIUS * np.sin(angle), 0.12])


def error_and_jacobian(data, position):
    """How far the tool is from `position` and from pointing down, and how the joints move it."""
    mujoco.mj_kinematics(model, data)
    mujoco.mj_comPos(model, data)
    tool, jacobian, quat, turn = data.site("tool"), np.zeros((6, 7)), np.zeros(4), np.zeros(3)
    mujoco.mj_jacSite(model, data, jacobian[:3], jacobian[3:], tool.id)
    mujoco.mju_mat2Quat(quat, tool.xmat)
    mujoco.mju_subQuat(turn, np.array([0.0, 1, 0, 0]), quat)  # In the tool's own frame.
    return np.r_[position - tool.xpos, tool.xmat.reshape(3, 3) @ turn], jacobian


circle = np.array([target(time) for time in np.linspace(0, LAP, 49)])
rows = []
for label, swing in [("Least motion", 0), ("Elbow swinging", 1)]:
    data = mujoco.MjData(model)
    data.qpos = HOME
    history = []
    for _ in range(5):  # The first target is far away.
        error, jacobian = error_and_jacobian(data, target(0))
        data.qpos += np.linalg.pinv(jacobian) @ error
        history.append(np.linalg.norm(error))

    run = rec.variant(label, model)
    for frame in range(rec.frames(LAP)):
        time = frame / rec.fps
        # The null space moves the joints and, to first order, leaves the tool where it is.
        null_space = np.eye(7) - np.linalg.pinv(jacobian) @ jacobian
        wish = swing * 4 * np.cos(4 * np.pi * time / LAP) * np.eye(7)[2]
        data.qpos += null_space @ wish / rec.fps
        error, jacobian = error_and_jacobian(data, target(time))
        for _ in range(steps):
            data.qpos += np.linalg.pinv(jacobian) @ error
            error, jacobian = error_and_jacobian(data, target(time))
        # Below this, all that is left is rounding.
        miss = max(np.linalg.norm(error[:3]), 1e-14)
        run.frame(data, miss=miss, base=np.degrees(data.qpos[0]))
        run.lines("path", circle[:-1], circle[1:], radius=0.002)
    rows.append([label, run.series("miss").max(), np.ptp(run.series("base"))])

_, misses, sweeps = zip(*rows, strict=True)
rec.fact(
    "outcomes",
    rows,
    columns=["Arm", "Worst miss", "Sweep of the base"],
    unit={"Worst miss": "m", "Sweep of the base": "deg"},
    digits=2,
)
rec.fact("miss", max(misses), unit="m", digits=2, label="Worst miss")
rec.fact("first_error", history[0], digits=2)
rec.fact("last_error", history[-1], digits=1)
rec.claim(
    "From a distant start, each Newton step leaves less than twice the square of the error",
    all(history[i + 1] < 2 * history[i] ** 2 for i in range(4)),
    always=True,
)
rec.claim("Both tools stay within 0.2 mm of the target", max(misses) < 2e-4, always=True)
rec.claim(
    "The swinging arm turns its base over twice as far", sweeps[1] > 2 * sweeps[0], always=True
)
rec.save()
