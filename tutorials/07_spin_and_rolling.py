"""Spin and rolling friction

Sliding friction stops neither a ball that spins on the spot nor one that rolls.
"""

import newton
import numpy as np
import warp as wp
from newton import ShapeFrictionMode

from replay import Recorder

RADIUS, SPIN, SPEED, G = 0.08, 25.0, 1.0, 9.81
MU_TORSIONAL = 0.01
DT = 1 / 240

rec = Recorder(fps=60)
mu_rolling = rec.param(
    "mu_rolling", 0.004, values=[0.002, 0.004, 0.008], label="Rolling friction", unit="m"
)
rec.metric("spin", unit="rad/s", label="Spin of the spinner")
rec.metric("speed", unit="m/s", label="Speed of the roller")


def build(mode):
    builder = newton.ModelBuilder()
    material = builder.ShapeConfig(
        density=800, mu=0.6, mu_torsional=MU_TORSIONAL, mu_rolling=mu_rolling, friction_mode=mode
    )
    builder.add_ground_plane(cfg=material)

    spinner = builder.add_body(xform=wp.transform((0, 0.3, RADIUS)), label="spinner")
    builder.add_shape_sphere(spinner, radius=RADIUS, cfg=material)
    # A marker that shows the spin. It has no mass and touches nothing.
    paint = builder.ShapeConfig(density=0, has_shape_collision=False)
    top = wp.transform((0, 0, RADIUS))
    builder.add_shape_box(
        spinner, xform=top, hx=0.09, hy=0.012, hz=0.008, cfg=paint, color=(0.85, 0.2, 0.15)
    )

    roller = builder.add_body(xform=wp.transform((-0.4, 0, RADIUS)), label="roller")
    builder.add_shape_sphere(roller, radius=RADIUS, cfg=material)

    # A free joint's velocity is linear, then angular.
    builder.joint_qd[:] = [0, 0, 0, 0, 0, SPIN, SPEED, 0, 0, 0, 0, 0]
    return builder.finalize()


def simulate(label, mode):
    model = build(mode)
    solver = newton.solvers.SolverXPBD(model)
    pipeline = newton.CollisionPipeline(model)
    contacts, control = pipeline.contacts(), model.control()
    state, spare = model.state(), model.state()
    newton.eval_fk(model, model.joint_q, model.joint_qd, state)

    with wp.ScopedCapture() as frame_steps:
        for _ in range(round(1 / (rec.fps * DT))):
            state.clear_forces()
            pipeline.collide(state, contacts)
            solver.step(state, spare, control, contacts, DT)
            state.assign(spare)

    run = rec.variant(label, model)
    for _ in range(rec.frames(5.0)):
        spinner, roller = state.body_qd.numpy()
        run.frame(state, spin=spinner[5], speed=roller[0])
        if spinner[5] <= 0.01 * SPIN:
            run.event("spin stops")
        if roller[0] <= 0.01 * SPEED:
            run.event("roller stops")
        wp.capture_launch(frame_steps.graph)
    return run


def stop_time(run, metric):
    """When the metric first falls to 1% of where it began."""
    series = run.series(metric)
    stopped = run.times[series <= 0.01 * series[0]]
    return stopped[0] if len(stopped) else np.inf


sliding = simulate("Sliding only", ShapeFrictionMode.SLIDING)
torsional = simulate("With torsional", ShapeFrictionMode.SLIDING_TORSIONAL)
rolling = simulate("With rolling too", ShapeFrictionMode.SLIDING_TORSIONAL_ROLLING)

# Each friction is a steady torque μ m g, against a moment of inertia of ⅖ m r². The roller's
# angular momentum about the contact point, m v r, is what its torque has to use up.
spin_law = 0.4 * RADIUS**2 * SPIN / (MU_TORSIONAL * G)
roll_law = SPEED * RADIUS / (mu_rolling * G)

rec.fact("spin_left", sliding.series("spin")[-1], unit="rad/s", digits=3)
rec.fact("roll_speed", sliding.series("speed")[-1], unit="m/s", digits=3)
spin_stop = rec.fact("spin_stop", stop_time(torsional, "spin"), unit="s", digits=2)
roll_stop = rec.fact("roll_stop", stop_time(rolling, "speed"), "s", 3, label="Time to stop rolling")
rec.fact("spin_law", spin_law, unit="s", digits=2)
rec.fact("roll_law", roll_law, unit="s", digits=3)

rec.claim(
    "With sliding friction alone, the spinner keeps 99% of its spin",
    sliding.series("spin")[-1] > 0.99 * SPIN,
    always=True,
)
rec.claim(
    "Without rolling friction, the roller settles within 2% of 5/7 of its first speed",
    np.isclose(sliding.series("speed")[-1], 5 / 7 * SPEED, rtol=0.02),
    always=True,
)
rec.claim(
    "Torsional friction stops the spin within 5% of the predicted time",
    np.isclose(spin_stop, spin_law, rtol=0.05),
    always=True,
)
rec.claim(
    "Rolling friction stops the roller within 5% of the predicted time",
    np.isclose(roll_stop, roll_law, rtol=0.05),
    always=True,
)
rec.save()
