"""A notebook as a tutorial, with no engine."""

import json

import pytest
from playwright.sync_api import expect

import replay
from support.notebooks import BALL, code, notebook, prose
from support.site_builds import block, build, new_site, texts

pytestmark = pytest.mark.slow

SAVED = [{"output_type": "stream", "name": "stdout", "text": "saved-in-/home/ann"}]
CELLS = [
    prose("---\ngroup: Basics\nenv: {API_TOKEN: hunter2-hunter2}\n---"),
    prose("# <center>Drop</center>\n\nBy $\\texttt{g_0} t^2$ to `{fact} end`.\n- one\n  - two"),
    code("!pip install -q nothing\nfrom google.colab import files\nimport os\nprint('Installed')"),
    code(BALL + "g = rec.param('g', 8.0, values=[2.0, 8.0])", SAVED, executionInfo={"user": "Ann"}),
    prose("# Runs\n\\begin{equation}\na\n- b\n\\end{equation}"),
    code("print('before')\nrec.fact('end', drop('earth', g), unit='m')"),
    code("drop('moon', 1.6);", replay={"height": 200}),
    code("print(os.getcwd(), os.environ['API_TOKEN'], object())\nfiles.download('x')"),
    code("""\
        from IPython.display import HTML, Math, display
        display(HTML("<b onclick='x()'>bold</b><script>x()</script><img src='//far/a.png'>"))
        print("<i>text</i>")
        Math("x^2")"""),
    code("1 / 0", tags=["raises-exception"]),
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {"tutorials/drop.ipynb": notebook(*CELLS, colab={"authorship": "Ann"})}
    files["docs/index.md"] = "# Home\n\n[Get it](tutorials/drop.ipynb)"
    return build(new_site(tmp_path_factory, files)).ok()


@pytest.fixture(scope="module")
def cells(built):
    return built.content("tutorials/drop/").select(".replay-cell")


def test_its_markdown_maths_and_facts_make_the_page(built):
    page = built.content("tutorials/drop/")
    assert texts(page.select(".replay-eyebrow, h1, h2")) == [
        *("Tutorial Basics", "Drop", "Runs", "Run it")
    ]
    assert texts(page.select(".replay-fact")) == ["0.5 m"]
    assert texts(page.select("ul ul")) == ["two"]
    assert len(page.select("replay-maths")) == 3
    assert "jupyter lab drop.ipynb" in page.select_one(".replay-command").get_text()


def test_each_cell_plays_only_what_it_simulated(built, cells):
    assert [len(cell.select("replay-player")) for cell in cells] == [0, 0, 1, 1, 0, 0, 0]
    players = [cell.select_one("replay-player") for cell in cells[2:4]]
    assert [player.get("height") for player in players] == [None, "200"]
    for player, label, ends in zip(players, ["earth", "moon"], [0.5, 1.3], strict=True):
        path = built.site.root / "site/tutorials/drop" / player["src"].partition("?")[0]
        (variant,) = replay.load(path).variants
        assert (variant.label, variant.poses[-1, 0, 2]) == (label, pytest.approx(ends, abs=1e-3))


def test_set_up_for_colab_is_skipped_and_its_imports_are_kept(cells):
    assert "Set-up for Colab: skipped" in cells[0].summary.get_text()
    assert not cells[0].select(".replay-cell-output")
    assert texts(cells[4].select(".replay-cell-note")) == ["Its calls to Colab were skipped."]


def test_output_stays_text(cells):
    assert texts(cells[2].select("samp")) == ["before", "0.5"]
    assert not cells[3].select("samp")
    assert cells[5].select_one(".replay-cell-html").decode_contents() == "<b>bold</b><img/>"
    assert texts(cells[5].select("samp")) == ["<i>text</i>"]
    assert texts(cells[6].select(".replay-cell-error")) == ["ZeroDivisionError: division by zero"]


def test_no_secret_path_or_saved_output_leaves_the_notebook(built, cells):
    assert texts(cells[4].select("samp")) == ["tutorials [hidden] <object object>"]
    root = built.site.root
    files = [p for top in ("site", "replays") for p in (root / top).rglob("*") if p.is_file()]
    for private in (b"hunter2", b"saved-in", b'"Ann"', bytes(root)):
        assert not [path for path in files if private in path.read_bytes()]
    download = json.loads(built.site.read("site/tutorials/drop.ipynb"))
    assert ["".join(cell["source"]) for cell in download["cells"]] == [
        cell["source"] for cell in CELLS[1:]
    ]


def test_it_plays_and_a_setting_reaches_the_facts_and_the_output(built, page):
    page.goto((built.site.root / "site/tutorials/drop/index.html").as_uri())
    player = page.locator("replay-player").first
    player.scroll_into_view_if_needed()
    expect(player).to_have_attribute("state", "ready")
    player.get_by_role("slider", name="g", exact=True).press("Home")
    expect(page.locator(".replay-fact")).to_contain_text("1.25")
    expect(page.locator(".replay-cell").nth(2).locator("samp")).to_have_text(["before", "1.25"])


def test_the_gallery_shows_its_first_player(built, cells):
    (card,) = built.content("tutorials/").select(".replay-card [src]")
    assert card["src"].endswith(cells[2].select_one("replay-player")["src"].rpartition("/")[2])


def test_only_code_makes_it_stale(built, tmp_path):
    site = built.site.clone(tmp_path)
    edited = [*CELLS[:2], prose("More."), code(""), *CELLS[2:]]
    edited[5] = code(f"# A comment.\n{CELLS[3]['source']}")
    saved = b"\xef\xbb\xbf" + notebook(*edited).replace(b"\n", b"\r\n")
    site.write("tutorials/drop.ipynb", saved)
    again = build(site).ok()
    assert again.ran == []
    assert len(again.content("tutorials/drop/").select("replay-player")) == 2

    site.write("tutorials/drop.ipynb", notebook(*CELLS[:5], code("x = 1"), *CELLS[5:]))
    stale = build(site, record="never")
    assert "tutorials/drop.ipynb changed" in stale.warnings[0]
    page = stale.content("tutorials/drop/")
    assert len(page.select(".replay-notice[data-state=stale]")) == 1
    players = [len(cell.select("replay-player")) for cell in page.select(".replay-cell")]
    assert players[:5] == [0, 0, 0, 1, 1]


def test_a_block_shows_the_players_and_follows_what_the_notebook_reads(site):
    reads = code("import gravity, os\ndrop('a', gravity.G * float(open('scale.txt').read()))")
    site.write("nb/a.ipynb", notebook(code(BALL), reads, code("os.getenv('MODE')")))
    site.write("nb/gravity.py", "G = 4")
    site.write("nb/scale.txt", "2")
    site.write("docs/index.md", block("notebook: nb/a.ipynb", "id: a", "caption: Down"))
    assert len(build(site).ok().content().select("figure replay-player")) == 1
    recording = replay.load(site.root / "replays/a.json")
    assert set(recording.sources) == {"nb/a.ipynb", "nb/gravity.py", "nb/scale.txt"}
    assert recording.lookups.variables == {"MODE": False}


def test_mistakes_name_the_cell_and_the_line(site):
    fails = [prose("Text"), code("def f():\n    return 1 / 0"), code("\n\nx = 1\nf()")]
    site.write("tutorials/fails.ipynb", notebook(*fails))
    site.write("tutorials/cut.ipynb", notebook(code("x"))[:-40])
    site.write("tutorials/julia.ipynb", notebook().replace(b'"python"', b'"julia"'))
    site.write("tutorials/maths.ipynb", notebook(code("1"), prose("A\n- b\n\n$\\frak{a$ b")))
    built = build(site)
    said = "\n".join(built.errors + built.warnings)
    assert "tutorials/fails.ipynb:cell 3:4 failed" in said
    assert 'File "tutorials/fails.ipynb:cell 2", line 2, in f' in said
    assert "IPython" not in said
    assert "this is no notebook that can be read: it is not valid JSON" in said
    assert "this notebook is in julia" in said
    assert "tutorials/maths.ipynb:cell 2:4: the formula" in said


def test_a_failed_download_costs_only_the_cells_that_need_it(site):
    cells = [code("size = 1"), code("!git clone ./nowhere x\nsize = open('x/size').read()")]
    site.write("tutorials/a.ipynb", notebook(*cells, code("print(size)"), code("print('on')")))
    built = build(site)
    assert "tutorials/a.ipynb:cell 2:1: its download failed" in built.warnings[0]
    page = built.content("tutorials/a/")
    states = [cell["data-state"] for cell in page.select(".replay-cell")]
    assert (states, texts(page.select("samp"))) == (["run", "offline", "blocked", "run"], ["on"])
