"""Scripts that show one `MjData` after another, and scripts in which nothing moves."""

import numpy as np
import pytest

from replay.capture.captured_run import STILL
from support.capture import PRELUDE, captured

pytestmark = pytest.mark.engine

POSING = f"""{PRELUDE}
import copy
r = mujoco.Renderer(m)
def at(z, time=0, d=None):
    d = d or mujoco.MjData(m)
    d.qpos[2], d.time = z, time
    mujoco.mj_forward(m, d)
    return d
"""

FRAMES = {
    "new": "for i in range(120): r.update_scene(at(i / 60))",
    "timed": "for i in range(120): r.update_scene(at(i / 60, 7 + i / 60))",
    "list": "for each in [at(i / 60) for i in range(120)]: r.update_scene(each)",
    "copies": "for i in range(120): r.update_scene(copy.copy(at(i / 60, d=d)))",
    "two cameras": "for i in range(120): r.update_scene(d := at(i / 60)); r.update_scene(d, 0)",
    "two renderers": "s = mujoco.Renderer(m)\n"
    "for i in range(120): r.update_scene(d := at(i / 60)); s.update_scene(d)",
    "new renderers": "for i in range(120): mujoco.Renderer(m, max_geom=9).update_scene(at(i / 60))",
}


@pytest.mark.parametrize("loop", FRAMES.values(), ids=FRAMES)
def test_a_new_data_for_each_frame_is_one_motion(loop):
    ran = captured(loop, POSING)
    assert ran.heights == pytest.approx(np.arange(120) / 60)
    assert ran.variant.times == pytest.approx(np.arange(120) / 60, abs=1e-3)
    assert ran.notes == []


@pytest.mark.parametrize("count", [5, 120])
def test_so_is_a_new_data_that_takes_one_step_to_settle(count):
    loop = f"for i in range({count}): mujoco.mj_step(m, d := at(1 + i)); r.update_scene(d)"
    ran = captured(loop, POSING)
    assert ran.heights == pytest.approx(1 + np.arange(count), abs=1e-4)
    assert ran.variant.times == pytest.approx(np.arange(count) / 60, abs=1e-3)


@pytest.mark.parametrize(("again", "time"), [("r = mujoco.Renderer(m)", "0"), ("pass", "i / 60")])
def test_each_such_loop_is_a_variant(again, time):
    loops = f"for n in range(3):\n {again}\n for i in range(20): r.update_scene(at(n + i, {time}))"
    heights = [v.poses[:, 0, 2].tolist() for v in captured(loops, POSING).recording.variants]
    assert heights == [list(range(n, n + 20)) for n in range(3)]


def test_datas_that_are_posed_in_turn_stay_apart():
    script = "two = at(0), at(0)\nfor i in range(4):\n"
    script += " for n, d in enumerate(two): r.update_scene(at(10 * n + i, d=d))"
    heights = [v.poses[:, 0, 2].tolist() for v in captured(script, POSING).recording.variants]
    assert heights == [[0, 1, 2, 3], [10, 11, 12, 13]]


def test_datas_that_are_shown_and_then_stepped_stay_apart():
    script = "two = at(1), at(2)\nfor d in two: r.update_scene(d)\n"
    variants = captured(
        script + "for d in two: mujoco.mj_step(m, d, 50)", POSING
    ).recording.variants
    assert [(v.poses[0, 0, 2], round(v.times[-1], 6)) for v in variants] == [(1, 0.1), (2, 0.1)]


def test_copies_of_a_stepped_run_are_no_second_run():
    script = "kept = [mujoco.mj_step(m, d, 10) or copy.copy(d) for _ in range(20)]\n"
    ran = captured(script + "for each in kept: r.update_scene(each)", POSING)
    assert ran.variant.times[-1] == pytest.approx(0.4)


@pytest.mark.parametrize(
    "script", ["r.update_scene(at(1))", "m.opt.gravity = 0; mujoco.mj_step(m, d, 100)"]
)
def test_a_script_in_which_nothing_moves_gets_a_message(script):
    assert captured(script, POSING).recording.notes == (STILL,)
