"""A hand

An Allegro hand holds a ball in four fingertips, and turns it to and fro.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

URDF = "package://example-robot-data/robots/allegro_hand_description/urdf/allegro_right_hand.urdf"
RADIUS, MASS, FRICTION, TWIST, PERIOD = 0.036, 0.1, 1.0, 0.35, 2.0
CENTRE = np.array([0.004, 0, 0.132])
TIPS = ["link_3.0_tip", "link_7.0_tip", "link_11.0_tip", "link_15.0_tip"]
BEARINGS = np.radians([128, 180, 232, 0])  # Where each touches the ball's equator.

rec = Recorder(fps=30)
squeeze = rec.param("squeeze", 1.0, values=[0.1, 1.0, 3.0], label="Squeeze", unit="N")
rec.metric("angle", unit="deg", label="Turn of the ball")
rec.metric("goal", unit="deg", label="Goal")
rec.metric("demand", label="Friction asked for, over normal force")

spec = load_spec(URDF)
spec.option.timestep, spec.option.integrator = 1 / 900, mujoco.mjtIntegrator.mjINT_IMPLICITFAST
spec.option.cone, spec.option.impratio = mujoco.mjtCone.mjCONE_ELLIPTIC, 20
palm = spec.body("palm_link")
palm.pos, palm.quat = [0, 0, 0.04], [1, 0, -1, 0]  # Facing up.
for joint in spec.joints:  # The file's friction and damping would lock fingers of this strength.
    joint.frictionloss, joint.damping[0], joint.armature = 0, 0.003, 0.0005
    spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
ball = spec.worldbody.add_body(name="ball", pos=CENTRE)
ball.add_freejoint()
ball.add_geom(size=[RADIUS, 0, 0], mass=MASS, friction=[FRICTION, 0, 0], priority=1)
model = spec.compile()
data, jacobians = mujoco.MjData(model), np.zeros((4, 3, model.nv))
tips = [model.body(name).id for name in TIPS]

# Inverse kinematics puts the fingertips, which are spheres of 12 mm, on the ball.
places = CENTRE + (RADIUS + 0.012) * np.c_[np.cos(BEARINGS), np.sin(BEARINGS), np.zeros(4)]
data.qpos[:16] = [0, 0.5, 0.8, 0.7] * 3 + [1.3, 0.2, 0.3, 0.8]
for _ in range(50):
    mujoco.mj_forward(model, data)
    for tip, jacobian in zip(tips, jacobians, strict=True):
        mujoco.mj_jacBody(model, data, jacobian, None, tip)
    change = np.linalg.pinv(np.vstack(jacobians)[:, :16]) @ np.ravel(places - data.xpos[tips])
    data.qpos[:16] = np.clip(data.qpos[:16] + change / 2, *model.jnt_range[:16].T)
posture = data.qpos[:16].copy()

run, ball, turn = rec.variant("Allegro", model), data.body("ball"), np.zeros(3)
substeps, held = round(900 / rec.fps), True
for step in range(rec.frames(2 * PERIOD) * substeps):
    mujoco.mj_step1(model, data)
    outwards = data.xpos[tips] - ball.xpos
    outwards /= np.linalg.norm(outwards, axis=1, keepdims=True)
    points = ball.xpos + RADIUS * outwards
    for tip, point, jacobian in zip(tips, points, jacobians, strict=True):
        mujoco.mj_jac(model, data, jacobian, None, point, tip)
    jacobian = np.vstack(jacobians)[:, :16]

    # The force and torque that the ball needs: its weight, and a spring towards the goal.
    goal = TWIST * np.sin(2 * np.pi * data.time / PERIOD) * min(2 * data.time, 1)
    mujoco.mju_quat2Vel(turn, ball.xquat, 1)
    spin = ball.xmat.reshape(3, 3) @ data.qvel[19:]
    force = [0, 0, MASS * 9.81] + 100 * (CENTRE - ball.xpos) - 4 * data.qvel[16:19]
    wrench = np.r_[force, 0.5 * ([0, 0, goal] - turn) - 0.005 * spin]

    # Share that among the tips. Then add the part of a squeeze that the ball does not feel.
    grasp = np.hstack([np.vstack([np.eye(3), np.cross(np.eye(3), RADIUS * n)]) for n in outwards])
    inwards = -squeeze * outwards.ravel()
    forces = inwards + np.linalg.lstsq(grasp, wrench - grasp @ inwards)[0]

    held = held and ball.xpos[2] > CENTRE[2] - 0.015
    curl = 0.3 * (posture - data.qpos[:16]) - 0.02 * data.qvel[:16]
    carry = jacobian.T @ (forces - np.linalg.lstsq(jacobian.T, curl)[0])
    data.ctrl = data.qfrc_bias[:16] + curl + carry * held
    if step % substeps == 0:
        forces = forces.reshape(4, 3)
        normal = -np.sum(forces * outwards, axis=1)
        demand = max(np.linalg.norm(np.cross(forces, outwards), axis=1) / np.abs(normal))
        angles = {"angle": np.degrees(turn[2]), "demand": demand} if held else {}
        run.frame(data, goal=np.degrees(goal), **angles)
        if held:
            run.arrows("forces", points, forces / np.abs(forces).max(), scale=0.025)
        else:
            run.event("dropped")
    mujoco.mj_step2(model, data)

demand = run.series("demand")
rec.fact("held", held)
rec.fact("demand", demand[0], digits=2)
rec.fact("friction", FRICTION)
rec.fact("weight", MASS * 9.81, unit="N", digits=2)
lag = np.nanmax(np.abs(run.series("angle") - run.series("goal")))
if held:
    rec.fact("lag", lag, unit="deg", digits=2)
rec.claim(
    "The ball is held exactly if every force asked for is inside its friction cone",
    held == (np.nanmax(demand) < FRICTION),
    always=True,
)
rec.claim("The ball follows its goal to within 8°", held and lag < 8)
rec.save()
