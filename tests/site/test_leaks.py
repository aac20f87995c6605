"""A site that is full of canaries, and every byte of what is built from it."""

import getpass
import gzip
import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from replay import load
from replay.export.page import standalone_page
from replay.format import read_whole
from replay.run.output import tidy
from support.site_builds import MEASURED, block, build, new_site
from support.sites import FALLING_BALL

pytestmark = pytest.mark.slow

CONFIG = """\
site_name: T
plugins: [search, replay]
draft_docs: |
  /drafts/
  /tutorials/*_draft.md
exclude_docs: |
  /tutorials/*_excluded.md
  *.raw
"""
PRIVATE = {
    ".env": "TOKEN=canary-1",
    "tutorials/.canary/notes.txt": "canary-2",
    "tutorials/ignored-canary.txt": "canary-3",
    "tutorials/canary.pem": "canary-4",
    "tutorials/canary-deploy": "-----BEGIN OPENSSH PRIVATE KEY-----\ncanary-5",
    "tutorials/canary_credentials.json": "canary-6",
    "tutorials/canary.json": '{"api_key": "canary-of-a-service"}',
    "tutorials/canary.raw": "canary-7",
}
READER = f"""\
from pathlib import Path
import helper
for name in {[f"../{name}"[::-1] for name in PRIVATE]} + ["txt.knil"]:
    if Path(name[::-1]).exists():
        Path(name[::-1]).read_text()
assert Path("../data/gains.txt").read_text() == helper.GAIN
print("can" + "ary-printed")
"""
TEXT = """\
---
# canary-comment
env: {HF_TOKEN: canary-token}
inputs: ["ROOT/lists/*.txt", ROOT/lists/canary-listed.txt]
group: "Kept # as text"  # canary-comment
---
<!-- ![](old.svg) --> `![](old.svg)`

!!! note

    ```replay
    script: scripts/ball.py  # canary-comment
    env:
      API: canary-token
    ```
"""
MODEL = '<mujoco model="canary"><worldbody><geom size="1"/></worldbody></mujoco>'
PRINTER = """\
import os, sys, tempfile
print(__file__, os.path.dirname(os.path.dirname(os.getcwd())), sys.executable, sys.path, sep="\\n")
print(tempfile.gettempdir(), os.path.expanduser("~/data"), "file://" + os.getcwd())
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    hidden = FALLING_BALL.replace("drop", "canary")
    files = PRIVATE | {
        "mkdocs.yml": CONFIG + "markdown_extensions: [admonition]\n",
        ".gitignore": "ignored-*\n",
        "data/gains.txt": "3",
        "lists/canary-listed.txt": "canary-8",
        "tutorials/helper.py": 'GAIN = "3"\n',
        "tutorials/1_shown.py": MEASURED + READER,
        "tutorials/old.svg": "canary-9",
        "tutorials/2_draft.py": hidden,
        "tutorials/2_draft.md": '![](a.svg) <img src="../b.svg">',
        "tutorials/3_excluded.py": hidden,
        "tutorials/3_excluded.md": "![](a.svg)",
        "tutorials/a.svg": "canary-10",
        "tutorials/b.svg": "canary-11",
        "models/canary.xml": MODEL,
        "docs/drafts/index.md": "```catalog\nfiles: models/*.xml\ndownloads: false\n```\n",
        "docs/zoo.md": "```catalog\nof: drafts/index.md\n```\n",
        "scripts/ball.py": FALLING_BALL,
        "scripts/printer.py": PRINTER,
        "docs/index.md": "```python file=scripts/printer.py output\n```\n",
    }
    site = new_site(tmp_path_factory, files)
    site.write("tutorials/1_shown.md", TEXT.replace("ROOT", str(site.root)))
    (site.root / "tutorials/link.txt").symlink_to("../.env")
    # A catalogue whose pages no pattern matches, and a finished replay with all in its header.
    site.write("mkdocs.yml", site.read("mkdocs.yml").replace("/drafts/", "/drafts/index.md"))
    site.replay("record", "1_shown").ok()
    finished = json.loads(site.read("replays/1_shown.json")) | {"output": "canary-12"}
    site.write("replays/finished.json", json.dumps(finished))
    site.write("docs/finished.md", block("file: replays/finished.json"))
    return build(site).ok()


def contents(name, data):
    yield name, name.encode() + b"\n" + (gzip.decompress(data) if name.endswith(".gz") else data)
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for inner in archive.namelist():
                yield from contents(f"{name}/{inner}", archive.read(inner))


def published(site):
    folder = site.root / "site"
    files = (path for path in folder.rglob("*") if path.is_file())
    return dict(
        pair for p in files for pair in contents(p.relative_to(folder).as_posix(), p.read_bytes())
    )


def test_no_byte_of_the_site_is_private(built):
    root = built.site.root
    assert "canary" in built.site.read("replays/1_shown.json")
    words = ["canary", "_draft", "_excluded", "drafts/", str(root.parent), sys.prefix]
    words.append(f"{Path.home()}/")
    files = published(built.site)
    assert [(n, word) for n, data in files.items() for word in words if word.encode() in data] == []


def test_no_recording_holds_a_path_of_this_machine(built):
    for path in (built.site.root / "replays").glob("*.json"):
        assert str(built.site.root.parent) not in path.read_text()


def test_the_sites_replays_hold_no_more_than_a_player_needs_and_are_whole(built):
    runs = built.site.root / "site/assets/replay/runs"
    for path in runs.rglob("*.json*"):
        for field in ("run", "lookups", "outputs", "output", "packages", "figures"):
            assert f'"{field}":' not in path.read_text().replace("\\", "")
    for path in runs.glob("*.json"):
        assert not load(path).sources
    assert load(runs / "1_shown.json", {"g": 2.0}).facts["drop"].value == pytest.approx(0.25)


def test_a_page_that_stands_alone_holds_no_more(built):
    page = standalone_page("t", [read_whole(built.site.root / "replays/1_shown.json")])
    assert "Distance fallen" in page
    assert "canary" not in page


def test_the_download_has_the_public_files_and_the_page_counts_the_others(built):
    zipped = [name.partition(".zip/")[2] for name in published(built.site) if ".zip/" in name]
    assert zipped == ["data/gains.txt", "tutorials/1_shown.py", "tutorials/helper.py"]
    note = built.content("tutorials/1_shown/").select_one(".replay-command-note").get_text()
    assert "files that this site does not publish" in note
    assert "HF_TOKEN set in its environment" in note


def test_the_page_text_keeps_all_else(built):
    text = built.site.read("site/assets/replay/texts/1_shown.md.txt")
    assert '---\ngroup: "Kept # as text"\n---\n' in text
    assert "    ```replay\n    script: scripts/ball.py\n    ```\n" in text


def test_git_decides_what_is_ignored_in_a_repository(built, tmp_path):
    site = built.site.clone(tmp_path / "clone")
    subprocess.run(["git", "init", "-q"], cwd=site.root, check=True)
    site.write(".git/info/exclude", "gains.txt\n")
    site.write("tutorials/1_shown.md", "")
    build(site, strict=False, record="never").ok()
    names = [name for name in published(site) if ".zip/" in name]
    assert [name.rpartition("/")[2] for name in names if "link" not in name] == [
        "1_shown.py",
        "helper.py",
    ]


def test_serve_shows_the_drafts_and_not_what_is_excluded(built, tmp_path):
    from mkdocs.commands.build import build as build_site
    from mkdocs.config import load_config

    config = load_config(str(built.site.root / "mkdocs.yml"), site_dir=str(tmp_path))
    config.plugins.on_startup(command="serve", dirty=False)
    try:
        build_site(config, serve_url="http://127.0.0.1:8000/")
    finally:
        config.plugins.on_shutdown()
    for name in ("2_draft/index.html", "2_draft.py", "a.svg", "b.svg"):
        assert (tmp_path / "tutorials" / name).is_file()
    assert (tmp_path / "drafts/models/canary/index.html").is_file()
    assert "models/canary/" in (tmp_path / "drafts/index.html").read_text()
    assert not list(tmp_path.rglob("*excluded*"))


def test_zensical_publishes_no_more(built, tmp_path):
    site = built.site.clone(tmp_path / "clone")
    site.write("tutorials/1_shown.md", TEXT.replace("ROOT", str(site.root)))
    site.replay("stage").ok()
    site.python("-m", "zensical", "build", "-f", "zensical.yml").ok()
    files = published(site)
    assert "tutorials/1_shown/index.html" in files
    words = (b"canary", b"2_draft", b"3_excluded")
    assert [(name, word) for name, data in files.items() for word in words if word in data] == []


def test_tutorials_and_replays_in_the_docs_folder_are_not_copied_whole(tmp_path_factory):
    options = "replay: {tutorials: docs/tutorials, replays: docs/replays}"
    files = {
        "mkdocs.yml": CONFIG.replace("[search, replay]", f"[{{{options}}}]"),
        "docs/tutorials/1_shown.py": FALLING_BALL,
        "docs/tutorials/1_shown.md": "![](both.svg)",
        "docs/tutorials/2_draft.py": FALLING_BALL,
        "docs/tutorials/2_draft.md": "![](both.svg) ![](own.svg)",
        "docs/tutorials/both.svg": "<svg/>",
        "docs/tutorials/own.svg": "<svg/>",
    }
    names = published(build(new_site(tmp_path_factory, files)).ok().site)
    assert sorted(name for name in names if name.startswith(("tutorials/", "replays/"))) == [
        "tutorials/1_shown.py",
        "tutorials/1_shown/index.html",
        "tutorials/both.svg",
        "tutorials/index.html",
    ]


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        ("/srv/team/site/a.py /srv/team/site.", "a.py .."),
        ("/srv/team/other/b '/srv/team'", "../other/b '..'"),
        ("/srv/team/site2/c", "../site2/c"),
        ("/home/ada/x file:///home/ada/y", "~/x file://~/y"),
        (f"{tempfile.gettempdir()}/run-of-ada/f", "<temp>/run-of-<user>/f"),
        (f"{sys.prefix}/bin/python", "<python>/bin/python"),
        ("/usr/share/ada/f /World/ada/arm ada", "/usr/share/<user>/f /World/ada/arm ada"),
        ("QUJD+/srv/team/site/QUJD 3 m/s", "QUJD+/srv/team/site/QUJD 3 m/s"),
    ],
)
def test_printed_paths_say_nothing_of_the_machine(printed, shown, monkeypatch):
    monkeypatch.setitem(os.environ, "HOME", "/home/ada")
    monkeypatch.setattr(getpass, "getuser", lambda: "ada")
    assert tidy(printed, Path("/srv/team/site")) == shown


@pytest.mark.parametrize("ending", ["", "raise ValueError(told)"])
def test_a_secret_that_a_script_prints_or_raises_is_hidden(tmp_path_factory, monkeypatch, ending):
    monkeypatch.setenv("WANDB_API_KEY", "canary-of-a-service")
    monkeypatch.setenv("no_proxy", "localhost")
    told = "import os\ntold = os.environ['WANDB_API_KEY'] + ' at localhost'\nprint(told)\n"
    page = "```python file=told.py output\n```\n"
    site = new_site(tmp_path_factory, {"told.py": told + ending, "docs/index.md": page})
    said = site.replay("record").output
    stored = "".join(path.read_text() for path in site.root.glob("replays/*.json"))
    assert "[hidden] at localhost" in (said if ending else stored)
    assert "canary" not in said + stored
