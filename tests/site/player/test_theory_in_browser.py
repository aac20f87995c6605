"""Charts of theory and of tables, events, and players that show part of a run."""

import numpy as np
import pytest
from playwright.sync_api import expect

from support.browser import WITHOUT_WEBGL, axe_violations
from support.pictures import decode_png
from support.player import PALETTE, Player, downloaded, where
from support.touch import PHONE

pytestmark = pytest.mark.slow

LIMITS, FACTS, TABLE, FACT_ON_FACT, FOLLOWS = range(5)


@pytest.fixture
def visit(theory, serve, new_page):
    def open_page(name="", **options):
        page = new_page(**options)
        page.add_init_script(WITHOUT_WEBGL)
        return Player.open(page, serve(theory.site.root / "site") + name)

    return open_page


def read(player, chart, across):
    player.charts.nth(chart).scroll_into_view_if_needed()
    player.page.mouse.move(*player.chart_point(chart, across))
    return player.charts.nth(chart).locator(".values:visible p")


def reference_line(player, chart):
    """How far up the plotting area the darkest grey row is, as a share of its height."""
    picture = player.chart_picture(chart).astype(float)
    area, canvas = (
        player.charts.nth(chart).locator(s).bounding_box() for s in (".u-over", "canvas")
    )
    grey = np.ptp(picture[..., :3], axis=-1) < 10
    top = round(area["y"] - canvas["y"])
    rows = (grey * picture[..., 3])[top : top + round(area["height"]), 60:].sum(axis=1)
    return 1 - rows.argmax() / area["height"]


def test_limits_and_reference_lines(visit):
    player = visit().seek(0.5)
    assert reference_line(player, LIMITS) == pytest.approx(0.5, abs=0.02)
    # The slow ball is at 0, the fast one above the chart at 1 m, and the third at 0.5 m.
    dots = player.charts.nth(LIMITS).locator(".playhead .swatch")
    assert [dot.is_visible() for dot in dots.all()] == [True, False, True]
    for g in (8, 16):  # The line is a fact, which the highest ball just reaches at each setting.
        player.run("await player.setValues({g: value})", g)
        assert reference_line(player, FOLLOWS) == pytest.approx(1.06 / 1.12, abs=0.02)


def test_facts_share_a_chart_and_a_table_is_charted(visit):
    player = visit()
    expect(read(player, FACTS, 0.05)).to_have_text(["4 m/s²", "Measured peak2 m", "v² / 2g2 m"])
    picture = player.chart_picture(FACTS)
    assert min(len(where(picture, color)) for color in PALETTE[:2]) > 40  # Neither hides the other.
    expect(read(player, FACT_ON_FACT, 0.95)).to_have_text(["4 m/s²", "Measured peak1 s, 2 m"])
    expect(player.charts.nth(TABLE).locator(".x-name")).to_have_text("speed (m/s)")
    expect(read(player, TABLE, 0.5)).to_have_text(["3 m/s", "peak0.5625 m", "half0.2813 m"])
    player.run("await player.setValues({g: 16})")
    expect(read(player, TABLE, 0.05)).to_have_text(["2 m/s", "peak0.125 m", "half0.0625 m"])
    player.element.get_by_text("Table of values").click()
    heading, first, *_ = downloaded(player, "Download “Throws” as CSV")
    assert heading == ["speed (m/s)", "peak (m)", "half (m)", "time (s)"]
    assert first == ["4", "0.5", "0.25", "0.25"]
    assert axe_violations(player.page, "replay-player") == []


def test_events_mark_the_timeline_and_the_charts(visit):
    player = visit()
    marks, scrubber = player.element.locator(".events i"), player.element.locator(".scrubber")
    track = scrubber.bounding_box()
    places = [
        (mark.bounding_box()["x"] - track["x"]) / (track["width"] - 14) for mark in marks.all()
    ]
    assert places == pytest.approx([0.25, 0.4, 0.5], abs=0.01)
    marks.first.click()
    assert player["currentTime"] == 0.25
    player.menu("top, at 0.5").click()
    assert player["currentTime"] == 0.5
    expect(read(player, FOLLOWS, 0.25).first).to_have_text("0.25 s · top")
    # The slow ball stays in the lowest quarter, so its colour higher up is its event's line.
    picture = player.chart_picture(FOLLOWS)
    picture[..., 3] = 255 * (picture[..., 3] > 40)
    high = where(picture[: len(picture) // 2], PALETTE[0])
    assert len(high) > 8 and np.ptp(high[:, 0]) <= 2
    player.button("slow").click()
    expect(marks).to_have_count(2)


def test_a_block_shows_some_variants_or_one_setting(visit):
    free = visit("parts/")
    fixed = Player(free.page, 1)
    fixed.element.scroll_into_view_if_needed()
    fixed.ready()
    keys = free.element.locator(".legend button")
    expect(keys).to_have_text(["fast", "at g = 8"])
    expect(keys.first.locator(".swatch")).to_have_css("color", f"rgb{PALETTE[1]}")
    expect(free.charts.last.locator(".heading :is(b, span)")).to_have_text(
        ["at g = 8: Linear velocity (m/s)", *"xyz"]
    )
    free.run("await player.setValues({g: 4})")
    expect(keys).to_have_text(["fast", "at g = 4"])
    expect(free.page.locator(".replay-fact")).to_have_text(["2.00 m", "0.500 m"])

    expect(fixed.element.locator(".params input, .legend button")).to_have_count(0)
    expect(read(fixed, 0, 0.25)).to_have_text(["0.25 s · top", "fast0.5 m"])
    fixed.page.mouse.click(*fixed.chart_point(1, 0.3))
    assert (fixed["values"], free["values"]) == ({"g": 16, "mass": 1}, {"g": 4, "mass": 1})
    assert free.page.url.endswith("&g=4")


def test_a_wide_table_has_a_shadow_where_it_goes_on(visit):
    table = visit(**PHONE).page.locator("div.replay-fact")

    def shadows():
        picture = decode_png(table.screenshot())
        return [bool(np.median(picture[:, edge, 0]) < 235) for edge in (1, -2)]

    assert shadows() == [False, True]
    table.evaluate("table => { table.scrollLeft = 10000; }")
    assert shadows() == [True, False]
