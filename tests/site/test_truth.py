"""Facts, claims, files and output."""

import json

import pytest

from support.site_builds import MEASURED, block, build, new_site, texts

pytestmark = [pytest.mark.engine, pytest.mark.slow]

SOLVER = """\
import sys
from pathlib import Path

import matplotlib.pyplot as plt

with Path("runs.log").open("a") as log:
    log.write("x")


class Solver:
    @staticmethod
    def step(x):
        # --8<-- [start:update]
        x = x / 2
        # --8<-- [end:update]
        return x


print("10%\\r\\x1b[1m<b>half</b>\\x1b[0m is", Solver.step(3), sys.argv[1:])
plt.figure(figsize=(3, 2)).gca().plot([0, 1])
plt.show()
"""
LONG = """\
import time
import mujoco

ball = "<worldbody><body><freejoint/><geom size='1'/></body></worldbody>"
option = "<option timestep='0.5' gravity='0 0 -0.001'/>"
model = mujoco.MjModel.from_xml_string(f"<mujoco>{option}{ball}</mujoco>")
data, start = mujoco.MjData(model), time.time()
mujoco.mj_step(model, data, 200)
print("real clock:", time.time() - start < 99)
mujoco.mj_step(model, data, 200)
print(round(data.time), "s")
"""
FACTS = f"""\
# It falls `{{fact}} drop`

{block("script: examples/balls.py", "charts: [{fact: drop}]")}
In prose, `{{fact}}
drop`; quoted, `` `{{fact}} nothing` ``.

| In a table |
|---|
| `{{fact}}balls.drop` |

> [!note]
> In a callout, `{{fact}} drop`.

`{{fact}} steps`

```text
`{{fact}} nothing`
```
"""
FILES = """\
```python file=examples/solver.py part=update
```

```python file=examples/solver.py part=Solver.step title="One step" output
```

```python file=examples/solver.py output nosource
```

```xml file="examples/a b.xml"
```
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {
        "mkdocs.yml": "site_name: T\ntheme: material\nplugins: [replay]\n"
        "markdown_extensions: [pymdownx.inlinehilite, pymdownx.superfences]\n",
        "examples/balls.py": MEASURED,
        "examples/solver.py": SOLVER,
        "examples/a b.xml": "<mujoco/>\n",
        "docs/facts.md": FACTS,
        "docs/files.md": FILES,
        "docs/elsewhere.md": "`{fact} balls.drop`\n",
    }
    return build(new_site(tmp_path_factory, files)).ok()


def test_a_fact_is_set_with_its_unit_wherever_it_stands(built):
    page = built.content("facts/")
    facts = page.select("span.replay-fact")
    assert [fact.parent.name for fact in facts] == ["h1", "p", "td", "p"]
    assert {fact.get_text() for fact in facts} == {"1.00\u00a0m"}
    assert facts[0]["title"].replace("\u00a0", " ") == (
        "Distance fallen: measured by examples/balls.py at Gravity = 8 m/s², on the CPU."
    )
    assert texts(page.select("code")) == ["`{fact} nothing`"] * 2


def test_a_fact_may_be_a_table(built):
    rows = built.content("facts/").select("article > div.replay-fact tr")
    assert [texts(row.select("th, td")) for row in rows] == [
        ["t", "v (m/s)"],
        ["0.25", "2.0"],
        ["0.50", "4.0"],
    ]


def test_a_page_that_only_quotes_a_fact_loads_no_player(built):
    page = built.content("elsewhere/")
    assert texts(page.select("p")) == ["1.00 m"]
    assert page.select("script") == []


def test_a_block_lists_what_its_run_verified_and_charts_a_fact_against_the_sweep(built):
    page = built.content("facts/")
    assert texts(page.select("figure .replay-claims li")) == ["No ball rises & none <b>sinks</b>"]
    assert json.loads(page.select_one("replay-player")["charts"]) == [{"fact": "drop", "x": "g"}]


def test_facts_follow_the_readers_setting(built, page, serve):
    page.goto(serve(built.site.root / "site") + "facts/")
    page.wait_for_selector("replay-player[state=ready]")
    page.get_by_role("slider", name="Gravity").press("Home")
    page.wait_for_function("document.querySelector('td .replay-fact').innerText.includes('0.250')")
    assert "Gravity = 2" in page.locator("td .replay-fact").get_attribute("title")
    assert page.locator("div.replay-fact td").all_inner_texts() == ["0.25", "0.50", "0.50", "1.0"]


def test_a_tap_shows_where_a_fact_came_from(built, new_page, serve):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 700})
    page.goto(serve(built.site.root / "site") + "elsewhere/")
    fact, tip = page.locator(".replay-fact"), "fact => getComputedStyle(fact, '::after').content"
    assert fact.evaluate(tip) == "none"
    fact.tap()
    assert "measured by examples/balls.py" in fact.evaluate(tip)


def test_a_file_is_shown_whole_or_by_a_named_part(built):
    page = built.content("files/")
    assert [code.get_text() for code in page.select(".replay-code code")] == [
        "x = x / 2\n",
        "@staticmethod\ndef step(x):\n    x = x / 2\n    return x\n",
        "<mujoco/>\n",
    ]
    titles = texts(page.select(".replay-source > .replay-source-bar"))
    assert titles == ["examples/solver.py", "One step", "examples/a b.xml"]


def test_output_is_real_and_a_script_used_twice_runs_once(built):
    page = built.content("files/")
    assert texts(page.select("samp")) == ["<b>half</b> is 1.5 []"] * 2
    figure = page.select_one(".replay-output img")
    assert b"<svg" in (built.site.root / "site/files" / figure["src"]).resolve().read_bytes()
    assert int(figure["width"]) > int(figure["height"]) > 100
    assert build(built.site).ok().ran == []
    assert built.site.read("examples/runs.log") == "x"


def test_a_script_that_is_printed_runs_to_its_end_on_the_real_clock(site):
    site.write("long.py", LONG)
    site.write("docs/index.md", printed := "```python file=long.py output\n```\n")
    assert texts(build(site).ok().content("").select("samp")) == ["real clock: True 200 s"]
    site.write("docs/index.md", printed + block("script: long.py"))
    page = build(site).ok().content("")
    assert page.select("replay-player")
    assert texts(page.select("samp")) == ["real clock: True 200 s"]


def test_a_fact_that_is_ambiguous_or_has_no_run_says_how_to_name_it(site):
    site.write("examples/balls.py", MEASURED.replace("[2.0, 8.0]", "[8.0]"))
    blocks = block("script: examples/balls.py") + block(
        "script: examples/balls.py", "id: b", "fps: 10"
    )
    site.write("docs/two.md", blocks + "\n`{fact} drop` `{fact} b.drop`\n")
    site.write("docs/none.md", "---\ntitle: A\n---\n`{fact} drop`\n\n`{fact} bals.drop`\n")
    none, mistyped, two = build(site).errors
    assert none.startswith('docs/none.md:4: this page has no run to take "drop" from.')
    assert mistyped.startswith("docs/none.md:6: ")
    assert 'Did you mean "balls.drop"?' in mistyped
    assert two.startswith('docs/two.md:10: 2 runs measure "drop"')
