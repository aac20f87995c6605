"""The five themes that most robotics projects use."""

import pytest

from support.sites import FALLING_BALL
from support.sphinx import SphinxSite

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    conf = 'html_title = "Ball"\nhtml_context = {"default_mode": "auto"}'
    site = SphinxSite(tmp_path_factory.mktemp("themes"), conf)
    site.write("docs/tutorials/ball.py", FALLING_BALL)
    return site


_COLORS = """player => {
    const probe = player.shadowRoot.appendChild(document.createElement("i"));
    probe.style.color = "var(--paper)";
    const painted = (e) => e && (getComputedStyle(e).backgroundColor.startsWith("rgb(")
        ? getComputedStyle(e).backgroundColor : painted(e.parentElement));
    return [getComputedStyle(probe).color, painted(player.parentElement)];
}"""


@pytest.mark.parametrize(
    ("theme", "has_dark"),
    [
        ("furo", True),
        ("pydata_sphinx_theme", True),
        ("sphinx_book_theme", True),
        ("sphinx_rtd_theme", False),
        ("alabaster", False),
    ],
)
def test_a_player_has_the_themes_background_and_fits_a_phone(
    project, theme, has_dark, new_page, serve
):
    themed = project.build("-D", f"html_theme={theme}", out=theme).ok()
    page = new_page(viewport={"width": 390, "height": 700}, reduced_motion="reduce")
    page.goto(serve(themed.folder) + "tutorials/ball.html")
    player, seen = page.wait_for_selector("replay-player[state=ready]"), set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_function(f"p => new Set(({_COLORS})(p)).size == 1", arg=player)
        seen.add(player.evaluate(_COLORS)[0])
    assert len(seen) == 1 + has_dark
    assert page.evaluate("document.documentElement.scrollWidth") == 390
