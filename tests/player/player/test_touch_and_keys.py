"""Reading and seeking with a finger, and with the keyboard."""

import pytest
from playwright.sync_api import expect

from support.browser import WITHOUT_WEBGL
from support.player import Player, downloaded, frames
from support.touch import PHONE, check_slider, finger, keys_that_reach_the_theme, middle

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(sites, new_page):
    page = new_page(**PHONE)
    page.add_init_script(WITHOUT_WEBGL)
    return lambda name: Player.open(page, sites.url(name))


def values(player, index=0):
    return player.charts.nth(index).locator(".values:visible p")


def test_a_tap_and_a_long_press_show_the_values_of_the_scenes_time(phone):
    player = phone("drop")
    page, area = player.page, player.charts.first.locator(".u-over")
    page.touchscreen.tap(*middle(area))
    expect(values(player)).to_have_text(["1 s", "low1 m", "middle1.5 m", "high2 m"])
    assert player["currentTime"] == 1
    with finger(page, *middle(area, 0.25)):
        expect(values(player).first).to_have_text("0.5 s")
        assert player["currentTime"] == 0.5
    player.seek(1.5)
    expect(values(player).first).to_have_text("1.5 s")

    player.run("player.play()")
    page.touchscreen.tap(*middle(area))
    frames(page)
    assert (player["paused"], player["currentTime"]) == (True, 1)
    player.element.get_by_text("Table of values").tap()
    expect(values(player)).to_have_count(0)


@pytest.mark.parametrize("name", ["Time", "Gravity"])
def test_a_vertical_swipe_on_a_slider_only_scrolls(phone, name):
    check_slider(phone("sweep").element.get_by_role("slider", name=name, exact=True))


def test_the_keyboard_reads_and_moves_the_playhead(visit):
    player = visit("sweep").seek(0.52)
    keyboard, chart = player.page.keyboard, player.charts.first
    player.element.get_by_role("combobox", name="Shape").focus()
    chart.scroll_into_view_if_needed()
    keyboard.press("Tab")
    expect(chart).to_be_focused()
    expect(values(player).first).to_have_text("0.52 s")
    for key, time in [("ArrowLeft", 0.5), ("Shift+ArrowRight", 1), (".", 1.05), ("Home", 0)]:
        keyboard.press(key)
        assert player["currentTime"] == pytest.approx(time)
    expect(chart.locator("[aria-live]")).to_have_text("0 s, fall 2.25 m")
    keyboard.press("Tab")
    keyboard.press("End")
    expect(values(player, 1)).to_have_text(["16 m/s²", "Time to land0.5 s"])
    assert player["values"]["gravity"] == 16


def test_no_click_in_a_player_gives_its_keys_to_the_theme(visit):
    player = visit("drop")
    page = player.page
    for part in (".u-over", ".x-name", ".clock", ".legend button"):
        player.element.locator(part).first.click()
        player.seek(1)
        assert keys_that_reach_the_theme(page, "..,np") == [], part
        assert player["currentTime"] == pytest.approx(1.05), part
    page.locator("h1").click()
    assert keys_that_reach_the_theme(page, "kx") == ["k", "x"]
    assert player["paused"]


def test_the_values_under_the_mouse_follow_the_setting(visit):
    player = visit("sweep")
    player.page.mouse.move(*player.chart_point(0, 0.25))
    expect(values(player)).to_have_text(["0.5 s", "fall1.75 m"])
    player.run("await player.setValues({gravity: 16})")
    expect(values(player)).to_have_text(["0.5 s", "fall0.25 m"])


def test_a_chart_of_a_fact_downloads_with_every_setting(visit):
    player = visit("sweep")
    player.element.get_by_text("Table of values").click()
    heading, *rows = downloaded(player, "Download every setting as CSV")
    assert heading == ["Gravity (m/s²)", "Shape", "Time to land (s)"]
    times = {"1": "2", "4": "1", "16": "0.5"}
    assert rows == [[g, shape, time] for g, time in times.items() for shape in ("ball", "box")]


def test_a_link_holds_the_camera_and_the_hidden_variants(sites, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    player = Player.open(page, sites.url("drop")).seek(1)
    first = player.picture()
    player.button("middle").click()
    for key in ("ArrowLeft", "ArrowUp", "+", "d"):
        player.canvas.press(key)
    player.menu("Copy link").click()
    expect(player.element.locator(".toast")).to_have_text("Link copied")
    opened = Player.open(new_page(), page.evaluate("navigator.clipboard.readText()"))
    expect(opened.button("middle")).to_have_attribute("aria-pressed", "false")
    same, moved = (abs(1.0 * opened.picture() - each).mean() for each in (player.picture(), first))
    assert same < 0.05 < 1 < moved


def test_trying_again_keeps_the_setting_and_the_time_of_a_link(sites, page):
    page.route("**/sweep.json*", lambda route: route.fulfill(body="{"), times=1)
    page.goto(sites.url("sweep") + "#sweep&t=0.25&gravity=16")
    player = Player(page).ready("error")
    player.button("Try again").click()
    player.ready().wait("player.values.gravity === 16")
    assert player["currentTime"] == 0.25
    expect(page.locator(".replay-fact")).to_have_text("0.500 s")
