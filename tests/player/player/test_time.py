"""Playing, seeking and linking to a moment."""

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from support.player import PALETTE, Player, frames, open_for_instant_navigation, where

pytestmark = pytest.mark.slow


def test_it_plays_like_a_video(visit):
    player = visit("drop")
    assert (player["paused"], player["currentTime"], player["duration"]) == (True, 0, 2)
    player.run("""
        window.heard = [];
        for (const type of ["play", "pause", "ratechange", "ended"])
            player.addEventListener(type, () => heard.push(type));
        player.loop = false;
    """)
    player.element.get_by_label("Speed").and_(player.page.locator("select")).select_option("4")
    assert player["playbackRate"] == 4
    player.button("Play").click()
    player.wait("player.ended && player.paused")
    assert player["currentTime"] == 2
    assert player.page.evaluate("heard") == ["ratechange", "play", "pause", "ended"]
    assert player.run("player.play(); return player.currentTime") == 0

    with pytest.raises(Exception, match="above 0"):
        player.run("player.playbackRate = 0")
    with pytest.raises(Exception, match="finite"):
        player.run("player.currentTime = NaN")
    assert player.run("player.pause(); player.currentTime = 99; return player.currentTime") == 2


def test_it_starts_by_itself_at_the_authors_speed_and_loops(visit):
    player = visit("tabs")
    assert (player["paused"], player["playbackRate"]) == (False, 0.5)
    # Measured against the browser's own frames, so a slow machine changes nothing.
    simulated, real = player.run("""
        const frame = () => new Promise(requestAnimationFrame);
        player.currentTime = 0;
        for (let last = await frame(), from = player.currentTime; ; ) {
            const now = await frame();
            if (player.currentTime > from && from > 0 && now - last < 200)
                return [player.currentTime - from, (now - last) / 1000];
            [last, from] = [now, player.currentTime];
        }
    """)
    assert simulated == pytest.approx(real / 2)
    player.seek(1.95).wait("player.currentTime < 1 && !player.paused")


def test_the_picture_follows_the_time_between_frames_too(visit):
    player = visit("drop")
    times = (0, 1.9, 1.925, 1.95)
    heights = [where(player.seek(time).picture(), PALETTE[0])[:, 1].mean() for time in times]
    assert np.all(np.diff(heights) > 0.5)


def test_a_frame_depends_on_its_time_alone(visit):
    player = visit("changes")
    before = player.seek(0.5).picture()
    after = player.seek(1.5).picture()
    assert np.array_equal(player.seek(0.5).picture(), before)
    assert not np.array_equal(after, before)


def test_scrubbing_and_stepping(visit):
    player = visit("drop")
    scrubber = player.element.get_by_role("slider", name="Time")
    scrubber.click()
    assert player["currentTime"] == pytest.approx(1, abs=0.02)
    player.seek(1.02)
    steps = [("ArrowRight", 1.05), (".", 1.1), ("Shift+ArrowLeft", 0.6), (",", 0.55), ("End", 2)]
    for key, time in [*steps, (".", 2), ("Home", 0), (",", 0)]:
        scrubber.press(key)
        assert player["currentTime"] == pytest.approx(time), key
    player.menu("Next frame").click()
    expect(player.element.locator(".clock")).to_have_text("0.05 / 2.00 s")
    expect(scrubber).to_have_attribute("aria-valuetext", "0.05 of 2.00 seconds")
    assert player.page.url.endswith("/drop/")  # Material turns the page on , and .


def test_text_links_to_a_moment(visit):
    player = visit("drop")
    player.run("await player.play()")
    player.page.get_by_role("link", name="one second").click()
    assert (player["currentTime"], player["paused"]) == (1, True)
    expect(player.canvas).to_be_in_viewport(ratio=0.99)
    player.page.evaluate("location.hash = 't=0.25'")
    player.wait("player.currentTime === 0.25")


def test_a_link_from_another_page_opens_at_its_moment_and_setting(sites, page):
    open_for_instant_navigation(page, sites.url())
    page.get_by_role("link", name="a moment").click()
    player = Player(page).ready()
    player.wait("player.values.gravity === 16")
    assert (player["currentTime"], player["paused"]) == (0.5, True)


def test_a_copied_link_opens_the_same_picture(sites, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    player = Player.open(page, sites.url("sweep"))
    player.run("await player.setValues({gravity: 1, shape: 'box'})")
    player.seek(1.25).menu("Copy link").click()
    expect(player.element.locator(".toast")).to_have_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("/sweep/#sweep&t=1.25&gravity=1&shape=box")

    opened = Player.open(new_page(), link)
    opened.wait("player.values.shape === 'box'")
    assert opened["currentTime"] == 1.25
    assert np.array_equal(opened.picture(), player.picture())


def test_the_frame_is_saved_as_an_opaque_png(visit):
    player = visit("drop").seek(1)
    with player.page.expect_download() as saving:
        player.menu("Save frame").click()
    assert saving.value.suggested_filename == "01_drop-1.000s.png"
    saved = np.array(Image.open(saving.value.path(), formats=["PNG"]).convert("RGBA")).astype(int)
    assert saved[..., 3].min() == 255
    scene = player.picture()
    assert len(where(saved[len(scene) :], PALETTE[1])) > 20  # Its dot in the legend.
    assert len(where(saved[:30], PALETTE[1])) > 20  # And in its view's caption.
    centres = [where(each[30 : len(scene)], PALETTE[1]).mean(axis=0) for each in (saved, scene)]
    assert centres[0] == pytest.approx(centres[1], abs=1)


@pytest.mark.parametrize("offered", ["true", "false"])
def test_full_screen_enlarges_the_scene_and_keeps_the_controls(visit, page, offered):
    page.add_init_script(
        f"Object.defineProperty(document, 'fullscreenEnabled', {{ value: {offered} }})"
    )
    player = visit("ghosts")
    small = player.canvas.bounding_box()
    player.button("Full screen").click()
    expect(player.button("Leave full screen")).to_be_in_viewport()
    assert player.canvas.bounding_box()["height"] > 1.5 * small["height"]
    assert page.evaluate("String(!!document.fullscreenElement)") == offered
    expect(player.charts.first).to_be_in_viewport()
    expect(player.menu("Reset view")).to_be_in_viewport(ratio=1)
    player.page.keyboard.press("Escape")
    player.canvas.press("f")
    expect(player.button("Full screen")).to_be_visible()
    frames(player.page)
    assert player.canvas.bounding_box()["height"] == small["height"]


def test_wait_holds_back_the_answer_until_play(visit):
    player = visit("ghosts")
    player.run("player.setAttribute('wait', '')")
    hidden = [player.charts.first, *player.element.locator(".drift, .table").all()]
    for part in hidden:
        expect(part).to_be_hidden()
    player.canvas.press("k")
    assert player["paused"]
    player.run("await player.play()")
    for part in hidden:
        expect(part).to_be_visible()
    player.wait("player.currentTime > 0")
