"""The `model` block in Chromium, against what Python's MuJoCo makes of the same file."""

import mujoco
import numpy as np
import pytest
from playwright.sync_api import expect

from support.browser import axe_violations
from support.lab import Lab
from support.model import PROJECT, Inspector
from support.player import until, where
from support.site_builds import build

pytestmark = [pytest.mark.engine, pytest.mark.slow]

MODEL = mujoco.MjModel.from_xml_path(str(PROJECT / "models/robot.xml"))
ARM = "<b>arm</b>"
SELECTION, COLLIDER, VISUAL_ONLY, FAULT = (
    (255, 194, 51),
    (0, 158, 115),
    (204, 26, 204),
    (198, 47, 42),
)
OVERHEAR = """() => { window.Worker = class extends Worker {
    constructor(url) {
        super(url);
        this.addEventListener("message", ({data}) => {
            window.heard = data.report.snapshot ?? window.heard;
        });
    }
}}"""
"""Keeps the newest frame of a lab's worker in `heard`."""


def count(inspector, color):
    return len(where(inspector.picture(), color))


def test_masses_and_where_they_came_from(robot):
    robot.assert_agrees_with(MODEL)
    origins = ["stated", "density", "geoms", "density"]
    assert robot.tab("Bodies").texts(".row") == [
        f"{MODEL.body(i).name} {origin} {MODEL.body_mass[i]:.3g} kg"
        for i, origin in enumerate(origins, 1)
    ]
    robot.run("player.selected = 'base'")
    moments = ", ".join(f"{moment:.3g}" for moment in MODEL.body("base").inertia)
    expect(robot.card).to_contain_text(f"{moments} kg·m²")
    expect(robot.card).to_contain_text("3 kg, stated in its <inertial>")


def test_an_ellipsoid_has_its_bodys_inertia(robot):
    for body, moments in zip(robot["facts"]["bodies"], MODEL.body_inertia[1:], strict=True):
        squares = np.square(body["ellipsoid"]["size"])
        assert body["mass"] * (squares.sum() - squares) / 5 == pytest.approx(moments, rel=1e-5)


def test_the_tree_and_the_scene_choose_each_other(robot):
    robot.tab("Bodies").run("player.selected = null")
    assert count(robot, SELECTION) == 0
    robot.role("treeitem", "hand").click()
    x, y = where(robot.picture(), SELECTION).mean(axis=0)
    robot.role("treeitem", "base").locator(".twisty").click()
    assert robot["selected"] == "base"
    expect(robot.role("treeitem", "hand")).to_be_hidden()

    robot.canvas.click(position={"x": x, "y": y})
    expect(robot.role("treeitem", "hand")).to_have_attribute("aria-selected", "true")


def test_it_works_by_keyboard(robot):
    robot.tab("Bodies").role("treeitem", "base").focus()
    steps = [
        ("Enter", "base"),
        ("ArrowDown", ARM),
        ("End", "finger"),
        ("ArrowLeft", "hand"),
        ("ArrowLeft", "hand"),
        ("End", "hand"),
        ("ArrowRight", "hand"),
        ("ArrowRight", "finger"),
        ("Escape", None),
    ]
    for key, chosen in steps:
        robot.page.keyboard.press(key)
        assert robot["selected"] == chosen, key
    robot.role("tab", "Bodies").press("ArrowRight")
    expect(robot.role("tab", "Joints")).to_be_focused()
    qpos = robot.posed(lambda: robot.role("slider", "reach").press("End"))
    assert qpos[1] == pytest.approx(MODEL.joint("reach").range[1])
    assert robot["selected"] == "hand"


def test_keyframes_and_sliders_set_the_pose(robot):
    robot.tab("Joints")
    assert robot.texts(".limits") == ["−90° to 45°", "−0.1 m to 0.2 m", "follows shoulder"]
    raised = robot.posed(lambda: robot.role("combobox", "Keyframe").select_option("raised"))
    assert raised == pytest.approx(MODEL.key("raised").qpos)
    until(robot.page, lambda: count(robot, VISUAL_ONLY))  # The camera takes in the raised arm.
    high = where(robot.picture(), VISUAL_ONLY).mean(axis=0)

    lowered = robot.posed(lambda: robot.role("slider", "shoulder").fill("10"))
    assert lowered == pytest.approx([np.radians(10), raised[1], np.radians(-5)])
    assert robot.texts(".value") == ["10.0°", "0.0500 m", "−5.0°"]
    assert where(robot.picture(), VISUAL_ONLY).mean(axis=0)[1] > high[1] + 20
    assert robot.posed(robot.button("Reset").click) == pytest.approx(raised)


def test_actuators(robot):
    assert robot.tab("Actuators").texts(".actuator") == [
        "lift position servo on joint shoulder control −1.5 to 0.7 · force ±40",
        "push motor on joint reach control unlimited · gear 4",
    ]
    robot.role("button", "lift").click()
    assert robot["selected"] == ARM


def test_visuals_against_colliders(robot):
    robot.run("player.selected = null")
    shown = {}
    for view in ("Colliding", "Both", "Visual"):
        robot.role("radio", view).click()
        picture = robot.picture()
        shown[view] = [len(where(picture, color)) > 50 for color in (VISUAL_ONLY, COLLIDER)]
    assert shown == {"Colliding": [False, True], "Both": [True, True], "Visual": [True, False]}


def test_a_sound_model_has_no_findings(robot):
    assert robot.findings() == {}
    assert "No bodies overlap at rest" in robot.texts(".passed li")


def test_the_lab_goes_on_from_the_pose_as_mujoco_does(robot):
    data = mujoco.MjData(MODEL)
    robot.tab("Joints")
    data.qpos = start = robot.posed(lambda: robot.role("slider", "shoulder").fill("-30"))
    data.ctrl[0] = np.radians(-30)
    robot.page.evaluate(OVERHEAR)
    robot.button("Run it live").click()
    lab = Lab(robot.page)
    lab.wait("player.currentTime > 0.2")
    lab.run("player.pause()")
    time, poses = robot.page.evaluate("[heard.time, [...heard.poses]]")
    mujoco.mj_step(MODEL, data, round(time / MODEL.opt.timestep))
    mujoco.mj_kinematics(MODEL, data)
    assert np.reshape(poses, (-1, 7))[:, :3] == pytest.approx(data.xpos[1:], abs=1e-5)
    assert list(lab["values"].values()) == pytest.approx(data.ctrl)
    expect(lab.problems).to_be_empty()
    robot.button("Back to the inspector").click()
    expect(robot.button("Run it live")).to_be_focused()
    expect(lab.element).to_have_count(0)
    assert robot["qpos"] == pytest.approx(start)


def test_traps_on_a_phone_from_disk(models, new_page):
    page = new_page(viewport={"width": 360, "height": 900}, has_touch=True)
    traps = Inspector.open(page, (models[0].site.root / "site/traps.html").as_uri()).compiled()
    spec = mujoco.MjSpec.from_file(str(models[0].site.root / "models/traps.xml"))
    spec.compiler.balanceinertia = True
    data = mujoco.MjData(spec.compile())
    mujoco.mj_forward(data.model, data)
    assert traps.findings() == {
        "Impossible inertia": ["forearm: 4×10⁻⁴ + 0.004 is less than 0.005 kg·m²."],
        "Radians read as degrees": [
            "shoulder turns −1.57 to 1.57 degrees. As radians that would be −90 to 90 degrees."
        ],
        "Bodies in contact at rest": [
            f"upper_arm is {-1000 * data.contact.dist.min():.3g} mm inside base."
        ],
        "Extreme mass ratio": ["forearm (2 kg) is 2000 times as heavy as tip (0.001 kg)."],
    }
    assert count(traps, FAULT) == 0
    traps.role("button", "is less than").tap()
    assert (traps["view"], traps["selected"]) == ("inertia", "forearm")
    assert count(traps, FAULT) > 100
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for tab in ("Checks", "Joints", "Bodies"):
        traps.tab(tab)
        assert axe_violations(page, "replay-model") == []


def test_saving_data_holds_the_engine_back_and_a_lost_fetch_can_be_repeated(models, page):
    asked = []
    page.on("request", lambda request: "mujoco/" in request.url and asked.append(request.url))
    page.add_init_script(
        "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    )
    robot = Inspector.open(page, f"{models[1]}robot.html")
    assert robot.texts(".mass") == [f"{mass:.3g} kg" for mass in MODEL.body_mass[1:]]
    assert asked == []

    page.route("**/mujoco.wasm.gz", lambda route: route.fulfill(status=503), times=1)
    robot.button("Load").click()
    expect(robot.element.locator(".status")).to_contain_text("answered 503 for mujoco.wasm.gz")
    robot.button("Try again").click()
    robot.compiled()
    page.problems[:] = [problem for problem in page.problems if "503" not in problem]


def test_the_build_lists_every_missing_file(site):
    site.write("docs/index.md", "# Home\n\n```model\nfile: arm.xml\n```\n")
    site.write(
        "arm.xml",
        '<mujoco><compiler meshdir="meshes"/><asset>\n<mesh file="a.stl"/>\n'
        '<texture file="b.png"/></asset></mujoco>',
    )
    built = build(site)
    assert not built.passed
    for words in ("index.md:4", "2 files are missing", "arm.xml:2", "meshes/a.stl", "arm.xml:3"):
        assert words in "\n".join(built.errors)
