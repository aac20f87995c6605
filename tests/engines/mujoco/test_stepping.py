"""MuJoCo scripts with no Recorder and no viewer."""

import sys
import time

import mujoco
import numpy as np
import pytest

from replay.capture import ending
from replay.capture.script import capturing
from replay.format import dumps, pack
from support.capture import Holder, captured, plain

pytestmark = [pytest.mark.engine, pytest.mark.slow, pytest.mark.oldest]

LOOPS = {
    "attribute": "for _ in range(500): mujoco.mj_step(m, d)",
    "from import": "from mujoco import mj_step as go\nfor _ in range(500): go(m, d)",
    "star import": "from mujoco import *\nfor _ in range(500): mj_step(m=m, d=d)",
    "private module": "from mujoco._functions import mj_step\nfor _ in range(500): mj_step(m, d)",
    "one call": "mujoco.mj_step(m, d, nstep=500)",
    "numpy nstep": "for _ in range(20): mujoco.mj_step(m, d, np.int64(25))",
    "halves": "for _ in range(500): mujoco.mj_step1(m, d); mujoco.mj_step2(m, d)",
    "integrator": "for _ in range(500): mujoco.mj_forward(m, d); mujoco.mj_Euler(m, d)",
}


def bits(data):
    fields = ("qpos", "qvel", "qacc_warmstart", "xpos", "sensordata", "energy")
    return [data.time, *(getattr(data, name).tobytes() for name in fields)]


@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS)
def test_every_way_of_stepping_is_recorded_and_left_bit_for_bit_the_same(loop):
    ran = captured(loop)
    assert bits(ran.names["d"]) == bits(plain(loop)["d"])
    times = ran.variant.times
    assert times == pytest.approx(np.arange(61) / 60, abs=0.00101)
    falling = times < 0.4  # Semi-implicit Euler, in closed form.
    assert ran.heights[falling] == pytest.approx((1 - 9.81 / 2 * times * (times + 0.002))[falling])
    assert ran.variant.poses[-1, 0, :3] == pytest.approx(ran.names["d"].qpos[:3], abs=1e-12)
    assert ran.variant.label == "ball"
    assert "energy" in ran.variant.metrics
    assert ran.recording.quantities["energy"].unit == "J"


def test_a_controller_that_keeps_state_is_called_no_more_often():
    script = """
        calls = []
        def push(m, d):
            calls.append(d.time)
            d.qfrc_applied[0] = len(calls) % 7
        mujoco.set_mjcb_control(push)
        try:
            mujoco.mj_step(m, d, 200)
        finally:
            mujoco.set_mjcb_control(None)
    """
    ours, theirs = captured(script).names, plain(script)
    assert ours["calls"] == theirs["calls"]
    assert bits(ours["d"]) == bits(theirs["d"])


def test_the_last_state_is_kept_though_it_falls_between_frames():
    ran = captured("mujoco.mj_step(m, d, 103)", fps=10)
    assert ran.variant.times == pytest.approx([0, 0.1, 0.2, 0.206])
    assert ran.recording.fps == 10


def test_a_finite_script_outlives_its_recording_and_prints(capsys):
    ran = captured("mujoco.mj_step(m, d, 15_000); print(f'{d.time:.0f} s')", seconds=0.5)
    assert ran.variant.times[-1] == pytest.approx(0.5)
    assert capsys.readouterr().out == "30 s\n"


ENDLESS = {
    "plain": "while True: mujoco.mj_step(m, d, 10)",
    "except Exception": "while True:\n try: mujoco.mj_step(m, d, 10)\n except Exception: pass",
    "bare except": "while True:\n try: mujoco.mj_step(m, d, 10)\n except: pass",
    "two bare excepts": """
        def step():
            try: mujoco.mj_step(m, d, 10)
            except: pass
        while True:
            try: step()
            except BaseException: continue
    """,
    "sleeps for ever": "mujoco.mj_step(m, d, 250)\nwhile True: time.sleep(0.1)",
    "thread": """
        import threading
        def work():
            while True: mujoco.mj_step(m, d, 10)
        threading.Thread(target=work).start()
    """,
}


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize("loop", ENDLESS.values(), ids=ENDLESS)
def test_an_endless_script_is_ended(loop, monkeypatch):
    monkeypatch.setattr(ending, "GRACE_SECONDS", 3)
    ran = captured(loop, seconds=0.5)
    assert ran.variant.times[-1] == pytest.approx(0.5)
    assert ran.names["d"].time < 4


def test_ten_seconds_is_the_default():
    ran = captured("while True: mujoco.mj_step(m, d, 1000)", fps=5)
    assert ran.variant.times[-1] == pytest.approx(10)


RESETS = {
    "mj_resetData": "mujoco.mj_resetData(m, d)",
    "keyframe": "mujoco.mj_resetDataKeyframe(m, d, 0)",
    "by hand": "d.time = 0; d.qvel = 0",
    "new data": "d = mujoco.MjData(m)",
    "new model": "m = mujoco.MjModel.from_xml_string(XML); d = mujoco.MjData(m)",
}


@pytest.mark.parametrize("reset", RESETS.values(), ids=RESETS)
def test_each_reset_is_a_variant_with_its_own_seconds(reset):
    script = f"for z in (1, 2, 3):\n {reset}; d.qpos[2] = z; mujoco.mj_step(m, d, 200)"
    variants = captured(script, seconds=0.2).recording.variants
    assert [(v.label, v.slot) for v in variants] == [("ball 1", 0), ("ball 2", 1), ("ball 3", 2)]
    assert [v.poses[0, 0, 2] for v in variants] == [1, 2, 3]
    assert [v.times[-1] for v in variants] == pytest.approx([0.2] * 3)


def test_models_stepped_in_turn_go_by_their_names():
    ran = captured("""
        moon = mujoco.MjModel.from_xml_string(XML.replace('"ball"', '"moon"', 1))
        moon.opt.gravity[2] = -1.62
        up = mujoco.MjData(moon)
        for _ in range(100):
            mujoco.mj_step(m, d)
            mujoco.mj_step(moon, up)
    """)
    assert {v.label: v.poses[-1, 0, 2] for v in ran.recording.variants} == pytest.approx(
        {"ball": ran.names["d"].qpos[2], "moon": ran.names["up"].qpos[2]}
    )


@pytest.mark.parametrize(("limit", "kept"), [(10**6, 12), (10 * 7 * 4, 10), (1, 8)])
def test_runs_past_the_eighth_are_kept_within_the_size_limit(monkeypatch, limit, kept):
    monkeypatch.setattr("replay.capture.state.MAX_TOTAL_VALUES", limit)
    ran = captured("for n in range(12): mujoco.mj_resetData(m, d); mujoco.mj_step(m, d, 25)")
    assert len(ran.recording.variants) == kept
    assert ran.notes == [(f"only the script's first {kept} runs are shown.", True)] * (kept < 12)
    assert ran.names["n"] == 11


@pytest.mark.parametrize("again", ["mujoco.mj_resetData(m, d)", "d = mujoco.MjData(m)"])
@pytest.mark.parametrize(("count", "kept"), [(12, 0.2), (100, 0.192)])
def test_single_steps_to_settle_or_differentiate_take_no_variants_place(again, count, kept):
    ran = captured(f"""
        for _ in range({count}):
            mujoco.mj_step(m, d)
            {again}
        for _ in range(100):
            mujoco.mj_step(m, d)
    """)
    assert ran.variant.times[-1] == pytest.approx(kept)
    assert ran.recording.notes == ()


def test_a_run_that_diverges_stays_one_variant_and_says_so(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    ran = captured("mujoco.mj_step(m, d, 50); d.qvel[0] = 1e30; mujoco.mj_step(m, d, 50)")
    assert ran.variant.times[-1] == pytest.approx(0.2, abs=0.02)
    assert [note.kind for note in ran.recording.notes] == ["diverged"]


def test_a_clean_exit_is_saved_and_any_other_end_is_not():
    for ending_, error, saved in (
        ("0", SystemExit, 1),
        ("3", SystemExit, 0),
        ("1/0", Exception, 0),
    ):
        holder = Holder()
        with pytest.raises(error), capturing(holder):
            plain(f"mujoco.mj_step(m, d, 50); raise SystemExit({ending_})")
        assert len(holder.saved) == saved


def test_wrong_arguments_get_mujocos_own_error():
    with pytest.raises(TypeError, match="incompatible function arguments"):
        captured("mujoco.mj_step(d, m)")


def test_a_native_batch_is_named():
    pytest.importorskip("mujoco.batch")  # The oldest MuJoCo has none.
    batch = "from mujoco.batch import Batch; Batch(m, 2, 1).step()\n"
    alone = captured(batch)
    assert alone.recording is None
    assert "mujoco.batch" in alone.missed[0]
    (note,) = captured(batch + "mujoco.mj_step(m, d, 50)").recording.notes
    assert (note.kind, note.text) == ("undrawn", alone.missed[0])


def test_a_script_with_a_recorder_is_left_alone_even_before_it_makes_one(monkeypatch):
    monkeypatch.setattr(ending, "GRACE_SECONDS", 1)
    before = time.time()
    ran = captured(
        """
        from replay import Recorder
        mujoco.mj_step(m, d, 2000)
        now = time.time()
        rec = Recorder()
        rec.variant("mine", m).frame(d)
        rec.save()
        """,
        seconds=0.1,
    )
    assert ran.variant.label == "mine"
    assert before <= ran.names["now"] <= time.time()


def test_everything_is_put_back():
    def state():
        return mujoco.mj_step, mujoco.MjrContext, time.time, time.sleep, list(sys.meta_path)

    before = state()
    captured("import mujoco.viewer; mujoco.viewer.launch(m, d)", seconds=0.1)
    assert state() == before


def test_a_gymnasium_environment_gives_a_variant_for_each_episode():
    pytest.importorskip("gymnasium")
    script = """
        import gymnasium
        env = gymnasium.make("Hopper-v5", render_mode=MODE)
        env.action_space.seed(0)
        ends, pictures = [], []
        for seed in range(3):
            env.reset(seed=seed)
            done = False
            while not done:
                observation, _, done, _, _ = env.step(env.action_space.sample())
            pictures += [env.render()] if MODE else []
            ends.append((env.unwrapped.data.time, observation[0]))
        env.close()
    """
    ends = plain(script, "MODE = None")["ends"]
    recordings = set()
    for mode in (None, "human", "rgb_array"):
        ran = captured(script, f"MODE = {mode!r}")
        assert ran.names["ends"] == ends
        for variant, (duration, height) in zip(ran.recording.variants, ends, strict=True):
            assert variant.times[-1] == pytest.approx(duration)
            assert variant.poses[-1, 0, 2] == pytest.approx(height)
        recordings.add(tuple(variant.digest for variant in ran.recording.variants))
    assert ran.names["pictures"][0].shape == (480, 480, 3)
    assert len(recordings) == 1


def test_a_script_that_steers_by_the_clock_gives_the_same_bytes_each_time():
    script = """
        start = time.perf_counter()
        mujoco.mj_step(m, d)
        while (now := time.perf_counter() - start) < 0.5:
            mujoco.mj_step(m, d)
            d.qfrc_applied[0] = np.sin(9 * now) + np.sin(time.time()) + np.cos(time.monotonic())
    """
    first, second = captured(script), captured(script)
    assert first.variant.times[-1] == pytest.approx(0.5, abs=0.005)
    assert dumps(pack(first.recording)) == dumps(pack(second.recording))
