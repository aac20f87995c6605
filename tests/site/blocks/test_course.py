"""What a build makes of a lesson that is written as the MuJoCo course writes them."""

import json

import numpy as np
import pytest

import replay
from support.site_builds import build, new_site, texts

pytestmark = [pytest.mark.engine, pytest.mark.slow]

ROD = """<mujoco><worldbody><body name="rod"><joint name="j" type="slide"/><geom size=".1"/>
<site name="end"/></body></worldbody></mujoco>"""
LAB = {"model": "rod", "camera": {"azimuth": -90, "elevation": 20}}
QUIZ = {
    "questions": [
        {"kind": "code", "label": "At the keyboard", "q": "Write it.", "reference": "<b>So.</b>"},
        {"kind": "predict", "q": "Up?", "options": ["Yes", "No"], "answer": 1, "sim": LAB},
    ]
}
SETUP = """const scratch = new mj.MjData(model), rows = new mj.DoubleBuffer(3);
mj.mj_jacSite(model, data, rows, null, 0);
model.body_mass[1] = 3;
mj.mj_setConst(model, data);
scratch.qpos.fill(rows.GetView()[2] + Math.round(lib.massMatrix()[0][0]));
data.qpos.set(scratch.qpos.subarray(0, 1));"""


def fence(info, body):
    return f"```{info}\n{body if isinstance(body, str) else json.dumps(body)}\n```\n\n"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {
        "mkdocs.yml": "site_name: T\nplugins: [{replay: {models: [code/models]}}]\n",
        "code/models/rod.xml": ROD,
        "one.py": "print('the file')\n",
        "docs/index.md": fence("python file=one.py", "print('an old copy')")
        + fence("lab simlab", LAB)
        + fence("lab", LAB)
        + fence("quiz", QUIZ)
        + fence("debug", "a program's log"),
        "docs/widget.md": fence("lab fk9", {"secret": 1}),
        "docs/broken.md": fence("lab", LAB | {"setup": "lib.sitePos('tip')"}),
        "docs/setup.md": fence("lab", LAB | {"setup": SETUP}),
        "docs/live.md": fence("lab", LAB | {"setup": "data.qpos[0] = structuredClone(1)"}),
    }
    return build(new_site(tmp_path_factory, files), strict=False).ok()


def test_the_file_is_shown_and_not_its_copy(built):
    assert "the file" in built.content().text
    assert "an old copy" not in built.content().text
    assert "a program's log" in built.content().text


def test_a_simlab_and_a_json_quiz_have_the_courses_camera_and_a_lab_has_mujocos(built):
    cameras = [json.loads(lab["spec"])["camera"] for lab in built.content().select("replay-lab")]
    theirs = {"azimuth": 90, "elevation": -20}
    assert cameras == [theirs, LAB["camera"], theirs]


def test_a_code_question_is_an_open_one_with_its_label(built):
    question = built.content().select_one(".replay-quiz-question")
    assert question["data-kind"] == "open"
    assert texts(question.select(".replay-quiz-number")) == ["Question 1 · At the keyboard"]


def test_another_sites_widget_and_a_setup_that_fails_are_warned_of(built):
    broken, widget = sorted(built.warnings)
    assert broken.startswith(
        "docs/broken.md:2: this lab does not start. The setup failed: Invalid name 'tip'"
    )
    assert widget.startswith('docs/widget.md:1: "lab fk9" is no widget of ours')
    assert "secret" not in built.content("widget/").text


def test_the_build_runs_setup_on_mujocos_own_objects_or_leaves_it_to_the_browser(built):
    lab = built.content("setup/").select_one("replay-lab")
    recording = replay.load(built.site.root / "site/setup" / lab["src"].partition("?")[0])
    np.testing.assert_allclose(recording.variants[0].poses[0, 0, :3], [0, 0, 1 + 3], atol=1e-4)
    assert built.content("live/").select_one("replay-lab")["opening"] == "live"
