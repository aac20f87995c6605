"""No build and no command replaces or removes a replay that is someone else's."""

import json

import pytest

from support.site_builds import block, build, new_site
from support.sites import FALLING_BALL

pytestmark = pytest.mark.slow

HOOK = """\
def on_page_markdown(markdown, **_):
    return markdown.replace("BLOCK", "```replay\\nscript: scripts/ball.py\\nid: {}\\n```")
"""


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    files = {
        "scripts/ball.py": FALLING_BALL,
        "docs/index.md": block("script: scripts/ball.py", "id: walk"),
    }
    return build(new_site(tmp_path_factory, files)).ok().site


@pytest.fixture
def site(recorded, tmp_path):
    return recorded.clone(tmp_path / "project")


def stored(site):
    return {p.name: p.read_bytes() for p in (site.root / "replays").rglob("*") if p.is_file()}


@pytest.mark.parametrize("script", ["walk", "Walk"])
def test_a_finished_replay_is_not_recorded_over(site, script):
    site.write("docs/index.md", block("file: replays/walk.json"))
    site.write(f"tutorials/{script}.py", FALLING_BALL)
    before = stored(site)
    assert "docs/index.md:1: this shows replays/walk.json" in build(site).errors[-1]
    site.replay("record", "--force").fails_with("would be recorded in its place")
    assert stored(site) == before


def test_nor_is_one_that_only_an_excluded_page_shows(site):
    site.write("mkdocs.yml", site.read("mkdocs.yml") + "exclude_docs: old.md\n")
    site.write("docs/old.md", block("file: replays/walk.json"))
    assert "docs/old.md:1: this shows" in build(site, record="always").errors[-1]


@pytest.mark.parametrize("content", [None, '{"gains": [1, 2]}', "[1, 2]"])
def test_a_file_that_is_not_the_runs_own_recording_is_not_replaced(site, content):
    site.write("docs/index.md", "")
    site.write("tutorials/walk.py", FALLING_BALL)
    if content:
        site.write("replays/walk.json", content)
    before = stored(site)
    assert "Move or delete it" in build(site).errors[-1]
    assert stored(site) == before


def test_a_script_that_was_moved_replaces_its_recording(site):
    (site.root / "scripts").rename(site.root / "moved")
    site.write("docs/index.md", block("script: moved/ball.py", "id: walk"))
    assert build(site).ok().ran == ["moved/ball.py"]


def test_record_out_replaces_only_its_own_copies(site):
    for _ in range(2):
        site.replay("record", "--out", "out").ok()
    site.write("out/walk.json", "my notes")
    site.replay("record", "--out", "out").fails_with("out/walk.json is not a recording")
    assert site.read("out/walk.json") == "my notes"


def test_prune_keeps_what_unpublished_pages_need_and_what_no_build_made(site):
    site.write("mkdocs.yml", site.read("mkdocs.yml") + "exclude_docs: old.md\ndraft_docs: new.md\n")
    recording = site.read("replays/walk.json")
    for name in ("old", "new"):
        site.write(f"docs/{name}.md", block("script: scripts/ball.py", f"id: {name}"))
    for name in ("old", "new", "unused"):
        site.write(f"replays/{name}.json", recording)
    site.write("replays/by-hand.json", json.dumps(json.loads(recording) | {"run": None}))
    site.replay("prune").ok()
    assert stored(site).keys() == {"walk.json", "old.json", "new.json", "by-hand.json"}


@pytest.mark.parametrize(("config", "up"), [("other.yml", ""), ("web/mkdocs.yml", "../")])
def test_two_configurations_share_a_folder(site, config, up):
    folder = config.removesuffix("mkdocs.yml") if up else ""
    site.write("mkdocs.yml", site.read("mkdocs.yml") + "hooks: [one.py]\n")
    site.write("docs/made.md", "BLOCK")
    site.write("one.py", HOOK.format("one"))
    options = f"docs_dir: pages\nhooks: [two.py]\nplugins: [replay: {{replays: {up}replays}}]"
    site.write(config, f"site_name: Other\n{options}\n")
    site.write(f"{folder}two.py", HOOK.format("two"))
    site.write(f"{folder}scripts/ball.py", FALLING_BALL)
    site.write(f"{folder}pages/made.md", "BLOCK\n\n" + block("script: scripts/ball.py", "id: own"))
    build(site).ok()
    site.build("-f", config).ok()
    before = stored(site)
    assert {"walk.json", "one.json", "two.json", "own.json"} < before.keys()
    for name in ("mkdocs.yml", config):
        assert "Nothing to remove" in site.replay("prune", "-f", name).ok().output

    site.write(f"{folder}pages/index.md", block("script: scripts/ball.py", "id: walk", "fps: 5"))
    site.build("-f", config).fails_with("also belongs to a different run, at docs/index.md:1")
    assert stored(site) == before
