"""Cloth

Three sheets, from soft to stiff, swing down from a rail and stretch under their own weight.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

SIZE, CELLS, MASS, RAIL, G = 0.5, 8, 0.1, 0.7, 9.81
DT = 1 / 240

rec = Recorder(fps=30)
iterations = rec.param("iterations", 6, values=[3, 6, 12], label="Iterations")
rec.metric("stretch", unit="mm", label="Stretch")


def build(stiffness):
    builder = newton.ModelBuilder()
    builder.add_ground_plane()
    builder.add_shape_box(-1, xform=wp.transform((0, 0, RAIL)), hx=0.01, hy=0.3, hz=0.01)
    builder.add_cloth_grid(
        pos=wp.vec3(0, -SIZE / 2, RAIL),
        rot=wp.quat_identity(),
        vel=wp.vec3(0),
        dim_x=CELLS,
        dim_y=CELLS,
        cell_x=SIZE / CELLS,
        cell_y=SIZE / CELLS,
        mass=MASS / (CELLS + 1) ** 2,  # Of each particle.
        fix_left=True,
        tri_ke=stiffness,
        tri_ka=0,
        tri_kd=0.01,
        edge_ke=1e-4,
    )
    builder.color()  # Groups the particles that VBD can move at the same time.
    return builder.finalize()


rows = []
for stiffness in (3, 30, 300):
    model = build(stiffness)
    solver = newton.solvers.SolverVBD(model, iterations=iterations)
    state, spare, control = model.state(), model.state(), model.control()

    with wp.ScopedCapture() as frame_steps:
        for _ in range(round(1 / (rec.fps * DT))):
            solver.step(state, spare, control, None, DT)
            state.assign(spare)

    run = rec.variant(f"{stiffness} N/m", model)
    for _ in range(rec.frames(3.0)):
        threads = state.particle_q.numpy().reshape(CELLS + 1, CELLS + 1, 3)
        length = np.linalg.norm(np.diff(threads, axis=1), axis=2).sum(axis=1).mean()
        run.frame(state, stretch=1000 * (length - SIZE))
        wp.capture_launch(frame_steps.graph)
        # A stand-in for the air, so that the sheet comes to rest.
        state.particle_qd.assign(state.particle_qd.numpy() * np.exp(-3 / rec.fps))

    # A square sheet stretches by half of its weight over its modulus, which is 2 tri_ke.
    law = 1000 * MASS * G / (4 * stiffness)
    rows.append([stiffness, run.series("stretch")[-15:].mean(), law])

_, stretch, law = np.transpose(rows)
rec.fact(
    "sheets",
    rows,
    columns=["tri_ke", "Stretch", "Predicted"],
    unit={"tri_ke": "N/m", "Stretch": "mm", "Predicted": "mm"},
    digits=3,
)
rec.fact("excess", stretch[-1] / law[-1], digits=2, label="Stiff sheet, over the prediction")
rec.claim(
    "The soft sheet stretches as Hooke's law says, to 5%",
    np.isclose(stretch[0], law[0], rtol=0.05),
    always=True,
)
rec.claim(
    "The stiff sheet stretches over 20% more than it says", stretch[-1] > 1.2 * law[-1], always=True
)
rec.save()
