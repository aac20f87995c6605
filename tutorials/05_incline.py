"""The incline

A block is set on ramps just below and just above the angle at which friction gives way.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

G = 9.81
DT = 1 / 240
GREY = (0.7, 0.7, 0.73)

rec = Recorder(fps=60)
mu = rec.param("mu", 0.5, values=[0.2, 0.5, 0.8], label="Friction")
rec.metric("slid", unit="m", label="Distance slid")


def build(slope):
    builder = newton.ModelBuilder()
    builder.add_ground_plane()
    material = builder.ShapeConfig(mu=mu)
    tilt = wp.quat_from_axis_angle(wp.vec3(0, 1, 0), slope)
    ramp = wp.transform((0, 0, 0.6 * np.sin(slope) + 0.02), tilt)
    builder.add_shape_box(-1, xform=ramp, hx=0.6, hy=0.18, hz=0.02, cfg=material, color=GREY)
    block = builder.add_body(xform=ramp * wp.transform((-0.48, 0, 0.06)), label="block")
    builder.add_shape_box(block, hx=0.09, hy=0.07, hz=0.04, cfg=material)
    return builder.finalize()


def slide(label, slope):
    """Record one ramp. Return the block's acceleration and how far it went."""
    model = build(slope)
    solver = newton.solvers.SolverSteel(model)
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
    start = state.body_q.numpy()[0, :3].copy()
    for _ in range(rec.frames(1.5)):
        run.frame(state, slid=np.linalg.norm(state.body_q.numpy()[0, :3] - start))
        wp.capture_launch(frame_steps.graph)
    return 2 * np.polyfit(run.times, run.series("slid"), 2)[0], run.series("slid").max()


critical = rec.fact("critical", np.degrees(np.arctan(mu)), unit="°", digits=3)
rows = []
for label, extra in (("1° below", -1), ("1° above", 1), ("4° above", 4)):
    slope = float(np.radians(critical + extra))
    acceleration, distance = slide(label, slope)
    law = max(0, G * (np.sin(slope) - mu * np.cos(slope)))
    rows.append([critical + extra, round(1000 * distance, 2), abs(round(acceleration, 3)), law])

_, slid, measured, predicted = np.transpose(rows)
rec.fact(
    "ramps",
    rows,
    columns=["Slope", "Slid", "Acceleration", "Predicted"],
    unit={"Slope": "°", "Slid": "mm", "Acceleration": "m/s²", "Predicted": "m/s²"},
    digits=3,
)
rec.claim(
    "One degree below the critical angle, the block moves less than 0.1 mm",
    slid[0] < 0.1,
    always=True,
)
rec.claim(
    "Above it, the block accelerates as Coulomb's law says, to 2%",
    np.allclose(measured[1:], predicted[1:], rtol=0.02),
    always=True,
)
rec.save()
