"""Comparing variants: layouts, the legend, ghosts, the camera and overlays."""

import numpy as np
import pytest
from playwright.sync_api import expect

from support.player import PALETTE, where

pytestmark = pytest.mark.slow


def point_at(player, color):
    x, y = np.median(where(player.picture(), color), axis=0)
    box = player.canvas.bounding_box()
    return box["x"] + x, box["y"] + y


def test_each_variant_has_a_view_and_one_colour_everywhere(visit):
    player = visit("drop")
    picture, chart = player.picture(), player.chart_picture(0)
    for index, label in enumerate(["low", "middle", "high"]):
        color = PALETTE[index]
        caption = player.element.locator(".caption", has_text=label)
        view, (x, y) = caption.bounding_box(), point_at(player, color)
        assert view["x"] < x < view["x"] + view["width"]
        assert view["y"] < y < view["y"] + view["height"]
        assert len(where(picture, color)) > 200 and len(where(chart, color)) > 100
        row = player.element.locator(".table tr", has_text=label).first
        for part in (caption, player.button(label), row):
            expect(part.locator(".swatch")).to_have_css("color", f"rgb{color}")


def test_the_legend_hides_a_variant_in_the_scene_and_the_charts(visit):
    player = visit("drop")
    whole = player.picture()
    player.button("middle").click()
    expect(player.button("middle")).to_have_attribute("aria-pressed", "false")
    for picture in (player.picture(), player.chart_picture(0)):
        assert len(where(picture, PALETTE[1])) == 0
        assert len(where(picture, PALETTE[0])) > 100
    player.button("middle").click()
    assert np.array_equal(player.picture(), whole)


def test_layouts(visit):
    player = visit("drop")

    def spread(**attributes):
        player.run(
            "for (const pair of Object.entries(value)) player.setAttribute(...pair)", attributes
        )
        picture = player.picture()
        return np.ptp([where(picture, color)[:, 0].mean() for color in PALETTE[:3]])

    assert spread(layout="overlay") < 5
    assert 20 < spread(layout="row", spacing="0.3") < spread(layout="row", spacing="1")
    for color, name in zip(PALETTE, player.element.locator(".slot-names p").all(), strict=False):
        box = name.bounding_box()
        assert box["x"] < point_at(player, color)[0] < box["x"] + box["width"]
    expect(player.element.locator(".slot-names p")).to_have_text(["low", "middle", "high"])


def test_a_ghost_says_how_far_it_is_from_its_run(visit):
    player = visit("ghosts")
    readouts = player.element.locator(".drift")
    player.seek(0.5)
    expect(readouts).to_have_text(["bit-identical", "50 mm apart"])
    player.seek(2)
    expect(readouts).to_have_text(["bit-identical", "200 mm apart"])
    assert player.table()[-2:] == [["Distance from b (m)"], ["off", "0.2", "0", "0.2"]]


def test_a_ghost_has_its_legends_colour_whatever_its_shapes_have(visit):
    player = visit("grey")
    player.seek(1)
    picture = player.picture()
    picture[..., 3] = 255 * (picture[..., 3] > 20)
    assert len(where(picture, PALETTE[1])) > 300
    assert len(where(picture, PALETTE[0])) == 0


def test_names_of_close_slots_take_two_lines_and_stay_whole(visit):
    names = visit("grey").element.locator(".slot-names span:not(.swatch)")
    expect(names).to_have_text(["The first crate", "The second crate"])
    first, second = (name.bounding_box() for name in names.all())
    assert first["x"] + first["width"] > second["x"] - 20  # On one line they would meet.
    assert first["y"] >= second["y"] + second["height"]
    assert names.evaluate_all("all => all.every(name => name.scrollWidth <= name.clientWidth)")


def test_hovering_names_a_body(visit):
    player = visit("drop")
    tip = player.element.locator(".viewport .tip")
    player.page.mouse.move(*point_at(player, PALETTE[2]))
    expect(tip).to_have_text("ball · high")
    player.page.mouse.move(1, 1)
    expect(tip).to_be_hidden()


def test_dragging_turns_all_views_and_the_menu_resets_them(visit):
    player = visit("ghosts")
    start, mouse = player.picture(), player.page.mouse
    x, y = point_at(player, PALETTE[2])
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 80, y + 10, steps=2)
    mouse.up()
    turned = player.picture()
    for color in (PALETTE[0], PALETTE[2]):
        assert not np.array_equal(where(turned, color), where(start, color))
    player.menu("Reset view").click()
    assert np.array_equal(player.picture(), start)


def test_the_keyboard_moves_the_camera_and_the_theme_does_not_hear_it(visit):
    player = visit("changes")
    start = player.picture()
    for key in ("ArrowLeft", "ArrowUp", "+", "s"):
        player.canvas.press(key)
        assert not np.array_equal(player.picture(), start), key
        expect(player.canvas).to_be_focused()  # On s, Material moves the focus to its search.
        player.canvas.press("0")
    assert np.array_equal(player.picture(), start)
    player.canvas.press(" ")
    assert not player["paused"]


def test_the_camera_can_follow_a_body(visit):
    player = visit("sweep")
    player.run("""player.setAttribute("camera", '{"follow": "ball", "distance": 2}')""")
    centres = [where(player.seek(time).picture(), PALETTE[0]).mean(axis=0) for time in (0, 0.9)]
    assert centres[0] == pytest.approx(centres[1], abs=3)


def test_the_reader_toggles_overlays(visit):
    player = visit("changes").seek(1.5)
    start = player.picture()
    expect(player.menu("Trails").locator("input")).not_to_be_checked()
    for name in ("Push", "Body frames"):
        box = player.menu(name).locator("input")
        expect(box).to_be_checked()
        box.uncheck()
        assert not np.array_equal(player.picture(), start), name
        box.check()
        assert np.array_equal(player.picture(), start), name
