"""A cable

Three cables are clamped level at one end, and droop under their own weight.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

LENGTH, RADIUS, DENSITY, HEIGHT, G = 0.5, 0.01, 1000, 0.5, 9.81
CABLES = [("Soft", 10e6, 1e4), ("Stiff", 80e6, 1e4), ("Stiff, not eased", 80e6, None)]
DT = 1 / 480
GREY = (0.7, 0.7, 0.73)

rec = Recorder(fps=30)
segments = rec.param("segments", 8, values=[4, 6, 8], label="Segments")
rec.metric("droop", unit="mm", label="Droop of the tip")
piece = LENGTH / segments


def build(modulus, stretch):
    builder = newton.ModelBuilder()
    builder.add_ground_plane()
    post = wp.transform((-0.03, 0, HEIGHT / 2 + 0.01))
    builder.add_shape_box(-1, xform=post, hx=0.03, hy=0.03, hz=HEIGHT / 2 + 0.01, color=GREY)

    # One more segment than hangs free: the first is held in the clamp.
    rod = newton.Rod.create_straight(
        start=wp.vec3(-piece, 0, HEIGHT),
        direction=wp.vec3(1, 0, 0),
        length=LENGTH + piece,
        segment_count=segments + 1,
        radius=RADIUS,
        youngs_modulus=modulus,
        poissons_ratio=0.3,
    )
    # A stiffness of None is worked out from the material, as the one for bending is.
    material = builder.ShapeConfig(density=DENSITY)
    bodies, _ = builder.add_rod(
        rod=rod, cfg=material, stretch_stiffness=stretch, shear_stiffness=stretch
    )
    builder.body_flags[bodies[0]] = newton.BodyFlags.KINEMATIC
    builder.color()  # Groups the bodies that VBD can move at the same time.
    return builder.finalize()


rows = []
for label, modulus, stretch in CABLES:
    model = build(modulus, stretch)
    solver = newton.solvers.SolverVBD(model, iterations=10)
    state, spare, control = model.state(), model.state(), model.control()

    with wp.ScopedCapture() as frame_steps:
        for _ in range(round(1 / (rec.fps * DT))):
            solver.step(state, spare, control, None, DT)
            state.assign(spare)

    run = rec.variant(label, model)
    for _ in range(rec.frames(2.5)):
        last = wp.transform(*state.body_q.numpy()[-1])
        tip = wp.transform_point(last, wp.vec3(0, 0, piece / 2))
        run.frame(state, droop=1000 * (HEIGHT - tip[2]))
        wp.capture_launch(frame_steps.graph)
        # A stand-in for the air, so that the cable comes to rest.
        state.body_qd.assign(state.body_qd.numpy() * np.exp(-5 / rec.fps))

    weight, rigidity = DENSITY * G * np.pi * RADIUS**2, modulus * np.pi * RADIUS**4 / 4
    beam = 1000 * weight * LENGTH**4 / (8 * rigidity)
    rows.append([label, run.series("droop")[-1], beam * (1 + 1 / segments) ** 2, beam])

soft, stiff, uneased = (droop / hinged for _, droop, hinged, _ in rows)
rec.fact(
    "cables",
    rows,
    columns=["Cable", "Droop", "Hinged beam", "Smooth beam"],
    unit={"Droop": "mm", "Hinged beam": "mm", "Smooth beam": "mm"},
    digits=3,
)
rec.fact("excess", uneased / stiff, digits=2)
rec.claim(
    "The stiff cable droops as a beam of hinged segments does, to 3%",
    abs(stiff - 1) < 0.03,
    always=True,
)
rec.claim(
    "The soft one droops at least 10% less than that linear theory says", soft < 0.9, always=True
)
rec.claim(
    "With the material's own stretch and shear, it is over 10% too limp", uneased > 1.1, always=True
)
rec.save()
