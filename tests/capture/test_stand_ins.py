"""When a script gets black pixels, a simulated clock or an early end, and when it does not."""

import time

import numpy as np
import pytest

from replay.capture import clock, ending
from replay.core.errors import ReplayError
from replay.engines.mujoco.capture import offscreen
from replay.engines.mujoco.capture.episode import Episode
from support.capture import PRELUDE, captured

pytestmark = pytest.mark.engine

RENDERS = PRELUDE + "r = mujoco.Renderer(m, 24, 32)\nmujoco.mj_step(m, d, 20)\n"
RENDERS += "r.update_scene(d, 'side')\nframes = []\n"
PASSIVE = PRELUDE + "import mujoco.viewer\nviewer = mujoco.viewer.launch_passive(m, d)\n"


@pytest.fixture
def no_backend(monkeypatch):
    monkeypatch.setattr(offscreen, "BACKENDS", ())
    monkeypatch.setattr(offscreen, "context", offscreen.context.__wrapped__)


@pytest.mark.parametrize(
    "use",
    [
        "r.render()",
        "frames.append(r.render().copy()); n = len(frames)",
        "import io, imageio.v3 as v; a = r.render(); v.imwrite(io.BytesIO(), a, extension='.png')",
        "import io; frames += [r.render()]\nfor f in frames: np.save(io.BytesIO(), np.flipud(f))",
    ],
)
def test_pictures_that_are_only_collected_need_no_back_end(use, no_backend):
    assert captured(use, RENDERS).session.stand_ins == {"black pixels"}


@pytest.mark.parametrize(
    "use",
    [
        "d.qvel[0] = r.render().mean()",
        "a = r.render(); b = np.asarray(a)[0]\nif b.any(): pass",
        "frames.append(r.render()); d.qvel[0] = frames[-1].max()",
        "def policy(picture): pass\npolicy(r.render())",
        "def look(): return r.render()\nlook()",
        "r.render(out=np.empty((24, 32, 3), np.uint8))",
    ],
)
def test_pictures_that_are_looked_at_need_one(use, no_backend):
    with pytest.raises(ReplayError, match="apt-get install libosmesa6"):
        captured(use, RENDERS)


def test_a_controller_that_sees_gets_the_true_depth():
    script = "r.enable_depth_rendering(); d.qvel[0] = r.render().min(); mujoco.mj_step(m, d, 50)"
    ran = captured(script, RENDERS)
    assert ran.variant.poses[-1, 0, 0] == pytest.approx((3 - 0.1) * 0.1, rel=0.01)
    assert not ran.session.stand_ins


@pytest.mark.parametrize(
    ("before", "after", "real"),
    [
        ("", "", True),
        ("import replay\n", "", False),
        ("", "\nimport replay; replay.Recorder()", False),
    ],
    ids=["output", "recorder", "late recorder"],
)
def test_pixels_are_real_where_a_page_may_show_them(before, after, real):
    ran = captured("picture = r.render()" + after, before + RENDERS, real=real)
    picture = ran.names["picture"]
    assert picture[12, 16].min() > 50, "the ball"
    assert picture[0].max() == 0, "the sky"
    assert not ran.session.stand_ins


def test_a_gymnasium_picture_is_real_only_if_it_is_looked_at():
    script = """
        import gymnasium
        env = gymnasium.make("InvertedPendulum-v5", render_mode="rgb_array", width=32, height=32)
        env.reset(seed=0)
        kept = env.render()
        seen = int(env.render().max())
    """
    names = captured(script, "").names
    assert (names["kept"].max(), names["seen"] > 50) == (0, True)


def test_a_script_that_times_itself_gets_the_real_clock_where_that_is_shown():
    script = """
        mujoco.mj_step(m, d); start = time.perf_counter()
        mujoco.mj_step(m, d, 50_000); time.sleep(0.05)
        took = time.perf_counter() - start
    """
    quick = captured(script, seconds=0.1)
    assert quick.names["took"] == pytest.approx(100.05, abs=0.01)
    assert quick.session.stand_ins == {"simulated clock"}
    before = time.perf_counter()
    real = captured(script, seconds=0.1, real=True)
    assert 0.05 < real.names["took"] < time.perf_counter() - before
    assert not real.session.stand_ins


def test_the_time_that_recording_takes_is_not_the_scripts(monkeypatch):
    now, capture = [0.0], Episode.capture

    def slow(episode):
        now[0] += 100
        capture(episode)

    for module in (time, clock):
        monkeypatch.setattr(module, "perf_counter", lambda: now[0])
    monkeypatch.setattr(Episode, "capture", slow)
    script = "start = time.perf_counter(); mujoco.mj_step(m, d, 50); end = time.perf_counter()"
    names = captured(script, real=True).names
    assert (names["end"] - names["start"], now[0] >= 700) == (0, True)


def test_sleeps_time_the_poses_of_a_real_run_too():
    script = "for n in range(3): d.qpos[2] = n; viewer.sync(); time.sleep(0.03)"
    assert captured(script, PASSIVE, real=True).variant.times == pytest.approx(
        [0, 0.03, 0.06], abs=1e-4
    )


def test_a_script_that_fails_on_a_stand_in_is_run_for_real():
    script = "import datetime; mujoco.mj_step(m, d); time.time(); mujoco.mj_step(m, d, 9000)\n"
    script += "assert abs(time.time() - datetime.datetime.now().timestamp()) < 9"
    assert captured(script, seconds=0.1).session.real


FINITE = {
    "for": "for _ in range(300): mujoco.mj_step(m, d, 500)",
    "while": "while d.time < 299.9: mujoco.mj_step(m, d, 500)",
    "break": "while True:\n mujoco.mj_step(m, d, 500)\n if d.time > 299.9: break",
}


@pytest.mark.parametrize("loop", FINITE.values(), ids=FINITE)
def test_a_long_finite_loop_reaches_its_last_assert(loop):
    with pytest.raises(AssertionError, match="300 s"):
        captured(loop + "\nassert False, f'{d.time:.0f} s'", seconds=0.1)


def test_a_slow_loop_is_cut_short_and_says_so_unless_the_run_must_be_real(monkeypatch):
    monkeypatch.setattr(ending, "GRACE_CPU_SECONDS", 0)
    quick, real = (captured(FINITE["for"], seconds=0.1, real=real) for real in (False, True))
    ((text, intended),) = quick.notes
    assert ("cut short" in text, intended, quick.session.stand_ins) == (True, True, {"early end"})
    assert quick.names["d"].time < 10
    assert (real.names["d"].time, real.notes) == (pytest.approx(300), [])


@pytest.mark.parametrize(
    ("test", "real", "end", "said"),
    [
        ("viewer.is_running()", False, 0.1, ""),
        ("viewer.is_running()", True, 0.1, "until its window is closed"),
        ("viewer.is_running() and d.time < 3", False, 0.1, "cut short"),
        ("viewer.is_running() and d.time < 3", True, 3, ""),
    ],
)
def test_a_window_stays_open_for_a_real_run_that_has_an_end(test, real, end, said):
    ran = captured(f"while {test}: mujoco.mj_step(m, d)", PASSIVE, seconds=0.1, real=real)
    assert ran.names["d"].time == pytest.approx(end, abs=0.003)
    assert [said in text and intended for text, intended in ran.notes] == [True] * bool(said)
    assert bool(ran.session.stand_ins) == (end < 3)


def test_an_endless_loop_is_ended_in_a_real_run_too():
    ran = captured("while True: mujoco.mj_step(m, d, 500)", seconds=0.1, real=True)
    assert ["no end" in text for text, _ in ran.notes] == [True]


@pytest.mark.parametrize(
    "loop", ["while viewer.is_running(): mujoco.mj_step(m, d)", "mujoco.viewer.launch(m, d)"]
)
def test_a_viewer_that_would_pass_the_frame_limit_is_refused_at_once(loop):
    with pytest.raises(ReplayError, match="6,000,001 frames"):
        captured(loop, PASSIVE, seconds=100_000)


def test_a_finite_script_may_be_given_any_seconds():
    ran = captured("mujoco.mj_step(m, d, 50)", seconds=100_000)
    assert np.isclose(ran.variant.times[-1], 0.1)
