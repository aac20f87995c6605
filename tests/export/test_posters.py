"""Posters, from a block's key to the page."""

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from support.player import PALETTE, Player, where
from support.site_builds import build, new_site
from support.sites import FALLING_BALL

pytestmark = [pytest.mark.browser, pytest.mark.slow]

FILES = {
    "mkdocs.yml": "site_name: Test\nsite_url: https://example.org/a/\nplugins: [replay]",
    "tutorials/drop.py": FALLING_BALL,
    "tutorials/drop.md": "---\nposter: 0.5\n---\n",
    "docs/index.md": "# Home\n\n```replay\nscript: tutorials/drop.py\nposter: 0\n```\n",
}
NO_BROWSER = (
    "import runpy, sys; sys.modules['playwright.sync_api'] = None; sys.argv[1:] = ['build', '-s'];"
    "runpy.run_module('mkdocs', run_name='__main__')"
)


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    site = new_site(tmp_path_factory, FILES)
    assert site.replay("record").ok().output.count("Drew the poster") == 2
    assert "poster" not in site.python("-c", NO_BROWSER).ok().output
    return site


def soup(site, address=""):
    return BeautifulSoup(site.read(f"site/{address}index.html"), "html.parser")


def test_each_shows_its_own_time_and_is_its_pages_card(drawn):
    heights = []
    for address in ("", "tutorials/drop/"):
        card = soup(drawn, address).select_one('head meta[property="og:image"]')["content"]
        picture = Image.open(drawn.root / "site" / card.removeprefix("https://example.org/a/"))
        assert picture.size == (1200, 630)
        heights.append(where(np.array(picture.convert("RGBA"), int), PALETTE[0])[:, 1].mean())
    assert heights[1] > heights[0] + 200


def test_it_stands_in_until_the_player_has_drawn(drawn, new_page, serve):
    url = serve(drawn.root / "site")
    plain = new_page(java_script_enabled=False)
    plain.goto(url)
    assert plain.locator(".replay-poster img").is_visible()

    page, held = new_page(), []
    page.route("**/runs/drop.json*", lambda route: held.append(route))
    page.goto(url)
    poster, scene = page.locator(".replay-poster img"), page.locator("replay-player .viewport")
    assert poster.bounding_box() == pytest.approx(scene.bounding_box(), abs=1)
    page.emulate_media(media="print")
    assert poster.is_visible()
    page.emulate_media(media="screen")
    held[0].continue_()
    Player(page).ready()
    assert not poster.is_visible()


def test_that_of_an_older_recording_is_never_shown(drawn, tmp_path):
    site = drawn.clone(tmp_path)
    site.write("tutorials/drop.py", FALLING_BALL.replace("9.81", "1.62"))
    assert "Posters are missing" in site.python("-c", NO_BROWSER).ok().output
    assert not soup(site).select(".replay-poster, meta[property='og:image']")


def test_prune_takes_only_ours_that_no_page_asks_for(drawn, tmp_path):
    site = drawn.clone(tmp_path)
    site.write("docs/index.md", "# Home\n")
    Image.new("RGB", (1, 1)).save(site.root / "replays/posters/mine.png")
    assert "Removed 1 file" in site.replay("prune").ok().output
    assert build(site, record="never").passed and soup(site, "tutorials/drop/").select("picture")
    assert (site.root / "replays/posters/mine.png").exists()


def test_sphinx_has_it_as_a_card_and_in_latex(drawn, tmp_path):
    site = drawn.clone(tmp_path)
    site.write("conf.py", "extensions = ['sphinx_replay']\nhtml_baseurl = 'https://example.org/'")
    site.write("index.rst", "Home\n====\n\n.. replay:: tutorials/drop.py\n   :poster: 0\n")
    for name in ("mkdocs.yml", "tutorials/drop.md"):
        (site.root / name).unlink()
    for builder in ("html", "latex"):
        assert "Drew" not in site.python("-m", "sphinx", "-b", builder, ".", builder).ok().output
    card = BeautifulSoup(site.read("html/index.html"), "html.parser").find(property="og:image")
    path = site.root / "html" / card["content"].removeprefix("https://example.org/")
    (printed,) = (site.root / "latex").glob("*.png")
    assert Image.open(printed).tobytes() == Image.open(path).tobytes()
