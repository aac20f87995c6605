"""Shape types

A sphere, a cylinder and a faceted copy of that cylinder race down a ramp.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

RADIUS, HALF_WIDTH, SLOPE, G = 0.1, 0.08, float(np.radians(10)), 9.81
DAMPING = 0.05  # What Steel gives every free body's spin by default, in 1/s.
DT, SECONDS = 1 / 240, 1.5

rec = Recorder(fps=60)
sides = rec.param("sides", 24, values=[12, 24, 32], label="Sides of the hull")
rec.metric("speed", unit="m/s", label="Speed")


def prism():
    """A cylinder along z as a mesh would have it: two rings of corners, joined by flat faces."""
    turns = 2 * np.pi * (np.arange(sides) + 0.5) / sides
    ring = RADIUS * np.column_stack([np.sin(turns), -np.cos(turns)])
    corners = [(x, y, z) for z in (-HALF_WIDTH, HALF_WIDTH) for x, y in ring]
    faces = []
    for a in range(sides):
        b = (a + 1) % sides
        faces += [a, b, b + sides, a, b + sides, a + sides]
        if 0 < a < sides - 1:
            faces += [0, b, a, sides, a + sides, b + sides]
    return newton.Mesh(corners, faces)


def build(kind):
    builder = newton.ModelBuilder()
    builder.add_ground_plane()
    tilt = wp.quat_from_axis_angle(wp.vec3(0, 1, 0), SLOPE)
    ramp = wp.transform((0, 0, 0.8 * np.sin(SLOPE) + 0.02), tilt)
    builder.add_shape_box(-1, xform=ramp, hx=0.8, hy=0.2, hz=0.02)

    # The hull starts on a face, which is nearer to its axis than a corner is.
    height = RADIUS * (np.cos(np.pi / sides) if kind == "Convex hull" else 1)
    on_its_side = wp.quat_from_axis_angle(wp.vec3(1, 0, 0), np.pi / 2)
    start = ramp * wp.transform((-0.7, 0, 0.02 + height), on_its_side)
    body = builder.add_body(xform=start, label=kind)
    if kind == "Sphere":
        builder.add_shape_sphere(body, radius=RADIUS)
    elif kind == "Cylinder":
        builder.add_shape_cylinder(body, radius=RADIUS, half_height=HALF_WIDTH)
    else:
        builder.add_shape_convex_hull(body, mesh=prism())
    return builder.finalize()


def roll(kind):
    """Record one shape. Return its I / m r² as Newton has it, and its final speed."""
    model = build(kind)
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

    run = rec.variant(kind, model)
    for _ in range(rec.frames(SECONDS)):
        run.frame(state, speed=np.linalg.norm(state.body_qd.numpy()[0, :3]))
        wp.capture_launch(frame_steps.graph)
    inertia = model.body_inertia.numpy()[0, 2, 2] / (model.body_mass.numpy()[0] * RADIUS**2)
    return inertia, round(run.series("speed")[-1], 3)


rows, laws = [], []
for kind, k in (("Sphere", 2 / 5), ("Cylinder", 1 / 2), ("Convex hull", 1 / 2)):
    acceleration, fade = G * np.sin(SLOPE) / (1 + k), DAMPING * k / (1 + k)
    rows.append([kind, *roll(kind), acceleration * SECONDS])
    laws.append(acceleration * (1 - np.exp(-fade * SECONDS)) / fade)

speeds = [speed for _, _, speed, _ in rows]
share = speeds[2] / speeds[1]
rec.fact(
    "race",
    rows,
    columns=["Shape", "I / m r²", "Final speed", "If round and undamped"],
    unit={"Final speed": "m/s", "If round and undamped": "m/s"},
    digits=3,
)
rec.fact("hull_share", 100 * share, unit="%", digits=2, label="The hull's share of the speed")
rolls = rec.fact("rolls", share > 0.01)
rec.claim(
    "The sphere and the cylinder roll as their inertia and Steel's damping say, to 0.3%",
    np.allclose(speeds[:2], laws[:2], rtol=0.003),
    always=True,
)
rec.claim("The hull falls more than 10% short of the cylinder", share < 0.9, always=True)
rec.claim(
    "The hull rolls only if the slope tips it over a corner",
    rolls == (np.pi / sides < SLOPE),
    always=True,
)
rec.save()
