"""Sampling a Newton run: worlds, contacts, metrics, and what went wrong."""

from types import SimpleNamespace

import newton
import numpy as np
import pytest
import warp as wp
from numpy.testing import assert_allclose

from replay import Recorder, ReplayError
from support.engines import in_frame, mjcf, named, snapshot, start, stored

pytestmark = pytest.mark.engine

DT = 1 / 240


def at(*place):
    return wp.transform(place, wp.quat_identity())


def balls(*heights):
    builder = newton.ModelBuilder()
    for x, z in enumerate(heights):
        builder.add_shape_sphere(builder.add_body(xform=at(x, 0, z), label=f"ball {x}"), radius=0.1)
    return builder


def on_ground(builder):
    builder.add_ground_plane()
    return builder.finalize("cpu")


def many(count, spacing=(0, 0, 0)):
    builder = newton.ModelBuilder()
    builder.replicate(balls(1), count, spacing=spacing)
    return builder


class Simulation:
    def __init__(self, model, solver=newton.solvers.SolverXPBD, **options):
        self.solver, self.pipeline = solver(model, **options), newton.CollisionPipeline(model)
        self.state, self.spare, self.control = model.state(), model.state(), model.control()
        self.contacts = self.pipeline.contacts()

    def step(self, steps, **options):
        for _ in range(steps):
            self.pipeline.collide(self.state, self.contacts)
            self.solver.step(self.state, self.spare, self.control, self.contacts, DT, **options)
            self.state, self.spare = self.spare, self.state


def test_poses_are_the_rows_of_body_q_and_recording_changes_nothing():
    model = on_ground(balls(0.15, 0.3))
    plain, watched = Simulation(model), Simulation(model)
    (rec, run), wanted = start(model, auto_metrics=True), []
    for _ in range(8):
        run.frame(watched.state)
        run.contacts(watched.contacts)
        run.check(watched.solver)
        wanted.append(plain.state.body_q.numpy().copy())
        plain.step(8)
        watched.step(8)
    assert np.array_equal(rec.recording().variants[0].poses, wanted)
    recording = stored(rec)
    assert (recording.variants[0].bodies, recording.notes) == (["ball 0", "ball 1"], ())
    assert_allclose(recording.variants[0].poses, wanted, atol=1e-4)


def test_the_floor_pushes_up_only_what_touches_it():
    model = on_ground(balls(0.1, 0.16))
    model.body_inv_mass.numpy()[1] = 0  # It hovers within the gap, where Newton lists a contact.
    sim = Simulation(model)
    observables = sim.solver.observables({"contact_f"}, contacts=sim.contacts)
    sim.step(30, observables=observables)
    rec, run = start(model, overlays=["contacts", "forces"])
    run.frame(sim.state)
    run.contacts(observables)
    recording = stored(rec)
    contacts, forces = (named(recording.variants[0].marks, name) for name in ("contacts", "forces"))
    assert (sim.contacts.rigid_contact_count.numpy()[0], recording.notes) == (2, ())
    assert_allclose(in_frame(contacts), [[(0, 0, 0)]], atol=1e-3)
    # The weight of the heaviest body is an arrow of three radii.
    assert_allclose(in_frame(forces), [[(0, 0, 0), (0, 0, 0.3)]], atol=0.01)


def test_contacts_that_are_asked_for_and_never_given():
    model = on_ground(balls(1))
    rec, run = start(model, overlays=["contacts"])
    run.frame(model.state())
    (note,) = stored(rec).notes
    assert note.kind == "undrawn" and "run.contacts(" in note.text
    with pytest.raises(ReplayError, match=r"given a newton\.State\. It needs the newton\.Contacts"):
        run.contacts(model.state())


def test_steel_dropping_rows_is_noted_with_its_frame():
    model = on_ground(balls(0.1, 0.1, 0.1, 0.1))
    sim = Simulation(model, newton.solvers.SolverSteel, free_body_constraint_max=3)
    rec, run = start(model)
    for _ in range(3):
        run.frame(sim.state)
        sim.step(2)
    assert [(note.kind, note.frame) for note in stored(rec).notes] == [("overflow", 1)]


class Touchy:
    def __getattr__(self, name):
        raise RuntimeError(name)


def test_any_solver_can_be_checked():
    model, data = mjcf()
    rec, run = start(model)
    run.frame(data)
    for solver in (None, 3, Touchy(), SimpleNamespace(warning="none", constraint_overflow="no")):
        run.check(solver)
    assert rec.recording().notes == ()


def test_automatic_metrics_of_a_spinning_arm():
    builder = newton.ModelBuilder()
    arm = builder.add_link(label="arm")
    builder.add_shape_box(arm, hx=0.2, hy=0.05, hz=0.02)
    hinge = builder.add_joint_revolute(
        -1, arm, axis=(0, 1, 0), parent_xform=at(0, 0, 1), child_xform=at(-0.2, 0, 0), label="j"
    )
    builder.add_articulation([hinge])
    model = builder.finalize("cpu")
    state, (rec, run) = model.state(), start(model, auto_metrics=True)
    angles = np.arange(0, 9, 0.9)
    for angle in angles:  # As with XPBD, the state's joint_q stays at 0.
        q, qd = (wp.array([value], dtype=float, device="cpu") for value in (angle, 3))
        newton.eval_fk(model, q, qd, state)
        run.frame(state)
    recording, mass = stored(rec), model.body_mass.numpy()[0]
    metrics = recording.variants[0].metrics
    kinetic = mass * ((0.2**2 + 0.02**2) / 3 + 0.2**2) * 3**2 / 2
    assert_allclose(metrics["j"], angles, atol=1e-5)
    assert_allclose(metrics["kinetic_energy"], kinetic, rtol=1e-4)
    assert_allclose(
        metrics["energy"], kinetic + mass * 9.81 * (1 - 0.2 * np.sin(angles)), rtol=1e-4
    )
    assert [quantity.unit for quantity in recording.quantities.values()] == ["J", "J", "rad"]


def test_picked_worlds_stand_in_a_grid_each_with_the_scenery():
    builder = many(5)
    builder.add_shape_box(-1, xform=at(0, 0, 0.4), hx=0.4, hy=0.4, hz=0.4, label="table")
    model = on_ground(builder)
    state = model.state()
    state.body_q.numpy()[:, 2] += np.arange(5) / 100
    rec, run = start(model, worlds=[1, 2, 4])
    run.frame(state, awake=[1, 1, 0, 0, 1])
    variant = stored(rec).variants[0]
    places = variant.poses[0, :, :3]
    assert_allclose(places[:, 2], (1.01, 1.02, 1.04), atol=1e-4)
    assert variant.awake.tolist() == [[True, False, True]]
    assert min(np.linalg.norm(places - np.roll(places, 1, axis=0), axis=1)) > 0.8
    tables = [shape.pose[:2] for shape in variant.shapes if shape.name == "table"]
    assert_allclose(tables, places[:, :2], atol=1e-4)
    assert [shape.body for shape in variant.shapes if shape.kind == "sphere"] == [0, 1, 2]
    assert [shape.kind for shape in variant.shapes].count("plane") == 1


def test_worlds_that_are_apart_stay_where_they_are():
    model = on_ground(many(4, spacing=(2, 2, 0)))
    assert_allclose(snapshot(model, model.state()).poses[0], model.body_q.numpy(), atol=1e-4)


def test_bad_input():
    model = on_ground(balls(1))
    _, run = start(model)
    with pytest.raises(ReplayError, match="another model: it has 2 bodies, not 1"):
        run.frame(on_ground(balls(1, 2)).state())
    with pytest.raises(ReplayError, match=r"is a mujoco\.MjData, and a newton\.Model needs"):
        run.frame(mjcf()[1])
    with pytest.raises(ReplayError, match="body_q has 1 bodies, and the model has 0"):
        start(mjcf()[0])[1].frame(model.state())
    with pytest.raises(ReplayError, match=r"Pass builder\.finalize"):
        Recorder().variant("run", balls(1))
    with pytest.raises(ReplayError, match="no world 3"):
        start(model, worlds=[3])


def test_an_empty_model():
    model = newton.ModelBuilder().finalize("cpu")
    variant = snapshot(model, model.state(), auto_metrics=True, overlays={"joints", "com"})
    assert (variant.poses.shape, variant.shapes, variant.metrics) == ((1, 0, 7), (), {})
