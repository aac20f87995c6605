"""MuJoCo Warp's data. It is filled by hand, since compiling its step takes minutes."""

import mujoco_warp
import numpy as np
import pytest
from numpy.testing import assert_allclose

from replay import ReplayError
from replay.engines.mujoco import health
from support.engines import in_frame, mjcf, named, start, stored

pytestmark = pytest.mark.engine

WORLD = (
    '<geom name="floor" type="plane" size="2 2 1"/><geom name="post" size=".1" pos="0 .5 0"/>'
    '<body name="box" pos="0 0 .09"><freejoint/><geom type="box" size=".1 .1 .1"/></body>'
)


def batch(count):
    model, data = mjcf(WORLD)
    return model, mujoco_warp.put_data(model, data, nworld=count)


def test_picked_worlds_stand_in_a_grid():
    model, data = batch(6)
    qpos = data.qpos.numpy()
    qpos[1:, 2] = np.arange(1, 6) / 4
    qpos[1:, 3:] = 0.6, 0.8, 0, 0
    rec, run = start(model, worlds=[5, 0, 3, 2], overlays=["contacts"])
    run.frame(data)
    variant = stored(rec).variants[0]
    poses = variant.poses[0]
    assert variant.bodies == [f"world {world}/box" for world in (5, 0, 3, 2)]
    assert_allclose(poses[:, 2], [1.25, 0.09, 0.75, 0.5], atol=1e-4)
    assert_allclose(poses[0, 3:], (0.8, 0, 0, 0.6), atol=1e-3)
    half = poses[1, 0]
    assert half > 0.35
    assert_allclose(poses[:, :2], np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)]) * half, atol=1e-4)
    posts = [shape.pose[:2] for shape in variant.shapes if shape.name == "post"]
    assert_allclose(posts - poses[:, :2], [(0, 0.5)] * 4, atol=1e-4)
    assert named(variant.shapes, "floor").size[0] == pytest.approx(2 + half, abs=1e-3)
    touching = in_frame(named(variant.marks, "contacts"))[:, 0, :2]
    assert_allclose(touching.mean(axis=0), poses[1, :2], atol=1e-3)


def test_one_world_stays_where_it_is():
    model, data = batch(3)
    data.qpos.numpy()[2, :3] = 1, 2, 3
    rec, run = start(model, worlds=[2], auto_metrics=True)
    run.frame(data)
    variant = stored(rec).variants[0]
    assert (variant.bodies, variant.metrics["box.z"][0]) == (["box"], 3)
    assert_allclose(variant.poses[0, 0, :3], (1, 2, 3), atol=1e-4)


def test_worlds_left_out_by_default_are_noted():
    model, data = batch(20)
    rec, run = start(model)
    run.frame(data)
    recording = stored(rec)
    assert len(recording.variants[0].bodies) == 16
    assert [(n.kind, "16 of 20" in n.text) for n in recording.notes] == [("truncated", True)]


@pytest.mark.parametrize(
    ("flag", "kinds"),
    [
        *((name, ["overflow"]) for name in ("NEFC", "NJMAX_NNZ", "BROADPHASE", "NARROWPHASE")),
        *((name, ["overflow"]) for name in ("CCD", "HFIELD", "NVMAX")),
        ("BADQACC", ["diverged"]),
        ("ITERATIONS", []),
        ("LS_ITERATIONS", []),
    ],
)
def test_overflow_flags(flag, kinds):
    _, data = batch(2)
    data.overflow.numpy()[1] = mujoco_warp.OverflowType[flag]
    assert [note.kind for note in health.mujoco_warp_notes(data)] == kinds
    assert health.mujoco_warp_notes(data, [0]) == []


def test_dropped_rows_are_noted_with_their_frame():
    model, data = batch(2)
    rec, run = start(model)
    run.frame(data)
    data.nefc.numpy()[1] = data.njmax + 1
    run.frame(data)
    (note,) = stored(rec).notes
    assert (note.kind, note.frame) == ("overflow", 1) and "njmax" in note.text


def test_bad_input():
    model, data = batch(2)
    with pytest.raises(ReplayError, match=r"no world 2\. The simulation has worlds 0 to 1"):
        start(model, worlds=[2])[1].frame(data)
    with pytest.raises(ReplayError, match="worlds is empty"):
        start(model, worlds=[])[1].frame(data)
    with pytest.raises(ReplayError, match="another model"):
        start(mjcf()[0])[1].frame(data)
    _, run = start(model)
    run.frame(data)
    with pytest.raises(ReplayError, match="has 3 worlds, and the first had 2"):
        run.frame(batch(3)[1])
