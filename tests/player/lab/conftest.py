import pytest

from support.browser import serving
from support.lab import Lab, build_labs


@pytest.fixture(scope="session")
def labs(tmp_path_factory):
    """The built site, and its URL, which has a subpath."""
    root = tmp_path_factory.mktemp("labs")
    with serving(root) as url:
        yield build_labs(root, f"{url}site/"), f"{url}site/"


@pytest.fixture
def visit(labs, page):
    """Call it with a page's name, and get that page's first lab once it shows its scene."""
    return lambda name, fragment="": Lab.open(page, f"{labs[1]}{name}.html{fragment}")
