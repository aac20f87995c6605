"""A frame's time is the engine's. A body that coasts at 1 m/s has it as its x."""

import subprocess
import sys
from itertools import pairwise

import mujoco
import newton
import numpy as np
import pytest
import warp as wp
from newton.solvers import SolverBase, SolverXPBD
from numpy.testing import assert_allclose

import replay
from support.engines import mjcf, start, stored

pytestmark = [pytest.mark.engine, pytest.mark.slow]

DT = 1 / 240


@pytest.fixture(scope="module")
def model():
    builder = newton.ModelBuilder(gravity=(0, 0, 0))
    builder.add_shape_sphere(builder.add_body(), radius=0.1)
    builder.body_qd[0] = wp.spatial_vector(1, 0, 0, 0, 0, 0)
    return builder.finalize("cpu")


class Own(SolverBase):
    def step(self, before, after, h):
        self.integrate_bodies(self.model, before, after, h)


class Halving(SolverXPBD):
    def step(self, state_in, state_out, control, contacts, dt):
        super().step(state_in, self.middle, control, contacts, dt / 2)
        super().step(self.middle, state_out, control, contacts, dt=dt / 2)


class Sim:
    def __init__(self, model, back="assign"):
        self.solver, self.back = SolverXPBD(model), back
        self.state, self.spare = model.state(), model.state()

    def step(self, count=2, dt=DT):
        for _ in range(count):
            self.solver.step(self.state, self.spare, None, None, dt)
            if self.back == "swap":
                self.state, self.spare = self.spare, self.state
            elif self.back == "assign":
                self.state.assign(self.spare)
            else:
                wp.copy(self.state.body_q, self.spare.body_q)
                wp.copy(self.state.body_qd, self.spare.body_qd)


def assert_true_times(rec, *durations):
    recording = stored(rec)
    assert recording.notes == ()
    for variant, duration in zip(recording.variants, durations, strict=True):
        x = variant.poses[:, 0, 0]
        assert_allclose(variant.times, x - x[0], atol=3e-4)
        assert variant.times[-1] == pytest.approx(duration)


@pytest.mark.parametrize("graph", [False, True])
@pytest.mark.parametrize("back", ["swap", "assign", "copy"])
def test_the_time_is_what_was_stepped(model, back, graph):
    sim = Sim(model, back)
    sim.step(6)
    if graph:
        with wp.ScopedCapture() as captured:
            sim.step()
    rec, run = start(model)
    for _ in range(5):
        run.frame(sim.state)
        wp.capture_launch(captured.graph) if graph else sim.step()
    assert_true_times(rec, 8 * DT)


def test_variants_and_trial_rollouts_on_one_model_keep_their_own_times(model):
    rec, sims, trial = replay.Recorder(), [Sim(model), Sim(model, "swap")], Sim(model)
    sims[1].solver = trial.solver = sims[0].solver
    runs = [rec.variant(label, model) for label in "ab"]
    for frame in range(4):
        for count, (run, sim) in enumerate(zip(runs, sims, strict=True), 1):
            run.frame(sim.state)
            trial.state.assign(sim.state)
            trial.step(3)
            sim.step(count, DT * (1 + frame))
    assert_true_times(rec, 6 * DT, 12 * DT)


def test_subclasses_and_a_scripts_own_solver_count_once(model):
    halving, own, sim = Halving(model), Own(model), Sim(model)
    halving.middle = model.state()
    rec, run = start(model)
    for _ in range(2):
        run.frame(sim.state)
        halving.step(sim.state, sim.spare, None, None, DT)
        run.frame(sim.spare)
        own.step(sim.spare, sim.state, h=2 * DT)
    assert_true_times(rec, 4 * DT)


def test_solvers_that_share_a_step_count_it_once(model):
    class Sand(SolverBase):
        def step(self, state_in, state_out, control, contacts, dt):
            pass

    sim, sand = Sim(model), Sand(model)
    rec, run = start(model)
    for _ in range(3):
        run.frame(sim.state)
        sim.step(2)
        sand.step(sim.state, sim.state, None, None, 2 * DT)
    assert_true_times(rec, 4 * DT)


def test_a_coupled_solver_counts_once(model):
    coupled = newton.solvers.experimental.coupled.SolverCoupled
    sim = Sim(model)
    sim.solver = coupled(model, [coupled.Entry("ball", SolverXPBD, bodies=[0], substeps=3)])
    rec, run = start(model)
    for _ in range(3):
        run.frame(sim.state)
        sim.step()
    assert_true_times(rec, 4 * DT)


def test_states_that_are_kept_and_recorded_afterwards(model):
    solver, states = newton.solvers.SolverSemiImplicit(model), [model.state() for _ in range(7)]
    for _ in range(2):
        for before, after in pairwise(states):
            solver.step(before, after, None, None, DT)
    rec, run = start(model)
    for state in states[::2]:
        run.frame(state)
    assert_true_times(rec, 6 * DT)


def test_a_state_that_is_only_shown(model):
    sim, shown = Sim(model), model.state()
    rec, run = start(model)
    for _ in range(4):
        wp.copy(shown.body_q, sim.state.body_q)
        run.frame(shown)
        sim.step()
    assert_true_times(rec, 6 * DT)


def test_poses_set_by_hand_keep_the_frame_clock(model):
    sim, other = Sim(model), Sim(model)
    sim.step()
    _, run = start(model)
    for frame in range(3):
        sim.state.body_q.numpy()[0, 2] = frame
        run.frame(sim.state)
        other.step()
    assert run.times.tolist() == [0, 0.02, 0.04]


def test_steps_that_fill_each_frame_give_the_frame_clock_exactly(model):
    sim, (_, run) = Sim(model), start(model)
    for _ in range(11):
        run.frame(sim.state)
        sim.step(3, 1 / 150)
    assert run.times.tolist() == [frame / 50 for frame in range(11)]


def test_a_reset_state_goes_on_at_the_same_pace(model):
    sim, (_, run) = Sim(model), start(model)
    for frame in range(6):
        run.frame(sim.state)
        sim.state.assign(model.state()) if frame == 2 else sim.step()
    assert_allclose(run.times, np.arange(6) * 2 * DT)


def test_steps_that_only_the_device_can_count_are_noted(model):
    sim, (rec, run) = Sim(model), start(model)
    condition = wp.ones(1, dtype=wp.int32)
    with wp.ScopedCapture() as captured:
        wp.capture_if(condition, sim.step)
    for _ in range(3):
        run.frame(sim.state)
        wp.capture_launch(captured.graph)
    (note,) = rec.recording().notes
    assert "capture_if" in note.text


def test_a_solver_that_drops_rows_is_noted_unasked(model):
    sim, (rec, run) = Sim(model), start(model)
    for frame in range(3):
        sim.solver.constraint_overflow = np.array([frame == 2])
        run.frame(sim.state)
        sim.step()
    assert [(note.kind, note.frame) for note in rec.recording().notes] == [("overflow", 2)]


def test_a_script_run_alone_may_capture_before_its_recorder(tmp_path):
    script = tmp_path / "fall.py"
    script.write_text("""
from warp import capture_launch
import replay
import newton, warp as wp
builder = newton.ModelBuilder()
builder.add_shape_sphere(builder.add_body())
model = builder.finalize("cpu")
solver, a, b = newton.solvers.SolverXPBD(model), model.state(), model.state()
with wp.ScopedCapture() as steps:
    solver.step(a, b, None, None, 1 / 240)
    solver.step(b, a, None, None, 1 / 240)
rec = replay.Recorder(fps=30)
run = rec.variant("fall", model)
for _ in range(121):
    run.frame(a)
    capture_launch(steps.graph)
rec.save()
""")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert "fall: 121 frames, 1 s" in done.stdout


def mujoco_times(*moves):
    model, data = mjcf('<body><joint type="slide"/><geom size=".1"/></body>')
    rec, run = start(model)
    run.frame(data)
    for move in moves:
        if move == "step":
            mujoco.mj_step(model, data, nstep=50)
        elif move == "reset":
            mujoco.mj_resetData(model, data)
        elif move == "pose":
            data.qpos[0] += 1
        run.frame(data)
    return stored(rec).variants[0].times


@pytest.mark.parametrize(
    ("moves", "times"),
    [
        ("step step repeat", [0, 0.1, 0.2, 0.2]),
        ("repeat repeat step repeat step", [0, 0, 0, 0.1, 0.1, 0.2]),
        ("step step reset step", [0, 0.1, 0.2, 0.3, 0.4]),
        ("pose pose step", [0, 0.02, 0.04, 0.14]),
        ("pose repeat pose", [0, 0.02, 0.04, 0.06]),
    ],
)
def test_an_odd_frame_rescales_no_other(moves, times):
    assert_allclose(mujoco_times(*moves.split()), times, atol=1e-5)
