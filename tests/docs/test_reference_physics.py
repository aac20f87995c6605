"""The whole path on three real tutorials, against figures that were measured without them."""

import shutil

import numpy as np
import pytest

import replay
from support.player import Player, until
from support.sites import REPOSITORY, Site

pytestmark = pytest.mark.slow

TUTORIALS = ["07_spin_and_rolling", "11_restitution", "12_two_ball_collision"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A new project with these tutorials and no recordings, after its first build."""
    site = Site(tmp_path_factory.mktemp("course"))
    site.write("mkdocs.yml", "site_name: Test\ntheme: material\nplugins: [{replay: {device: cpu}}]")
    site.write("docs/lessons/newton-euler.md", "# A page that a tutorial links to\n")
    shutil.copytree(REPOSITORY / "tutorials/models", site.root / "tutorials/models")
    for name in TUTORIALS:
        for suffix in (".py", ".md"):
            shutil.copy(REPOSITORY / "tutorials" / f"{name}{suffix}", site.root / "tutorials")
    assert site.build().ok().output.count("Recorded tutorials/") == len(TUTORIALS)
    return site


def load(site, name, setting=None):
    return replay.load(site.root / "replays" / f"{name}.json", setting)


def test_a_second_build_runs_no_script(built):
    assert "Recording" not in built.build().ok().output


def test_a_page_draws_moves_and_charts(built, page, serve):
    player = Player.open(page, f"{serve(built.root / 'site')}tutorials/{TUTORIALS[0]}/")
    player.run("player.pause()")
    first, chart = player.seek(0).picture(), player.chart_picture(0)
    assert first[..., 3].any()
    assert len(np.unique(chart.reshape(-1, 4), axis=0)) > 10
    player.canvas.scroll_into_view_if_needed()
    player.run("await player.play()")
    until(page, lambda: player["currentTime"] > 0.1)
    player.run("player.pause()")
    assert not np.array_equal(player.picture(), first)


def first_rebounds(variant):
    # The reference was sampled at 30 frames a second, and the tutorial at 60.
    return [height[28::2].max() for height in variant.metrics.values()]


def test_restitution(built):
    floor, pads = load(built, "11_restitution").variants
    np.testing.assert_allclose(first_rebounds(floor), [0, 0.038, 0.105, 0.216], atol=5e-4)
    np.testing.assert_allclose(first_rebounds(pads), [0, 0.105, 0.371, 0.813], atol=5e-4)
    heights = np.transpose(list(floor.metrics.values()))
    np.testing.assert_allclose(floor.poses[:, :, 2] - 0.06, heights, atol=1e-4)


def test_spin_and_rolling(built):
    facts = load(built, "07_spin_and_rolling").facts
    assert float(facts["spin_left"]) == pytest.approx(25, abs=0.05)
    assert float(facts["spin_stop"]) == pytest.approx(0.67, abs=1 / 30)
    assert float(facts["roll_stop"]) == pytest.approx(2.03, abs=1 / 30)


def test_two_balls(built):
    recording = load(built, "12_two_ball_collision")
    _, restitution, _, energy = np.transpose(recording.facts["outcomes"].value)
    assert restitution.round(3).tolist() == [0.132, 0.290, 0.559, 0.826]
    assert energy.round(4).tolist() == [0.0722, 0.1099, 0.2380, 0.4459]
    for variant in recording.variants:
        assert variant.times[-1] == pytest.approx(1)
        np.testing.assert_allclose(variant.metrics["momentum"], 0.5, rtol=1e-6)


def test_two_balls_gain_energy_with_euler(built):
    euler = load(built, "12_two_ball_collision", {"integrator": "Euler"})
    assert float(euler.facts["most_bounce"]) == pytest.approx(1.867, abs=5e-4)
    assert not all(claim.holds for claim in euler.claims)


def test_the_newton_euler_box(site):
    printed = site.python(REPOSITORY / "examples/newton_euler/box.py").ok().output.splitlines()[0]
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
