"""What a page says at each setting of a sweep: claims, `when`, the address and downloads."""

import json
import logging
import math

import pytest
from playwright.sync_api import expect

from replay.diff.changes import Other
from replay.diff.runs import compare
from replay.format import dumps, read_whole
from replay.run.runner import Runner
from replay.site.project.builder import load_plan
from support.browser import WITHOUT_WEBGL, axe_violations
from support.player import Player, frames
from support.site_builds import block, build, new_site, texts

pytestmark = pytest.mark.slow

DROP = """\
import math
from replay import Recorder, Scene

scene = Scene()
scene.add_sphere(0.1, body=scene.add_body("ball"))
rec = Recorder(fps=10)
h = rec.param("h", 1, values=[1, 3, 5], label="Height", unit="m")
run = rec.variant("drop", scene)
for frame, odd in enumerate([1, math.nan, math.inf, 2]):
    tiny = 1e-17 * frame
    run.frame([[0, 0, h - frame / 10, 0, 0, 0, 1]], z=h, odd=odd, y=tiny, charge=tiny)
rec.metric("y", unit="m")
rec.metric("charge", unit="C")
rec.fact("top", h, unit="m")
rec.fact("low", h < 2)
rec.fact("orders", math.factorial(21))
rec.claim("It stays below 2 m", h < 2)
rec.claim(f"It starts at <{h}> m", True, always=True)
for limit in (4, 6):
    rec.claim("It clears each bar", h < limit)
if h == 5:
    rec.fact("dented", True)
    rec.claim("It dents", True)
rec.save()
"""
TEXT = """\
Up.

## Look

```when low
It is lowly, at `{fact} top`, as $h < 2$ and [the book][book] say.
```

!!! note

    - ````when not drop.low
      It is lofty, at `{fact} top`.

      ```when dented
      It is battered.
      ```
      ````

It can fall in `{fact} orders` orders.

```quiz
questions:
  - {kind: numeric, q: "How high?", answer: {fact: top}}
```

[book]: https://example.org/book
"""
CONFIG = """\
site_name: Test
theme: {name: material, font: false}
plugins: [search, replay]
markdown_extensions: [admonition]
"""
PAGE = "tutorials/drop/"
OTHER = block("script: tutorials/drop.py", "id: other", "args: [x]", "charts: []")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    home = f"{block('script: tutorials/drop.py', 'charts: []')}\n{OTHER}"
    files = {"tutorials/drop.py": DROP, "tutorials/drop.md": TEXT, "docs/index.md": home}
    return build(new_site(tmp_path_factory, files | {"mkdocs.yml": CONFIG})).ok()


@pytest.fixture
def player(built, page, serve):
    page.add_init_script(WITHOUT_WEBGL)
    return Player.open(page, serve(built.site.root / "site") + PAGE)


def choose(player, height):
    player.run("await player.setValues({h: value})", height)


def verdicts(page):
    claims = page.locator("[data-holds]").all()
    return [(claim.text_content(), claim.get_attribute("data-holds")) for claim in claims]


def said(page):
    text = page.locator("article").inner_text()
    return [word for word in ("lowly", "lofty", "battered") if word in text]


def test_claims_are_those_of_the_setting_on_show(player):
    page, no = player.page, "Does not hold at this setting: "
    at_first = verdicts(page)
    assert [holds for _, holds in at_first] == ["true"] * 3
    choose(player, 5)
    assert verdicts(page) == [
        (f"{no}It stays below 2 m", "false"),
        ("It starts at <5> m", "true"),
        (f"{no}It clears each bar", "false"),
        ("It dents", "true"),
    ]
    assert axe_violations(page, ".replay-claims") == []
    choose(player, 1)
    assert verdicts(page) == at_first


def test_sentences_follow_the_setting_and_paper_gets_the_default(player):
    page = player.page
    assert said(page) == ["lowly"]
    choose(player, 3)
    assert said(page) == ["lofty"]
    choose(player, 5)
    assert said(page) == ["lofty", "battered"]
    expect(page.locator(".admonition li .replay-fact")).to_have_text("5 m")
    expect(page.locator("replay-quiz")).to_contain_text("This question is about Height = 1 m")
    page.emulate_media(media="print")
    assert said(page) == ["lowly"]
    expect(page.locator("replay-when[data-default] .replay-fact")).to_have_text("1 m")
    assert player.table()[0] == ["z", "1", "1", "1"]
    page.emulate_media(media="screen")
    expect(page.locator(".admonition li .replay-fact")).to_have_text("5 m")
    assert (said(page), player["values"]) == (["lofty", "battered"], {"h": 5})


def test_search_and_a_page_without_scripts_get_the_default(built):
    index = built.site.read("site/search/search_index.json")
    assert "lowly" in index and "lofty" not in index and "battered" not in index
    (shown,) = built.content(PAGE).select("replay-when:not([hidden], [hidden] *)")
    assert shown.select_one("replay-maths") and shown.a["href"] == "https://example.org/book"


def test_a_line_names_the_default_and_leads_back_without_moving_anything(player):
    line, charts = player.element.locator(".off-default"), player.element.locator(".charts")
    expect(line).to_be_hidden()
    before = charts.bounding_box()
    choose(player, 5)
    assert line.inner_text().split("\n")[0] == "The rest of the text describes Height = 1\xa0m."
    assert charts.bounding_box() == before
    player.button("Go back").click()
    expect(line).to_be_hidden()
    assert player["values"] == {"h": 1} and "#" not in player.page.url


def test_the_address_opens_every_run_at_its_setting(built, page, serve):
    page.add_init_script(WITHOUT_WEBGL)
    first, second = Player.open(page, serve(built.site.root / "site")), Player(page, 1)
    choose(first, 3)
    choose(second, 5)
    assert page.url.endswith("/#drop&h=3&other&h=5")
    page.reload()
    first.wait("player.values.h === 3")
    second.wait("player.values.h === 5")
    assert not first["paused"]


def test_the_address_keeps_the_setting_after_a_link_to_a_heading(player):
    page = player.page
    choose(player, 5)
    page.evaluate("location.hash = 'source'")
    page.wait_for_url("**/#drop&h=5&source")
    page.evaluate("scrollTo(0, 0)")
    address = page.url
    page.goto("about:blank")
    page.goto(address)
    player.wait("player.values.h === 5")
    expect(page.locator("#source")).to_be_in_viewport()
    choose(player, 1)
    assert page.url.endswith("/#source")


def test_downloads_are_of_the_setting_on_show(player):
    choose(player, 5)
    player.element.locator(".table summary").click()
    with player.page.expect_download() as saved:
        player.button("Download table as CSV").click()
    assert saved.value.suggested_filename == "drop-h=5.csv"
    rows = saved.value.path().read_text(encoding="utf-8").splitlines()
    assert rows[1:3] == ["drop,z,,5,5,5", "drop,odd,,2,1,"]


def test_infinity_is_the_greatest_and_a_whole_number_is_exact(built, player):
    page = built.content(PAGE)
    assert texts(page.select("replay-player tbody tr")[1].select("td")) == ["2", "1", "∞"]
    assert player.table()[1] == ["odd", "2", "1", "∞"]
    assert f"{math.factorial(21):,}".replace(",", "\u202f") in page.get_text()


def test_rounding_noise_is_drawn_flat_and_tiny_data_is_not(player):
    player.run("player.pause()")

    def rise(index):
        chart, heights = player.charts.nth(index), []
        player.chart_picture(index)
        for time in (0, 0.3):
            frames(player.seek(time).page)
            heights.append(chart.locator(".playhead .swatch").first.bounding_box()["y"])
        return heights[0] - heights[1]

    assert rise(2) == 0
    assert rise(3) > 100


def test_a_build_lists_where_claims_do_not_hold_also_of_a_finished_file(built, site, caplog):
    copy = built.site.clone(site.root)
    copy.write("kept.json", dumps(read_whole(copy.root / "replays/drop.json")))
    copy.write("docs/index.md", block("file: kept.json"))
    with caplog.at_level(logging.INFO):
        claims = build(copy, record="never").ok().content().select_one(".replay-verified")
    assert 'kept.json: "It stays below 2 m" does not hold with h=3; h=5.' in caplog.text
    assert [html.count('"false"') for html in json.loads(claims["data-settings"])] == [1, 2]


def test_an_outcome_names_the_settings_where_a_claim_does_not_hold(built):
    plan = load_plan(str(built.site.root / "mkdocs.yml"))
    with Runner() as runner:
        (outcome,) = runner.update(plan.project, [plan.jobs["drop"]], "never")
    assert outcome.remarks == (
        'tutorials/drop.py: "It stays below 2 m" does not hold with h=3; h=5.',
        'tutorials/drop.py: "It clears each bar" does not hold with h=5.',
    )


def test_a_comparison_sees_a_verdict_change_at_another_setting(built, site):
    copy = built.site.clone(site.root)
    copy.write("tutorials/drop.py", DROP.replace("(4, 6)", "(2, 6)"))
    build(copy).ok()
    sides = (each.root / "replays/drop.json" for each in (built.site, copy))
    (setting,) = compare("drop", *map(read_whole, sides), 0).settings
    assert setting.values == {"h": 3}
    assert setting.others == (Other("claim", "is now false", ("It clears each bar",)),)


def test_a_claim_that_must_always_hold_fails_with_its_setting_and_line(site):
    site.write("tutorials/drop.py", DROP.replace("h < limit)", "h < limit, always=True)"))
    (error,) = (error for error in build(site).errors if "false" in error)
    assert 'h=5: tutorials/drop.py:20: this claim is false: "It clears each bar".' in error
    site.python("tutorials/drop.py", "--set", "h=3").ok()
    site.python("tutorials/drop.py", "--set", "h=5").fails_with("drop.py:20", "h=5")


@pytest.mark.parametrize(
    ("opening", "message"),
    [
        ("when drop.top", 'index.md:3: "when" needs a fact that is true or false, and with h=1'),
        ("when not", "index.md:3: name a true-or-false fact"),
        ("when drop.lwo", 'index.md:3: "lwo" is not a fact of tutorials/drop.py. Did you mean'),
        ("when not drop.low", 'index.md:4: "tpo" is not a fact'),
    ],
)
def test_a_mistake_in_when_has_its_line(built, site, opening, message):
    copy = built.site.clone(site.root)
    copy.write("docs/index.md", f"# Home\n\n```{opening}\n`{{fact}} drop.tpo`\n```\n")
    assert message in "\n".join(build(copy, record="never").errors)
