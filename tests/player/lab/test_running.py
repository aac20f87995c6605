"""A lab in the reader's hands."""

import numpy as np
import pytest
from playwright.sync_api import expect

from support.lab import Lab
from support.player import PALETTE, frames, open_for_instant_navigation, until, where

pytestmark = pytest.mark.slow

BLUE, ORANGE, GREEN, PURPLE = *PALETTE[:2], (0, 204, 0), (204, 0, 204)


def test_the_engine_is_fetched_only_when_the_reader_starts(labs, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    lab = Lab.open(page, f"{labs[1]}ball.html")
    assert len(where(lab.picture(), BLUE)) > 200
    assert not [url for url in asked if "/mujoco/" in url]

    lab.button("Run it live").click()
    lab.wait("player.currentTime > 0")
    assert sum(url.endswith("mujoco.wasm.gz") for url in asked) == 1
    expect(lab.button("Run it live")).to_be_hidden()
    lab.button("Pause").click()
    assert lab["paused"]


def test_controls_act_at_once_and_outlast_a_reset(visit):
    lab = visit("ball").start()
    lab.act("player.setValues({push: 2})")
    for _ in range(3):
        lab.button("Step").click()
    lab.wait("player.readouts.Steps === 3")
    assert lab["readouts"]["x"] == pytest.approx(3 * 0.005 * 2)

    # mj_setConst, as MuJoCo has it, would put the ball back where it began.
    lab.slide("Mass", 7)
    lab.element.get_by_role("combobox", name="Mode").select_option("<b>Second</b>")
    lab.wait("player.readouts.Mode === '<i>b'")
    assert lab.shown().items() >= {"x": "0.03 m", "Mass": "7.000", "Mode": "<i>b"}.items()

    lab.button("Reset").click()
    lab.wait("player.readouts.Steps === 0")
    assert lab["readouts"].items() >= {"x": 0, "Speed": 2, "Mass": 7, "Mode": "<i>b"}.items()

    lab.menu("Restore the settings").click()
    lab.wait("player.readouts.Mass === 2 && player.readouts.Speed === 0")
    expect(lab.element.get_by_role("slider", name="Mass")).to_have_value("2")


def test_the_scene_follows_sizes_colours_and_mocap_poses(visit):
    lab = visit("ball").start()
    before = lab.picture()
    lab.slide("Radius", 0.05)
    lab.slide("Lift", 0.4)
    lab.button("Step").click()
    lab.wait("player.readouts.Steps === 1")
    pictures = before, lab.picture()
    widths = [np.ptp(where(picture, BLUE)[:, 0]) for picture in pictures]
    heights = [np.median(where(picture, ORANGE)[:, 1]) for picture in pictures]
    assert widths[1] / widths[0] == pytest.approx(0.5, abs=0.06)
    assert heights[0] - heights[1] == pytest.approx(widths[0] / 2, abs=4)

    lab.button("Paint").click()
    lab.button("Step").click()
    lab.wait("player.readouts.Steps === 2")
    assert len(where(lab.picture(), GREEN)) > 50
    assert not len(where(lab.picture(), BLUE))
    # A reset starts from the model as it was compiled.
    lab.act("player.reset()")
    assert np.ptp(where(lab.picture(), BLUE)[:, 0]) == widths[1]


def test_scrubbing_goes_back_through_what_ran_and_playing_goes_on_from_it(visit):
    lab = visit("ball").start()
    lab.act("player.setValues({push: 1})")
    lab.run("for (let step = 0; step < 60; step++) player.step()")
    lab.wait("player.readouts.Steps === 60")
    at_end = lab.picture()
    middle = at_end.shape[0] // 2
    trail = where(at_end[middle:], ORANGE)
    assert np.ptp(trail[:, 0]) > 20 > np.ptp(trail[:, 1])

    lab.element.get_by_role("slider", name="Time").fill("0.101")
    assert lab["readouts"].items() >= {"Steps": 20, "x": pytest.approx(0.1)}.items()
    assert where(lab.picture(), BLUE)[:, 0].mean() < where(at_end, BLUE)[:, 0].mean() - 20
    lab.canvas.press(",")
    assert lab["readouts"]["Steps"] == 19

    lab.button("Play").click()
    lab.wait("player.readouts.Steps > 70")
    now = lab["readouts"]
    assert now["x"] == pytest.approx(now["Steps"] * 0.005)


def test_time_passes_while_the_page_draws_nothing_and_never_runs_ahead(visit):
    lab = visit("ball").start()
    lab.page.evaluate("() => { window.requestAnimationFrame = () => 1; }")
    real, simulated = lab.run("""
        const began = performance.now();
        player.playbackRate = 2;
        player.play();
        while (player.currentTime < 1) await new Promise((done) => setTimeout(done, 10));
        return [(performance.now() - began) / 1000, player.currentTime];
    """)
    assert simulated <= 2 * real + 0.005


@pytest.mark.parametrize("color", [BLUE, ORANGE], ids=["free", "mocap"])
def test_a_dragged_body_comes_to_the_pointer(visit, color):
    lab = visit("ball").start()
    box, mouse = lab.canvas.bounding_box(), lab.page.mouse
    body = where(lab.picture(), color)
    x, y = body.mean(axis=0)
    mouse.move(box["x"] + x, box["y"] + y)
    mouse.down()
    mouse.move(box["x"] + x + 80, box["y"] + y, steps=2)
    lab.wait("player.currentTime > 1")
    mouse.up()
    lab.run("player.pause()")
    # It is a point of its surface that is held, and the body may turn about that.
    reach = np.ptp(body[:, 0]) / 2 + 6
    assert np.median(where(lab.picture(), color)[:, 0]) == pytest.approx(x + 80, abs=reach)
    assert lab["readouts"]["Applied"] == 0


def test_a_link_carries_the_settings(labs, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    lab = Lab.open(page, f"{labs[1]}ball.html#ball&mass=99&mode=nonsense&radius=x&other=1")
    assert lab["values"] == {"push": 0, "radius": 0.1, "lift": 0.3, "mass": 9, "mode": "a"}
    assert not page.workers

    page.get_by_role("link", name="Throw it hard").click()
    lab.wait("player.readouts.Speed === 3 && player.currentTime > 0")
    lab.run("player.pause()")
    lab.menu("Copy link to these settings").click()
    expect(lab.element.locator(".toast")).to_have_text("Link copied")
    link, values = page.evaluate("navigator.clipboard.readText()"), lab["values"]
    page.goto("about:blank")
    assert Lab.open(page, link)["values"] == values == values | {"push": 3, "mode": "b"}


def test_includes_meshes_textures_and_urdf_work_from_disk(labs, page):
    lab = Lab.open(page, (labs[0].site.root / "site/files.html").as_uri()).start()
    assert lab["readouts"] == {"Mass": pytest.approx(600 * 0.2**3 / 6), "Green": 200}
    assert len(where(lab.picture(), GREEN)) > 200
    swing = Lab(page, "urdf").start()["readouts"]["Acceleration"]
    assert swing == pytest.approx(2 * 9.81 * 0.5 / (0.1 + 2 * 0.5**2))


def test_flexes_and_tendons_move(visit):
    lab = visit("soft")
    before = lab.picture()
    lab.finish()
    after = lab.picture()
    sheet, cord = (
        [where(picture, color)[:, 1] for picture in (before, after)] for color in (GREEN, PURPLE)
    )
    fall = sheet[1].mean() - sheet[0].mean()
    assert fall > 30
    assert len(sheet[1]) == pytest.approx(len(sheet[0]), rel=0.15)
    assert cord[1].min() == pytest.approx(cord[0].min(), abs=2)
    assert cord[1].max() - cord[0].max() == pytest.approx(fall, abs=4)


def test_a_script_can_open_a_model_of_its_own(visit):
    page = visit("ball").page
    page.evaluate("""() => {
        const lab = Object.assign(document.createElement("replay-lab"), { id: "own" });
        const body = '<body><freejoint/><geom size="0.1"/></body>';
        const shapes = [{ kind: "sphere", size: [0.1, 0, 0], body: 0 }];
        const poses = Float32Array.of(0, 0, 0, 0, 0, 0, 1);
        lab.open({
            engine: document.querySelector("replay-lab").getAttribute("engine"),
            model: { xml: `<mujoco><worldbody>${body}</worldbody></mujoco>`, assets: {} },
            scene: { geometry: { bodies: ["ball"], shapes }, poses },
            spec: { stopAt: 0.5, height: 100, readouts: [{ label: "v", expr: "data.qvel[2]" }] },
        });
        document.querySelector("h1").after(lab);
    }""")
    assert Lab(page, "own").ready().finish() == {"v": pytest.approx(-9.81 * 0.5)}


def test_a_docked_lab_stays_beside_the_text_on_a_wide_screen_only(labs, new_page):
    page = new_page(viewport={"width": 1300, "height": 600})
    lab = Lab.open(page, f"{labs[1]}dock.html")
    lab.wait("player.currentTime > 0")
    lab.run("player.pause()")
    page.evaluate("scrollTo(0, 1500)")
    box, text = lab.element.bounding_box(), page.locator("#text").bounding_box()
    assert 0 < box["y"] < 150
    assert text["x"] + text["width"] < box["x"]

    page.set_viewport_size({"width": 390, "height": 600})
    frames(page)
    assert lab.element.bounding_box()["y"] < 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_nothing_shifts_when_the_script_arrives(labs, page):
    held = []
    page.route("**/lab.js", lambda route: held.append(route))
    page.goto(f"{labs[1]}arm.html", wait_until="commit")
    page.wait_for_function(
        "[...document.querySelectorAll('replay-lab')]"
        ".some((lab) => getComputedStyle(lab).containerName === 'replay-lab')"
    )
    until(page, lambda: held)
    lab = Lab(page)
    reserved = lab.element.bounding_box()["height"]
    held[0].continue_()
    assert lab.ready().element.bounding_box()["height"] == pytest.approx(reserved, abs=1)


def test_the_scripts_may_arrive_in_either_order(labs, page):
    held = []
    page.route("**/player.js", lambda route: held.append(route))
    open_for_instant_navigation(page, f"{labs[1]}index.html")
    with page.expect_event("requestfinished", lambda request: request.url.endswith("lab.js")):
        page.evaluate("""document.querySelector('nav a[href$="ball.html"]').click()""")
    until(page, lambda: held)
    frames(page)
    held[0].continue_()
    Lab(page).ready()


def test_a_trace_is_not_a_step_behind_the_state(visit):
    readouts = visit("traces").start().finish()
    assert readouts["Traced"] == readouts["State"] == pytest.approx(-9.81 / 8, rel=0.01)


def test_the_scene_follows_a_height_field(visit):
    def height(level):
        lab.act(f"player.setValues({{level: {level}}}); player.pause(); player.step()")
        lab.act("player.step()")
        return np.ptp(where(lab.picture(), GREEN)[:, 1])

    lab = visit("terrain").start()
    base, raised, again = height(0), height(1), height(0)
    assert (raised / base, again) == (pytest.approx(0.6 / 0.2, rel=0.1), base)
