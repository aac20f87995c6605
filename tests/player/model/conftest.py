import shutil

import pytest

from support.browser import serving, watch
from support.model import PROJECT, Inspector, Viewer
from support.site_builds import build
from support.sites import REPOSITORY, Site


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    """The built site, and its URL, which has a subpath."""
    site = Site(tmp_path_factory.mktemp("models"))
    shutil.copytree(PROJECT, site.root, dirs_exist_ok=True)
    shutil.copy(REPOSITORY / "examples/models/traps.xml", site.root / "models")
    with serving(site.root) as url:
        yield build(site).ok(), f"{url}site/"


@pytest.fixture(scope="module")
def lasting_page(browser):
    """One page for a module's tests, since each start of the engine costs a second."""
    page = browser.new_context(viewport={"width": 700, "height": 900}).new_page()
    problems = watch(page)
    yield page
    page.context.close()
    assert problems == []


@pytest.fixture(scope="module")
def robot(models, lasting_page):
    return Inspector.open(lasting_page, f"{models[1]}robot.html").compiled()


@pytest.fixture(scope="module")
def viewer(models, lasting_page):
    lasting_page.on("dialog", lambda dialog: dialog.accept())
    lasting_page.goto(f"{models[1]}viewer.html")
    return Viewer(lasting_page).ready("empty")
