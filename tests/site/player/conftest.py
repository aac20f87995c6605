import shutil
from pathlib import Path

import pytest

from support.site_builds import build
from support.sites import Site


@pytest.fixture(scope="session")
def theory(tmp_path_factory):
    """The project beside this file, built. Its throws follow closed forms."""
    site = Site(tmp_path_factory.mktemp("theory"))
    shutil.copytree(Path(__file__).with_name("project"), site.root, dirs_exist_ok=True)
    return build(site).ok()
