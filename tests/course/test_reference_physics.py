"""The tutorials and lessons, recorded afresh, against figures that were measured without them."""

import shutil

import numpy as np
import pytest

import replay
from support.sites import REPOSITORY, Site


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("course"))
    for folder in ("tutorials", "examples"):
        shutil.copytree(REPOSITORY / folder, site.root / folder)

    def record(script, *flags):
        out, path = site.root / "out.json", site.root / script
        site.python(path, "--record", out, *flags, cwd=path.parent).ok()
        return replay.load(out)

    return record


def first_rebounds(variant):
    # The reference was sampled at 30 frames a second, and the tutorial at 60.
    return [height[28::2].max() for height in variant.metrics.values()]


def test_restitution(record):
    floor, pads = record("tutorials/11_restitution.py", "--device", "cpu").variants
    np.testing.assert_allclose(first_rebounds(floor), [0, 0.038, 0.105, 0.216], atol=5e-4)
    np.testing.assert_allclose(first_rebounds(pads), [0, 0.105, 0.371, 0.813], atol=5e-4)
    heights = np.transpose(list(floor.metrics.values()))
    np.testing.assert_allclose(floor.poses[:, :, 2] - 0.06, heights, atol=1e-4)


def test_spin_and_rolling(record):
    recording = record("tutorials/07_spin_and_rolling.py", "--device", "cpu")
    facts = {name: float(fact) for name, fact in recording.facts.items()}
    assert facts["spin_left"] == pytest.approx(25, abs=0.05)
    assert facts["spin_stop"] == pytest.approx(0.67, abs=1 / 30)
    assert facts["roll_stop"] == pytest.approx(2.03, abs=1 / 30)


def test_two_balls(record):
    recording = record("tutorials/12_two_ball_collision.py")
    rows = [
        (ratio, round(e, 3), round(energy, 4))
        for ratio, e, _, energy in recording.facts["outcomes"].value
    ]
    assert rows == [
        (1, 0.132, 0.0722),
        (0.5, 0.29, 0.1099),
        (0.2, 0.559, 0.238),
        (0.05, 0.826, 0.4459),
    ]
    for variant in recording.variants:
        assert variant.times[-1] == pytest.approx(1)
        np.testing.assert_allclose(variant.metrics["momentum"], 0.5, rtol=1e-6)


def test_two_balls_gain_energy_with_euler():
    euler = replay.load(REPOSITORY / "replays/12_two_ball_collision.json", {"integrator": "Euler"})
    assert float(euler.facts["most_bounce"]) == pytest.approx(1.867, abs=5e-4)
    assert not all(claim.holds for claim in euler.claims)


def test_the_newton_euler_box():
    printed = replay.load(REPOSITORY / "replays/box.json").output.splitlines()[0]
    numbers = [float(word) for word in printed[printed.index("[") + 1 : -1].split()]
    assert numbers == [0.3, -0.2, 0.5, 12.08275862, 6.50769231, -3.312]


def test_the_ur5e_reaches_where_its_table_says():
    import mujoco

    model = mujoco.MjModel.from_xml_path(str(REPOSITORY / "tutorials/models/ur5e.xml"))
    data = mujoco.MjData(model)
    mujoco.mj_kinematics(model, data)
    flange = [-0.425 - 0.3922, -0.1333 - 0.0996, 0.1625 - 0.0997]
    np.testing.assert_allclose(data.site("flange").xpos, flange, atol=1e-12)
    assert model.body_mass[1:].tolist() == [3.761, 8.058, 2.846, 1.37, 1.3, 0.365]
    assert model.actuator_ctrlrange[:, 1].tolist() == [150, 150, 150, 28, 28, 28]
