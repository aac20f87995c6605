import pytest

from support.browser import serving
from support.player import Player, Sites


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    root = tmp_path_factory.mktemp("player")
    (root / "served").mkdir()
    with serving(root / "served") as url:
        yield Sites(root, url)


@pytest.fixture
def visit(sites, page):
    """Call it with a page's name, and get that page's first player once it is ready."""
    return lambda name, theme="material": Player.open(page, sites.url(name, theme))
