import signal
from contextlib import ExitStack

import pytest
from hypothesis import settings

from replay.record import session
from support.browser import TIMEOUT_MS, launch, serving, watch
from support.sites import Site

pytest_plugins = ["support.fixtures"]

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the servers that tests stop with it.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
    # Started last, the longest file would leave the other cores idle.
    items.sort(key=lambda item: item.path.name != "test_our_site.py")


@pytest.fixture(autouse=True)
def _fresh_session(monkeypatch):
    """A `Recorder` made in a test sees neither pytest's arguments nor an earlier test's run."""
    monkeypatch.setattr(session, "active", None)
    monkeypatch.setattr("sys.argv", ["script.py"])


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "project")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def serve():
    """Call it with a folder, and get that folder's URL."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(serving(folder))


@pytest.fixture
def new_page(browser, serve):
    """Call it with Playwright's context options, and get a page.

    The test fails if the page logs an error or asks another host for anything. A test that
    expects that empties `page.problems`. Asking for `serve` makes the servers outlast the pages.
    """
    pages = []

    def make(**options):
        page = browser.new_context(
            **{"viewport": {"width": 900, "height": 700}} | options
        ).new_page()
        page.problems = watch(page)
        pages.append(page)
        return page

    yield make
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []


@pytest.fixture
def page(new_page):
    return new_page()
