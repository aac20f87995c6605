"""The gallery in a reader's hands."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

CRANE = "Grue élévatrice"


def test_search_narrows_the_cards_and_outlasts_a_visit(zoo, page, serve):
    page.goto(serve(zoo.site.root) + "site/robots/")
    titles, search = page.locator(".replay-card-title:visible"), page.get_by_role("searchbox")
    search.fill("ELEV mit")
    expect(titles).to_have_text([CRANE])
    expect(page.locator("replay-catalog output")).to_have_text("1 of 5 models")
    titles.click()
    expect(page.locator("h1")).to_have_text(CRANE)
    page.go_back()
    expect(titles).to_have_text([CRANE])

    page.get_by_label("Only models that use").select_option("Slide joints")
    expect(titles).to_have_count(0)
    page.get_by_role("button", name="Show all").click()
    expect(titles).to_have_count(5)
    page.get_by_role("link", name="Slide joints").click()
    expect(titles).to_have_text(["Slider"])


def test_a_table_on_another_page_leads_to_its_models_from_disk(zoo, page):
    page.goto((zoo.site.root / "site/guide/index.html").as_uri())
    link = page.get_by_role("link", name="Includes").evaluate("link => link.href")
    page.goto(link.replace("/?", "/index.html?"))
    expect(page.locator(".replay-card-title:visible")).to_have_text([CRANE])


def test_seventy_pictures_are_drawn_on_a_phone(zoo, new_page, serve):
    """A page has 16 WebGL contexts. The cards are copies, which spares 140 recordings."""
    html = zoo.site.read("site/robots/index.html")
    card = re.search(r'<a class="replay-card" href="[^"]*slider/".*?</a>', html, re.DOTALL)[0]
    zoo.site.write("site/robots/many.html", html.replace(card, card * 69).encode())
    page = new_page(viewport={"width": 390, "height": 1500})
    page.goto(serve(zoo.site.root / "site") + "robots/many.html")
    (zoo.site.root / "site/robots/many.html").unlink()
    players = page.locator("replay-player")
    assert players.count() == 70
    expect(players.last).to_have_attribute("state", "loading")
    for player in players.all():
        player.scroll_into_view_if_needed()
        expect(player).to_have_attribute("state", "ready", timeout=60_000)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
