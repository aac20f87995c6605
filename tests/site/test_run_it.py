"""A tutorial's command and download, its title, and the pictures that its script saves."""

import html
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from mkdocs_replay.syntax.titles import plain
from replay.site.project.builder import load_plan
from support.site_builds import MEASURED, block, build, new_site, texts
from support.sites import FALLING_BALL

pytestmark = pytest.mark.slow

ODD = "it's <b> & $(echo no) *"
SWEPT = FALLING_BALL.replace("A falling ball", "Varying *m* and *k*: m*g*h < `a_b`").replace(
    "rec.save()",
    f"""\
import sys
from lib import gain
word = rec.param("word", "plain", values=["plain", {ODD!r}])
on = rec.param("on", False, values=[False, True])
print(repr((word, on, gain.GAIN, open("../../models/m.txt").read(), sys.argv[1:])))
rec.save()""",
)
OUTPUT = "\n```python file=scripts/loud.py output nosource\n```\n"
SAVER = FALLING_BALL + "for name in {}:\n    open(name, 'w').write('<svg/>')\n"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    top = tmp_path_factory.mktemp("repository")
    subprocess.run(["git", "init", "-q"], cwd=top, check=True)
    (top / "models").mkdir()
    (top / "models/m.txt").write_text("model")
    files = {
        "mkdocs.yml": "site_name: T\nplugins: [replay]\ntheme: material\n",
        "tutorials/swept.py": SWEPT,
        "tutorials/swept.md": "---\nargs: [--, a b]\nfps: 10\n---\n",
        "tutorials/lib/gain.py": "GAIN = 3\n",
        "tutorials/saver.py": SAVER.format(["a b.svg", "raw.svg", "near.svg", "ref.svg", "no.svg"]),
        "tutorials/saver.md": '![](<a b.svg>) <img src="../raw.svg"> <video poster=near.svg>\n'
        "</video>\n\n![][r]\n\n[r]: ref.svg\n\n```text\n![](no.svg)\n```\n",
        "scripts/loud.py": MEASURED + "print('g is', g)\n",
        "docs/played.md": block("script: scripts/loud.py") + OUTPUT,
        "docs/unplayed.md": OUTPUT,
        "scripts/saver.py": SAVER.format(["../docs/plot.svg"]),
        "docs/index.md": block("script: scripts/saver.py", "id: own") + "\n![](plot.svg)\n",
    }
    return build(new_site(tmp_path_factory, files).clone(top / "web")).ok()


def test_the_download_runs_elsewhere_at_each_setting_by_the_command_shown(built, tmp_path):
    page = built.content("tutorials/swept/")
    link = page.select_one(".replay-source-bar a")
    assert link["download"] == "swept.zip"
    with zipfile.ZipFile(built.site.root / "site/tutorials/swept" / link["href"]) as archive:
        archive.extractall(tmp_path)
    code = page.select_one(".replay-code code")
    assert code["data-run"] == "swept"
    commands = [code.get_text(), *map(html.unescape, json.loads(code["data-settings"]))]
    assert "<b>" not in code["data-settings"]
    stored = json.loads(built.site.read("replays/swept.json"))
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"}
    for command, setting in zip(commands, [stored, *stored["settings"]], strict=True):
        printed = subprocess.check_output(["sh", "-ec", command], cwd=tmp_path, env=env, text=True)
        expected = (*setting["values"].values(), 3, "model", ["--", "a b"])
        assert printed.splitlines()[0] == repr(expected)


def test_output_follows_a_sweep_only_where_the_page_plays_it(built):
    output = built.content("played/").select_one(".replay-output")
    assert "g is 8.0" in output.get_text()
    assert "g is 2.0" in json.loads(output["data-settings"])[0]
    assert "g is 2.0" not in built.site.read("site/unplayed/index.html")


def test_the_page_says_which_keys_the_command_cannot_repeat(built):
    (note,) = texts(built.content("tutorials/swept/").select(".replay-command-note"))
    assert "was made with fps: 10." in note


def test_a_title_keeps_its_emphasis_in_the_heading_and_is_plain_elsewhere(built):
    page = built.page("tutorials/swept/")
    assert texts(page.select("h1 em, h1 code")) == ["m", "k", "a_b"]
    assert texts(page.select("h1")) == ["Varying m and k: m*g*h < a_b"]
    assert page.title.get_text().startswith("Varying m and k: m*g*h < a_b")


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("Varying *m* and *k*", "Varying m and k"),
        ("`x` or `y`, **a** or ***b***", "x or y, a or b"),
        ("_m_ and joint_q_start", "m and joint_q_start"),
        ("2 * 3 * 4 and x**2 + y**2", "2 * 3 * 4 and x**2 + y**2"),
        (r"\*star\* `*args` &amp; <T>", "*star* *args & <T>"),
        (r"$a_1 *b* \{c\}$ in C#", r"$a_1 *b* \{c\}$ in C#"),
        ("1. A [*link*](http://a/b_(c)) ![x](y) {#id}", "1. A link x"),
    ],
)
def test_a_line_of_markdown_as_plain_text(markdown, words):
    assert plain(markdown) == words


def test_pictures_that_scripts_save_are_in_the_first_build(built):
    site = built.site.root / "site"
    assert {p.relative_to(site).as_posix() for p in site.rglob("*.svg")} == {
        "plot.svg",
        *(f"tutorials/{name}.svg" for name in ("a b", "raw", "saver/near", "ref")),
    }


def test_a_job_knows_the_files_that_any_page_shows(built):
    shown = load_plan(built.site.root / "mkdocs.yml").jobs["saver"].shown_files
    assert {f"tutorials/{name}.svg" for name in ("a b", "raw", "near", "ref")} < shown
    assert "docs/plot.svg" in shown
    assert not {"tutorials/no.svg", "tutorials/saver.py"} & shown


def test_a_dirty_build_renews_a_fact_however_it_came_into_a_page(tmp_path_factory):
    files = {
        "mkdocs.yml": "site_name: T\nplugins: [replay]\nhooks: [hook.py]\nmarkdown_extensions:\n"
        "- pymdownx.snippets: {base_path: [!relative $config_dir]}\n",
        "hook.py": "def on_page_markdown(markdown, **_):\n"
        "    return markdown.replace('DROP', '`{fact} balls.drop`')\n",
        "tutorials/balls.py": MEASURED,
        "outer.txt": '--8<-- "inner.txt"\n',
        "inner.txt": "It falls `{fact} balls.drop`.\n",
        "docs/index.md": '--8<-- "outer.txt"\n',
        "docs/hooked.md": "It falls DROP.\n",
    }
    site = build(new_site(tmp_path_factory, files)).ok().site
    site.write("tutorials/balls.py", MEASURED.replace("8.0", "4.0"))
    again = build(site, strict=False, dirty=True).ok()
    for address in ("", "hooked/"):
        assert texts(again.content(address).select(".replay-fact")) == ["0.500 m"]
