"""Heavy meshes on real pages: the decoder, and the coarse mesh that comes first."""

import numpy as np
import pytest
from playwright.sync_api import expect

import replay
from replay.export.page import notebook_html, standalone_page
from replay.format import read_whole
from support.player import Player
from support.sites import FALLING_BALL, Site

pytestmark = pytest.mark.slow

# A sheet with a fine ripple, which a coarse mesh cannot keep.
RIPPLES = '''\
"""Ripples"""

import numpy as np

from replay import Recorder, Scene

x, y = (part.ravel() for part in np.mgrid[-1:1:150j, -1:1:150j])
grid = np.arange(150 * 150).reshape(150, 150)
quads = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
scene = Scene()
scene.add_mesh(
    np.column_stack([x, y, 0.01 * np.sin(70 * x) * np.sin(70 * y)]),
    quads[..., [0, 1, 2, 0, 2, 3]].reshape(-1, 3),
)
rec = Recorder()
rec.variant("sheet", scene).frame(np.empty((0, 7)))
rec.save()
'''


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("meshes"))
    site.write("mkdocs.yml", "site_name: T\nplugins: [replay]\ntheme: {name: material, font: no}")
    site.write("tutorials/ripples.py", RIPPLES)
    site.write("tutorials/ball.py", FALLING_BALL)
    site.build().ok()
    return site


@pytest.fixture(scope="module")
def file(built):
    return read_whole(built.root / "replays/ripples.json")


def whole_mesh(file):
    return f"{file.geometries[0].shapes[0].mesh}.json"


def refined(player):
    expect(player.canvas).not_to_have_attribute("aria-busy", "true")
    return player.picture()


def requests(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rsplit("/")[-1].split("?")[0]))
    return asked


def test_a_coarse_mesh_is_drawn_until_the_whole_one_comes(built, file, page, serve):
    held = []
    page.route(f"**/{whole_mesh(file)}", lambda route: held.append(route))
    player = Player.open(page, serve(built.root / "site") + "tutorials/ripples/")
    coarse = player.picture()
    expect(player.canvas).to_have_attribute("aria-busy", "true")
    held.pop().continue_()
    whole = refined(player)
    covered = [picture[..., 3] > 128 for picture in (coarse, whole)]
    assert (covered[0] & covered[1]).sum() > 0.97 * (covered[0] | covered[1]).sum() > 10_000
    assert np.abs(coarse - whole).max() > 20

    page.goto((built.root / "site/tutorials/ripples/index.html").as_uri())
    np.testing.assert_array_equal(refined(player.ready()), whole)


def test_if_the_whole_mesh_never_comes_the_coarse_one_stays(built, file, page, serve):
    page.route(f"**/{whole_mesh(file)}", lambda route: route.abort())
    player = Player.open(page, serve(built.root / "site") + "tutorials/ripples/")
    expect(player.element.locator(".toast")).to_contain_text("This is a coarse model.")
    assert (refined(player)[..., 3] > 128).sum() > 10_000
    page.problems.clear()


def test_a_card_fetches_no_whole_mesh_and_a_page_with_no_meshes_no_decoder(
    built, file, page, serve
):
    url, asked = serve(built.root / "site"), requests(page)
    Player.open(page, url + "tutorials/ball/").picture()
    assert "ball.json" in asked and "draco.js" not in asked
    page.goto(url + "tutorials/")
    for card in range(2):
        Player(page, card).ready().picture()
    assert f"{file.preview}.json" in asked and whole_mesh(file) not in asked


def test_a_single_page_holds_the_decoder_only_if_it_needs_it(built, file, page):
    light = standalone_page("Ball", [read_whole(built.root / "replays/ball.json")])
    assert "Draco Authors" not in light
    assert "Draco Authors" in notebook_html(replay.load(built.root / "replays/ripples.json"))
    page.set_content(standalone_page("Ripples", [file]))
    assert (Player(page).ready().picture()[..., 3] > 128).sum() > 10_000
