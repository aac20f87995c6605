"""Loops over `mujoco_warp.step`. It takes minutes to compile, so a small kernel moves its data."""

import mujoco_warp
import numpy as np
import pytest
import warp as wp

from support.capture import PRELUDE, captured

pytestmark = pytest.mark.engine


@wp.kernel
def rise(time: wp.array(dtype=float), qpos: wp.array2d(dtype=float)):
    world = wp.tid()
    time[world] += 0.002
    qpos[world, 2] += 0.002 * float(world)


LOOPS = {
    "called": "for _ in range(100): mjw.step(wm, wd)",
    "in halves": "for _ in range(100): mjw.step1(wm, wd); mjw.step2(wm, wd)",
    "as a graph": """
        with wp.ScopedCapture() as capture:
            for _ in range(5): mjw.step(wm, wd)
        for _ in range(20): wp.capture_launch(capture.graph)
    """,
}


@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS)
def test_the_chosen_worlds_are_recorded(loop, monkeypatch):
    for name in ("step", "step2"):
        monkeypatch.setattr(mujoco_warp, name, lambda m, d: wp.launch(rise, 4, [d.time, d.qpos]))
    monkeypatch.setattr(mujoco_warp, "step1", lambda m, d: None)
    prelude = PRELUDE + (
        "import mujoco_warp as mjw, warp as wp\n"
        "wm, wd = mjw.put_model(m), mjw.put_data(m, d, nworld=4)\n"
    )
    variant = captured(loop, prelude, worlds=(1, 3), fps=50).variant
    assert variant.times == pytest.approx(np.arange(11) / 50, abs=1e-5)
    assert variant.poses[..., 2] == pytest.approx(1 + np.outer(variant.times, [1, 3]), abs=1e-4)
