"""A first Newton scene

A ball, dropped on the Earth, on Mars and on the Moon.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

RADIUS = 0.1
DT = 1 / 120

rec = Recorder(fps=60)
drop = rec.param("drop", 1.0, values=[0.5, 1.0, 2.0], label="Drop", unit="m")
rec.metric("height", unit="m", label="Height")

rows, misses = [], []
for place, g in (("Earth", 9.81), ("Mars", 3.71), ("Moon", 1.62)):
    # The builder collects bodies and shapes. finalize() turns them into arrays on the device.
    builder = newton.ModelBuilder(gravity=(0, 0, -g))
    builder.add_ground_plane()
    ball = builder.add_body(xform=wp.transform((0, 0, RADIUS + drop)), label="ball")
    builder.add_shape_sphere(ball, radius=RADIUS)
    model = builder.finalize()

    solver = newton.solvers.SolverSteel(model)
    pipeline = newton.CollisionPipeline(model)
    contacts, control = pipeline.contacts(), model.control()
    state, spare = model.state(), model.state()

    run = rec.variant(place, model)
    for _ in range(rec.frames(2.0)):
        height = state.body_q.numpy()[ball, 2] - RADIUS
        run.frame(state, height=height)
        if height <= 0.001:
            run.event("lands")
        for _ in range(round(1 / (rec.fps * DT))):
            state.clear_forces()
            pipeline.collide(state, contacts)
            solver.step(state, spare, control, contacts, DT)
            state, spare = spare, state

    falling = run.series("height") > 0.001
    t, fallen = run.times[falling], drop - run.series("height")[falling]
    lead = fallen[-1] - g * t[-1] ** 2 / 2
    rows.append([place, run.times[~falling][0], np.sqrt(2 * drop / g), 1000 * lead])
    misses.append(np.abs(fallen - g * t * (t + DT) / 2).max())

rec.fact(
    "falls",
    rows,
    columns=["Place", "First frame on the ground", "Exact landing", "Ahead by"],
    unit={"First frame on the ground": "s", "Exact landing": "s", "Ahead by": "mm"},
    digits=3,
)
rec.claim(
    "Each ball lands within a frame of the exact time",
    all(abs(landed - exact) < 1 / rec.fps for _, landed, exact, _ in rows),
    always=True,
)
rec.claim("In the air, each has fallen ½ g t (t + Δt), to 0.01 mm", max(misses) < 1e-5, always=True)
rec.save()
