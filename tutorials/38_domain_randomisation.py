"""Domain randomisation

One push is given to a puck in many worlds at once, which differ in its mass or in its friction.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

WORLDS, SHOWN = 48, 8
MU, DENSITY, SPEED, G = 0.3, 1000, 2.0, 9.81
DT = 1 / 120

rec = Recorder(fps=60)
spread = rec.param("spread", 50, values=[10, 25, 50], label="Spread", unit="%")
rec.metric("mean", unit="m", label="Mean distance")
rec.metric("deviation", unit="m", label="Standard deviation")

# Seeded, and in pairs about 1, so that the mean world is exactly the nominal one.
offsets = np.random.default_rng(0).uniform(-spread / 100, spread / 100, WORLDS // 2)
factors = 1 + np.column_stack([offsets, -offsets]).ravel()


def build(frictions, densities):
    builder = newton.ModelBuilder()
    for i, (mu, density) in enumerate(zip(frictions, densities, strict=True)):
        world = newton.ModelBuilder()
        material = world.ShapeConfig(mu=float(mu), density=float(density))
        world.add_ground_plane(cfg=material)
        # Worlds never touch each other. The lanes are only there to tell them apart.
        puck = world.add_body(xform=wp.transform((0, 0.15 * (i % SHOWN), 0.02)), label="puck")
        world.add_shape_box(puck, hx=0.05, hy=0.05, hz=0.02, cfg=material)
        world.joint_qd[0] = SPEED
        builder.add_world(world)
    return builder.finalize()


def push(label, frictions, densities):
    """Step all the worlds together, and return how far each puck went."""
    model = build(frictions, densities)
    solver = newton.solvers.SolverSteel(model, free_body_constraint_max=16)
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

    run = rec.variant(label, model, worlds=range(SHOWN))
    for _ in range(rec.frames(1.5)):
        distances = state.body_q.numpy()[:, 0].astype(float)
        run.frame(state, mean=distances.mean(), deviation=distances.std())
        wp.capture_launch(frame_steps.graph)
    return distances


same = np.ones(WORLDS)
by_mass = push("Random mass", MU * same, DENSITY * factors)
by_friction = push("Random friction", MU * factors, DENSITY * same)

# Each step moves at the speed that it ends with, which loses half a step's travel in all.
law = SPEED**2 / (2 * MU * factors * G) - SPEED * DT / 2

rec.fact("worlds", WORLDS)
rec.fact("shown", SHOWN)
rec.fact("nominal", by_mass.mean(), unit="m", digits=3)
rec.fact("shortest", by_friction.min(), unit="m", digits=3)
rec.fact("longest", by_friction.max(), unit="m", digits=3)
rec.fact("mean", by_friction.mean(), unit="m", digits=3, label="Mean distance")
rec.claim(
    "Whatever their mass, the pucks stop within 1 mm of each other",
    np.ptp(by_mass) < 1e-3,
    always=True,
)
rec.claim(
    "In every world, the puck stops where its own friction says, to 0.5%",
    np.allclose(by_friction, law, rtol=0.005),
    always=True,
)
rec.claim(
    "On average they go further than a puck of average friction",
    by_friction.mean() > by_mass.max(),
    always=True,
)
rec.save()
