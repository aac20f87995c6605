"""`replay init` and `replay new`. The install test runs `init` from a built wheel."""

import codecs
import stat

import pytest

from mkdocs_replay.host.config import entries, read_config
from support.site_builds import build, texts
from support.sites import FALLING_BALL, Site
from support.teams import Team, replay

pytestmark = pytest.mark.slow

KEPT = "# Ours\nsite_name: Test  # for now\n"
ADDED = {
    "no plugins": ("", "plugins:\n  - search\n  - replay\n"),
    "a list": (
        "plugins:\n  - tags  # why\n  # - social\n\n# Pages\nnav: [index.md]\n",
        "plugins:\n  - tags  # why\n  - replay\n  # - social\n\n# Pages\nnav: [index.md]\n",
    ),
    "options, and no last line end": (
        "plugins:\n- search:\n    lang: en",
        "plugins:\n- search:\n    lang: en\n- replay\n",
    ),
    "one line": ("plugins: [search]  # few\n", "plugins: [search, replay] # few\n"),
    "an empty list": ("plugins: []\n", "plugins:\n  - replay\n"),
    "no value": ("plugins:  # later\n", "plugins:  # later\n  - search\n  - replay\n"),
    "a mapping": ("plugins:\n    search: {}\n", "plugins:\n    search: {}\n    replay: {}\n"),
    "tags": (
        "plugins:\n  - tags:\n      enabled: !ENV [CI, false]\nx: !!python/name:absent.name\n",
        "plugins:\n  - tags:\n      enabled: !ENV [CI, false]\n  - replay\n"
        "x: !!python/name:absent.name\n",
    ),
    "an inherited list": ("INHERIT: a.yml\n", "INHERIT: a.yml\nplugins:\n  - tags\n  - replay\n"),
    "an inherited mapping": ("INHERIT: b.yml\n", "INHERIT: b.yml\nplugins:\n  replay: {}\n"),
}


@pytest.fixture
def site(tmp_path):
    return Team(tmp_path / "project")


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_a_new_site_and_each_template_pass_strict_at_once(tmp_path):
    site = Site(tmp_path / "my physics")
    for name in ("mkdocs.yml", "docs/index.md"):
        (site.root / name).unlink()
    assert "cd 'my physics'" in replay(tmp_path, "init", "my physics").output
    for engine in ("newton", "warp", "numpy"):
        replay(site.root / "docs", "new", f"with_{engine}", "--engine", engine)
    built = build(site).ok()

    def facts(name):
        return texts(built.content(f"tutorials/{name}/").select(".replay-fact"))

    # By hand: 2π√(L/g) is 1.42 s, and 18% more from 90°; √(2h/g) is 0.452 s and 1.11 s.
    assert facts("01_first_tutorial") == ["1.43 s", "1.68 s"]
    assert facts("with_newton") == ["0.46 s", "1.1 s"]
    assert facts("with_warp") == ["0.40 m"]
    assert facts("with_numpy") == ["0.45 s", "0.64 m"]
    assert built.page().title.string == "My physics"
    assert built.content().select("replay-player")


@pytest.mark.parametrize("case", ADDED)
def test_the_plugin_is_added_and_all_else_stays(site, case):
    before, after = ADDED[case]
    site.write("a.yml", "plugins:\n  - tags\n")
    site.write("b.yml", "plugins:\n  tags: {}\n")
    site.write("mkdocs.yml", KEPT + before)
    site.call("init")
    assert site.read("mkdocs.yml") == KEPT + after
    assert "replay" in entries(read_config(site.root / "mkdocs.yml"), "plugins")
    once = contents(site.root)
    assert "has the plugin already" in site.call("init").output
    assert contents(site.root) == once


def test_a_file_from_windows_keeps_its_mark_line_ends_and_mode(site):
    mark, encoding = codecs.BOM_UTF8, "utf-8"
    text = "site_name: Übung\r\nplugins:\r\n  - search\r\n"
    path = site.write("mkdocs.yml", mark + text.encode(encoding))
    path.chmod(0o640)
    ignore = site.write(".gitignore", b"*.pyc\r\nsite")
    site.call("init")
    assert path.read_bytes() == mark + f"{text}  - replay\r\n".encode(encoding)
    assert stat.S_IMODE(path.stat().st_mode) == 0o640
    assert ignore.read_bytes() == b"*.pyc\r\nsite\r\n/.cache/\r\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [("plugins: [search\n", "line 4"), ("plugins: !ENV PLUGINS\n", "mkdocs.yml:3:")],
)
def test_a_file_that_cannot_be_added_to_is_left_as_it_was(site, text, words):
    site.write("mkdocs.yml", KEPT + text)
    before = contents(site.root)
    assert words in site.call("init", code=1).output
    assert contents(site.root) == before


def test_a_site_is_made_around_the_pages_and_scripts_that_are_there(site):
    (site.root / "mkdocs.yml").unlink()
    site.write("tutorials/mine.py", FALLING_BALL)
    before = contents(site.root)
    assert "the next build runs the scripts in tutorials/" in site.call("init").output
    after = contents(site.root)
    assert before.items() <= after.items()
    assert {path.name for path in after.keys() - before} == {"mkdocs.yml", ".gitignore"}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Ball", "tutorials/ball.py is there already"),
        ("../up", "cannot name a tutorial"),
        ("_hidden", "cannot name a tutorial"),
        ("index", "another page has the address"),
        ("newton", "would hide the module newton"),
        ("random", "would hide the module random"),
    ],
)
def test_a_name_that_would_do_harm_is_refused(site, name, words):
    site.write("tutorials/ball.py", FALLING_BALL)
    before = contents(site.root)
    assert words in site.call("new", name, code=1).output
    assert contents(site.root) == before


def test_a_tutorial_goes_where_the_site_keeps_them(site):
    site.write("mkdocs.yml", "site_name: Test\nplugins:\n  - replay: {tutorials: demos}\n")
    (site.root / "demos").mkdir()
    site.call("new", "demos/07_big_swing.py")
    assert site.read("demos/07_big_swing.py").startswith('"""Big swing\n')
    assert (site.root / "demos/07_big_swing.md").is_file()
