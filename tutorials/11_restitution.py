"""Restitution

Four balls of rising bounciness are dropped on one shared floor, then on pads that match them.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

RESTITUTIONS = [0.0, 0.3, 0.6, 0.9]
COLORS = [(0.0, 0.45, 0.7), (0.84, 0.37, 0.0), (0.0, 0.62, 0.45), (0.8, 0.47, 0.65)]
RADIUS, DROP, PAD_TOP = 0.06, 1.0, 0.04
DT = 1 / 240

rec = Recorder(fps=60)
floor_e = rec.param("floor", 0.0, values=[0.0, 0.5, 1.0], label="The floor's restitution")


def build(pads):
    builder = newton.ModelBuilder()
    builder.add_ground_plane(cfg=builder.ShapeConfig(restitution=floor_e))
    for i, (e, color) in enumerate(zip(RESTITUTIONS, COLORS, strict=True)):
        x = 0.3 * i - 0.45
        material = builder.ShapeConfig(density=500, restitution=e)
        if pads:
            place = wp.transform((x, 0, PAD_TOP / 2))
            builder.add_shape_box(-1, xform=place, hx=0.11, hy=0.11, hz=PAD_TOP / 2, cfg=material)
        start = wp.transform((x, 0, pads * PAD_TOP + RADIUS + DROP))
        ball = builder.add_body(xform=start, label=f"ball, e = {e:g}")
        builder.add_shape_sphere(ball, radius=RADIUS, cfg=material, color=color)
    return builder.finalize()


def drop(label, pads):
    """Record one scene, and return the height of each ball's first rebound."""
    model = build(pads)
    solver = newton.solvers.SolverSteel(model)
    pipeline = newton.CollisionPipeline(model)
    contacts, control = pipeline.contacts(), model.control()
    state, spare = model.state(), model.state()
    newton.eval_fk(model, model.joint_q, model.joint_qd, state)

    # One frame's steps, captured as a graph: replaying it skips Python's overhead.
    with wp.ScopedCapture() as frame_steps:
        for _ in range(round(1 / (rec.fps * DT))):
            state.clear_forces()
            pipeline.collide(state, contacts)
            solver.step(state, spare, control, contacts, DT)
            state.assign(spare)

    run = rec.variant(label, model)
    names = [f"e = {e:g}" for e in RESTITUTIONS]
    for _ in range(rec.frames(3.0)):
        heights = state.body_q.numpy()[:, 2] - RADIUS - pads * PAD_TOP
        run.frame(state, **dict(zip(names, heights, strict=True)))
        wp.capture_launch(frame_steps.graph)

    landed = run.times > np.sqrt(2 * DROP / 9.81)
    return np.array([run.series(name)[landed].max().clip(0).round(4) for name in names])


on_floor = drop("One floor", pads=False)
on_pads = drop("Matching pads", pads=True)

# A ball leaves with e times the speed that it came with, so it rises to e² of its drop.
ball_e = np.array(RESTITUTIONS)
floor_law = ((ball_e + floor_e) / 2) ** 2 * DROP
pad_law = ball_e**2 * DROP
step_travel = np.sqrt(2 * 9.81 * DROP) * DT

rec.fact(
    "rebounds",
    np.column_stack([ball_e, on_floor, floor_law, on_pads, pad_law]),
    columns=["Ball's e", "On the floor", "Predicted", "On its pad", "Predicted there"],
    unit={"On the floor": "m", "Predicted": "m", "On its pad": "m", "Predicted there": "m"},
    digits={"On the floor": 3, "Predicted": 3, "On its pad": 3, "Predicted there": 3},
)
rec.fact("best_on_floor", on_floor[-1], unit="m", digits=3, label="Liveliest ball, on the floor")
rec.fact("best_on_pad", on_pads[-1], unit="m", digits=3, label="Liveliest ball, on its pad")
rec.fact("step_travel", 1000 * step_travel, unit="mm", digits=2, label="Travel in the last step")
rec.claim(
    "On its own pad, each ball rebounds to e² of its drop, to within one step's travel",
    np.allclose(on_pads, pad_law, rtol=0, atol=step_travel),
    always=True,
)
rec.claim(
    "On the floor, the mean of the two restitutions predicts the rebound just as closely",
    np.allclose(on_floor, floor_law, rtol=0, atol=step_travel),
    always=True,
)
rec.save()
