"""One scene, three solvers

A pendulum swings and a ball drops, in one model that is handed to Steel, XPBD and MuJoCo.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

LENGTH, RADIUS, PIVOT, G = 0.4, 0.06, (0, 0, 0.6), 9.81

rec = Recorder(fps=60)
rate = rec.param("rate", 240, values=[120, 240, 360], label="Steps a second")
rec.metric("energy", unit="%", label="Energy of the pendulum")
rec.metric("height", unit="mm", label="Height of the ball")

builder = newton.ModelBuilder()
builder.add_ground_plane()
drawn = builder.ShapeConfig(density=0, has_shape_collision=False)
builder.add_shape_box(
    -1, xform=wp.transform((0, 0.08, 0.31)), hx=0.015, hy=0.015, hz=0.31, cfg=drawn
)

bob = builder.add_link(label="pendulum")
builder.add_shape_sphere(bob, radius=RADIUS)
rod = wp.transform((0, 0, LENGTH / 2))
builder.add_shape_capsule(bob, xform=rod, radius=0.008, half_height=LENGTH / 2, cfg=drawn)
hinge = builder.add_joint_revolute(
    -1,
    bob,
    axis=(0, 1, 0),
    parent_xform=wp.transform(PIVOT),
    child_xform=wp.transform((0, 0, LENGTH)),
)
builder.add_articulation([hinge])
builder.joint_q[0] = np.pi / 2

ball = builder.add_body(xform=wp.transform((0.3, -0.25, 0.5 + RADIUS)), label="ball")
builder.add_shape_sphere(ball, radius=RADIUS)
model = builder.finalize()

solvers = {
    "Steel": newton.solvers.SolverSteel(model),
    "XPBD": newton.solvers.SolverXPBD(model),
    "MuJoCo": newton.solvers.SolverMuJoCo(model, use_mujoco_cpu=True),
}

rows = []
for name, solver in solvers.items():
    pipeline = newton.CollisionPipeline(model)
    contacts, control = pipeline.contacts(), model.control()
    state, spare = model.state(), model.state()
    newton.eval_fk(model, model.joint_q, model.joint_qd, state)

    run = rec.variant(name, model)
    gaps, depths = [], []
    for _ in range(rec.frames(1.5)):
        poses, velocity = state.body_q.numpy(), state.body_qd.numpy()[bob]
        kinetic = (velocity[:3] @ velocity[:3] + 0.4 * RADIUS**2 * velocity[4] ** 2) / 2
        potential = G * (poses[bob, 2] - PIVOT[2] + LENGTH)
        energy = 100 * (kinetic + potential) / (G * LENGTH)
        run.frame(state, energy=energy, height=1000 * (poses[ball, 2] - RADIUS))
        rod_end = wp.transform_point(wp.transform(*poses[bob]), wp.vec3(0, 0, LENGTH))
        gaps.append(1000 * np.linalg.norm(np.subtract(rod_end, PIVOT)))
        for _ in range(round(rate / rec.fps)):
            state.clear_forces()
            pipeline.collide(state, contacts)
            solver.step(state, spare, control, contacts, 1 / rate)
            state, spare = spare, state
            depths.append(1000 * (RADIUS - state.body_q.numpy()[ball, 2]))

    errors = run.series("energy") - 100
    worst = errors[np.abs(errors).argmax()]
    rows.append([name, worst, round(max(gaps), 2), round(max(0, *depths), 2)])

# Symplectic Euler's energy is off by half a step of gravity's power, which peaks at cos θ = 1/√3.
omega = np.sqrt(G * LENGTH / (LENGTH**2 + 0.4 * RADIUS**2))
law = rec.fact("law", 100 * omega / rate / 3**0.75, unit="%", digits=2)
_, errors, gaps, depths = zip(*rows, strict=True)

rec.fact(
    "solvers",
    rows,
    columns=["Solver", "Energy off by", "Hinge opens by", "Ball sinks by"],
    unit={"Energy off by": "%", "Hinge opens by": "mm", "Ball sinks by": "mm"},
    digits=2,
)
rec.claim(
    "Steel and MuJoCo miss the energy by what symplectic Euler predicts, to a twentieth of it",
    np.allclose(np.abs([errors[0], errors[2]]), law, rtol=0.05),
    always=True,
)
rec.claim("XPBD loses more than ten times as much", errors[1] < -10 * law, always=True)
rec.claim("Only XPBD lets the hinge open", gaps[0] == gaps[2] == 0 < gaps[1], always=True)
rec.claim(
    "Only MuJoCo lets the ball sink by a millimetre", max(depths[:2]) < 1 < depths[2], always=True
)
rec.save()
