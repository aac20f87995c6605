import json
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from support.site_builds import MEASURED, build, new_site, texts
from support.sites import FALLING_BALL

TEXT = """\
---
title: Balls <i>&</i> *stars*
group: Gravity & co
args: [--note, "two words"]
charts: [{key: height, scene: high}]
caption: They fall `{fact} drop`. <script>x</script>
camera: {follow: ball, azimuth: 30}
layout: row
overlays: trails
height: 240
loop: false
---
Two balls fall. See ![a sketch](art/sketch.svg) and [a moment](#t=0.2).

```text
## Not a heading
```

## What to look at

Compare [the other one](10_plain.md#10_plain&t=0.1).

## Concept
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {
        "mkdocs.yml": "site_name: T\ntheme: {name: material, features: [content.action.edit]}\n"
        "plugins: [search, replay]\n"
        "repo_url: https://example.org/r\nedit_uri: edit/main/docs/\nvalidation: {anchors: warn}\n",
        "docs/zebra.md": "# Zebra\n",
        "tutorials/2_balls.py": MEASURED,
        "tutorials/2_balls.md": TEXT,
        "tutorials/art/sketch.svg": "<svg/>",
        "tutorials/10_plain.py": FALLING_BALL + "import shared\n",
        "tutorials/11_no_docstring.py": FALLING_BALL.partition('\n"""\n')[2],
        "tutorials/shared.py": "G = 9.81\n",
        "tutorials/_draft.py": "raise SystemExit(1)\n",
    }
    return build(new_site(tmp_path_factory, files)).ok()


def file_at(built, page, url):
    return built.site.root / "site" / unquote(urlsplit(urljoin(f"/{page}", url)).path[1:])


def test_only_tutorials_are_run_and_each_has_its_recording(built):
    names = ["10_plain", "11_no_docstring", "2_balls"]
    assert built.ran == [f"tutorials/{name}.py" for name in names]
    assert sorted(path.stem for path in (built.site.root / "replays").glob("*.json")) == names


def test_a_second_build_runs_nothing_and_gives_the_same_pages(built):
    before = built.site.read("site/tutorials/2_balls/index.html")
    assert build(built.site).ok().ran == []
    assert built.site.read("site/tutorials/2_balls/index.html") == before


def test_the_page_has_its_parts_in_order(built):
    page = built.content("tutorials/2_balls/")
    parts = page.select(".replay-eyebrow, h1, h2, img, replay-player, .replay-footer")
    assert [part.get_text() if part.name[0] in "hp" else part.name for part in parts] == [
        "Tutorial 2 Gravity & co",
        "Balls <i>&</i> *stars*",
        "img",
        "replay-player",
        "What to look at",
        "Concept",
        "Verified",
        "Run it",
        "Source",
        "div",
    ]
    assert texts(page.select(".replay-claims li")) == ["No ball rises & none <b>sinks</b>"]
    assert texts(page.select("figcaption")) == ["They fall 1.00 m. <script>x</script>"]
    assert "Recorded on the CPU." in page.select_one(".replay-footer").get_text()


def test_display_keys_reach_the_player(built):
    player = built.content("tutorials/2_balls/").select_one("replay-player")
    assert json.loads(player["charts"]) == [{"keys": ["height"], "scene": "high"}]
    assert json.loads(player["camera"]) == {"azimuth": 30, "follow": "ball"}
    assert [player[key] for key in ("layout", "height", "loop")] == ["row", "240", "false"]
    card = built.content("tutorials/").select_one('a[href*="2_balls"] [thumbnail]')
    assert json.loads(player["overlays"]) == json.loads(card["overlays"]) == ["trails"]
    assert "--replay-slots:1;--replay-variants:2;--replay-charts:1" in player["style"]


def test_the_table_needs_no_script_and_holds_the_closed_form(built):
    rows = built.content("tutorials/2_balls/").select("replay-player tbody tr")
    assert [texts(row.children) for row in rows] == [
        ["Height (m)", "from 2.5 m", "1.5", "1.5", "2.5"]
    ]


def test_the_command_and_the_source_are_the_real_ones(built):
    address = "tutorials/2_balls/"
    page = built.content(address)
    command, source = page.select(".replay-code code")
    assert command.get_text() == "cd tutorials\npython 2_balls.py --note 'two words'"
    assert source.get_text() == MEASURED
    assert "from" in texts(source.select(".kn"))
    links = {a.get_text(): a["href"] for a in page.select("a[download], .replay-footer a")}
    for name, content in {"Download": MEASURED, "Script": MEASURED, "Page text": TEXT}.items():
        assert file_at(built, address, links[name]).read_text("utf-8-sig") == content
    assert file_at(built, address, page.select_one("img")["src"]).read_text() == "<svg/>"


def test_the_themes_edit_button_leads_to_the_page_text(built):
    button = built.content("tutorials/2_balls/").select_one("a[rel=edit]")
    assert button["href"] == "https://example.org/r/edit/main/tutorials/2_balls.md"


def test_a_script_alone_gives_a_page_from_its_docstring_or_its_name(built):
    page = built.content("tutorials/10_plain/")
    assert texts(page.select("h1, h1 + p")) == ["A falling ball", "It drops for half a second."]
    assert texts(page.select("h2")) == ["Run it", "Source"]
    assert texts(built.content("tutorials/11_no_docstring/").select("h1")) == ["No docstring"]


def test_the_navigation_has_them_by_group_and_number(built):
    entries = built.page().select(".md-nav--primary .md-nav__item > .md-nav__link")
    assert list(dict.fromkeys(texts(entries))) == [
        "Home",
        "Zebra",
        "Tutorials",
        "All tutorials",
        "A falling ball",
        "No docstring",
        "Gravity & co",
        "Balls <i>&</i> *stars*",
    ]


def test_the_gallery_has_a_card_for_each_by_group(built):
    gallery = built.content("tutorials/")
    assert texts(gallery.select("h2, .replay-card-title")) == [
        "10 A falling ball",
        "11 No docstring",
        "Gravity & co",
        "2 Balls <i>&</i> *stars*",
    ]
    card = gallery.select_one(".replay-card")
    assert texts(card.select(".replay-card-text")) == ["It drops for half a second."]
    assert file_at(built, "tutorials/", card["href"]).name == "10_plain"
    assert file_at(built, "tutorials/", card.select_one("[thumbnail]")["src"]).is_file()


def test_a_page_with_no_block_loads_nothing_of_ours(built):
    assert "assets/replay" not in built.site.read("site/zebra/index.html")


def test_search_finds_the_text_and_not_the_table(built):
    index = json.loads(built.site.read("site/search/search_index.json"))
    text = " ".join(doc["text"] for doc in index["docs"] if "2_balls" in doc["location"])
    assert "Two balls fall" in text
    assert "Greatest" not in text
