"""A quick few of the coverage benchmark's items, and that its checks can fail."""

import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import pytest

from support.capture import BALL

pytestmark = [pytest.mark.engine, pytest.mark.slow]

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
FEW = ["gymnasium/ant", "mujoco_warp/humanoid/humanoid", "newton/basic_pendulum", "newton/robot_h1"]
FEW += ["dm_control/cartpole_swingup", "pybullet/soccerball", "warp/sample_mesh"]


def tried(cache, *items):
    command = [sys.executable, BENCHMARKS / "coverage_of_engines.py", "--cache", cache, *items]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.browser
def test_one_of_each_set_records_and_draws(tmp_path):
    output = tried(tmp_path, *FEW)
    assert output.count("1 of 1 = 100.0%") == len({name.partition("/")[0] for name in FEW})
    assert "left out, downloads assets: 1" in output


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.oldest
@pytest.mark.skipif(not find_spec("robosuite"), reason="it needs the oldest MuJoCo")
def test_so_does_one_of_robosuites_arms(tmp_path):
    assert "1 of 1 = 100.0%" in tried(tmp_path, "robosuite/Panda")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda v: replace(v, poses=v.poses + ([0.001] + [0] * 6)), "0.001 m from"),
        (lambda v: replace(v, poses=v.poses + ([0] * 3 + [0.01] + [0] * 3)), "degrees from"),
        (lambda v: replace(v, geometry=replace(v.geometry, shapes=v.shapes[1:])), "1 visible"),
    ],
)
def test_a_wrong_replay_is_a_miss(tmp_path, monkeypatch, spoil, words):
    monkeypatch.syspath_prepend(BENCHMARKS)
    import coverage_checks as checks
    from msgspec import structs

    load = checks.FileSession.load
    monkeypatch.setattr(
        checks.FileSession,
        "load",
        lambda kept: structs.replace(r := load(kept), variants=(spoil(r.variants[0]),)),
    )
    (tmp_path / "ball.xml").write_text(BALL)
    with pytest.raises(checks.Miss, match=words):
        checks.try_model(tmp_path / "ball.xml", tmp_path / "ball.json")
