"""Charts and the table."""

import numpy as np
import pytest
from playwright.sync_api import expect

from replay.data.quantities import quantity
from support.player import PALETTE, downloaded, where

pytestmark = pytest.mark.slow

MARKUP = '<img src="x" onerror="window.injected = 1">'
GAP, TINY, LOG, HUGE, FLAT, NOTHING, PHASE, WAVES = range(8)


def crookedness(points):
    """How many pixels the points stray from one straight line."""
    centred = points - points.mean(axis=0)
    return np.abs(centred @ np.linalg.svd(centred, full_matrices=False)[2][1]).max()


def test_every_metric_is_charted_with_named_axes_and_a_playhead(visit):
    player = visit("drop")
    expect(player.charts.locator(".heading")).to_have_text(["Height (m)", "Speed (m/s)"])
    expect(player.charts.locator(".x-name")).to_have_text(["Time (s)"] * 2)
    for time in (0.5, 1.5):
        x, _ = player.chart_point(0, time / 2)
        player.seek(time)
        rule = player.charts.first.locator(".playhead .rule").bounding_box()
        assert rule["x"] == pytest.approx(x, abs=1.5)
    # All three balls have the same speed, and no line is lost under another.
    counts = [len(where(player.chart_picture(1), color)) for color in PALETTE[:3]]
    assert min(counts) > max(counts) / 2 > 50


def test_a_chart_that_changes_while_hidden_for_less_than_a_frame_is_drawn(visit):
    player = visit("drop")
    light = player.chart_picture(0)
    player.run("""player.style.display = "none";
        document.body.dataset.mdColorScheme = "slate";
        await null;
        player.style.display = "";""")
    dark = player.chart_picture(0)
    assert dark.shape == light.shape and not np.array_equal(dark, light)


def test_hovering_reads_values_and_a_click_or_drag_seeks(visit):
    player = visit("drop")
    mouse, values = player.page.mouse, player.charts.first.locator(".values p")
    mouse.move(*player.chart_point(0, 0.5))
    expect(values).to_have_text(["1 s", "low1 m", "middle1.5 m", "high2 m"])
    assert player["currentTime"] == 0
    mouse.down()
    assert player["currentTime"] == 1
    mouse.move(*player.chart_point(0, 0.75))
    assert player["currentTime"] == 1.5
    mouse.move(*player.chart_point(0, -0.2))
    mouse.up()
    assert player["currentTime"] == 0
    mouse.move(1, 1)
    expect(values.first).to_be_hidden()


def test_gaps_and_extreme_numbers(visit):
    player = visit("awkward")

    def line(chart):
        return where(player.chart_picture(chart), PALETTE[0])

    columns = np.unique(line(GAP)[:, 0])
    assert np.diff(columns).max() / np.ptp(columns) == pytest.approx(0.3, abs=0.03)
    for chart in (TINY, LOG):
        assert np.ptp(line(chart)[:, 1]) > 50 and crookedness(line(chart)) < 2.5
    assert crookedness(line(HUGE)) > 30
    assert np.ptp(line(FLAT)[:, 1]) <= 2
    assert len(line(NOTHING)) == 0
    expect(player.charts.nth(NOTHING).locator(".plot")).to_have_attribute("data-note", "No values")


def test_a_phase_plot_is_a_loop_that_seeks_to_the_nearest_point(visit):
    player = visit("awkward")
    picture = player.chart_picture(PHASE)
    points = where(picture, PALETTE[0])
    radii = np.linalg.norm(2 * (points - points.min(axis=0)) / np.ptp(points, axis=0) - 1, axis=1)
    assert radii == pytest.approx(1, abs=0.08)
    assert len(where(picture, PALETTE[1])) == 0  # That variant is of another scene.
    expect(player.charts.nth(PHASE).locator(".x-name")).to_have_text("cosine")
    player.page.mouse.click(*player.chart_point(PHASE, 0.5, 0.95))
    assert player["currentTime"] == pytest.approx(1.4)  # sin(14 / 3) is the least.


def test_several_keys_give_a_panel_for_each_variant_on_one_scale(visit):
    player = visit("awkward")
    expect(player.charts).to_have_count(WAVES + 2)
    expect(player.charts.last.locator(".heading :is(b, span)")).to_have_text(
        ['=1+1, "short": Wave (V)', "sine", "cosine"]
    )

    expect(player.element.locator("th[scope=rowgroup]").last).to_have_text("cosine (V)")

    def size(index):
        area = player.charts.nth(WAVES + index).locator(".u-over")
        points = where(player.chart_picture(WAVES + index), PALETTE[index])
        return np.ptp(points, axis=0) / [area.bounding_box()[side] for side in ("width", "height")]

    # The second variant lasts half as long and swings twice as far.
    assert size(1) / size(0) == pytest.approx([0.5, 2], rel=0.06)


def test_units_are_set_as_the_build_sets_them(visit):
    written = ["kg*m^2/s^2", "N * m", "s**-1", "m^{-2}", "m^0.5", "deg/s", "degC", "um", "%", ""]
    kit = "globalThis[Symbol.for('mkdocs-replay.kit')]"
    ours = visit("changes").run(f"return value.map((unit) => {kit}.withUnit('2', unit))", written)
    assert ours == [quantity(2, unit) for unit in written]


def test_the_table_names_a_metric_as_its_chart_does(visit):
    player = visit("drop")
    charts = '[{"key": "height", "label": "Altitude", "unit": "metres"}]'
    player.run("player.setAttribute('charts', value)", charts)
    expect(player.charts.locator(".heading")).to_have_text(["Altitude (metres)"])
    player.element.get_by_text("Table of values").click()
    assert player.table()[0] == ["Altitude (metres)"]


def test_the_table_and_its_downloads(visit):
    player = visit("drop")
    player.element.get_by_text("Table of values").click()
    assert player.table()[:3] == [
        ["Height (m)"],
        ["low", "0.25", "0.25", "1.25"],
        ["middle", "0.75", "0.75", "1.75"],
    ]
    summary = downloaded(player, "Download table as CSV")
    assert summary[0] == ["Variant", "Quantity", "Unit", "Final", "Least", "Greatest"]
    assert summary[-1] == ["high", "Speed", "m/s", "1", "0", "1"]
    heading, *rows = downloaded(player, "Download every frame as CSV")
    assert heading == ["Variant", "Time (s)", "Height (m)", "Speed (m/s)"]
    time, height, _ = np.array([row[1:] for row in rows if row[0] == "high"], float).T
    assert len(time) == 41 and height == pytest.approx(2.25 - time**2 / 4, rel=1e-4)


def test_names_stay_text_in_the_page_and_in_a_spreadsheet(visit):
    player = visit("awkward")
    player.element.locator(".caption").first.hover(force=True)
    expect(player.element.locator(".viewport .tip")).to_have_text(f"{MARKUP} · {MARKUP}")
    player.page.mouse.move(*player.chart_point(GAP, 0.1))
    expect(player.charts.first.locator(".values")).to_contain_text(MARKUP)
    expect(player.charts.first.locator(".heading")).to_have_text(f"{MARKUP} (<b>)")
    expect(player.button(MARKUP)).to_be_visible()
    player.element.get_by_text("Table of values").click()
    rows = downloaded(player, "Download table as CSV")
    assert [row[0] for row in rows[1:3]] == [MARKUP, '\'=1+1, "short"']
    assert [MARKUP, "nothing", "", "", "", ""] in rows
    expect(player.element.locator("img")).to_have_count(0)
    assert player.page.evaluate("window.injected") is None
