"""How coefficients combine

One block slides over one floor, and stops in a place that depends on the solver.
"""

import newton
import numpy as np
import warp as wp

from replay import Recorder

BLOCK_MU, SPEED, G = 0.4, 2.0, 9.81
DT = 1 / 240

rec = Recorder(fps=60)
floor_mu = rec.param("floor", 0.05, values=[0.05, 0.2, 0.4, 0.8], label="The floor's friction")
rec.metric("speed", unit="m/s", label="Speed")
rec.metric("lift", unit="mm", label="Height off the floor")

builder = newton.ModelBuilder()
builder.add_ground_plane(cfg=builder.ShapeConfig(mu=floor_mu))
block = builder.add_body(xform=wp.transform((0, 0, 0.03)), label="block")
builder.add_shape_box(block, hx=0.1, hy=0.08, hz=0.03, cfg=builder.ShapeConfig(mu=BLOCK_MU))
builder.joint_qd[0] = SPEED
model = builder.finalize()


def slide(label, solver, mu):
    """Record one solver. Return how far the block went, and how high."""
    pipeline = newton.CollisionPipeline(model)
    contacts, control = pipeline.contacts(), model.control()
    state, spare = model.state(), model.state()
    newton.eval_fk(model, model.joint_q, model.joint_qd, state)

    run = rec.variant(label, model)
    for _ in range(rec.frames(1.2)):
        lift = 1000 * (state.body_q.numpy()[block, 2] - 0.03)
        run.frame(state, speed=state.body_qd.numpy()[block, 0], lift=lift)
        for _ in range(round(1 / (rec.fps * DT))):
            state.clear_forces()
            pipeline.collide(state, contacts)
            solver.step(state, spare, control, contacts, DT)
            state, spare = spare, state
    run.add_series("predicted", np.maximum(SPEED - mu * G * run.times, 0))
    return state.body_q.numpy()[block, 0], run.series("lift").max()


mean, larger = (BLOCK_MU + floor_mu) / 2, max(BLOCK_MU, floor_mu)
steel, steel_hop = slide("Steel", newton.solvers.SolverSteel(model), mean)
mujoco, hop = slide("MuJoCo", newton.solvers.SolverMuJoCo(model, use_mujoco_cpu=True), larger)

# Friction's work uses up the kinetic energy, so the distance tells which coefficient acted.
steel_mu, mujoco_mu = SPEED**2 / (2 * G * steel), SPEED**2 / (2 * G * mujoco)

rec.fact(
    "slides",
    [["Steel", steel, steel_mu, "mean", mean], ["MuJoCo", mujoco, mujoco_mu, "larger", larger]],
    columns=["Solver", "Stops after", "Friction felt", "Rule", "Predicted"],
    unit={"Stops after": "m"},
    digits={"Stops after": 3, "Friction felt": 3},
)
rec.fact("steel", steel, unit="m", digits=3, label="Distance with Steel")
rec.fact("mujoco", mujoco, unit="m", digits=3, label="Distance with MuJoCo")
rec.fact("hop", hop, unit="mm", digits=2)
rec.claim(
    "Only MuJoCo's block rises by over 0.1 mm as it slides", steel_hop < 0.1 < hop, always=True
)
rec.claim(
    "Steel uses the mean of the two, to 3%", np.isclose(steel_mu, mean, rtol=0.03), always=True
)
rec.claim("MuJoCo uses the larger, to 3%", np.isclose(mujoco_mu, larger, rtol=0.03), always=True)
rec.save()
