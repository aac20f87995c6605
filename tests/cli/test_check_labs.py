"""`replay check --labs`, which runs a browser of its own."""

import json

import pytest

from support.lab import lesson_lab
from support.sites import REPOSITORY, Site

pytestmark = [pytest.mark.browser, pytest.mark.slow]

BALLS = lesson_lab("newton-euler")
SPRING = """```lab
xml: <mujoco><worldbody><body><joint type="slide"/><geom size=".1"/></body></worldbody></mujoco>
stopAt: 0.5
{}
```
"""
STIFF = 'controls: [{label: K, min: 1, max: 1e9, set: "model.jnt_stiffness[0]"}]'
PAGES = {
    "ours": BALLS,
    "gains": BALLS.replace("min: 0.05", "min: 0.02"),
    "explodes": SPRING.format(STIFF),
    "meant": SPRING.format(f"{STIFF}\nunstable: true"),
    "faults": SPRING.format("""\
controls:
  - {label: N, min: -1, max: 1, value: 1, param: n}
  - {label: Go, run: lib.sitePos('nowhere')}
readouts: [{label: Root, expr: Math.sqrt(ctx.n)}, {label: Gap, expr: "NaN"}]"""),
}


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("labs"))
    model = "tutorials/models/two_balls.xml"
    site.write(model, (REPOSITORY / model).read_bytes())
    for name, text in PAGES.items():
        site.write(f"docs/{name}.md", text)
    result = site.replay("check", "--labs", "--json")
    assert result.code == 1, result.output
    assert not (site.root / "replays").exists()
    return {
        lab["place"]: {each["setting"]: each["text"] for each in lab["findings"]}
        for lab in json.loads(result.output)["labs"]
    }


def test_sound_labs_are_clean(findings):
    assert findings["docs/ours.md:1"] == findings["docs/meant.md:1"] == {}


def test_energy_from_nowhere_is_found(findings):
    found = findings["docs/gains.md:1"]
    assert found.keys() == {"“Damping ratio” at 0.02", "every slider at its min"}
    assert "its energy rises from 0.625 J to 1.38 J" in found["“Damping ratio” at 0.02"]


def test_divergence_errors_and_nan_are_found_with_their_settings(findings):
    assert "huge value" in findings["docs/explodes.md:1"]["“K” at 1000000000"]
    assert findings["docs/faults.md:1"] == {
        "“N” at -1": "The readout “Root” gave NaN",
        "“Go” pressed": "The control “Go” failed: Invalid name 'nowhere' for site. Valid names: []",
    }
