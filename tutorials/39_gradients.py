"""Gradients through a simulation

A throw is corrected by asking the simulation how its miss depends on the launch.
"""

from itertools import pairwise

import newton
import numpy as np
import warp as wp

from replay import Recorder

TARGET = wp.vec3(2.0, 0.0, 0.8)
DRAG, MASS, STEPS = 0.5, 1.0, 60
DT = 1 / 60


@wp.kernel
def add_drag(velocity: wp.array[wp.vec3], force: wp.array[wp.vec3]):
    force[0] = -DRAG * MASS * velocity[0]


@wp.kernel
def measure(position: wp.array[wp.vec3], loss: wp.array[float]):
    loss[0] = 0.5 * wp.length_sq(position[0] - TARGET)


rec = Recorder(fps=1 / DT)
rate = rec.param("rate", 0.8, values=[0.3, 0.8, 1.6, 2.8], label="Learning rate", unit="1/s²")
rec.metric("distance", unit="m", label="Distance from the target")

builder = newton.ModelBuilder()
builder.add_ground_plane()
builder.add_shape_sphere(
    -1, xform=wp.transform(TARGET), radius=0.11, color=(0.85, 0.2, 0.15), opacity=0.35
)
builder.add_particle(pos=(0, 0, 0.5), vel=(0, 0, 0), mass=MASS, radius=0.07)
model = builder.finalize(requires_grad=True)
solver = newton.solvers.SolverSemiImplicit(model)

# The backward pass reads every state, so each step needs one of its own.
states = [model.state() for _ in range(STEPS + 1)]
loss = wp.zeros(1, requires_grad=True)


def throw(launch):
    """Simulate one throw, and return its loss."""
    states[0].particle_qd.assign([launch])
    for before, after in pairwise(states):
        wp.launch(add_drag, dim=1, inputs=[before.particle_qd], outputs=[before.particle_f])
        solver.step(before, after, None, None, DT)
    wp.launch(measure, dim=1, inputs=[states[-1].particle_q], outputs=[loss])
    return float(loss.numpy()[0])


launch = np.array([1.4, 0.4, 5.0])
nudges = 0.01 * np.eye(3)
differences = [(throw(launch + nudge) - throw(launch - nudge)) / 0.02 for nudge in nudges]

gradients, misses = [], []
for update in range(7):
    with wp.Tape() as tape:
        misses.append(np.sqrt(2 * throw(launch)))
    tape.backward(loss)
    gradients.append(states[0].particle_qd.grad.numpy()[0].copy())
    tape.zero()
    launch = launch - rate * gradients[-1]

    if label := {0: "First guess", 1: "One update", 6: "Six updates"}.get(update):
        run = rec.variant(label, model)
        path = np.array([state.particle_q.numpy()[0] for state in states])
        for i, state in enumerate(states):
            run.frame(state, distance=np.linalg.norm(path[i] - TARGET))
            run.points("path", path[: i + 1 : 3], radius=0.012)

# How far the end of the flight moves for each m/s of launch, in any direction.
reach = DT * np.sum((1 - DRAG * DT) ** np.arange(1, STEPS + 1))
law = rec.fact("law", abs(1 - rate * reach**2), digits=3)

rec.fact(
    "gradient",
    list(zip("xyz", gradients[0], differences, strict=True)),
    columns=["Launch along", "From the tape", "Finite difference"],
    unit={"From the tape": "m·s", "Finite difference": "m·s"},
    digits=4,
)
rec.fact("first_miss", misses[0], unit="m", digits=3)
rec.fact("last_miss", round(1000 * misses[-1], 1), unit="mm", digits=3, label="Last miss")
rec.fact("hits", misses[-1] < 0.11 - 0.07)
rec.fact("shrink", misses[1] / misses[0], digits=3)
rec.fact("best_rate", 1 / reach**2, unit="1/s²", digits=3)
rec.claim(
    "The tape's gradient agrees with finite differences, to 0.1%",
    np.allclose(gradients[0], differences, rtol=1e-3),
    always=True,
)
rec.claim(
    "Each update shrinks the miss by the predicted factor, to 0.1 mm",
    np.allclose(misses, misses[0] * law ** np.arange(7), rtol=0, atol=1e-4),
    always=True,
)
rec.save()
