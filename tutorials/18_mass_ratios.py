"""Mass ratios

A heavy ball rests on a light one, and sinks into it.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

RADIUS, BAUMGARTE, G = 0.1, 0.2, 9.81
DT = 1 / 240

rec = Recorder(fps=60)
iterations = rec.param("iterations", 12, values=[12, 48, 192], label="Iterations")
rec.metric("sink", unit="mm", label="Sinking of the upper ball")


def build(ratio):
    builder = newton.ModelBuilder()
    builder.add_ground_plane()
    for name, height, density in (("light", RADIUS, 100), ("heavy", 3 * RADIUS, 100 * ratio)):
        ball = builder.add_body(xform=wp.transform((0, 0, height)), label=name)
        builder.add_shape_sphere(ball, radius=RADIUS, cfg=builder.ShapeConfig(density=density))
    return builder.finalize()


rows = []
for ratio in (10, 100, 1000):
    model = build(ratio)
    solver = newton.solvers.SolverSteel(model, iterations=iterations, baumgarte=BAUMGARTE)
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

    run = rec.variant(f"{ratio} to 1", model)
    for _ in range(rec.frames(4.0)):
        run.frame(state, sink=1000 * (3 * RADIUS - state.body_q.numpy()[1, 2]))
        wp.capture_launch(frame_steps.graph)

    # The share of the heavy ball's fall that the sweeps fail to stop, in each step.
    left = (ratio / (ratio + 1)) ** iterations
    law = 1000 * G * DT**2 / BAUMGARTE * left / (1 - left)
    rows.append([ratio, 100 * left, run.series("sink")[-1], law])

_, _, sink, law = np.transpose(rows)
rec.fact(
    "pairs",
    np.round(rows, 2) + 0,
    columns=["Mass ratio", "Left unsolved", "Sinks by", "Predicted"],
    unit={"Left unsolved": "%", "Sinks by": "mm", "Predicted": "mm"},
    digits={"Left unsolved": 3, "Sinks by": 3, "Predicted": 3},
)
rec.fact("worst", sink[-1], unit="mm", digits=3, label="Sinking at 1000 to 1")
rec.fact("plunge", run.series("sink").max(), unit="mm", digits=3)
rec.claim(
    "Each pair settles at the predicted depth, to 3% and 0.05 mm",
    np.allclose(sink, law, rtol=0.03, atol=0.05),
    always=True,
)
rec.save()
