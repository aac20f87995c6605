"""Mimic joints

Two wheels are geared together by a rule, with no teeth and no contact.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

RADIUS, HALF_WIDTH, DENSITY, TORQUE = 0.15, 0.015, 1000, 0.03
DT = 1 / 240

rec = Recorder(fps=60)
ratio = rec.param("ratio", 2, values=[1, 2, 3], label="Gear ratio")
rec.metric("leader", unit="rad/s", label="Leader")
rec.metric("follower", unit="rad/s", label="Follower")
radii = np.array([RADIUS, RADIUS / ratio])


def build(mimic):
    builder = newton.ModelBuilder()
    builder.add_ground_plane()
    metal = builder.ShapeConfig(density=DENSITY, has_shape_collision=False)
    paint = builder.ShapeConfig(density=0, has_shape_collision=False)
    joints = []
    for name, radius, x in zip(("leader", "follower"), radii, (-radii[0], radii[1]), strict=True):
        wheel = builder.add_link(label=name)
        builder.add_shape_cylinder(wheel, radius=radius, half_height=HALF_WIDTH, cfg=metal)
        spoke = wp.transform((radius / 2, 0, HALF_WIDTH))
        builder.add_shape_box(
            wheel, xform=spoke, hx=0.48 * radius, hy=0.006, hz=0.002, cfg=paint, color=(1, 1, 1)
        )
        axle = wp.transform((x, 0, 0.03))
        joints.append(builder.add_joint_revolute(-1, wheel, axis=(0, 0, 1), parent_xform=axle))
    builder.add_articulation(joints)
    if mimic:
        builder.set_joint_mimic(joints[1], joints[0], coeffs=(0, -ratio))
    return builder.finalize()


def turn(label, mimic, torques):
    """Record one pair. Return the leader's acceleration, and how far the rule is broken."""
    model = build(mimic)
    solver = newton.solvers.SolverSteel(model)
    state, spare, control = model.state(), model.state(), model.control()
    newton.eval_fk(model, model.joint_q, model.joint_qd, state)
    control.joint_f.assign(torques)

    with wp.ScopedCapture() as frame_steps:
        for _ in range(round(1 / (rec.fps * DT))):
            solver.step(state, spare, control, None, DT)
            state.assign(spare)

    run = rec.variant(label, model)
    for _ in range(rec.frames(3.0)):
        leader, follower = state.joint_qd.numpy()
        run.frame(state, leader=leader, follower=follower)
        wp.capture_launch(frame_steps.graph)
    leader, follower = state.joint_q.numpy()
    return run.series("leader")[-1] / run.times[-1], abs(follower + ratio * leader)


alone, _ = turn("No mimic", False, [TORQUE, 0])
forwards, slip = turn("Leader driven", True, [TORQUE, 0])
backwards, back_slip = turn("Follower driven", True, [0, -TORQUE])

# Seen from the leader, the follower's inertia counts ratio² times, and its torque ratio times.
inertia = DENSITY * np.pi * HALF_WIDTH * radii**4
geared = inertia[0] + ratio**2 * inertia[1]
measured = [alone, forwards, backwards]
laws = [TORQUE / inertia[0], TORQUE / geared, ratio * TORQUE / geared]

rec.fact(
    "accelerations",
    list(zip(["No mimic", "Leader driven", "Follower driven"], measured, laws, strict=True)),
    columns=["Pair", "Leader's acceleration", "Predicted"],
    unit={"Leader's acceleration": "rad/s²", "Predicted": "rad/s²"},
    digits=4,
)
rec.claim(
    "Each leader accelerates as in a real gear train, to 0.5%",
    np.allclose(measured, laws, rtol=0.005),
    always=True,
)
rec.claim(
    "At the end, each follower is within 0.001 rad of its rule",
    max(slip, back_slip) < 1e-3,
    always=True,
)
rec.save()
