"""The player in its page: addresses, navigation, loading, failing, and what it costs at rest."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from support.player import PALETTE, Player, frames, open_for_instant_navigation, probe, until, where

pytestmark = pytest.mark.slow

WORK = """async () => {
    const wait = async (count) => { while (count--) await new Promise(probe.nextFrame); };
    const work = () => probe.draws + probe.paints + probe.frames;
    await wait(10);
    const before = work();
    await wait(10);
    return work() - before;
}"""


def is_drawn(player):
    return len(where(player.picture(), PALETTE[0])) > 20


@pytest.mark.parametrize("place", ["subpath", "flat", "disk"])
def test_it_plays_wherever_the_site_lies(sites, page, place):
    def address(name):
        if place == "disk":
            return (sites.folder("mkdocs") / f"{name}.html").as_uri()
        return sites.url(name, "material" if place == "subpath" else "mkdocs")

    if place == "disk":  # The theme's search starts a worker, which no browser allows from disk.
        page.route("**/search/main.js", lambda route: route.fulfill(body=""))
    assert is_drawn(Player.open(page, address("changes")))  # Its mesh is a file of its own.
    player = Player.open(page, address("sweep"))
    player.run("await player.setValues({gravity: 1}); await player.play()")
    player.wait("player.currentTime > 0 && player.values.gravity === 1")


def test_instant_navigation_mounts_once_each_time_and_leaks_nothing(sites, new_page):
    page = new_page(viewport={"width": 420, "height": 600})
    probe(page)
    open_for_instant_navigation(page, sites.url())
    browser = page.context.new_cdp_session(page)
    page.evaluate("window.parts = []")

    def there_and_back(times):
        # No locators here: they would keep the elements that they find alive.
        for _ in range(times):
            page.evaluate("document.querySelector('article a[href$=\"drop/\"]').click()")
            page.wait_for_function("!!document.querySelector('replay-player[state=ready]')")
            page.evaluate("""() => {
                const player = document.querySelector("replay-player");
                // Material keeps old pages alive, and so the element. What it held must go.
                parts.push(new WeakRef(player.shadowRoot.querySelector("canvas")));
                player.play();
                history.back();
            }""")
            page.wait_for_function("!document.querySelector('replay-player')")
        assert page.evaluate(WORK) == 0
        for _ in range(2):
            browser.send("HeapProfiler.collectGarbage")
        return page.evaluate("probe.live")

    early, late = there_and_back(2), there_and_back(23)
    assert page.evaluate("probe.ready") == 25  # In one document, so no page was loaded in full.
    # Chromium's autofill remembers the latest controls that it saw.
    assert page.evaluate("parts.filter((part) => part.deref()).length") <= 2
    assert page.evaluate("probe.contexts.filter((each) => !each.isContextLost()).length") <= 1
    assert late <= early

    page.go_forward()
    assert is_drawn(Player(page).ready())
    expect(page.locator(".replay-frame")).to_have_count(1)


def test_no_work_while_paused_or_out_of_sight(sites, page):
    probe(page)
    player = Player.open(page, sites.url("drop"))
    assert page.evaluate(WORK) == 0
    player.run("await player.play()")
    assert page.evaluate(WORK) > 0
    page.get_by_text("The end.").scroll_into_view_if_needed()
    assert page.evaluate(WORK) == 0
    left_at = player["currentTime"]
    assert not player["paused"]
    player.canvas.scroll_into_view_if_needed()
    player.wait(f"player.currentTime !== {left_at}")


def test_forty_players_load_as_they_near_the_screen_and_share_one_context(sites, new_page):
    page = new_page(reduced_motion="reduce")
    probe(page)
    Player.open(page, sites.url("many"))
    last = Player(page, 39)
    frames(page)
    assert last.element.get_attribute("state") == "loading" and np.isnan(last["duration"])
    page.evaluate("""async () => {
        for (const player of document.querySelectorAll("replay-player")) {
            if (player.getAttribute("state") === "ready") continue;
            player.scrollIntoView();
            await new Promise((ready) => player.addEventListener("ready", ready));
        }
    }""")
    assert page.evaluate("[probe.ready, probe.contexts.length]") == [40, 1]
    for player in (last, Player(page)):
        player.canvas.scroll_into_view_if_needed()
        before = player.picture()
        assert not np.array_equal(player.seek(2).picture(), before) and is_drawn(player)


def test_a_player_in_a_closed_tab_draws_when_it_opens(sites, new_page):
    page = new_page(reduced_motion="reduce")
    Player.open(page, sites.url("tabs"))
    page.locator("label", has_text="Second").click()
    second = Player(page, 1).ready()
    for picture in (second.picture(), second.chart_picture(0)):
        assert len(where(picture, PALETTE[2])) + len(where(picture, PALETTE[0])) > 20


def test_a_lost_context_comes_back(sites, page):
    probe(page)
    player = Player.open(page, sites.url("drop"))
    later = player.seek(1.5).picture()
    player.seek(0).picture()
    page.evaluate("window.loss = probe.contexts[0].getExtension('WEBGL_lose_context')")
    page.evaluate("loss.loseContext()")
    message = player.element.locator(".message")
    expect(message).to_contain_text("restore")
    player.seek(1.5)
    page.evaluate("loss.restoreContext()")
    expect(message).to_be_empty()
    until(page, lambda: np.array_equal(player.picture(), later))


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ({"status": 404}, "answered 404"),
        ({"body": '{"format": "mkdocs-replay", "vers'}, "damaged"),
        ({"json": {"format": "mkdocs-replay", "version": 99}}, "Upgrade"),
    ],
)
def test_a_replay_that_fails_says_so_in_place(sites, page, answer, words):
    page.route("**/01_drop.json*", lambda route: route.fulfill(**answer), times=1)
    page.goto(sites.url("drop"))
    player = Player(page).ready("error")
    expect(player.element.get_by_role("status").first).to_contain_text(words)
    assert words in player.run("return player.error.message")
    expect(player.element.get_by_role("cell", name="2.25")).to_be_visible()
    player.button("Try again").click()
    assert is_drawn(player.ready())
    page.problems[:] = [problem for problem in page.problems if "404" not in problem]


def test_a_page_can_hold_its_replay_and_run_the_script_twice(sites, page):
    folder = sites.folder("material")
    script = next(folder.rglob("player*.js")).read_text()
    replay = next(folder.rglob("01_drop.json")).read_text()
    empty = json.dumps({"format": "mkdocs-replay", "version": 1, "fps": 30})
    holding = '<replay-player {}><script type="application/json">{}</script></replay-player>'
    players = [("autoplay=false", replay), ("height=80", empty), ("layout=grid height=80", replay)]
    page.set_viewport_size({"width": 600, "height": 1200})
    page.set_content("".join(holding.format(*each) for each in players))
    for _ in range(2):
        page.add_script_tag(content=script)
    assert is_drawn(Player(page).ready())
    expect(Player(page, 1).ready().element).to_contain_text("nothing to draw")
    expect(Player(page, 2).ready("error").element).to_contain_text("There are: split, row")


def test_the_gallery_plays_a_card_on_hover_or_focus(visit):
    card = visit("tutorials")
    link = card.page.locator("a:has(replay-player)").first
    still = card.picture()
    assert card["paused"]
    assert [len(where(still, color)) > 20 for color in PALETTE[:3]] == [True, True, False]
    expect(card.element.locator(".controls")).to_be_hidden()
    for enter, leave in [(link.hover, lambda: card.page.mouse.move(1, 1)), (link.focus, link.blur)]:
        enter()
        card.wait("!player.paused && player.currentTime > 0")
        leave()
        card.wait("player.paused")
        assert np.array_equal(card.picture(), still)
    card.element.click()
    card.page.wait_for_url("**/01_drop/")
