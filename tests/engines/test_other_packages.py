"""An engine that another package ships, installed outside the source tree."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import replay

pytestmark = [pytest.mark.slow, pytest.mark.engine]

WITH_RECORDER = """
    import replay, toysim
    world, rec = toysim.World(2.0), replay.Recorder(fps=10)
    run = rec.variant("drop", world)
    for _ in range(rec.frames(0.5)):
        run.frame(world)
        world.step(0.1)
    rec.save()
"""
UNEDITED = """
    import time, toysim
    for height in (2.0, 3.0):
        world = toysim.World(height)
        while height == 3.0 or world.time < 0.499:
            world.step(0.002)
            time.sleep(0.002)
"""


def test_it_records_with_a_recorder_and_unedited(site, tmp_path, monkeypatch):
    source = shutil.copytree(Path(__file__).with_name("toy_package"), tmp_path / "toy")
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    subprocess.run([*install, "--target", tmp_path / "site-packages", source], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site-packages"))
    site.write("tutorials/own.py", WITH_RECORDER)
    site.write("theirs.py", UNEDITED)
    site.write("docs/index.md", "```replay\nscript: theirs.py\nid: theirs\nseconds: 0.5\n```\n")
    site.build().ok()
    own, theirs = (replay.load(site.root / f"replays/{name}.json") for name in ("own", "theirs"))
    assert own.engines == theirs.engines == {"toysim": "1.2.3"}
    assert [len(variant.times) for variant in (*own.variants, *theirs.variants)] == [6, 31, 31]
    for variant, height in zip((*own.variants, *theirs.variants), (2, 2, 3), strict=True):
        assert variant.times[-1] == pytest.approx(0.5)
        np.testing.assert_allclose(variant.poses[:, 0, 2], height - 5 * variant.times**2, atol=1e-4)
    assert "ToySim 1.2.3" in site.read("site/tutorials/own/index.html")


def test_a_broken_one_is_named_and_stops_no_other(site, monkeypatch):
    site.write("lib/bad-1.dist-info/METADATA", "Name: bad\nVersion: 1\n")
    site.write("lib/bad-1.dist-info/entry_points.txt", "[replay.engines]\nbad = nowhere:Bad\n")
    monkeypatch.setenv("PYTHONPATH", str(site.root / "lib"))
    output = site.python("-c", "import replay; print(*replay.registry.engines())").ok().output
    assert "the engine nowhere:Bad does not load" in output
    assert "mujoco mujoco_warp newton" in output
