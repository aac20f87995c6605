import base64
import json
import struct
from textwrap import indent

import pytest

import replay
from replay.site.project.sharing import sound_plan
from support.site_builds import block, build, new_site, texts
from support.sites import FALLING_BALL

pytestmark = pytest.mark.slow

BLOCK = block("script: examples/ball.py")
QUOTED = block("script: examples/absent.py")
NESTED = f"""\
# Nested

1. first

{indent(BLOCK, "    ")}
2. second

!!! note

{indent(BLOCK, "    ")}
=== "Tab"

{indent(BLOCK, "    ")}
> Quoted:
{indent(BLOCK, "> ")}
Shown:

````markdown
{QUOTED}````

And indented:

{indent(QUOTED, "    ")}
<!--
{QUOTED}-->
"""
CLASSIC = {
    "script": "old.py",
    "script_sha256": "0" * 64,
    "newton_commit": None,
    "newton_version": "1.9.0",
    "warp_version": "1.20.1",
    "gpu": "cpu",
    "fps": 10,
    "variants": [
        {
            "label": "old",
            "bodies": 1,
            "frames": 2,
            "poses": base64.b64encode(struct.pack("<14f", *[0, 0, 1, 0, 0, 0, 1] * 2)).decode(),
            "shapes": [{"b": 0, "x": [0, 0, 0, 0, 0, 0, 1], "t": 3, "s": [0.1, 0, 0]}],
            "metric": [{"z": 1}, {"z": None}],
        }
    ],
}
PLAIN = "site_name: T\nplugins: [replay]\nmarkdown_extensions:\n- admonition\n- pymdownx.tabbed\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        "examples/ball.py": FALLING_BALL,
        "old/classic.json": json.dumps(CLASSIC),
        "docs/nested.md": NESTED,
        "docs/classic.md": block("file: old/classic.json", "title: <b>Old</b>"),
        "docs/runs.md": block("script: ./examples/ball.py", "height: 200")
        + block("script: examples/ball.py", "id: slow", "fps: 10")
        + block("script: examples/ball.py", "fps: 10"),
    }
    return new_site(tmp_path_factory, files)


@pytest.fixture
def built(site):
    site.write("mkdocs.yml", PLAIN)
    return build(site).ok()


@pytest.mark.parametrize("more", ["", "- pymdownx.superfences: {preserve_tabs: true}\n"])
def test_a_block_renders_where_it_stands_and_a_quoted_one_is_shown(site, more):
    site.write("mkdocs.yml", PLAIN + more)
    page = build(site).ok().content("nested/")
    for container in ("ol > li", ".admonition", ".tabbed-content", "blockquote"):
        assert len(page.select(f"{container} > figure > replay-player")) == 1, container
    assert len(page.select("ol > li")) == 2
    assert len({player["id"] for player in page.select("replay-player")}) == 4
    assert [code.get_text() for code in page.select("pre code")] == [QUOTED, QUOTED]
    assert len(page.select("script[src$='player.js']")) == 1


def test_equal_runs_share_a_recording_that_is_named_by_id_or_by_what_is_run(built):
    first, slow, unnamed = (p["run"] for p in built.content("runs/").select("replay-player"))
    assert first.startswith("ball-")
    assert (slow, unnamed) == ("slow", "slow")
    assert {path.stem for path in (built.site.root / "replays").glob("*.json")} == {first, "slow"}
    assert replay.load(built.site.root / "replays/slow.json").fps == 10


def test_the_command_sees_the_same_jobs_without_a_build(built):
    plan = sound_plan(built.site.root / "mkdocs.yml")
    project, jobs = plan.project, plan.jobs.values()
    assert set(map(project.path_of, jobs)) == set(project.replays.glob("*.json"))
    assert plan.kept == {built.site.root / "old/classic.json"}


def test_display_keys_and_a_blocks_place_cause_no_run(built):
    display = ["title: T", "caption: C", "charts: height", "speed: 2", "overlays: [trails]"]
    built.site.write("docs/moved.md", "Text\n\n" + block(*display, "script: examples/ball.py"))
    again = build(built.site).ok()
    assert again.ran == []
    assert again.content("moved/").select_one("replay-player")["overlays"] == '["trails"]'


def test_a_classic_file_is_published_in_our_format_with_its_twin_for_disk(built):
    page = built.content("classic/")
    path = built.site.root / "site/classic" / page.select_one("replay-player")["src"].split("?")[0]
    text = path.read_text()
    assert json.loads(text)["format"] == "mkdocs-replay"
    assert json.dumps(text) in path.with_suffix(".json.js").read_text()
    assert texts(page.select(".replay-title, tbody td")) == ["<b>Old</b>", "–", "1", "1"]


def test_a_damaged_cache_costs_only_time(built):
    before = built.site.read("site/classic/index.html").partition("<!--\nMkDocs")[0]
    for path in (built.site.root / ".cache").rglob("*"):
        if path.is_file():
            path.write_bytes(path.read_bytes()[:30])
    assert build(built.site).ok().ran == []
    assert built.site.read("site/classic/index.html").startswith(before)


def test_a_block_from_a_snippet_is_scanned_like_any_other(site):
    site.write("parts/included.md", block("script: examples/ball.py", "id: included", "fps: 5"))
    site.write("mkdocs.yml", PLAIN + f"- pymdownx.snippets: {{base_path: ['{site.root}']}}\n")
    page = site.write("docs/snippet.md", '# S\n\n--8<-- "parts/included.md"\n')
    try:
        assert "included" in sound_plan(site.root / "mkdocs.yml").jobs
        assert build(site).ok().content("snippet/").select("replay-player[run=included]")
    finally:
        page.unlink()
        (site.root / "replays/included.json").unlink(missing_ok=True)


def test_a_block_that_a_hook_writes_is_run_when_its_page_is_rendered(site):
    late = block("script: examples/ball.py", "id: late", "fps: 4")
    site.write("hook.py", f"on_page_markdown = lambda text, **_: text.replace('LATE', {late!r})\n")
    site.write("mkdocs.yml", PLAIN + "hooks: [hook.py]\n")
    site.write("docs/late.md", "LATE\n")
    assert build(site).ok().content("late/").select("replay-player[run=late]")
    (site.root / "replays/late.json").unlink()
