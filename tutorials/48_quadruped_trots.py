"""A quadruped trots

A Go2 trots on two rules: the standing legs push the trunk, and the swinging legs choose a foothold.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

PERIOD, HEIGHT, LIFT, FOOT, SECONDS = 0.4, 0.31, 0.08, 0.022, 4.8
LEGS, OFFSETS = ["FL", "FR", "RL", "RR"], np.array([0, 0.5, 0.5, 0])  # Diagonal pairs go together.
HIPS = np.array([[0.19, 0.12, 0], [0.19, -0.12, 0], [-0.2, 0.12, 0], [-0.2, -0.12, 0]])

rec = Recorder(fps=30)
speed = rec.param("speed", 0.8, values=[0.4, 0.8, 1.2], label="Speed", unit="m/s")
rec.metric("speed", unit="m/s", label="Speed")
rec.metric("load", unit="N", label="Load", parts=["Front left", "Front right"])

spec = load_spec("package://example-robot-data/robots/go2_description/urdf/go2.urdf")
spec.option.timestep, spec.option.cone = 1 / 600, mujoco.mjtCone.mjCONE_ELLIPTIC
for joint in spec.joints:
    joint.armature = 0.01
    spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)  # A torque motor.
spec.body("base").add_freejoint()
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
model = spec.compile()
data = mujoco.MjData(model)
data.qpos[2], data.qpos[7:] = HEIGHT, [0, 0.83, -1.66] * 4
mujoco.mj_forward(model, data)
trunk, mass = data.body("base"), model.body("base").subtreemass[0]
feet = [model.body(f"{leg}_foot").id for leg in LEGS]
jacobians, tilt, takeoff = np.zeros((4, 3, model.nv)), np.zeros(3), data.xpos[feet]

run, substeps, loads = rec.variant("Go2", model), round(600 / rec.fps), []
goal = trunk.xpos.copy()
for step in range(rec.frames(SECONDS) * substeps):
    mujoco.mj_step1(model, data)
    for foot, jacobian in zip(feet, jacobians, strict=True):
        mujoco.mj_jacBody(model, data, jacobian, None, foot)
    wanted, velocity = np.array([speed * min(data.time, 1), 0, 0]), data.qvel[:3]
    phase = (step / 600 / PERIOD + OFFSETS + 1e-9) % 1
    standing = phase < 0.5
    takeoff[standing] = data.xpos[feet][standing]

    # Swinging feet follow an arc. They land half a step ahead, and further if the trunk is fast.
    s = 2 * phase[:, None] - 1
    landing = trunk.xpos + HIPS + velocity * PERIOD / 4 + 0.1 * (velocity - wanted)
    landing += velocity * (1 - s) * PERIOD / 2
    landing[:, 2] = FOOT
    arc = takeoff + (landing - takeoff) * (1 - np.cos(np.pi * s)) / 2
    arc[:, 2:] += LIFT * np.sin(np.pi * s) ** 2
    rate = (landing - takeoff) * np.sin(np.pi * s) * np.pi / PERIOD
    rate[:, 2:] += LIFT * np.sin(2 * np.pi * s) * 2 * np.pi / PERIOD
    forces = 1500 * (arc - data.xpos[feet]) + 40 * (rate - jacobians @ data.qvel)

    # Standing feet share the force and torque that keep the trunk level, high and up to speed.
    mujoco.mju_quat2Vel(tilt, trunk.xquat, 1)
    goal += wanted * model.opt.timestep
    acceleration = [0, 0, 9.81] + 100 * (goal - trunk.xpos) + 20 * (wanted - velocity)
    wrench = np.r_[mass * acceleration, -200 * tilt - 12 * data.qvel[3:6]]
    levers = data.xpos[feet][standing] - trunk.subtree_com
    effect = np.hstack([np.vstack([np.eye(3), np.cross(np.eye(3), r)]) for r in levers])
    weights = np.array([1, 1, 1, 10, 10, 10])  # Two feet cannot do it all: level comes first.
    ground = np.linalg.lstsq(effect * weights[:, None], wrench * weights)[0].reshape(-1, 3)
    ground[:, 2] = np.maximum(ground[:, 2], 5)  # The floor cannot pull, and grips only so much.
    ground[:, :2] = np.clip(ground[:, :2], -0.6 * ground[:, 2:], 0.6 * ground[:, 2:])
    forces[standing] = -ground

    data.ctrl = (np.vstack(jacobians).T @ forces.ravel() + data.qfrc_bias)[6:]
    mujoco.mj_step2(model, data)
    mujoco.mj_rnePostConstraint(model, data)  # For the contact force on each body.
    loads.append(data.cfrc_ext[feet, 5])
    if step % substeps == 0:
        run.frame(data, speed=velocity[0], load=loads[-1][:2])
        run.arrows("ground forces", data.xpos[feet], data.cfrc_ext[feet, 3:], scale=0.002)

# Measure over the last six strides.
last = round(6 * PERIOD * 600)
loads, steady = np.array(loads[-last:]), run.times > run.times[-1] - 6 * PERIOD + 1e-6
reached = rec.fact("reached", run.series("speed")[steady].mean(), unit="m/s", digits=2)
carried = rec.fact("carried", loads.sum(axis=1).mean(), unit="N", digits=3)
weight = rec.fact("weight", mass * 9.81, unit="N", digits=3)
rec.fact("asked", speed, unit="m/s", digits=2)
rec.fact("stride", reached * PERIOD, unit="m", digits=2, label="Stride")
rec.fact("period", PERIOD, unit="s", digits=1)
down = loads > 5
diagonal = np.mean((down[:, 0] == down[:, 3]) & (down[:, 1] == down[:, 2]))
rec.claim("The robot holds its speed to within 2%", abs(reached / speed - 1) < 0.02, always=True)
rec.claim(
    "On average the feet carry its weight, to within 1%",
    abs(carried / weight - 1) < 0.01,
    always=True,
)
rec.claim("Diagonal feet are down together over 85% of the time", diagonal > 0.85, always=True)
rec.save()
