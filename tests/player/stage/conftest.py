import pytest

from support.browser import watch
from support.stage import StagePage


@pytest.fixture(scope="session")
def _shared_view(browser):
    """One page for all, so that the shaders compile once."""
    context = browser.new_context(viewport={"width": 900, "height": 700})
    page = context.new_page()
    yield StagePage(page), watch(page)
    context.close()


@pytest.fixture
def view(_shared_view):
    view, problems = _shared_view
    problems.clear()
    view.page.mouse.move(899, 699)
    view.js("() => { window.events = undefined; scrollTo(0, 0); }")
    yield view
    assert problems == []
