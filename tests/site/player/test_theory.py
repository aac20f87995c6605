"""Quoting fixed settings and cells, trends, cost tables, and blocks that show part of a run."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replay.core.text import SourceLocation
from replay.record.timing import processor_name
from replay.site.player.trends import counterexample, read_trend
from replay.site.source.yaml_nodes import YamlNode
from support.site_builds import block, build, texts

pytestmark = pytest.mark.slow


def test_a_fact_is_quoted_at_a_fixed_setting_or_by_its_cell(theory):
    facts = theory.content().select("span.replay-fact")
    assert texts(facts) == ["1.00 m", "2.00 m", "0.500 m", "4 m/s", "0.25 m", "5 m/s", "–"]
    assert [fact.has_attr("data-settings") for fact in facts] == [1, 0, 0, 1, 1, 0, 1]
    assert "Gravity = 16\xa0m/s², Mass = 2\xa0kg" in facts[2]["title"]
    assert json.loads(facts[-1]["data-settings"]).count("5\xa0m/s") == 2
    when = theory.content().select_one("replay-when")
    assert not when.has_attr("hidden") and not when.has_attr("data-run")


def test_trends_are_listed_as_verified(theory):
    assert texts(theory.content().select(".replay-verified:not([data-run]) li")) == [
        "Measured peak falls as gravity rises",
        "Throws: peak for 4 m/s stays level, within 1%, as mass changes",
    ]


def trend(text):
    return read_trend(YamlNode.parse(text, SourceLocation("page.md", 1)))


@pytest.mark.parametrize(
    ("text", "values", "holds"),
    [
        ("rises with b", [1, 1, 2], False),
        ("rises with b within 0.1", [1, 1, 0.95, 2], True),
        ("rises with b within 0.1", [1, 0.92, 0.84, 2], False),
        ("rises with b within 0.1", [1, 1.05], False),
        ("stays level with b", [100, 100.9, 100.5], True),
        ("stays level with b", [100, 100.9, 101.8], False),
        ("stays level with b, within 2%", [-100, -101.8], True),
        ("stays level with b within 1e-9", [0, 1e-17, -1e-16], True),
    ],
)
def test_how_far_a_trend_may_stray(text, values, holds):
    assert (counterexample(trend(f"a {text}"), values) is None) == holds


@given(st.lists(st.integers(-3, 3), min_size=2, max_size=5))
def test_rising_and_falling_are_strict(values):
    for way, order in {"rises": sorted(set(values)), "falls": sorted(set(values))[::-1]}.items():
        assert (counterexample(trend(f"a {way} with b"), values) is None) == (values == order)


def test_the_text_beside_one_setting_is_of_that_setting(theory):
    assert texts(theory.content("one/").select(".replay-fact")) == ["2.00 m", "1.00 m"]
    assert (
        texts(theory.content("one/").select("replay-player tbody tr")[0].select("td"))[2] == "1.125"
    )
    parts = theory.content("parts/")
    assert texts(parts.select(".replay-fact")) == ["1.00 m", "0.500 m"]
    assert [claim["data-holds"] for claim in parts.select("[data-holds]")] == ["true", "false"]
    assert texts(parts.select(".replay-fixed")) == ["At Gravity = 16 m/s², Mass = 1 kg"]
    free, fixed = (player["style"] for player in parts.select("replay-player"))
    assert "variants:2;--replay-charts:3;--replay-params:2" in free
    assert "variants:1;--replay-charts:2;--replay-params:0" in fixed


def test_a_cost_table_names_its_method_and_hardware_and_never_fails_a_rerun(theory):
    page = theory.content("cost/")
    assert texts(page.select("span.replay-fact")) == ["1.00"]
    assert texts(page.select(".replay-table th"))[:4] == [
        "Option",
        "Median (ms)",
        "Spread (ms)",
        "Ratio",
    ]
    assert f"7 interleaved rounds, on {processor_name()}." in page.select_one(".replay-method").text
    assert json.loads(page.select_one("replay-player")["charts"])[0]["keys"] == ["Median"]
    theory.site.replay("check", "--rerun", "cost.py").ok()


MISTAKES = {
    "trends: peak rises with g": "is 2.00000 m with g=4.0, mass=1, and 1.00000 m with g=8.0",
    "trends: peak stays level with g within 50%": "and 0.500000 m with g=16.0",
    "trends: peak falls with h": '"h" is not a parameter that throw.py sweeps',
    "trends: name falls with g": '"name" is not one',
    "trends: peak grows": 'write a trend as "FACT rises with PARAMETER"',
    "values: {g: 5}": "is not recorded with g=5. It has: 4, 8, 16.",
    "values: {mas: 2}": 'Did you mean "mass"?',
    "variants: [slow, fsat]": 'Did you mean "fast"?',
    "charts: [{facts: [peak, theroy]}]": 'Did you mean "theory"?',
    "charts: [{fact: throws}]": 'is a table. Chart it with "table".',
    "charts: [{fact: name}]": 'chart "name" is not a number',
    "charts: [{table: throws, key: paek}]": 'has no column "paek". Did you mean "peak"?',
    "charts: [{table: peak}]": "Its tables are: throws, wide.",
    "charts: [{table: throws, fact: peak}]": "exactly one of",
    "charts: [{key: z, x: v}]": "It records: z, v[0], v[1], v[2].",
    "charts: [{key: z, refLines: [{y: top}]}]": 'the line "top" is not a fact',
    "charts: [{key: z, log: true, ymin: 0}]": "above 0 on a logarithmic axis",
    "caption: '`{fact} peak at g=3`'": "is not recorded with g=3",
    "caption: '`{fact} throws[9].peak`'": "has rows 0 to 2, and no 9",
    "caption: '`{fact} peak[0].x`'": "is one value, and no table",
}


def test_each_mistake_has_its_line_and_fails_the_build(theory, site):
    shutil.copytree(theory.site.root, site.root, dirs_exist_ok=True)
    for number, line in enumerate(MISTAKES):
        site.write(f"docs/{number}.md", block("script: throw.py", line))
    built = build(site)
    errors = "\n".join(built.errors).replace("\xa0", " ").splitlines()
    assert not built.passed
    for number, words in enumerate(MISTAKES.values()):
        assert any(f"docs/{number}.md:3: " in each and words in each for each in errors), words
