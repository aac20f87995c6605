"""What a build makes of a lab, and of its mistakes."""

import json

import pytest

from replay.site.rendering import browser_engine
from support.site_builds import build
from support.sites import REPOSITORY, Site

pytestmark = pytest.mark.slow

BALL = (REPOSITORY / "tests/player/lab/project/models/ball.xml").read_text()
SLIDER = "model: ball\ncontrols:\n  - label: Mass\n    "

# Each block's first key is on line 2 of its page.
MISTAKES = {
    "key": ("model: ball\nstopat: 1", 3, 'Did you mean "stopAt"?'),
    "neither": ("title: A lab", 2, 'exactly one of "model"'),
    "name": ("model: bal", 2, 'no model "bal" beside mkdocs.yml or in tutorials/models/. Did you'),
    "path": ("model: models/ball.xml", 2, 'there is no file "models/ball.xml"'),
    "mesh": ("model: holed", 2, "gone.stl"),
    "refused": ("title: A\nmodel: massless", 3, "tutorials/models/massless.xml:3: MuJoCo refuses"),
    "inline": ("xml: |\n  <mujoco>\n\n    <worldbdy/>\n  </mujoco>", 5, "refuses <worldbdy>"),
    "not-xml": ("xml: |\n  <mujoco>\n  <a></b>\n  </mujoco>", 4, "not valid XML"),
    "keyframe": ("model: ball\nkey: 2", 3, 'has no keyframe "2". It has none.'),
    "trail": ("model: ball\ntrail: center", 3, 'no site "center" to leave a trail. Did you mean'),
    "follow": ("model: ball\ncamera: {follow: bll}", 3, 'Did you mean "ball"?'),
    "overlay": ("model: ball\noverlays: {force: true}", 3, 'Did you mean "forces"?'),
    "toggle": ("model: ball\ntoggles: [joint]", 3, 'Did you mean "joints"?'),
    "range": (SLIDER + "param: m", 4, 'needs "min" and "max"'),
    "order": (SLIDER + "min: 2\n    max: 1", 6, '"max" must be above "min"'),
    "value": (SLIDER + "min: 1\n    max: 2\n    value: 3", 7, "a number from 1 to 2"),
    "idle": (SLIDER + "min: 1\n    max: 2", 4, "changes nothing"),
    "option": (SLIDER + "options: [[A, 1]]\n    value: 2", 6, 'no option has the value "2"'),
    "button": (SLIDER + "run: ctx.x()\n    min: 0", 6, '"min" has no meaning for a button'),
    "type": (SLIDER + "type: select\n    param: m", 5, 'a select needs "options"'),
    "all-keys": ("model: ball\nzzz: 1", 3, "dock, unstable, anyVersion."),
    "x": ("model: ball\nplots:\n  - {x: dta.time, traces: [{label: a, expr: '1'}]}", 4, '"x" uses'),
    "plot": ("model: ball\nplots:\n  - traces: []", 4, '"traces" is empty'),
    "script": (
        "model: ball\nsetup: |\n  a = 1;\n  b = );\n  c = 2;",
        5,
        '"setup" is not valid Java',
    ),
    "expr": (
        "model: ball\nreadouts:\n  - {label: E, expr: 1 +* 2}",
        4,
        '"expr" of "E" is not valid',
    ),
    "undefined": (
        "model: ball\ncontroller: |\n  const t = 1;\n  data.ctrl[0] = t * dta.time;",
        5,
        '"controller" uses "dta", which is not defined. Did you mean "data"? There are: model,',
    ),
    "field": ("model: ball\nsetup: data.qpso[0] = 1", 3, 'Did you mean "data.qpos"?'),
    "helper": ("model: ball\nsetup: lib.enrgy()", 3, 'Did you mean "lib.energy"?'),
    "place": (SLIDER + "min: 0\n    max: 1\n    set: a + b", 7, '"set" of "Mass" is not valid'),
}


def lab_page(body):
    return f"```lab\n{body}\n```\n"


@pytest.fixture(scope="module")
def mistakes(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("mistakes"))
    site.write("tutorials/models/ball.xml", BALL)
    site.write(
        "tutorials/models/holed.xml", '<mujoco><asset><mesh file="gone.stl"/></asset></mujoco>'
    )
    massless = "<mujoco>\n<worldbody>\n<body><joint/></body>\n</worldbody>\n</mujoco>"
    site.write("tutorials/models/massless.xml", massless)
    for name, (body, *_) in MISTAKES.items():
        site.write(f"docs/{name}.md", lab_page(body))
    built = build(site)
    assert not built.passed
    return "\n".join(built.errors)


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_named_with_its_page_and_line(mistakes, name):
    _, line, words = MISTAKES[name]
    said = mistakes.partition(f"docs/{name}.md:")[2].partition("\ndocs/")[0]
    assert said.startswith(f"{line}: "), mistakes
    assert words in said


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("recorded"))
    site.write("tutorials/models/ball.xml", BALL)
    site.write("docs/lab.md", lab_page("model: ball"))
    build(site).ok()
    return site


@pytest.fixture
def clone(recorded, tmp_path):
    return recorded.clone(tmp_path / "clone")


def test_the_engine_goes_only_into_a_site_that_has_a_lab(recorded, site):
    engine = f"site/assets/replay/mujoco/{browser_engine.version()}/mujoco.wasm.gz"
    assert 1.5e6 < (recorded.root / engine).stat().st_size < 1.7e6
    assert "lab.js" not in recorded.read("site/index.html")
    build(site).ok()
    assert not list((site.root / "site").rglob("*mujoco*"))


def test_a_clone_builds_and_checks_with_no_engine(clone):
    clone.write("absent/mujoco.py", "raise ModuleNotFoundError(name='mujoco')")
    without = {"PYTHONPATH": str(clone.root / "absent")}
    clone.write("docs/lab.md", lab_page("model: ball\ntrail: centre\nsetup: ctx.a = 1"))
    clone.build(env=without).ok()
    assert "<replay-lab" in clone.read("site/lab/index.html")
    clone.write("docs/lab.md", lab_page("model: ball\ntrail: rim"))
    clone.build(env=without).fails_with(
        'docs/lab.md:3: tutorials/models/ball.xml has no site "rim"'
    )


def test_an_edited_model_is_stale_until_it_is_compiled_again(clone):
    clone.write("tutorials/models/ball.xml", BALL.replace('mass="2"', 'mass="3"'))
    built = build(clone, strict=False, record="never")
    assert "ball.xml changed" in built.warnings[0]
    assert "Out of date" in built.content("lab/").text
    assert "Out of date" not in build(clone).ok().content("lab/").text


@pytest.mark.parametrize(
    ("patch", "keys", "warns"),
    [("{}.99.0", "", False), ("1.0.0", "", True), ("1.0.0", "anyVersion: true", False)],
)
def test_another_major_version_of_mujoco_is_warned_of(clone, monkeypatch, patch, keys, warns):
    theirs = patch.format(*browser_engine.version().split("."))
    monkeypatch.setattr(browser_engine, "version", lambda: theirs)
    clone.write("docs/lab.md", lab_page(f"model: ball\n{keys}"))
    warnings = build(clone, strict=False).warnings
    assert len(warnings) == warns
    assert all(w.startswith("docs/lab.md:2: ") and f"readers run {theirs}" in w for w in warnings)


def test_labels_stay_text_and_each_lab_and_control_has_a_name_of_its_own(clone):
    label = '</replay-lab>"<b>'
    control = {"label": label, "options": [["On", True], ["Off", False]], "set": "ctx.on"}
    block = json.dumps({"model": "ball", "title": label, "controls": [control, control]})
    clone.write("docs/lab.md", 2 * lab_page(block))
    content = build(clone).ok().content("lab/")
    first, second = content.select("replay-lab")
    assert not content.select("b")
    assert first["id"] != second["id"]
    controls = json.loads(first["spec"])["controls"]
    assert [each["label"] for each in controls] == [label, label]
    assert controls[0]["name"] != controls[1]["name"]
    assert controls[0]["options"][0][1] is True


def test_a_recording_whose_report_was_damaged_is_named(clone):
    for path in clone.root.glob("replays/lab-*.json"):
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"result": {"trees": "{"}}))
    assert "this holds no report on tutorials/models/ball.xml" in build(clone).errors[0]
