"""Framing, layouts, and the reader's hands on the camera."""

from dataclasses import replace

import mujoco
import numpy as np
import pytest

from replay.data.common_types import Camera
from replay.data.geometry import Shape
from replay.data.tracks import Marks
from support.stage import BLUE, FRONT, GREEN, RED, StagePage, at, hue, outline, variant

pytestmark = [pytest.mark.engine, pytest.mark.slow]


def balls(places, radius=0.1, extra=(), **fields):
    """`places` is frames × bodies × 3."""
    places = np.asarray(places, dtype=float)
    shapes = [Shape("sphere", (radius, 0, 0), body) for body in range(places.shape[1])]
    return variant([*shapes, *extra], at(*places), **fields)


def camera(view):
    return view.js("stage.camera")


@pytest.mark.parametrize("size", [(300, 100), (100, 300)])
@pytest.mark.parametrize(
    ("scale", "extent"), [(1, (6, 0, 0)), (1, (0, 0, 6)), (1e-3, (1, 6, 1)), (1e3, (3, 3, 3))]
)
def test_the_action_fills_the_view_and_stays_inside_it(view, size, scale, extent):
    start = np.array([20, -30, 10])
    run = balls(scale * np.array([[start], [start + extent]]), 0.5 * scale)
    first = view.show(run, width=size[0], height=size[1])
    box = outline(np.maximum(first, view.pixels("seek(1)"))).reshape(2, 2) / size
    assert box.min() > 0.04 and box.max() < 0.96
    assert (box[1] - box[0]).max() > 0.75


@pytest.mark.parametrize("others", [1, 5])
@pytest.mark.parametrize("end", [(60, 0, 40), (0, 0, -1e12), (np.nan, 0, 0)])
def test_one_body_that_flies_off_does_not_fool_the_camera(view, others, end):
    places = np.tile(np.arange(others + 1)[:, None] * (0.3, 0, 0), (10, 1, 1))
    view.show(balls(places))
    calm = camera(view)
    places[:, 0] = np.linspace(0, 1, 10)[:, None] ** 2 * end
    places[0, 0] = 0
    view.show(balls(places))
    assert camera(view)["distance"] < 2 * calm["distance"]
    assert np.linalg.norm(np.subtract(camera(view)["target"], calm["target"])) < 0.5


def test_a_ball_that_rolls_off_a_table_leaves_the_table_in_view(view):
    t = np.linspace(0, 5, 50)
    path = np.column_stack([0.3 * t, 0 * t, 0.15 - 4.9 * np.maximum(t - 1, 0) ** 2])
    view.show(balls(path[:, None], extra=[Shape("box", (0.3, 0.3, 0.05))]))
    assert camera(view)["distance"] < 6


def test_a_scene_of_marks_alone_is_framed(view):
    line = Marks("line", "lines", np.array([1]), np.array([[(40.0, 0, 0), (50, 0, 10)]]))
    left, top, right, bottom = outline(view.show(variant(marks=(line,))))
    assert max(right - left, bottom - top) > 150 and min(left, top, 200 - right, 200 - bottom) > 8


def test_a_huge_ground_is_no_part_of_the_action(view):
    ground = Shape("box", (500, 500, 1), pose=(0, 0, -1.1, 0, 0, 0, 1))
    view.show(balls([[(0, 0, 0)], [(0, 0, 1)]], extra=[ground]))
    assert camera(view)["distance"] < 5


@pytest.mark.parametrize(
    "run", [variant(), variant([Shape("plane", (0, 0, 0))]), balls([[(np.nan,) * 3]])]
)
def test_a_scene_with_nothing_to_frame_still_has_a_camera(view, run):
    view.show(run)
    assert np.isfinite([camera(view)["distance"], *camera(view)["target"]]).all()


def test_an_author_s_camera_sees_what_mujoco_s_does(view):
    model = mujoco.MjModel.from_xml_string("<mujoco/>")
    scene, free = mujoco.MjvScene(model, 10), mujoco.MjvCamera()
    free.azimuth, free.elevation, free.distance, free.lookat = 35, -25, 3, (0.1, 0.2, 0.3)
    mujoco.mjv_updateCamera(model, mujoco.MjData(model), free, scene)
    eye = (scene.camera[0].pos + scene.camera[1].pos) / 2
    forward, up = scene.camera[0].forward, scene.camera[0].up
    ray = (0.5, -0.3, 0.6) - eye
    scale = 100 / np.tan(np.radians(model.vis.global_.fovy / 2)) / (ray @ forward)
    expected = [150 + scale * ray @ np.cross(forward, up), 100 - scale * ray @ up]

    # The page's camera goes over the recording's, field by field.
    own = Camera(azimuth=0, elevation=-25, distance=3, target=(0.1, 0.2, 0.3))
    run = balls([[(0.5, -0.3, 0.6)]], 0.05, camera=own)
    pixels = view.show(run, width=300, camera={"azimuth": 35, "distance": None})
    np.testing.assert_allclose(outline(pixels).reshape(2, 2).mean(axis=0), expected, atol=1)


def test_the_camera_follows_a_body(view):
    run = balls([[(0, 0, 0), (0.3, 0, 0)], [(0, 0, 0), (50, 0, 0)]])
    view.show(run, follow="body 1")
    place = view.project((0.3, 0, 0))
    pixels = view.pixels("seek(1)")
    assert view.project((50, 0, 0)) == pytest.approx(place, abs=0.1)
    assert view.color_at(pixels, (50, 0, 0))[3] == 255 and (pixels[..., 3] > 0).sum() > 500


def three_runs():
    return [
        balls([[(0, 0, 0.2 * i)]], label=str(i), slot=i, color=color)
        for i, color in enumerate((RED, GREEN, BLUE))
    ]


def test_a_split_gives_each_slot_a_view_with_the_same_camera_and_wraps_when_narrow(view):
    runs = [balls([[(0, 0, 0), (1, 0, 0.5)]], label=str(i), slot=i, color=RED) for i in range(3)]
    pixels = view.show(*runs, width=600, height=160)
    assert [(v["x"], v["y"], v["actors"]) for v in view.js("stage.views")] == [
        (200 * i, 0, [i]) for i in range(3)
    ]
    turned = view.pixels("stage.key({ key: 'ArrowLeft' })")
    assert np.abs(turned - pixels).max() > 100
    assert np.abs(turned[:, :200, 3] - turned[:, 400:, 3]).mean() < 0.05
    view.js("canvas.style.cssText = 'width: 200px; height: 480px'")
    view.page.wait_for_function("stage.views[2].y === 320 && canvas.height === 480")


def test_a_row_spaces_the_slots_and_an_overlay_does_not(view):
    pixels = view.show(*three_runs(), layout="row", spacing=0.6, camera=FRONT)
    assert len(view.js("stage.views")) == 1
    step = 0.6 * 100 / (4 * np.tan(np.radians(15)))
    for i, expected in enumerate("rgb"):
        assert view.project((0, 0, 0.2 * i), i)[0] == pytest.approx(100 + (i - 1) * step)
        assert hue(view.color_at(pixels, (0, 0, 0.2 * i), i)) == expected
    hit = view.js("(at) => stage.pick(...at)", view.project((0, 0, 0.4), 2))
    assert hit["actor"] == 2 and hit["point"] == pytest.approx([0, 0, 0.4], abs=0.105)

    pixels = view.show(*three_runs(), layout="overlay", camera=FRONT)
    assert [hue(pixels[y, 100]) for y in (100, 81, 63)] == ["r", "g", "b"]
    pixels = view.pixels("stage.setVisible(1, false)")
    assert [hue(pixels[y, 100]) for y in (100, 81, 63)] == ["r", "", "b"]


def test_a_ghost_is_see_through_and_leaves_its_twin_s_colour(view):
    solid = balls([[(0, 0, 0)], [(0, 0, 0)]], 0.2, color=RED)
    ghost = replace(balls([[(0, 0, 0)], [(0.6, 0, 0)]], 0.2, color=BLUE), label="b", ghost=True)
    together = view.show(solid, ghost, camera=FRONT)
    assert len(view.js("stage.views")) == 1
    assert together[104, 104, 0] > 150 and together[104, 104, 2] < 100
    apart = view.color_at(view.pixels("seek(1)"), (0.6, 0, 0))
    assert hue(apart) == "b" and apart[3] < 150


def drag(view, start, end, **options):
    view.page.mouse.move(*start)
    view.page.mouse.down(**options)
    view.page.mouse.move(*end, steps=2)
    view.page.mouse.up(**options)


def test_the_mouse_orbits_pans_and_zooms_but_the_plain_wheel_scrolls(view):
    view.show(balls([[(0, 0, 0)]]), camera=FRONT)
    home = camera(view)
    drag(view, (100, 100), (150, 125))
    assert (camera(view)["azimuth"], camera(view)["elevation"]) == (70, -10)
    drag(view, (100, 100), (130, 80), button="right")
    assert view.project((0, 0, 0)) == pytest.approx([130, 80])
    view.page.keyboard.down("Control")
    view.page.mouse.wheel(0, -100)
    view.page.keyboard.up("Control")
    view.page.wait_for_function("stage.camera.distance < 4")
    view.page.mouse.dblclick(100, 100)
    view.page.mouse.wheel(0, 100)
    view.page.wait_for_function("scrollY === 100")
    assert camera(view) == home


def swipe(view, *fingers):
    """Each finger is its start and its end."""
    session = view.page.context.new_cdp_session(view.page)
    for kind, share in [("touchStart", 0), *(("touchMove", i / 5) for i in range(1, 6))]:
        places = [np.add(a, share * np.subtract(b, a)).tolist() for a, b in fingers]
        points = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(places)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def test_fingers_orbit_and_pinch_but_a_vertical_swipe_scrolls(new_page):
    view = StagePage(new_page(has_touch=True))
    view.show(balls([[(0, 0, 0)]]), width=300, height=300, camera=FRONT)
    swipe(view, [(50, 150), (150, 150)])
    view.page.wait_for_function("stage.camera.azimuth === 50")
    swipe(view, [(150, 125), (150, 100)], [(150, 175), (150, 200)])
    view.page.wait_for_function("Math.abs(stage.camera.distance - 2) < 1e-6")
    before = camera(view)
    assert view.js("scrollY") == 0
    swipe(view, [(150, 250), (150, 200)])
    view.page.wait_for_function("scrollY > 0")
    assert camera(view) == before


def test_keys_move_the_camera(view):
    view.show(balls([[(0, 0, 0)]]), camera=FRONT)
    home = camera(view)
    for key, field in {
        "ArrowLeft": "azimuth",
        "ArrowUp": "elevation",
        "+": "distance",
        "A": "target",
    }.items():
        assert view.js("(key) => stage.key({ key })", key)
        assert [name for name, value in camera(view).items() if value != home[name]] == [field]
        view.js("stage.key({ key: '0' })")
    assert not view.js("stage.key({ key: 'x' })") and camera(view) == home


def test_hovering_names_a_body_and_a_drag_can_take_hold_of_it(view):
    view.js("() => { window.held = []; events = { onGrab: () => (to) => held.push(to) }; }")
    plain = view.show(balls([[(-0.5, 0, 0), (0, 0, 0)]], 0.2), camera=FRONT)
    view.page.mouse.move(100, 100)
    view.page.wait_for_function("log.hover?.name === 'body 1'")
    assert view.js("log.hover.point") == pytest.approx([0, -0.2, 0], abs=0.01)
    view.page.mouse.move(100, 20)
    view.page.wait_for_function("log.hover === null")

    drag(view, (100, 100), (140, 70))
    *_, last, end = view.js("held")
    assert end is None and view.project(last) == pytest.approx([140, 70], abs=0.01)
    assert camera(view)["azimuth"] == 90

    changed = np.abs(view.pixels("stage.highlight(0, 1)") - plain).max(axis=2)
    assert changed[100, 100] > 40 and changed[100, 53] == 0
