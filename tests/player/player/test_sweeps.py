"""Parameters that the reader can change."""

import numpy as np
import pytest
from playwright.sync_api import expect

from support.player import PALETTE, Player, frames, until, where

pytestmark = pytest.mark.slow


def slider(player):
    return player.element.get_by_role("slider", name="Gravity")


def fact(player):
    return player.page.locator("[data-replay-fact]")


def test_a_setting_loads_on_demand_and_swaps_scene_charts_and_facts(sites, page):
    asked = []
    page.on("request", lambda request: request.url.endswith(".json") and asked.append(request.url))
    player = Player.open(page, sites.url("sweep")).seek(0.5)
    expect(fact(player)).to_have_text("1.00 s")
    before, chart = player.picture(), player.chart_picture(0)
    asked.clear()

    slider(player).press("ArrowRight")
    expect(fact(player)).to_have_text("0.500 s")
    expect(slider(player)).to_have_attribute("aria-valuetext", "16\xa0m/s²")
    assert len(asked) == 1
    assert (player["values"], player["currentTime"]) == ({"gravity": 16, "shape": "ball"}, 0.5)
    heights = [where(each, PALETTE[0])[:, 1].mean() for each in (before, player.picture())]
    assert heights[1] > heights[0] + 50
    assert not np.array_equal(player.chart_picture(0), chart)

    slider(player).press("ArrowLeft")
    expect(fact(player)).to_have_text("1.00 s")
    assert np.array_equal(player.picture(), before)
    slider(player).press("ArrowLeft")
    expect(fact(player)).to_have_text("2.00 s")
    slider(player).press("End")
    expect(fact(player)).to_have_text("0.500 s")
    assert len(asked) == 2


def test_the_camera_and_the_other_parameters_stay(visit):
    player = visit("sweep")
    player.element.get_by_role("combobox", name="Shape").select_option("box")
    player.wait("player.values.shape === 'box'")
    start = player.picture()
    for key in ("ArrowLeft", "ArrowLeft", "-"):
        player.canvas.press(key)
    turned = player.picture()
    slider(player).press("End")
    player.wait("player.values.gravity === 16")
    assert player["values"]["shape"] == "box"
    # At time 0 every setting is the same, so only the camera could change the picture.
    assert np.array_equal(player.picture(), turned) and not np.array_equal(turned, start)


def test_a_fact_is_charted_against_its_parameter_and_a_click_chooses(visit):
    player = visit("sweep")
    chart = player.charts.nth(1)
    expect(chart.locator(".heading")).to_have_text("Time to land (s)")
    expect(chart.locator(".x-name")).to_have_text("Gravity (m/s²)")
    player.page.mouse.click(*player.chart_point(1, 0.02))
    expect(chart.locator(".values p")).to_have_text(["1 m/s²", "Time to land2 s"])
    expect(fact(player)).to_have_text("2.00 s")
    expect(slider(player)).to_have_value("0")
    assert player["currentTime"] == 0


def test_a_slow_setting_does_not_replace_a_later_one(visit):
    player, held = visit("sweep"), []
    player.page.route("**/assets/*.json", lambda route: held.append(route), times=1)
    player.run("window.slow = player.setValues({gravity: 16})")
    until(player.page, lambda: held)
    player.run("await player.setValues({gravity: 1})")
    held[0].continue_()
    player.run("await slow")
    frames(player.page)
    assert player["values"]["gravity"] == 1
    expect(fact(player)).to_have_text("2.00 s")


def test_a_setting_that_fails_says_so_and_can_be_tried_again(visit):
    player = visit("sweep")
    player.page.route("**/assets/*.json", lambda route: route.fulfill(body="{"), times=1)
    slider(player).press("End")
    expect(player.element.locator(".toast")).to_contain_text("could not be loaded")
    expect(slider(player)).to_have_value("1")
    expect(fact(player)).to_have_text("1.00 s")
    slider(player).press("End")
    expect(fact(player)).to_have_text("0.500 s")
    with pytest.raises(Exception, match="No setting was recorded"):
        player.run("await player.setValues({gravity: 5})")


def test_two_players_of_one_run_keep_to_one_setting(visit):
    player = visit("sweep")
    player.run("player.after(player.cloneNode())")
    twin = Player(player.page, 1).ready()
    slider(twin).press("End")
    player.wait("player.values.gravity === 16")
    expect(slider(player)).to_have_value("2")
