"""A block's keys for the camera and the time, and what a script labels, on a real page."""

import numpy as np
import pytest
from playwright.sync_api import expect

from support.player import PALETTE, Player, where
from support.sites import Site

pytestmark = pytest.mark.slow

SLIDE = '''\
"""Two sliders"""

from replay import Recorder, Scene

rec = Recorder(fps=10)
reach = rec.param("reach", 0.5, [0.5, 1.0, 2.0])
for label, stop in (("steady", 0.5), ("varied", reach)):
    scene = Scene()
    scene.add_sphere(0.1, body=scene.add_body("ball"))
    run = rec.variant(label, scene)
    for frame in range(11):
        x = stop * frame / 10
        run.frame([[x, 0, 0, 0, 0, 0, 1]], awake=[frame < 10 or label == "varied"])
        if label == "varied":
            run.text("place", (x, 0, 0), f"<b>{x:.2f} m")
rec.save()
'''
BLOCK = "```replay\nscript: tutorials/slide.py\nautoplay: false\n{}\n```\n\n"
KEYS = (
    "start: 0.7\nspacing: [0, 0, 0.5]\nfit: end",
    "camera: [{time: 0, azimuth: 90, elevation: 0}, {time: 1, azimuth: 270}]\nvariants: varied",
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("direction"))
    site.write("mkdocs.yml", "site_name: T\nplugins: [replay]\ntheme: {name: material, font: no}")
    site.write("tutorials/slide.py", SLIDE)
    site.write("docs/index.md", "".join(BLOCK.format(keys) for keys in ("", *KEYS)))
    site.build().ok()
    return site


@pytest.fixture
def open_player(built, page, serve):
    def call(index=0, address=""):
        page.goto(serve(built.root / "site") + address)
        player = Player(page, index)
        player.element.scroll_into_view_if_needed()
        return player.ready()

    return call


def ball(player, variant):
    """The left, top, right and bottom of a variant's ball in the picture."""
    pixels = where(player.picture(), PALETTE[variant])
    return np.array([*pixels.min(axis=0), *pixels.max(axis=0)])


def test_all_settings_of_a_sweep_have_one_camera(open_player):
    player = open_player().seek(0.9)
    steady, varied = [], []
    for reach in (0.5, 1.0, 2.0):
        player.run("await player.setValues({reach: value})", reach)
        steady.append(ball(player, 0).tolist())
        varied.append(ball(player, 1))
    assert steady[0] == steady[1] == steady[2]
    first, second = np.diff([box[0] for box in varied])
    assert second == pytest.approx(2 * first, rel=0.15) and first > 20
    assert varied[2][2] < player.picture().shape[1] - 5
    assert ball(open_player(address="#t=0.9&reach=2"), 0).tolist() == steady[0]


def test_a_label_follows_its_point_stays_text_and_can_be_turned_off(open_player):
    player = open_player()
    label, stem = (player.element.locator(f".scene-labels {tag}") for tag in ("p", "div"))
    for time in (0, 0.55, 1):
        box = ball(player.seek(time), 1)
        expect(label).to_have_text(f"<b>{0.05 * int(10 * time):.2f} m")
        foot, canvas = stem.bounding_box(), player.canvas.bounding_box()
        place = foot["x"] - canvas["x"], foot["y"] + foot["height"] - canvas["y"]
        assert place == pytest.approx((box[:2] + box[2:]) / 2, abs=3)
    player.menu("Place").click()
    expect(label).to_have_count(0)


def test_sleeping_bodies_have_a_key_only_where_there_are_some(open_player):
    expect(open_player().element.locator(".asleep")).to_have_text("Asleep")
    expect(open_player(2).element.locator(".asleep")).to_have_count(0)


def test_start_spacing_and_a_path_reach_the_player(open_player):
    player = open_player(1)
    assert player["currentTime"] == 0.7
    player.seek(0.9)
    assert ball(player, 1)[3] < ball(player, 0)[1]  # One stands above the other, in one view.
    player = open_player(2)
    np.testing.assert_allclose(ball(player, 1)[0], ball(player.seek(0.01), 1)[0], atol=3)
    assert ball(player.seek(0), 1)[2] < player.picture().shape[1] / 2 < ball(player.seek(1), 1)[0]


def test_wrong_directions_are_named_with_their_lines(built, tmp_path):
    def build(*mistakes):
        site.write("docs/index.md", "".join(BLOCK.format(keys) for keys in mistakes))
        return site.build()

    site = built.clone(tmp_path / "clone")
    build("camera: {name: side}", "start: 2").fails_with(
        'index.md:4: tutorials/slide.py has no camera "side"',
        'index.md:10: "start" is past the end: tutorials/slide.py runs for 1 s',
    )
    build(
        "camera: [{time: 1}, {time: 1}]",
        "camera: [{azimuth: 0}]",
        "camera: {time: 1}",
        "camera: {name: side, distance: 2}",
        "spacing: [1, 2]",
    ).fails_with(
        "index.md:4: the times of a path must rise",
        'index.md:10: each camera of a path needs a "time"',
        'index.md:16: "time" goes with a list of cameras',
        'index.md:22: the model places a named camera. Remove "distance"',
        "index.md:28:",
    )
