"""Substeps

A chain carries a weight. The same work is spent on iterations, or on smaller steps.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

LINKS, LINK, TOP = 6, 0.1, 1.0
SWEEPS = 32  # In each frame, however they are divided.

rec = Recorder(fps=60)
load = rec.param("load", 10, values=[3, 10, 30], label="Weight", unit="links")
rec.metric("stretch", unit="mm", label="Stretch")

builder = newton.ModelBuilder()
builder.add_shape_box(-1, xform=wp.transform((0, 0, TOP)), hx=0.08, hy=0.03, hz=0.01)
joints, above = [], -1
for i in range(LINKS):
    link = builder.add_link(label=f"link {i + 1}")
    if i < LINKS - 1:
        builder.add_shape_capsule(link, radius=0.015, half_height=LINK / 2 - 0.015)
        link_mass = builder.body_mass[link]
    else:
        density = load * link_mass / (4 / 3 * np.pi * (LINK / 2) ** 3)
        builder.add_shape_sphere(link, radius=LINK / 2, cfg=builder.ShapeConfig(density=density))
    hook = wp.transform((0, 0, TOP if above < 0 else -LINK / 2))
    eye = wp.transform((0, 0, LINK / 2))
    joints.append(
        builder.add_joint_revolute(above, link, axis=(0, 1, 0), parent_xform=hook, child_xform=eye)
    )
    above = link
builder.add_articulation(joints)
model = builder.finalize()

rows = []
for substeps in (1, 4, 16):
    iterations, dt = SWEEPS // substeps, 1 / (rec.fps * substeps)
    solver = newton.solvers.SolverXPBD(model, iterations=iterations)
    state, spare, control = model.state(), model.state(), model.control()
    newton.eval_fk(model, model.joint_q, model.joint_qd, state)

    with wp.ScopedCapture() as frame_steps:
        for _ in range(substeps):
            state.clear_forces()
            solver.step(state, spare, control, None, dt)
            state.assign(spare)

    run = rec.variant(f"{substeps} × {iterations} iterations", model)
    for _ in range(rec.frames(2.0)):
        hanging = TOP - state.body_q.numpy()[-1, 2]
        run.frame(state, stretch=1000 * (hanging - (LINKS - 0.5) * LINK))
        wp.capture_launch(frame_steps.graph)
    rows.append([substeps, iterations, run.series("stretch")[-60:].mean()])

substeps, _, stretch = np.transpose(rows)
rec.fact(
    "chains",
    rows,
    columns=["Substeps", "Iterations", "Stretch"],
    unit={"Stretch": "mm"},
    digits={"Stretch": 3},
)
rec.fact("gain", stretch[0] / stretch[-1], digits=2)
power = rec.fact("power", np.polyfit(np.log(substeps), np.log(stretch), 1)[0], digits=2)
rec.claim(
    "For the same work, the stretch goes as one over the substeps: the power is within 0.1 of -1",
    abs(power + 1) < 0.1,
    always=True,
)
rec.save()
