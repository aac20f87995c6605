"""A conveyor

Parcels are set down on a belt whose surface moves, although its shape stays where it is.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

TOP, G = 0.06, 9.81
CORNERS = [(-0.2, -0.22), (2, -0.22), (2, 0), (2, 0.22), (-0.2, 0.22)]
# Two ways to cut the belt into triangles. In the second, an edge crosses the parcel's path.
CLEAR = [0, 1, 2, 0, 2, 4, 2, 3, 4]
SEAM = [0, 1, 3, 0, 3, 4]
DT = 1 / 120

rec = Recorder(fps=60)
mu = rec.param("mu", 0.1, values=[0.1, 0.2, 0.4], label="Friction")
rec.metric("speed", unit="m/s", label="Speed of the parcel")


def build(belt_speed, triangles):
    builder = newton.ModelBuilder()
    builder.add_ground_plane()
    material = builder.ShapeConfig(mu=mu)

    vertices = [(x, y, TOP) for x, y in CORNERS]
    belt = newton.Mesh(vertices, triangles, compute_inertia=False, enable_surface_velocity=True)
    builder.add_shape_mesh(-1, mesh=belt, cfg=material)

    parcel = builder.add_body(xform=wp.transform((0, 0, TOP + 0.06)), label="parcel")
    builder.add_shape_box(parcel, hx=0.1, hy=0.06, hz=0.06, cfg=material)
    model = builder.finalize()

    # finalize() has made a Warp mesh, with a velocity for each vertex.
    belt.mesh.velocities.fill_(wp.vec3(belt_speed, 0, 0))
    return model


def carry(label, belt_speed, triangles):
    """Record one belt. Return its row of the table, and the parcel's worst error in speed."""
    model = build(belt_speed, triangles)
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
    for _ in range(rec.frames(1.3)):
        run.frame(state, speed=state.body_qd.numpy()[0, 0])
        # Stripes, only drawn, that show the surface moving.
        stripes = (0.2 * np.arange(11) + belt_speed * run.times[-1]) % 2.2 - 0.2
        near, far = ([(x, y, TOP) for x in stripes] for y in (-0.22, 0.22))
        run.lines("stripes", near, far, radius=0.004, color=(0.3, 0.3, 0.3))
        wp.capture_launch(frame_steps.graph)

    speed = run.series("speed")
    slip = np.trapezoid(belt_speed - speed, run.times)
    error = np.abs(speed - np.minimum(mu * G * run.times, belt_speed)).max() / belt_speed
    return [label, slip, belt_speed**2 / (2 * mu * G)], error


slow, slow_error = carry("0.5 m/s", 0.5, CLEAR)
fast, fast_error = carry("1 m/s", 1.0, CLEAR)
seam, seam_error = carry("1 m/s, over a seam", 1.0, SEAM)

rec.fact(
    "parcels",
    [slow, fast, seam],
    columns=["Belt", "Slip", "Predicted"],
    unit={"Slip": "m", "Predicted": "m"},
    digits=3,
)
rec.fact("jolt", 100 * seam_error, unit="%", digits=2, label="Error in speed at the seam")
rec.claim(
    "Clear of seams, a parcel gains speed at μ g and then keeps the belt's, to 0.5%",
    max(slow_error, fast_error) < 0.005,
    always=True,
)
rec.claim("Over a seam, its speed is off by more than that", seam_error > 0.005, always=True)
rec.save()
