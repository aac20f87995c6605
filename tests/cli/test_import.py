"""`replay import`, on a small site of our own in the classic form."""

import hashlib
import json
from unittest import mock

import pytest

from support.site_builds import build, texts
from support.sites import FALLING_BALL, Site
from support.teams import replay

pytestmark = pytest.mark.slow

AWKWARD = [
    "a * b * c, _private_ and __init__, [x](y), `tick`, a\\b, <b>tag</b> &amp; $5 or $6",
    "1. not a list",
    "# not a heading #",
    "- {fact} ==mark== ~~gone~~ :smile: a|b {{ x }} x^2^ ++k++",
    "> !!! " + "long - 2. line " * 20 + "end",
]
TOML = f"""
id = "big-drop"
title = "Drop: *all* of <it>"
about = {json.dumps(AWKWARD[0])}
look = {json.dumps(AWKWARD)}
try = ["Lift it."]
spacing = [0, 1.5, 0]
speed = 0.5
fit = "end"
notify_flag = "BODY_FLAG"
[param]
name = "f(`a`, b=2)"
text = "A knob."
[metric]
key = "height"
multi = ["height"]
label = "how high"
unit = "m"
[metric.alt]
key = "height"
label = "again"
log = true
[concept]
name = "Falling"
what = "It falls."
eq = "z = z₀ − g*t*t/2"
here = "From rest."
[[concept.consider]]
term = "Cost"
text = "None."
[timing]
group = "drop"
scene = "One ball."
per = "frame"
[timing.notes]
"a|b" = "quick"
[[in_review]]
pr = 3
"""
INDEX = """
[[group]]
name = "Second by name"
tutorials = ["big-drop", "gone"]
[[group]]
name = "First by name"
tutorials = ["small"]
[[planned]]
title = "Rising"
text = "Some day."
"""
GPU_ONLY = "import a_gpu_library\n"
RECORDING = {
    "script": "02_big.py",
    "script_sha256": hashlib.sha256(GPU_ONLY.encode()).hexdigest(),
    "gpu": "Some GPU",
    "fps": 30,
    "variants": [
        {"label": "a", "bodies": 0, "frames": 2, "metric": [{"height": 2}, {"height": 1}]}
    ],
    "timing": {
        "gpu": "Some GPU",
        "rows": [{"label": "a|b", "worlds": 64, "substeps": 8, "ms_per_step": 0.5, "spread": 0.01}],
    },
}
CONFIG = """
site_name: T
plugins: [replay]
markdown_extensions: [attr_list, admonition, pymdownx.mark, pymdownx.tilde, pymdownx.caret,
  pymdownx.keys, pymdownx.emoji, pymdownx.superfences]
theme: {name: material, font: false}
"""


@pytest.fixture
def classic(site):
    site.write("mkdocs.yml", CONFIG)
    site.write("tutorials/01_small.py", FALLING_BALL)
    site.write("tutorials/01_small.toml", '\ufeffid = "small"\r\ntitle = "Small"\r\n'.encode())
    site.write("tutorials/02_big.py", f"# SPDX-License-Identifier: MIT\n\n{GPU_ONLY}")
    site.write("tutorials/02_big.toml", TOML)
    site.write("tutorials/index.toml", INDEX)
    site.write("tutorials/ruff.toml", "line-length = 100\n")
    site.write("tutorials/recordings/big-drop.json", json.dumps(RECORDING))
    return site


def imported(site: Site, code=0):
    return replay(site.root, "import", "tutorials", code=code).output


def test_pages_keep_their_addresses_order_charts_and_plain_text(classic):
    said = imported(classic)
    for words in ('"in_review" has no place', 'no tutorial has the id "gone"', "is now fixed text"):
        assert words in said
    built = build(classic).ok()
    assert built.ran == ["tutorials/01_small.py"]

    gallery = built.content("tutorials/")
    links = [link["href"] for link in gallery.select("a[href]") if "#" not in link["href"]]
    assert [link.strip("/").rpartition("/")[2] for link in links] == ["big-drop", "small"]
    assert gallery.text.index("Second by name") < gallery.text.index("First by name")
    assert "Rising: Some day." in texts(gallery.select("li"))

    page = built.content("tutorials/big-drop/")
    assert texts(page.select("h1")) == ["Drop: *all* of <it>"]
    assert texts(page.select("li"))[: len(AWKWARD)] == AWKWARD
    assert AWKWARD[0] in texts(page.select("p"))
    assert {"f(`a`, b=2)", "z = z₀ − g*t*t/2"} <= set(texts(page.select("code")))
    assert ["a|b", "4 (0.08)", "quick"] in [texts(row.select("td")) for row in page.select("tr")]
    player = page.select_one("replay-player")
    assert (player["layout"], player["fit"], player["speed"]) == ("row", "end", "0.5")
    assert json.loads(player["spacing"]) == [0, 1.5, 0]
    charts = json.loads(player["charts"])
    assert [(chart["label"], chart.get("log")) for chart in charts] == [
        ("how high", None),
        ("again", True),
    ]


def test_a_classic_recording_plays_marked_until_the_script_changes_or_is_recorded(classic):
    imported(classic)
    notice = build(classic).ok().content("tutorials/big-drop/").select_one(".replay-notice")
    assert "An imported recording." in notice.text
    assert "Some GPU" in notice.text
    replay(classic.root, "check")

    classic.write("tutorials/02_big.py", FALLING_BALL)
    built = build(classic, strict=False)
    assert "02_big.py has changed since" in built.warnings[0]
    assert "Out of date" in built.content("tutorials/big-drop/").text

    with mock.patch("replay.site.tutorials.classic._has_gpu", return_value=True):
        assert build(classic).ok().ran == ["tutorials/02_big.py"]
    assert not build(classic).ok().content("tutorials/big-drop/").select(".replay-notice")


def test_toml_that_is_left_names_the_command(classic):
    warnings = "\n".join(build(classic, strict=False, record="never").warnings)
    assert "tutorials/01_small.toml: page text in TOML is not read" in warnings
    assert "`replay import tutorials`" in warnings
    assert "ruff.toml" not in warnings


def test_it_replaces_nothing_and_writes_nothing_after_a_mistake(classic):
    classic.write("tutorials/01_small.md", "Mine.")
    classic.write("tutorials/02_big.toml", TOML.replace("speed = 0.5", "speed = "))
    assert "02_big.toml: Invalid value (at line 8" in imported(classic, code=1)
    classic.write("tutorials/02_big.toml", TOML.replace("big-drop", "../up"))
    assert 'the id "../up" may hold only' in imported(classic, code=1)
    assert not (classic.root / "tutorials/index.md").exists()

    classic.write("tutorials/02_big.toml", TOML)
    assert "Kept tutorials/01_small.md" in imported(classic)
    assert classic.read("tutorials/01_small.md") == "Mine."


def test_two_tutorials_cannot_share_an_address(site):
    site.write("tutorials/a.py", FALLING_BALL)
    site.write("tutorials/b.py", FALLING_BALL)
    site.write("tutorials/b.md", "---\nslug: a\n---\n")
    assert "tutorials/a.py has this address too" in build(site, record="never").errors[0]
