"""The labs of our own lessons, against published numbers and against native MuJoCo."""

import mujoco
import numpy as np
import pytest
from playwright.sync_api import expect

from support.lab import Lab
from support.player import where
from support.sites import REPOSITORY

pytestmark = [pytest.mark.engine, pytest.mark.slow]

TWO_BALLS = {
    1: ("0.132", "0.0722 J"),
    0.5: ("0.290", "0.1099 J"),
    0.2: ("0.559", "0.2380 J"),
    0.05: ("0.826", "0.4459 J"),
}
"""The restitution and the energy after 1,000 steps, at each damping ratio."""


def test_the_two_ball_lab_gives_the_reference_table_and_follows_a_change_of_mass(visit):
    lab = visit("balls")
    for ratio, (restitution, energy) in TWO_BALLS.items():
        lab.slide("Damping ratio", ratio)
        lab.finish()
        expected = {"Momentum": "0.5000 kg·m/s", "Kinetic energy": energy}
        assert lab.shown() == expected | {"Restitution": restitution}
        assert lab["currentTime"] == pytest.approx(1, abs=1e-9)

    lab.slide("Right mass", 5)
    after = lab.finish()
    momentum, reduced = 1 - 5 * 0.5, 5 / 6
    left = momentum**2 / 12 + after["Restitution"] ** 2 * reduced * 1.5**2 / 2
    assert after["Momentum"] == pytest.approx(momentum, abs=1e-12)
    assert after["Kinetic energy"] == pytest.approx(left, abs=1e-12)
    expect(lab.charts.locator(".heading span")).to_have_text(["Left", "Right", "Centre of mass"])
    assert len(where(lab.chart_picture(0), (0, 158, 115))) > 100
    expect(lab.problems).to_be_empty()


def test_the_impact_has_a_force_arrow(visit):
    lab, red = visit("balls").start(), (217, 51, 77)
    assert not len(where(lab.picture(), red))
    lab.run("for (let step = 0; step < 338; step++) player.step()")
    lab.wait("player.currentTime > 0.3375")
    arrow = where(lab.picture(), red)
    assert np.ptp(arrow[:, 0]) > 30 > np.ptp(arrow[:, 1])


def test_the_arm_sags_as_the_lesson_says_until_gravity_is_added(visit):
    lab = visit("arm")
    lab.run("player.playbackRate = 1000; player.play()")
    lab.wait("player.currentTime > 8")
    sagged = lab["readouts"]

    model = mujoco.MjModel.from_xml_path(str(REPOSITORY / "tutorials/models/ur5e.xml"))
    data = mujoco.MjData(model)
    data.qpos = model.key("home").qpos
    data.qpos[1:3] = np.radians([-60 + sagged["Lift error"], 60 + sagged["Elbow error"]])
    mujoco.mj_forward(model, data)
    assert 500 * np.radians(sagged["Lift error"]) == pytest.approx(-data.qfrc_bias[1], rel=1e-2)

    lab.element.get_by_role("combobox", name="Gravity term").select_option("Added")
    lab.wait("Math.abs(player.readouts['Lift error']) < 1e-6")
    expect(lab.problems).to_be_empty()


def test_no_link_of_the_arm_sinks_through_the_floor():
    model = mujoco.MjModel.from_xml_path(str(REPOSITORY / "tutorials/models/ur5e.xml"))
    data = mujoco.MjData(model)
    data.qpos[1:4] = np.radians([-30, 60, 0])
    mujoco.mj_step(model, data, 1500)  # With its motors off.
    assert data.xpos[2:, 2].min() > 0.02


def test_a_predict_question_starts_its_lab_once_it_is_answered(labs, page):
    lab = Lab.open(page, f"{labs[1]}predict.html")
    expect(lab.button("Run it live")).to_be_hidden()
    expect(lab.charts).to_be_hidden()
    assert not page.workers

    page.get_by_role("radio").last.check()
    page.get_by_role("button", name="Check and play").click()
    lab.wait("player.currentTime > 0")
    expect(lab.charts).to_be_visible()

    page.get_by_role("button", name="Start again").click()
    lab.wait("player.paused && player.currentTime === 0")
    expect(lab.charts).to_be_hidden()
