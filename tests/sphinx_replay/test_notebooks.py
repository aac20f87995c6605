"""Notebooks in Sphinx: as our own tutorials, and as pages of nbsphinx and myst-nb."""

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from support.notebooks import BALL, code, notebook, prose, saved_player
from support.site_builds import new_site, texts

pytestmark = pytest.mark.slow

TEXT = """\
# Drop

It ends at `{fact} end`, by $g t^2 / 2$. See [the next](next.ipynb).
1. *one*
   - two

# Runs
#### Deep
> [!NOTE]
> Mind the floor.

| a | b |
|---|---|
| 1 | `x` |

$$ a = b $$

```quiz
questions:
- q: Does it **fall**?
  options: [Surely, Never]
  answer: 0
```
"""
SAVED = [{"output_type": "stream", "name": "stdout", "text": "saved-secret"}]


def sphinx(site, *extensions, builder="html", more=""):
    listed = ["sphinx_replay", *extensions]
    site.write("conf.py", f"extensions = {listed}\nexclude_patterns = ['_build', 'docs']\n{more}")
    return site.python(
        "-m", "sphinx", "-Wq", "-b", builder, "-d", "_build/trees", ".", f"_build/{builder}"
    )


def html_of(site, name):
    return BeautifulSoup(site.read(f"_build/html/{name}.html"), "html.parser").select_one(".body")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    cells = [prose(TEXT), code("!pip install x"), code(BALL, SAVED)]
    cells += [code("rec.fact('end', drop('earth', 8), unit='m')"), code("drop('moon', 1.6);")]
    files = {"tutorials/drop.ipynb": notebook(*cells), "index.rst": "Home\n====\n"}
    site = new_site(tmp_path_factory, files | {"tutorials/next.ipynb": notebook(prose("# Next"))})
    (site.root / "mkdocs.yml").unlink()
    sphinx(site).ok()
    return site


def test_a_notebook_is_a_page_of_sphinxs_own_nodes_with_no_myst(built):
    page = html_of(built, "tutorials/drop")
    headings = [(each.name, each.contents[0]) for each in page.select("h1, h2, h3")]
    assert headings == [("h1", "Drop"), ("h2", "Runs"), ("h3", "Deep"), ("h2", "Run it")]
    assert texts(page.select(".replay-fact")) == ["0.5 m"]
    assert texts(page.select(".math")) == [r"\(g t^2 / 2\)", r"\[a = b\]"]
    assert texts(page.select("ol ul, .note p:last-child, td code")) == [
        "two",
        "Mind the floor.",
        "x",
    ]
    assert "fall" in texts(page.select("replay-quiz strong"))
    assert page.find("a", string="the next")["href"] == "next.html"
    assert "Set-up for Colab" in page.select_one(".replay-cell summary").get_text()
    assert [len(cell.select("replay-player")) for cell in page.select(".replay-cell")] == [
        0,
        0,
        1,
        1,
    ]
    files = (path for path in (built.root / "_build/html").rglob("*") if path.is_file())
    assert not [path for path in files if b"saved-secret" in path.read_bytes()]
    assert "earth" in built.read("_build/html/tutorials/drop.ipynb")


def test_it_is_written_as_text_too(built):
    sphinx(built, builder="text").ok()
    text = built.read("_build/text/tutorials/drop.txt")
    assert all(
        words in text for words in ("It ends at 0.5", "drop('moon', 1.6)", "Mind the floor.")
    )


def test_an_edit_renews_the_page_and_a_mistake_is_a_warning_at_its_cell(built, tmp_path):
    site = built.clone(tmp_path)
    (site.root / "mkdocs.yml").unlink()
    site.write(
        "tutorials/drop.ipynb",
        built.read("tutorials/drop.ipynb").replace("fact} end", "fact} edn").encode(),
    )
    sphinx(site).fails_with("tutorials/drop.ipynb:cell 1:3: WARNING:", '"edn"')


@pytest.mark.parametrize("extension", ["nbsphinx", "myst_nb"])
def test_saved_recordings_play_with_one_player(site, page, extension):
    (site.root / "mkdocs.yml").unlink()
    # nbsphinx needs pandoc for Markdown, so the title is reStructuredText there.
    raw = {
        "cell_type": "raw",
        "source": "A\n=\n",
        "metadata": {"raw_mimetype": "text/restructuredtext"},
    }
    title = raw if extension == "nbsphinx" else prose("# A")
    site.write("tutorials/a.ipynb", notebook(title, *[code("rec", [saved_player()])] * 2))
    site.write("index.rst", "Home\n====\n\n.. toctree::\n\n   tutorials/a\n")
    local = "nbsphinx_requirejs_path = ''\nnbsphinx_assume_equations = False\n"
    sphinx(site, extension, more=f"nb_execution_mode = 'off'\n{local}").ok()
    content = html_of(site, "tutorials/a")
    assert [script["src"].rpartition("/")[2][:9] for script in content.select("script")] == [
        "player.js"
    ]
    assert not content.select("iframe")
    page.goto((site.root / "_build/html/tutorials/a.html").as_uri())
    expect(page.locator("replay-player")).to_have_count(2)
    for player in page.locator("replay-player").all():
        player.scroll_into_view_if_needed()
        expect(player).to_have_attribute("state", "ready")
