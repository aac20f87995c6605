"""The MuJoCo course's blocks, in a browser."""

import json

import mujoco
import numpy as np
import pytest
from playwright.sync_api import expect

from support.lab import Lab
from support.player import frames
from support.sites import REPOSITORY

pytestmark = [pytest.mark.engine, pytest.mark.slow]


def ramp_in(lab):
    """The slope in degrees and the length in pixels of the green ramp, as the reader sees it."""
    frames(lab.page)
    red, green, blue = np.asarray(lab.picture(), int).transpose(2, 0, 1)[:3]
    y, x = np.nonzero((green > red + 60) & (green > blue + 60))
    return np.degrees(np.arctan(-np.polyfit(x, y, 1)[0])), np.hypot(np.ptp(x), np.ptp(y))


def test_the_opening_scene_has_the_controls_applied_and_the_courses_camera(visit, page):
    lab = visit("course")
    slope, length = ramp_in(lab)
    assert slope == pytest.approx(30, abs=2)  # From +y, where MuJoCo's -90 stands, it would fall.
    assert not page.workers

    assert ramp_in(lab.start()) == pytest.approx((slope, length), abs=2)
    lab.act("player.setValues({half: 0.4})")  # As it was compiled, which is a change here.
    assert ramp_in(lab)[1] == pytest.approx(2 * length, rel=0.1)


def test_lib_and_sim_agree_with_native_mujoco(visit):
    found = json.loads(visit("course").start()["readouts"]["all"])
    model = mujoco.MjModel.from_xml_path(
        str(REPOSITORY / "tests/player/lab/project/models/ramp.xml")
    )
    model.opt.enableflags |= mujoco.mjtEnableBit.mjENBL_ENERGY
    data = mujoco.MjData(model)
    data.qpos[1], data.qvel[0] = 0.7, 1
    mujoco.mj_forward(model, data)
    jacobian, mass, force = np.zeros((6, 8)), np.zeros((8, 8)), np.zeros(6)
    mujoco.mj_jacSite(model, data, jacobian[:3], jacobian[3:], 0)
    mujoco.mj_fullM(model, data, mass)
    mujoco.mj_contactForce(model, data, 0, force)

    assert found.pop("pairs") == ["weight / table"]
    (contact,), energy = found.pop("contacts"), found.pop("energy")
    assert [energy[part] for part in ("potential", "kinetic")] == pytest.approx(data.energy)
    assert energy["total"] == pytest.approx(data.energy.sum())
    assert contact["force"] == pytest.approx(force)
    assert (contact["dist"], *contact["pos"]) == pytest.approx((-0.001, *data.contact[0].pos))
    expected = {
        "site": data.site("tip").xpos,
        "body": data.body("lower").xpos,
        "id": 3,
        "q": 0.7,
        "normal": [force[0], force[0], 0],
        "J": jacobian[:, :2],
        "sv": np.linalg.svd(jacobian, compute_uv=False),
        "linear": [np.linalg.norm(jacobian[:3, 0]), 0, 0],
        "M": mass,
        "small": [5, 180, 0.002],
    }
    assert found.keys() == expected.keys()
    for name, value in expected.items():
        np.testing.assert_allclose(found[name], value, atol=1e-9, err_msg=name)


def test_a_readout_waits_quietly_for_what_the_controller_or_a_button_sets(visit):
    lab = visit("course").start()
    assert lab.shown()["u"] == "–"
    lab.act("player.step()")
    assert (lab.shown()["u"], lab.shown()["mark"]) == ("0.250", "–")
    lab.button("Mark").click()
    lab.wait("player.readouts.mark === 0.002")
    expect(lab.problems).to_be_empty()
    assert lab["error"] is None


def test_a_long_label_keeps_its_unit_on_a_phone(visit, page):
    page.set_viewport_size({"width": 390, "height": 800})
    label = visit("course").element.locator("dt", has_text="(J)")
    assert label.evaluate("e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight")


def test_a_playground_runs_what_the_reader_types_and_points_at_a_mistake(visit, page):
    visit("editors")
    playground = page.locator("replay-playground").first
    editor = playground.get_by_role("textbox")
    text = (REPOSITORY / "tests/player/lab/project/models/ramp.xml").read_text()
    expect(editor).to_have_value(text)
    assert not page.workers

    editor.fill(text.replace('name="drive"', 'name="renamed"'))
    editor.press("Control+Enter")
    expect(playground.get_by_role("slider", name="renamed")).to_be_visible()
    Lab(page).wait("player.currentTime > 0")

    editor.fill(text.replace('joint="shoulder"', 'joint="knee"'))
    playground.get_by_role("button", name="Run", exact=True).click()
    expect(playground.locator(".problem")).to_contain_text("ramp.xml:21: MuJoCo refuses <motor")
    expect(playground.get_by_role("slider", name="renamed")).to_be_visible()


def test_a_debug_case_shows_its_symptom_and_folds_the_rest(visit, page):
    visit("editors")
    case = page.locator(".replay-debug")
    expect(case.locator("em")).to_be_visible()
    expect(case.get_by_text("Weigh it.")).to_be_hidden()

    case.get_by_text("Open the broken model").click()
    case.get_by_role("button", name="Run", exact=True).click()
    expect(case.locator(".problem")).to_contain_text("weightless.xml:3: MuJoCo refuses <body>")

    case.get_by_text("Show the diagnosis").click()
    expect(case.get_by_text("Weigh it.")).to_be_visible()
    expect(case.locator("code", has_text="<geom>").first).to_be_visible()
    case.get_by_text("Open the fixed model").click()
    case.get_by_role("button", name="Run", exact=True).last.click()  # It has a mesh and an include.
    expect(case.locator("replay-playground").last).to_have_attribute("state", "ready")
    expect(case.get_by_role("slider", name="Gravity")).to_be_visible()
