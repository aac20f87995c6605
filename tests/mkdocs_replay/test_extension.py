"""The Markdown extension with no plugin, as other site builders run it."""

import markdown
import pytest
from bs4 import BeautifulSoup

from replay import ReplayError
from support.site_builds import MEASURED, block, texts


def convert(site, text):
    options = {"config_file": str(site.root / "mkdocs.yml"), "output": "out", "root": "/docs/"}
    name = "mkdocs_replay.extension"
    html = markdown.markdown(text, extensions=[name], extension_configs={name: options})
    return BeautifulSoup(html, "html.parser")


def test_it_records_renders_and_publishes_by_itself(site):
    site.write("balls.py", MEASURED)
    page = convert(site, block("script: balls.py") + "\nIt falls `{fact} drop`.")
    assert texts(page.select("figure + p")) == ["It falls 1.00 m."]
    for url in (page.select_one("replay-player")["src"], page.select_one("script")["src"]):
        assert (site.root / "out" / url.removeprefix("/docs/").partition("?")[0]).is_file()


def test_a_mistake_is_raised_and_not_swallowed(site):
    with pytest.raises(ReplayError, match=r'<page>:4: there is no file "absent\.py"'):
        convert(site, "Text\n\n" + block("script: absent.py"))
