"""`replay view` of a notebook."""

import pytest
from playwright.sync_api import expect

from support.notebooks import BALL, code, notebook, prose

pytestmark = pytest.mark.slow


def test_one_file_holds_its_prose_maths_code_output_and_players(site, page):
    cells = [prose("# Drop\n\nIt ends at $z$ = `{fact} end`."), code(BALL)]
    cells += [code("rec.fact('end', drop('earth', 8), unit='m')"), code("drop('moon', 1.6);")]
    site.write("a.ipynb", notebook(*cells))
    site.replay("view", "a.ipynb", "-o", "a.html").ok()
    page.goto((site.root / "a.html").as_uri())
    expect(page.locator("h1")).to_have_text("Drop")
    expect(page.locator("main > p").first).to_contain_text("= 0.5 m.")
    expect(page.locator("math")).to_be_visible()
    expect(page.locator("samp")).to_have_text(["0.5"])
    expect(page.locator(".replay-cell")).to_have_count(3)
    expect(page.locator("replay-player")).to_have_count(2)
    for player in page.locator("replay-player").all():
        player.scroll_into_view_if_needed()
        expect(player).to_have_attribute("state", "ready")
