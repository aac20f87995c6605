"""`mujoco.rollout`, and runs that are handed over as arrays."""

import mujoco
import numpy as np
import pytest

import replay
from support.capture import BALL, PRELUDE, captured, plain

pytestmark = [pytest.mark.engine, pytest.mark.oldest]

ROLLOUT = f"""{PRELUDE}
import copy
from mujoco import rollout
def state_of(m, d):
    state = np.empty(mujoco.mj_stateSize(m, mujoco.mjtState.mjSTATE_FULLPHYSICS))
    mujoco.mj_getState(m, d, state, mujoco.mjtState.mjSTATE_FULLPHYSICS)
    return state
first = state_of(m, d)
"""


def test_a_batch_is_worlds_and_its_results_stay():
    script = """
        starts = np.tile(first, (20, 1))
        starts[:, 3] = 2 + np.arange(20)
        states, _ = rollout.rollout(m, [d, copy.copy(d)], starts, nstep=203)
    """
    ran = captured(script, ROLLOUT, worlds=(3, 19))
    states = plain(script, ROLLOUT)["states"]
    assert np.array_equal(ran.names["states"], states)
    variant, steps = ran.variant, np.rint(ran.variant.times / 0.002).astype(int)
    assert (variant.bodies, steps[:3].tolist(), steps[-1]) == (
        ["world 3/ball", "world 19/ball"],
        [0, 8, 17],
        203,
    )
    assert np.array_equal(variant.poses[1:, :, 2].T, states[[3, 19]][:, steps[1:] - 1, 3])
    assert "only 16 of 20 worlds" in captured(script, ROLLOUT).notes[0][0]
    with pytest.raises(replay.ReplayError, match="there is no world 20"):
        captured(script, ROLLOUT, worlds=(20,))


def test_a_call_that_goes_on_from_the_last_joins_it_and_a_repeat_does_not():
    script = """
        for _ in range(2):
            state = first
            for _ in range(3):
                state = rollout.rollout(m, d, state, nstep=50)[0][0, -1]
    """
    variants = captured(script, ROLLOUT).recording.variants
    assert [variant.times[-1] for variant in variants] == pytest.approx([0.3, 0.3])


def test_each_world_has_its_own_model_and_time_step():
    script = """
        other = copy.copy(m)
        other.geom_size[1, 0], other.opt.timestep = 0.3, 0.004
        rollout.rollout([m, other], d, first, nstep=100)
    """
    variant = captured(script, ROLLOUT).variant
    assert [shape.size[0] for shape in variant.shapes if shape.kind == "sphere"] == [0.1, 0.3]
    np.testing.assert_allclose(variant.poses[-1, :, 2], 1 - 9.81 / 2 * 0.2**2, atol=0.005)


def test_controls_may_move_mocap_bodies():
    script = """
        m = mujoco.MjModel.from_xml_string(XML.replace("</worldbody>",
            '<body mocap="true"><geom size=".01" contype="0" conaffinity="0"/></body></worldbody>'))
        path = np.arange(100)[:, None] * [0.002, 0, 0]
        rollout.rollout(m, mujoco.MjData(m), first, path,
                        control_spec=int(mujoco.mjtState.mjSTATE_MOCAP_POS))
    """
    variant = captured(script, ROLLOUT).variant
    np.testing.assert_allclose(variant.poses[:-1, 1, 0], variant.times[:-1], atol=1e-9)


def test_a_planners_rollouts_are_left_out():
    script = """
        scratch = mujoco.MjData(m)
        for _ in range(10):
            rollout.rollout(m, scratch, np.tile(state_of(m, d), (4, 1)), nstep=40)
            mujoco.mj_step(m, d, 10)
    """
    ran = captured(script, ROLLOUT)
    assert (ran.variant.bodies, ran.notes) == (["ball"], [])


@pytest.fixture
def ball():
    model = mujoco.MjModel.from_xml_string(BALL)
    qpos = np.tile(model.qpos0, (2, 3, 1))
    qpos[..., 2] = [[1, 2, 3], [4, 5, 6]]
    return model, qpos


def test_a_trajectory_is_a_run_of_one_world_or_many(ball):
    model, qpos = ball
    rec = replay.Recorder(fps=10)
    run = rec.trajectory("one", model, qpos[0].tolist())
    rec.trajectory("both", model, qpos, [5, 5.5, 7], color="red")
    rec.variant("by hand", model).frame(qpos[1, 2])
    one, both, by_hand = rec.recording().variants
    assert (run.times.tolist(), one.poses[:, 0, 2].tolist()) == ([0, 0.1, 0.2], [1, 2, 3])
    assert (both.times.tolist(), both.color) == ([0, 0.5, 2], (1, 0, 0, 1))
    assert np.array_equal(both.poses[..., 2].T, qpos[..., 2])
    assert by_hand.poses[0, 0, 2] == 6


@pytest.mark.parametrize(
    ("shape", "times", "words"),
    [
        ((7,), None, "frames × nq"),
        ((0, 7), None, "frames × nq"),
        ((3, 14), None, r"7 position coordinates.*1 : 1 \+ model.nq"),
        ((3, 2, 7), [0, 1, 2], "qpos has 2 frames.*worlds × frames × nq"),
        ((3, 7), [0, 1, 1], "must rise"),
    ],
)
def test_a_wrong_trajectory_is_refused_and_leaves_no_variant(ball, shape, times, words):
    rec = replay.Recorder()
    with pytest.raises(replay.ReplayError, match=f'variant "log": .*{words}'):
        rec.trajectory("log", ball[0], np.ones(shape), times)
    assert not rec.recording().variants
