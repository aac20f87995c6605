"""Runs past the limits are refused early, and large ones inside them lose nothing."""

import subprocess
import sys

import numpy as np
import pytest

import replay
from replay import ReplayError
from replay.data import spool
from replay.format import dumps, integers, limits, pack, write
from replay.record import session
from replay.run.standalone import StandaloneSession


def crowd(count):
    scene = replay.Scene()
    for index in range(count):
        scene.add_body(f"body {index}")
    return scene, np.tile([0.0, 0, 0, 0, 0, 0, 1], (count, 1))


def test_too_many_frames_are_refused_before_the_first():
    with pytest.raises(ReplayError, match=r"100,000 seconds at 60 fps are 6,000,001 frames"):
        replay.Recorder(fps=60).frames(100_000)


def test_a_pages_keys_are_refused_with_the_recorder(monkeypatch):
    monkeypatch.setattr(session, "active", StandaloneSession())
    session.active.seconds, session.active.fps = 2000, 1000
    with pytest.raises(ReplayError, match="Lower the seconds or the fps"):
        replay.Recorder()


@pytest.mark.parametrize(("variants", "seconds"), [(1, 3000), (2, 1500)])
def test_too_many_numbers_are_refused_at_the_second_frame(variants, seconds):
    (scene, poses), rec = crowd(100), replay.Recorder(fps=60)
    runs = [rec.variant(str(index), scene) for index in range(variants)]
    with pytest.raises(ReplayError, match="100,000,000 numbers"):
        for _ in range(rec.frames(seconds)):
            for run in runs:
                run.frame(poses)
    assert len(runs[-1].times) == 1


def test_the_limit_is_on_all_variants_together(monkeypatch):
    monkeypatch.setattr(limits, "MAX_VALUES", 100)
    (scene, poses), rec = crowd(10), replay.Recorder()
    rec.variant("a", scene).frame(poses)
    with pytest.raises(ReplayError, match=r'variant "b".*has passed 100 numbers'):
        rec.variant("b", scene).frame(poses)


@pytest.mark.parametrize("exact", [False, True])
def test_a_run_that_goes_through_files_and_blocks_is_the_same(monkeypatch, tmp_path, exact):
    def record():
        (scene, _), rec, random = crowd(5), replay.Recorder(exact=exact), np.random.default_rng(1)
        for ghost in (False, True):
            run = rec.variant(str(ghost), scene, ghost)
            for frame in range(40):
                poses = random.normal(size=(5, 7)).astype("f4" if frame < 20 else "f8")
                run.frame(poses, particles=random.normal(size=(9, 3)) if frame % 3 else None)
                if frame == 30:
                    rec.recording()
        write(file := pack(rec.recording()), tmp_path / "run.json")
        return dumps(file), replay.load(tmp_path / "run.json").variants[1].poses.tobytes()

    whole = record()
    monkeypatch.setattr(spool, "MAX_BYTES_IN_MEMORY", 500)
    monkeypatch.setattr(spool, "BLOCK_VALUES", 100)
    monkeypatch.setattr(integers, "BLOCK_VALUES", 100)
    assert record() == whole


def test_a_large_run_outlasts_the_scripts_exit_handlers():
    code = """
import atexit, numpy, replay
rec = replay.Recorder()
rec.variant("dust", replay.Scene()).frame(None, particles=numpy.ones((400_000, 3)))
atexit._run_exitfuncs()
assert rec.recording().variants[0].deformables[0].positions.all()
"""
    subprocess.run([sys.executable, "-c", code], check=True)
