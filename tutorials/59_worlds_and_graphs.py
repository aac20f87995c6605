"""What worlds and graph capture cost

A box tumbles in one world and in many, stepped from Python and from a captured graph.
"""

from functools import partial

import newton
import numpy as np
import warp as wp

from replay import Recorder

DT, SUBSTEPS, SHOWN = 1 / 120, 4, 9

rec = Recorder(fps=30)
rec.metric("height", unit="m", label="Height of the first box")


def build(worlds):
    """Return a model, its state, and a function that steps all its worlds by one frame."""
    builder, rng = newton.ModelBuilder(), np.random.default_rng(0)
    builder.add_ground_plane()
    for i in range(worlds):
        world = newton.ModelBuilder()
        # Worlds never touch each other. The grid is only there to tell them apart.
        place = (0.55 * (i % 3), 0.55 * (i // 3 % 3), rng.uniform(0.3, 0.6))
        box = world.add_body(xform=wp.transform(place), label="box")
        world.add_shape_box(box, hx=0.1, hy=0.07, hz=0.05)
        world.joint_qd[3:6] = rng.uniform(-6, 6, 3).tolist()
        builder.add_world(world)
    model = builder.finalize()

    solver = newton.solvers.SolverSteel(model, free_body_constraint_max=16)
    pipeline = newton.CollisionPipeline(model)
    contacts, control = pipeline.contacts(), model.control()
    state, spare = model.state(), model.state()
    newton.eval_fk(model, model.joint_q, model.joint_qd, state)

    def advance():
        for _ in range(SUBSTEPS):
            state.clear_forces()
            pipeline.collide(state, contacts)
            solver.step(state, spare, control, contacts, DT)
            state.assign(spare)  # A copy, which a graph repeats. It would not repeat a swap.

    return model, state, advance


def captured(advance):
    """Return a function that launches the same kernels, with no Python between them."""
    with wp.ScopedCapture() as capture:
        advance()
    return partial(wp.capture_launch, capture.graph)


ends = []
for label in ("From Python", "From a graph"):
    model, state, advance = build(SHOWN)
    if label == "From a graph":
        advance = captured(advance)
    run = rec.variant(label, model, worlds=range(SHOWN))
    for _ in range(rec.frames(1.5)):
        run.frame(state, height=state.body_q.numpy()[0, 2])
        advance()
    ends.append(state.body_q.numpy().copy())

from_python, from_graph = {}, {}
for worlds in (1, 16, 256):
    name = f"{worlds} world{'s' * (worlds > 1)}"
    model, state, from_python[name] = build(worlds)
    from_graph[name] = captured(from_python[name])
    for _ in range(rec.frames(1.5)):  # Let the boxes land, so that contacts are timed too.
        from_graph[name]()
    if worlds == 1:
        alone = state.body_q.numpy()[0].copy()

calls = {f"Python, {name}": call for name, call in from_python.items()}
calls |= {f"Graph, {name}": call for name, call in from_graph.items()}
cost = rec.timing("cost", calls, rounds=15, per=SUBSTEPS, label="One step of all the worlds")

rec.fact("shown", SHOWN)
rec.claim("The graph ends in the same state as Python, bit for bit", np.array_equal(*ends))
rec.claim(
    "The first box ends within 0.1 mm of where it does alone",
    np.allclose(alone[:3], ends[0][0, :3], rtol=0, atol=1e-4),
)
rec.claim(
    "For one world, the graph takes less than half the time",
    cost["Graph, 1 world"] < cost["Python, 1 world"] / 2,
)
rec.claim(
    "From Python, 16 worlds take less than 8 times as long as one",
    cost["Python, 16 worlds"] < 8 * cost["Python, 1 world"],
)
rec.save()
