"""Iterations in a stack

The same two stacks are solved with few sweeps over their contacts, and with many.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

HALF, G = 0.05, 9.81
DT = 1 / 120

rec = Recorder(fps=60)
count = rec.param("height", 8, values=[6, 8, 10], label="Height", unit="bodies")
rec.metric("boxes", unit="mm", label="Sinking of the top box")
rec.metric("balls", unit="mm", label="Sinking of the top ball")

builder = newton.ModelBuilder()
builder.add_ground_plane()
builder.rigid_gap = 0.02  # Look for contacts this far out, so that only neighbours have any.
for i in range(count):
    z = (2 * i + 1) * HALF
    box = builder.add_body(xform=wp.transform((0, 0, z)), label=f"box {i + 1}")
    builder.add_shape_box(box, hx=0.15 - 0.015 * (i % 2), hy=0.135 + 0.015 * (i % 2), hz=HALF)
    # Balls in a perfect line stay balanced, and make a stack simple enough to solve by hand.
    ball = builder.add_body(xform=wp.transform((0.4, 0, z)), label=f"ball {i + 1}")
    builder.add_shape_sphere(ball, radius=HALF)
model = builder.finalize()

rows = []
for iterations in (3, 12, 48):
    solver = newton.solvers.SolverSteel(model, iterations=iterations)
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

    run = rec.variant(f"{iterations} iterations", model)
    for _ in range(rec.frames(3.0)):
        boxes, balls = 1000 * (z - state.body_q.numpy()[[box, ball], 2])
        run.frame(state, boxes=boxes, balls=balls)
        wp.capture_launch(frame_steps.graph)

    # The share of the stack's fall that the sweeps fail to stop, in each step.
    left = np.cos(np.pi / (2 * count)) ** (2 * iterations)
    sinks = [run.series(name)[-60:].mean() for name in ("boxes", "balls")]
    rows.append([iterations, *sinks, 100 * left])

_, boxes, balls, left = np.transpose(rows)
overlap = left / (100 - left)
gain = rec.fact("gain", balls[1] / balls[2], digits=3)
law = rec.fact("law", overlap[1] / overlap[2], digits=3)
rec.fact("topples", boxes[0] > 1000 * 4 * HALF)
rec.fact(
    "stacks",
    rows,
    columns=["Iterations", "Boxes sink by", "Balls sink by", "Left unsolved"],
    unit={"Boxes sink by": "mm", "Balls sink by": "mm", "Left unsolved": "%"},
    digits={"Boxes sink by": 3, "Balls sink by": 3, "Left unsolved": 2},
)
rec.claim(
    "From 12 iterations to 48, the balls' sinking shrinks by the predicted factor, to 2%",
    np.isclose(gain, law, rtol=0.02),
    always=True,
)
rec.claim(
    "The boxes sink less with each rise in iterations", (np.diff(boxes) < 0).all(), always=True
)
rec.save()
