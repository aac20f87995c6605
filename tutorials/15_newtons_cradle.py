"""Newton's cradle

The toy works in a rigid-body solver only if its balls do not touch.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

BALLS, RADIUS, LENGTH, RELEASE, G = 5, 0.04, 0.4, 0.6, 9.81
DT = 1 / 960

rec = Recorder(fps=60)
e = rec.param("restitution", 1.0, values=[0.8, 0.9, 1.0], label="Restitution")
rec.metric("first", unit="m/s", label="First ball")
rec.metric("last", unit="m/s", label="Last ball")


def build(gap):
    builder = newton.ModelBuilder()
    steel = builder.ShapeConfig(density=7800, mu=0, restitution=e)
    drawn = builder.ShapeConfig(density=0, has_shape_collision=False)
    builder.add_shape_box(-1, xform=wp.transform((0, 0, 0.5)), hx=0.22, hy=0.01, hz=0.01, cfg=drawn)
    for i in range(BALLS):
        ball = builder.add_link(label=f"ball {i + 1}")
        builder.add_shape_sphere(ball, radius=RADIUS, cfg=steel)
        string = wp.transform((0, 0, LENGTH / 2))
        builder.add_shape_capsule(
            ball, xform=string, radius=0.002, half_height=LENGTH / 2, cfg=drawn
        )
        hinge = builder.add_joint_revolute(
            parent=-1,
            child=ball,
            axis=(0, -1, 0),
            parent_xform=wp.transform(((i - BALLS // 2) * (2 * RADIUS + gap), 0, 0.5)),
            child_xform=wp.transform((0, 0, LENGTH)),
        )
        builder.add_articulation([hinge])
    builder.joint_q[0] = -RELEASE
    return builder.finalize()


def swing(label, gap):
    """Record one cradle. Return the balls' speeds after the first blow, as shares of the blow's."""
    model = build(gap)
    solver = newton.solvers.SolverSteel(model, iterations=50, restitution_velocity_threshold=0.01)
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
    speeds = []
    for _ in range(rec.frames(2.5)):
        speeds.append(LENGTH * state.joint_qd.numpy())
        run.frame(state, first=speeds[-1][0], last=speeds[-1][-1])
        wp.capture_launch(frame_steps.graph)
    blow = np.sqrt(2 * G * LENGTH * (1 - np.cos(RELEASE)) / (1 + 0.4 * (RADIUS / LENGTH) ** 2))
    return speeds[np.argmax(run.series("last") > 0.1 * blow)] / blow


touching = swing("Touching", gap=0)
apart = swing("2 mm apart", gap=0.002)

# Touching, the first ball hits one body of four times its mass. Apart, there are four blows.
block_law = [(1 - (BALLS - 1) * e) / BALLS] + [(1 + e) / BALLS] * (BALLS - 1)
chain_law = ((1 + e) / 2) ** (BALLS - 1)

rec.fact(
    "speeds",
    np.column_stack(
        [np.arange(BALLS) + 1, np.transpose([touching, block_law, apart]).round(2) + 0]
    ),
    columns=["Ball", "Touching", "As one block", "Apart"],
)
rec.fact("passed_on", 100 * apart[-1], unit="%", digits=3, label="Speed passed to the last ball")
rec.fact("leaves_alone", np.abs(apart[:-1]).max() < 0.02)
rec.fact("chain_law", 100 * chain_law, unit="%", digits=3)
rec.claim(
    "Touching, the four balls leave as one block, to 2% of the blow's speed",
    np.allclose(touching, block_law, rtol=0, atol=0.02),
    always=True,
)
rec.claim(
    "Apart, the last ball leaves as after four separate blows, just as closely",
    abs(apart[-1] - chain_law) < 0.02,
    always=True,
)
rec.claim(
    "Both keep their momentum, to 2%",
    np.allclose([touching.sum(), apart.sum()], 1, atol=0.02),
    always=True,
)
rec.save()
