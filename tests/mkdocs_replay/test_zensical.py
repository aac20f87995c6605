"""The real `zensical` command, which runs no plugins and reuses the pages of its last build."""

import shutil

import pytest

from support.preview import Server
from support.publishing import BALL, WITH_PLAYERS, broken_links, crowded_site, html, plays
from support.site_builds import block, texts
from support.teams import Team

pytestmark = pytest.mark.slow

BUILD = ("-m", "zensical", "build", "-f", "zensical.yml", "--strict")


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    site = crowded_site(tmp_path_factory.mktemp("crowded"))
    site.call("stage")
    site.python(*BUILD).ok()
    return site


@pytest.fixture
def site(tmp_path):
    """It has no macros, with which Zensical would never reuse a page."""
    site = Team(tmp_path / "project")
    site.write("drop.txt", "1.5")
    site.write("tutorials/ball.py", BALL)
    site.write("docs/index.md", f"# Home\n\n{block('script: tutorials/ball.py')}\n`{{fact}} drop`")
    site.call("stage")
    return site


def shown(site):
    home = html(site, "")
    return texts(home.select(".replay-fact")), [
        n["data-state"] for n in home.select(".replay-notice")
    ]


def test_the_pages_play_under_a_subpath(crowded, tmp_path, page, serve):
    for address in WITH_PLAYERS:
        assert len(html(crowded, address).select("replay-player")) == 1
    assert broken_links(crowded.root / "site") == []
    assert "A falling ball" in texts(html(crowded, "").select("nav a"))
    shutil.copytree(crowded.root / "site", tmp_path / "under")
    plays(page, serve(tmp_path) + "under/tutorials/ball/")


def test_search_holds_a_formula_once_and_no_answer(crowded):
    index = crowded.read("site/search.json")
    assert "It plummets 1.5\xa0m, as h2 says." in index
    assert "Spoiler" not in index


def test_check_knows_the_blocks_that_macros_wrote(crowded):
    assert "4 of 4 up to date" in crowded.call("check").output


def test_no_build_shows_an_old_result_as_current_though_none_is_staged_by_hand(site):
    site.python(*BUILD).ok()
    assert shown(site) == (["1.5 m"], [])

    site.write("drop.txt", "2.5")
    site.python(*BUILD, env={"REPLAY_RECORD": "never"}).fails_with("drop.txt")
    assert shown(site) == (["1.5 m"], ["stale"])

    site.python(*BUILD, "--clean").ok()
    assert shown(site) == (["2.5 m"], [])

    site.write("drop.txt", "far")
    site.python(*BUILD[:-1]).fails_with("tutorials/ball.py", "ValueError")
    assert shown(site)[1] == ["failed"]
    assert broken_links(site.root / "site") == []


def test_maths_is_left_to_a_renderer_in_the_sites_own_templates(site):
    site.write("mkdocs.yml", "site_name: Test\ntheme: {name: material, custom_dir: own}\n")
    site.write("own/main.html", '{% extends "base.html" %}<script src="mathjax.js"></script>')
    site.write("docs/index.md", "So $x^2$.")
    site.python(*BUILD).ok()
    assert texts(html(site, "").select("article p")) == ["So $x^2$."]


def test_a_link_to_a_moment_of_an_absent_player_is_still_reported(site):
    site.write("docs/other.md", "[Here](index.md#ball&t=0.1), [not here](index.md#bell&t=0.1)")
    site.python(*BUILD).fails_with("1 issue found", "other.md:1:")


def test_the_preview_follows_a_scripts_inputs(site):
    server = Server(site, "zensical", "serve", "-f", "zensical.yml")
    try:
        server.wait_for("", ">1.5")
        site.write("drop.txt", "2.5")
        server.wait_for("", ">2.5")
        server.wait_for("assets/replay/runs/ball.json", "2.5")
    finally:
        server.process.terminate()
        server.process.wait()


def test_the_bare_extension_refuses_and_says_what_to_run(site):
    site.write("mkdocs.yml", "site_name: Test\nmarkdown_extensions: [mkdocs_replay.extension]\n")
    result = site.python("-m", "zensical", "build")
    assert result.code != 0
    assert "Run `replay stage`" in result.output


def test_staging_reports_mistakes_and_spares_a_file_of_the_authors(site):
    site.write("docs/index.md", block("script: absent.py"))
    assert 'docs/index.md:2: there is no file "absent.py"' in site.call("stage", code=1).output
    site.write("zensical.yml", "site_name: Mine\n")
    assert "is there already" in site.call("stage", code=1).output
    assert site.read("zensical.yml") == "site_name: Mine\n"
