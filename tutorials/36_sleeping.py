"""Sleeping

Two stacks fall asleep, and a rolling ball wakes one of them, unless it dozes off on the way.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

HALF, RADIUS, SPEED = 0.06, 0.08, 0.6
DT = 1 / 120

rec = Recorder(fps=60)
quiet = rec.param("quiet", 0.5, values=[0.25, 0.5, 1.0], label="Quiet time", unit="s")
rec.metric("bodies", label="Bodies awake")
rec.metric("rolled", unit="m", label="Distance rolled")

builder = newton.ModelBuilder()
builder.add_ground_plane()
builder.rigid_gap = 0.01  # Look for contacts only this far out.
ball = builder.add_body(xform=wp.transform((0, 0, RADIUS)), label="ball")
builder.add_shape_sphere(ball, radius=RADIUS, cfg=builder.ShapeConfig(density=4000))
builder.joint_qd[:6] = [SPEED, 0, 0, 0, SPEED / RADIUS, 0]
light = builder.ShapeConfig(density=200, mu=0.2)
for x, y in ((0.9, 0), (0.55, 0.35)):
    for level in range(3):
        box = builder.add_body(xform=wp.transform((x, y, (2 * level + 1) * HALF)))
        side = HALF - 0.008 * level
        builder.add_shape_box(box, hx=side, hy=side, hz=HALF, cfg=light)
model = builder.finalize()


def simulate(label, **options):
    """Record one solver. Return the run, and which bodies were awake in each frame."""
    solver = newton.solvers.SolverSteel(model, sleep_quiet_time=quiet, **options)
    seen = solver.observables({solver.ObservableKind.BODY_AWAKE}) if options else None
    pipeline = newton.CollisionPipeline(model)
    contacts, control = pipeline.contacts(), model.control()
    state, spare = model.state(), model.state()
    newton.eval_fk(model, model.joint_q, model.joint_qd, state)

    with wp.ScopedCapture() as frame_steps:
        for _ in range(round(1 / (rec.fps * DT))):
            state.clear_forces()
            pipeline.collide(state, contacts)
            solver.step(state, spare, control, contacts, DT, observables=seen)
            state.assign(spare)

    run = rec.variant(label, model)
    flags = []
    for _ in range(rec.frames(4.0)):
        awake = seen.body_awake.numpy().copy() if options else np.ones(model.body_count, bool)
        run.frame(state, awake=awake, bodies=awake.sum(), rolled=state.body_q.numpy()[ball, 0])
        flags.append(awake)
        wp.capture_launch(frame_steps.graph)
    return run, np.array(flags)


never, _ = simulate("No sleeping")
usual, awake = simulate("Sleeping", enable_sleeping=True)
eager, _ = simulate(
    "Too eager", enable_sleeping=True, sleep_linear_threshold=1.0, sleep_angular_threshold=10.0
)

dozed = np.argmax(~awake[:, 1:].any(axis=1))
woken = awake[dozed:, 1:].any(axis=0)
asleep_at = rec.fact("asleep_at", usual.times[dozed], unit="s", digits=2)
stopped = rec.fact("stopped", eager.series("rolled")[-1], unit="m", digits=3)
rec.fact("work", 100 * awake.mean(), unit="%", digits=2, label="Time spent awake")
rec.fact("apart", 1000 * np.abs(usual.series("rolled") - never.series("rolled")).max(), "mm", 2)
rec.claim(
    "The stacks fall asleep after the quiet time, to two frames",
    abs(asleep_at - quiet) < 2 / rec.fps,
    always=True,
)
rec.claim(
    "The ball wakes all of one stack and none of the other",
    list(woken) == [1] * 3 + [0] * 3,
    always=True,
)
rec.claim(
    "With the thresholds too high, the ball stops dead after the quiet time, to 1 cm",
    abs(stopped - SPEED * quiet) < 0.01,
    always=True,
)
rec.save()
