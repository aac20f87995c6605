"""A lab under a finger, and its keys."""

import pytest
from playwright.sync_api import expect

from support.lab import Lab
from support.touch import PHONE, check_slider, keys_that_reach_the_theme, middle

pytestmark = pytest.mark.slow


def test_a_vertical_swipe_on_a_control_only_scrolls(labs, new_page):
    lab = Lab.open(new_page(**PHONE), f"{labs[1]}ball.html")
    check_slider(lab.element.get_by_role("slider", name="Lift"))


def test_a_plot_is_read_with_a_tap_and_the_keys_stay_in_the_lab(labs, new_page):
    lab = Lab.open(new_page(**PHONE), f"{labs[1]}traces.html")
    lab.button("Run it live").tap()
    lab.wait("player.paused && player.currentTime > 0.499")
    assert keys_that_reach_the_theme(lab.page, ",") == []
    lab.wait("player.currentTime < 0.499")
    lab.page.touchscreen.tap(*middle(lab.charts.first.locator(".u-over")))
    lab.wait("player.currentTime < 0.3")
    heading = lab.charts.first.locator(".values:visible p").first
    expect(heading).to_have_text(f"{lab['currentTime']:.4g} s")
    assert keys_that_reach_the_theme(lab.page, ".,np") == []

    against_x = lab.charts.last
    against_x.press("End")
    expect(against_x.locator(".x-name")).to_have_text("Twice")
    expect(against_x.locator(".values:visible p")).to_have_text(["0.5 s", "Thrice1, 1.5"])
