"""The plugin among Material's plugins, macros and mkdocstrings, and under other commands."""

import json

import pytest

from support.publishing import WITH_PLAYERS, broken_links, crowded_site, html, plays
from support.site_builds import build, texts

pytestmark = pytest.mark.slow

LISTING = "replays/generated-blocks.yml"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(crowded_site(tmp_path_factory.mktemp("crowded"))).ok()


@pytest.fixture
def site(built, tmp_path):
    return built.site.clone(tmp_path / "clone")


def recordings(site):
    return sorted(path.name.partition("-")[0] for path in site.replays.glob("*.json"))


def test_macros_and_docstrings_give_players_and_leave_scripts_alone(built):
    for address in WITH_PLAYERS:
        assert len(built.content(address).select("replay-player")) == 1
    assert "By macro: 1.5 m." in texts(built.content().select("p"))
    assert "{{ not_a_macro }} {% nor_this %}" in built.content("tutorials/ball/").get_text()
    assert broken_links(built.site.root / "site") == []


def test_tags_list_a_tutorial_and_search_holds_its_words_but_no_answer(built):
    (link,) = built.content("deep/tags/").select("li a")
    assert (texts([link]), link["href"]) == (["A falling ball"], "../../tutorials/ball/")
    index = built.site.read("site/search/search_index.json")
    (entry,) = (e for e in json.loads(index)["docs"] if "plummets" in e["text"][:40])
    assert entry["location"].startswith("tutorials/ball/")
    assert "It plummets 1.5\xa0m, as h² says." in entry["text"]
    assert "Spoiler" in built.site.read("site/deep/quiz/index.html")
    assert "Spoiler" not in index


def test_check_and_prune_know_the_blocks_that_only_a_build_can_see(site):
    everything = ["ball.json", "called", "documented", "filled"]
    assert "4 of 4 up to date" in site.call("check").output
    site.call("prune")
    assert recordings(site) == everything

    site.write("examples/called.py", site.read("examples/called.py") + "more = 1\n")
    assert "(examples/called.py): stale" in site.call("check", code=1).output

    site.write("docs/index.md", "# Home\n")
    build(site, record="never").ok()
    site.call("prune")
    assert recordings(site) == ["ball.json", "documented", "filled"]


def test_a_damaged_list_stops_prune_and_a_build_mends_it(site):
    sound = site.read(LISTING)
    site.write(LISTING, f"<<<<<<< ours\n{sound}=======\n>>>>>>> theirs\n")
    assert f"{LISTING} is damaged" in site.call("prune", code=1).output
    assert build(site).ok().ran == []
    assert site.read(LISTING) == sound


def test_a_dirty_build_renews_what_a_macro_shows(site):
    build(site).ok()
    site.write("drop.txt", "2.5")
    assert "By macro: 2.5 m." in texts(build(site, dirty=True, strict=False).content().select("p"))


def test_with_the_offline_plugin_it_is_indexed_and_plays_from_disk(site, page):
    # Material fetches this shim from another host, unless the site names a copy of its own.
    site.write("docs/iframe-worker.js", "")
    config = site.read("mkdocs.yml").replace("[search,", "[search, offline,")
    site.write("mkdocs.yml", config.replace("extra: {", "extra: {polyfills: [iframe-worker.js], "))
    build(site, record="never").ok()
    assert "plummets" in site.read("site/search/search_index.js")
    plays(page, (site.root / "site/tutorials/ball.html").as_uri())


def test_gh_deploy_pushes_a_site_that_plays_and_never_a_stale_one(site, tmp_path, page, serve):
    remote, pages = tmp_path / "remote.git", tmp_path / "pages"
    site.git("init", "--bare", remote)
    site.git("init")
    site.git("remote", "add", "origin", remote)
    site.commit()
    for key, value in (("user.name", "Test"), ("user.email", "test@example.invalid")):
        site.git("config", key, value)
    deploy, never = ("-m", "mkdocs", "gh-deploy", "--strict"), {"REPLAY_RECORD": "never"}
    site.python(*deploy, env=never).ok()
    site.write("drop.txt", "2.5")
    site.python(*deploy, env=never).fails_with("drop.txt")

    site.git("clone", "--branch", "gh-pages", remote, pages / "repository")
    plays(page, serve(pages) + "repository/tutorials/ball/")
    assert page.locator(".replay-notice").count() == 0


def test_properdocs_records_and_builds_the_same_pages(site, built):
    (site.root / "mkdocs.yml").rename(site.root / "properdocs.yml")
    (site.replays / "ball.json").unlink()
    result = site.python("-m", "properdocs", "build", "--strict").ok()
    assert "Recorded tutorials/ball.py" in result.output
    for address in WITH_PLAYERS:
        assert html(site, address).figure == built.content(address).figure is not None
    assert broken_links(site.root / "site") == []
    assert "4 of 4 up to date" in site.call("check").output
