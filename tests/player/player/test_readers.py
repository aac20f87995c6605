"""Every reader: phones, dark pages, screen readers, paper, and browsers with less to offer."""

import numpy as np
import pytest
from playwright.sync_api import expect

from support.browser import WITHOUT_WEBGL
from support.player import PALETTE, THEMES, Player, until, where
from support.sites import REPOSITORY
from support.touch import PHONE, middle, swipe

pytestmark = pytest.mark.slow

AXE = REPOSITORY / "plugins/player/node_modules/axe-core/axe.min.js"


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    found = page.evaluate("axe.run('replay-player').then((result) => result.violations)")
    serious = (each for each in found if each["impact"] in ("serious", "critical"))
    return [(each["id"], node["html"]) for each in serious for node in each["nodes"]]


def go_dark(page):
    page.get_by_title("Go dark").dispatch_event("click")


@pytest.mark.parametrize(
    ("theme", "width"), [("material", 390), ("mkdocs", 1280), ("readthedocs", 390)]
)
def test_nothing_shifts_or_overflows_while_it_loads(sites, new_page, theme, width):
    page = new_page(viewport={"width": width, "height": 700})
    scripts, replays = [], []
    page.route("**/player.js*", lambda route: scripts.append(route))
    page.route("**/runs/*.json*", lambda route: replays.append(route))
    for name in ("ghosts", "sweep"):
        page.goto(sites.url(name, theme), wait_until="commit")
        player = Player(page)
        page.wait_for_function("""document.readyState !== "loading" &&
            [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet)""")
        sizes = []
        for held in (scripts, replays):
            until(page, held.__len__)
            sizes.append(player.run("return [player.offsetWidth, player.offsetHeight]"))
            held.pop().continue_()
        player.ready().chart_picture(0)
        assert sizes == [player.run("return [player.offsetWidth, player.offsetHeight]")] * 2
        assert player.run("return player.scrollWidth <= player.clientWidth")
        assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_no_serious_fault(visit, theme):
    for name in ("sweep", "ghosts") if theme == "material" else ("sweep",):
        player = visit(name, theme)
        player.element.get_by_text("Table of values").click()
        player.menu("Loop").wait_for()
        assert faults(player.page) == []
    if theme == "material":
        player.button("off").dispatch_event("click")
        go_dark(player.page)
        assert faults(player.page) == []


def test_the_keyboard_reaches_everything_by_name(visit):
    player = visit("sweep")
    player.canvas.focus()
    names = []
    for _ in range(10):
        player.page.keyboard.press("Tab")
        focused = "const it = player.shadowRoot.activeElement; return it.ariaLabel ?? it.innerText"
        names.append(player.run(focused))
    assert names == [
        *("Play", "Time", "Speed", "More", "Full screen"),
        *("Gravity", "Shape", "Height (m)", "Time to land (s)", "Table of values"),
    ]
    player.button("More").press("Enter")
    for key in ("Tab", "Tab", "Enter", "Escape"):
        player.page.keyboard.press(key)
    assert player["currentTime"] == 0.05
    expect(player.button("More")).to_be_focused()
    name = "Chart of Height (m) against Time (s), for fall"
    expect(player.element.get_by_role("img", name=name)).to_be_visible()


def test_dark_mode_changes_a_paused_scene_and_its_charts_at_once(visit):
    player = visit("drop")

    def brightness():
        chart, scene = player.chart_picture(0), player.picture()
        ticks = chart[:, :25][chart[:, :25, 3] > 100]
        parts = [scene[tuple(where(scene, PALETTE[0]).T[::-1])], ticks]
        return np.array([part[:, :3].mean() for part in parts])

    light = brightness()
    go_dark(player.page)
    assert np.all(brightness() - light > [15, 100])
    assert player["paused"]


def test_the_wheel_scrolls_the_page(visit):
    player = visit("drop")
    page, before = player.page, player.picture()
    for part in (player.canvas, player.charts.first):
        part.hover()
        start = page.evaluate("scrollY")
        page.mouse.wheel(0, 60)
        page.wait_for_function(f"scrollY > {start}")
    assert np.array_equal(player.picture(), before)


def test_on_a_phone_views_wrap_and_a_vertical_swipe_scrolls(sites, new_page):
    page = new_page(**PHONE)
    wide = Player.open(page, sites.url("ghosts")).element.locator(".caption")
    assert wide.first.bounding_box()["y"] < wide.last.bounding_box()["y"]
    player = Player.open(page, sites.url("drop"))
    views = [caption.bounding_box() for caption in player.element.locator(".caption").all()]
    assert len({(round(view["width"]), round(view["height"])) for view in views}) == 1
    keys = [key.bounding_box() for key in player.element.locator(".legend button").all()]
    assert len(keys) == 3 and len({key["y"] for key in keys}) == 1
    before = player.picture()

    area = player.charts.first.locator(".u-over")
    for part in (player.canvas, area):
        point, start = middle(part), page.evaluate("scrollY")
        swipe(page, *point, 0, -80)
        page.wait_for_function(f"scrollY > {start}")
    assert player["currentTime"] == 0 and np.array_equal(player.picture(), before)

    swipe(page, *middle(player.canvas), 80, 0)
    assert not np.array_equal(player.picture(), before)
    swipe(page, *middle(area), area.bounding_box()["width"] / 4, 0)
    player.wait("player.currentTime === 1.5")
    page.touchscreen.tap(*middle(area))
    player.wait("player.currentTime === 1")

    # In full screen there is no page to scroll, so the same swipe tilts the view.
    player.button("Full screen").tap()
    expect(player.button("Leave full screen")).to_be_visible()
    level = player.picture()
    swipe(page, *middle(player.canvas), 0, 80)
    tilted = player.picture()
    assert tilted.shape == level.shape and not np.array_equal(tilted, level)


def test_reduced_motion_waits_for_the_reader(sites, new_page):
    page = new_page(reduced_motion="reduce")
    card = Player.open(page, sites.url("tutorials"))
    card.element.hover()
    assert card["paused"]
    player = Player.open(page, sites.url("tabs"))
    assert player["paused"]
    player.button("Play").click()
    player.wait("player.currentTime > 0")


def test_on_paper_there_are_the_picture_charts_and_table_in_dark_ink(visit):
    player = visit("drop")
    page, light = player.page, player.chart_picture(0)
    go_dark(page)
    assert not np.array_equal(player.chart_picture(0), light)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(player.element.locator(".table").get_by_role("cell", name="2.25")).to_be_visible()
    expect(player.element.locator(".scrubber")).to_be_hidden()
    chart = player.chart_picture(0)
    assert chart[:, :25][chart[:, :25, 3] > 100][:, :3].mean() < 100
    assert len(where(player.picture(), PALETTE[0])) > 200
    page.emulate_media(media="screen")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(player.element.locator(".table table")).to_be_hidden()


def test_without_webgl_the_charts_and_table_work(sites, page):
    page.add_init_script(WITHOUT_WEBGL)
    # Such a bare machine often has no proper language either.
    page.add_init_script("Object.defineProperty(navigator, 'language', { value: 'en-US@posix' })")
    player = Player.open(page, sites.url("ghosts"))
    expect(player.element.locator(".message")).to_contain_text("needs WebGL")
    page.mouse.click(*player.chart_point(0, 0.5))
    expect(player.element.locator(".drift").last).to_have_text("100 mm apart")
    assert len(where(player.chart_picture(0), PALETTE[3])) > 20
    assert ["off", "0.2", "0", "0.2"] in player.table()


def test_without_javascript_the_table_is_there(sites, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(sites.url("drop"))
    table = page.locator("replay-player table")
    expect(table.get_by_role("cell", name="2.25")).to_be_visible()
    assert (
        page.locator("replay-player").bounding_box()["height"] < table.bounding_box()["height"] + 60
    )
