"""The project beside this file, which has every block in reStructuredText and in MyST."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from support.publishing import plays
from support.sphinx import PROJECT, SphinxSite
from support.teams import replay

pytestmark = [pytest.mark.slow, pytest.mark.engine]

BLOCKS, MYST, MODELS = "guide/blocks.html", "guide/myst.html", "guide/models.html"
NEVER = {"REPLAY_RECORD": "never"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return SphinxSite.copy_of(PROJECT, tmp_path_factory.mktemp("sphinx") / "project")


@pytest.fixture(scope="module")
def built(project):
    return project.build().ok()


@pytest.fixture
def clone(project, built, tmp_path):
    """What a fresh checkout holds: the recordings, and no cache or output."""
    return SphinxSite.copy_of(project.root, tmp_path / "clone", "out", ".cache")


def test_a_caption_is_parsed_by_the_page_with_its_roles_and_substitutions(built):
    for name, link in ((BLOCKS, "myst.html"), (MYST, "blocks.html")):
        caption = built.page(name).select_one("figcaption")
        assert caption.select_one(".replay-fact").text == "1.00\xa0m"  # ½ · 8 · 0.5²
        assert caption.select_one(".math").text == r"\(g t^2 / 2\)"
        assert caption.select_one("a.reference")["href"] == link
        assert built.page(name).select("script[src*=mathjax]")
    assert built.texts(BLOCKS, "figcaption em") == ["rubber"]
    assert built.texts(BLOCKS, ".replay-title") == ["A fall: half a second"]
    assert built.texts(BLOCKS, ".replay-claims li") == ["The ball stays above the floor"]


def test_a_fact_stands_in_a_heading_in_the_navigation_and_on_another_page(built):
    assert built.texts(BLOCKS, "h2 .replay-fact") == ["1.00 m"]
    assert "It fell 1.00 m" in built.texts(BLOCKS, ".toc-tree a")
    assert built.texts("index.html", ".replay-fact") == ["1.00 m"]
    assert built.texts(BLOCKS, "section > div.replay-fact td") == ["0.25", "2.0", "0.50", "4.0"]


def test_quiz_text_is_markup_but_one_line_is_never_a_list(built):
    assert built.texts(BLOCKS, ".replay-quiz-option") == [
        "1. The heavy one",
        "Neither: see the fall",
    ]
    assert built.texts(MYST, ".replay-quiz-option") == ["> 0", "Yes"]
    assert built.texts(MYST, "replay-quiz strong") == ["even"]
    page = built.page(BLOCKS)
    assert page.find(id=page.select_one(".replay-quiz-option a")["href"][1:])
    numeric = page.select_one("[data-kind=numeric]")
    assert (numeric["data-answer"], numeric["data-unit"]) == ("1.0", "m")
    assert not numeric.select("[data-replay-fact]")  # The answer is the default setting's.


def test_code_is_highlighted_by_sphinx_beside_its_output(built):
    assert built.texts(BLOCKS, ".replay-source .highlight-python .nf") == ["greet"]
    assert built.texts(BLOCKS, ".replay-source-bar span") == ["examples/hello.py", "Output"]
    assert built.texts(BLOCKS, ".replay-output samp") == ["two and two make 4"]
    assert "<joint" in built.texts(MODELS, ".replay-mjcf .hll")[0]
    assert built.texts(BLOCKS, ".replay-io dd em") == ["time"]


def test_a_docstrings_block_is_listed_for_the_commands(project, built):
    assert built.texts("api.html", "dd figcaption .replay-fact") == ["1.00 m"]
    checked = json.loads(replay(project.root, "check", "--json").stdout)
    assert checked["fresh"]
    assert "slow" in [each["name"] for each in checked["recordings"]]
    assert "Nothing to remove" in replay(project.root, "prune", "-f", "docs/conf.py").output


def test_a_page_loads_only_what_it_shows_and_hides_what_is_private(built):
    assert "assets/replay" not in str(built.page("quiet.html"))
    assert len(built.page(BLOCKS).select("script[src$='player.js']")) == 1
    files = [path for path in built.folder.rglob("*") if path.is_file()]
    assert [path for path in files if b"hunter2" in path.read_bytes()] == []
    assert "A fall: half a second" in (built.folder / "_sources/guide/blocks.rst.txt").read_text()
    index = (built.folder / "searchindex.js").read_text()
    assert "rubber" in index
    assert "zebede" not in index


@pytest.mark.parametrize(
    ("name", "title", "sections"),
    [
        ("01_slide", "A box that slides", ["Why"]),
        ("02_fast", "Twice as fast", ["What to look at"]),
        ("03_faster", "Thrice as fast", ["What to look at"]),
    ],
)
def test_a_script_is_a_page_with_text_in_either_language(built, name, title, sections):
    page = f"tutorials/{name}.html"
    order = built.page(page).select("article :is(h1, h2, replay-player)")
    found = [each.text.rstrip("¶") if each.name[0] == "h" else "player" for each in order]
    assert found == [title, "player", *sections, "Verified", "Run it", "Source"]
    assert built.texts(page, "article > section > p em")
    script = built.page(page).select_one("a[download]")["href"]
    assert (built.folder / "tutorials" / script).read_text().startswith('"""')


def test_the_gallery_and_its_pages_are_in_the_navigation(built):
    listed = built.texts("index.html", ".sidebar-tree a")
    assert listed[-4:] == ["Tutorials", "A box that slides", "Twice as fast", "Thrice as fast"]
    cards = built.page("tutorials/index.html").select(".replay-card")
    assert [card["href"] for card in cards] == ["01_slide.html", "02_fast.html", "03_faster.html"]
    assert built.texts("tutorials/index.html", ".replay-card-text")[0] == "It keeps its speed."
    assert built.texts("tutorials/02_fast.html", "h3") == ["A detail¶"]
    assert built.page("tutorials/03_faster.html").select("article a[href='02_fast.html']")
    model = built.page(MODELS).select_one(".replay-card")["href"]
    assert built.page(f"guide/{model}").select("replay-model")


def test_a_reader_plays_sweeps_and_answers(built, page, serve):
    plays(page, serve(built.folder.parent) + f"html/{BLOCKS}")
    expect(page.locator("replay-when .admonition")).to_be_visible()
    page.get_by_role("slider", name="Gravity").press("ArrowLeft")
    expect(page.locator("figcaption .replay-fact")).to_have_text("0.250\xa0m")
    expect(page.get_by_text("That is a gentle fall.")).to_be_visible()
    expect(page.locator("replay-when .admonition")).to_be_hidden()
    question = page.locator("[data-kind=numeric]")
    question.get_by_role("textbox").fill("1")
    question.get_by_role("button", name="Check").click()
    expect(question.locator(".replay-quiz-feedback")).to_contain_text("Correct")


def test_a_lab_runs_from_disk(built, page):
    page.goto((built.folder / MODELS).as_uri())
    page.wait_for_selector("replay-lab[state=ready]")
    expect(page.locator("figcaption em").first).to_have_text("arm")


@pytest.mark.parametrize(
    ("builder", "name"), [("dirhtml", "tutorials/index.html"), ("singlehtml", "index.html")]
)
def test_other_html_builders_link_to_what_is_there(project, built, builder, name):
    other = project.build(builder=builder).ok()
    page, folder = other.page(name), (other.folder / name).parent
    for tag in page.select("replay-player, script[src*=replay]"):
        assert (folder / tag["src"].partition("?")[0]).is_file()
    assert len(page.select("script[src$='player.js']")) == 1
    ids = [each["id"] for each in page.select("replay-player[id], replay-quiz")]
    assert len(ids) == len(set(ids))
    for link in (card["href"] for card in page.select(".replay-card")):
        assert (
            page.find(id=link[1:]) if link[0] == "#" else (folder / link / "index.html").is_file()
        )


@pytest.mark.parametrize("builder", ["text", "latex", "epub", "man", "texinfo"])
def test_a_builder_with_no_browser_gives_the_caption_facts_and_values(project, built, builder):
    other = project.build("-D", "version=1", "-D", "copyright=None", builder=builder).ok()
    if builder == "epub":
        text = (
            zipfile.ZipFile(next(other.folder.glob("*.epub"))).read("guide/blocks.xhtml").decode()
        )
    else:
        suffixes = (".txt", ".tex", ".1", ".texi")
        text = "".join(p.read_text() for p in other.folder.rglob("*") if p.suffix in suffixes)
    for words in ("ball falls", "1.00", "Greatest", "That is a long way", "two and two make 4"):
        assert words in text
    for words in ("gentle", "replay-player", "\ue000"):
        assert words not in text
    assert not (other.folder / "assets").exists()


def test_a_fresh_checkout_builds_in_parallel_with_nothing_run(clone, built):
    done = clone.python("-m", "sphinx", "-W", "-j", "2", "docs", "out", env=NEVER).ok()
    assert "Record" not in done.output
    for name in (BLOCKS, MYST, MODELS, "api.html", "tutorials/03_faster.html"):
        assert clone.read(f"out/{name}") == (built.folder / name).read_text()


def test_an_edit_renews_just_the_pages_that_show_it(clone):
    clone.build().ok()
    assert clone.build().ok().written == set()

    clone.edit("examples/hello.py", "2 + 2", "2 + 3")
    again = clone.build().ok()
    # Sphinx itself writes the pages whose toctrees list a changed one.
    assert (again.ran, again.written) == (["../examples/hello.py"], {"guide/blocks", "index"})
    assert again.texts(BLOCKS, ".replay-output samp") == ["two and two make 5"]

    clone.edit("docs/parts/output.rst", ":part: greet", ":title: Hello")
    again = clone.build().ok()
    assert (again.ran, again.written) == ([], {"guide/blocks", "index"})
    assert again.texts(BLOCKS, ".replay-source-bar")[0] == "Hello"

    clone.edit("examples/height.txt", "1.5", "2.5")
    stale = clone.build(env=NEVER)
    assert stale.code == 1
    assert stale.written == {"api", "guide/blocks", "guide/myst", "index"}
    assert stale.texts("index.html", ".replay-fact-age") == ["(out of date)"]
    assert clone.build(env=NEVER).fails_with("height.txt changed").written == set()

    clone.edit("examples/height.txt", "2.5", "1.5")
    clone.edit("docs/tutorials/02_fast.rst", "It covers", "It goes")
    (clone.root / "docs/tutorials/01_slide.py").unlink()
    again = clone.build().ok()
    assert again.ran == []
    assert again.texts("tutorials/02_fast.html", "figcaption") == ["It goes 2.0 m."]
    assert len(again.page("tutorials/index.html").select(".replay-card")) == 2
    assert again.texts("index.html", ".replay-fact-age") == []
