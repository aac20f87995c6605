"""What a comparison makes of recordings of chosen numbers."""

import json
from dataclasses import replace

import markdown
import numpy as np
import pytest
from msgspec import structs

from replay import format as replay_format
from replay.data.geometry import Shape
from replay.data.header import Claim, Fact
from replay.diff.report import MAX_COMMENT
from replay.format import asset_packer
from replay.record.measurements import make_fact
from support.meshes import torus
from support.recordings import recording_of, tumbling
from support.teams import printed, replay

POSES = tumbling(seed=1, frames=31, bodies=3)
PLAIN = recording_of(POSES)


@pytest.fixture
def diff(tmp_path):
    def call(old, new, *flags, code=1):
        for name, recording in (("old", old), ("new", new)):
            replay_format.write(replay_format.pack(recording), tmp_path / f"{name}.json")
        flags = (*flags, "--out", "report.html")
        return printed(replay(tmp_path, "diff", "old.json", "new.json", *flags, code=code))

    return call


@pytest.fixture
def found(diff):
    def call(*args):
        return json.loads(diff(*args, "--json"))["recordings"][0]["settings"][0]

    return call


def altered(recording=PLAIN, **fields):
    return structs.replace(recording, variants=(replace(recording.variants[0], **fields),))


def stating(**facts):
    made = {name: make_fact(name, value, "", None, "", None) for name, value in facts.items()}
    return structs.replace(PLAIN, facts=made)


def test_the_body_the_time_and_the_size_of_a_shift_and_of_a_turn(found):
    old = POSES.copy()
    old[:, 2, 3:] = 0, 0, 0, 1
    new = old.copy()
    new[15:, 1, :2] += 0.03, 0.04
    new[24, 1, 2] += 0.12
    new[6:, 2, 3:] = 0, 0, np.sin(0.1), np.cos(0.1)
    new[:, 0, 3:] *= -1  # The same turn.
    (motion,) = found(recording_of(old), recording_of(new))["motion"]
    assert (motion["first"], motion["body"], motion["turned"]) == (0.2, "b1", "b2")
    assert motion["distance"] == pytest.approx(
        {"first": 0.5, "greatest": 0.13, "at": 0.8}, abs=2e-4
    )
    assert motion["angle"]["greatest"] == pytest.approx(0.2, abs=2e-3)


def test_rounding_is_not_taken_for_motion(diff):
    assert "No physics changed" in diff(PLAIN, recording_of(POSES, exact=True), code=0)


def test_runs_are_compared_by_time_and_bodies_by_name(found):
    only = PLAIN.variants[0]
    slower = altered(times=only.times[:21:2], poses=POSES[:21:2])
    backwards = altered(
        poses=POSES[:, ::-1], geometry=replace(only.geometry, bodies=("b2", "b1", "new"))
    )
    for new, others in ((slower, ["timing"]), (backwards, ["body", "body"])):
        setting = found(PLAIN, new)
        assert (setting["motion"], [o["subject"] for o in setting["others"]]) == ([], others)


def test_a_run_that_blows_up_is_past_any_tolerance(diff):
    poses, energy = POSES.copy(), np.ones(31)
    poses[15:], energy[15:] = np.nan, np.nan
    sound, blown = altered(metrics={"e": np.ones(31)}), altered(poses=poses, metrics={"e": energy})
    text = diff(sound, blown, "--tolerance", "1e9")
    assert "| `only` | 0.5 s | not finite" in text
    assert "not a number at 0.5 s" in text
    json.loads(diff(sound, blown, "--json"), parse_constant=pytest.fail)
    diff(blown, structs.replace(blown, engines={"mujoco": "4"}), code=0)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (PLAIN, recording_of(POSES, radius=0.2), "Shape changed in size"),
        (PLAIN, altered(label="renamed"), "Label changed: `only` → `renamed`"),
        (PLAIN, altered(metrics={"e": np.ones(31)}), "Metric added, in `only`: `e`"),
        (PLAIN, structs.replace(PLAIN, variants=()), "Variant removed: `only`"),
        (PLAIN, structs.replace(PLAIN, claims=(Claim("It rests", True),)), "Claim added"),
        (stating(a=1), stating(b=1), "| `a` | 1 | – | removed |"),
        (stating(a=1), stating(a=True), "| `a` | 1 |"),
        (stating(a=1.00001), stating(a=1.00002), "| 1.00001 | 1.00002 |"),
        (
            stating(t=[{"solver": "pgs", "steps": 9}]),
            stating(t=[{"solver": "cg", "steps": 4}, {"solver": "pgs", "steps": 7}]),
            "| `t`, `steps` in row `pgs` | 9 | 7 |",
        ),
        (
            stating(t=[{"mu": 0.1, "x": 1}, {"mu": 0.5, "x": 2}]),
            stating(t=[{"mu": 0.1, "x": 1}, {"mu": 0.5, "x": 3}]),
            "| `t`, `x` in row `0.5` | 2 | 3 |",
        ),
        (
            structs.replace(PLAIN, output="a\nx = 1.5"),
            structs.replace(PLAIN, output="a\nx = 1.6"),
            "Printed output changed in line 2: `x = 1.5` → `x = 1.6`",
        ),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_other_changes(diff, old, new, words):
    assert words in diff(old, new)


def test_the_tolerance_is_absolute_up_to_one_and_relative_above(found):
    old, new = stating(big=1000.0, small=0.001, one=1.0), stating(big=1009.0, small=0.01, one=1.02)
    assert [fact["name"] for fact in found(old, new, "--tolerance", "0.01")["facts"]] == ["one"]


def test_a_recordings_words_stay_text(diff, tmp_path):
    words = "`<img src=x> | **b** [l](u) @name\n# h \x1b[2J</script>"

    def saying(value):
        recording = altered(label=words, metrics={words: np.full(31, value)})
        return structs.replace(recording, facts={words: Fact(value, unit=words)})

    text = diff(saying(1.0), saying(2.0))
    html = markdown.markdown(text, extensions=["tables"])
    assert "&lt;img src=x&gt;" in html
    assert not any(sign in html for sign in ("<img", "<a ", "<h1", "<strong>b", "\x1b"))
    assert html.count("<td>") == 8
    assert "<img src=x>" not in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_long_report_fits_in_a_comment_and_says_what_it_left_out(tmp_path):
    for side, value in (("old", 1), ("new", 2)):
        file = replay_format.pack(stating(**{f"{n:0100}": value for n in range(24)}))
        for number in range(25):
            replay_format.write(file, tmp_path / side / f"{number}.json")
    text = replay(tmp_path, "diff", "old", "new", code=1).stdout
    assert 0.9 * MAX_COMMENT < len(text) <= MAX_COMMENT
    assert "25 changed" in text
    assert "There is no room for" in text


def test_a_mesh_in_another_codec_has_not_changed_unless_its_form_has(tmp_path, monkeypatch):
    for name, minor, limit in (("old", 0.2, 10**6), ("same", 0.2, 0), ("fatter", 0.201, 0)):
        monkeypatch.setattr(asset_packer, "HEAVY_TRIANGLES", limit)
        shape = Shape("mesh", (1, 1, 1), 0, mesh=torus(0.5, minor, 20, 10))
        (only,) = PLAIN.variants
        run = replace(only, geometry=replace(only.geometry, shapes=(shape,)))
        file = replay_format.pack(structs.replace(PLAIN, variants=(run,)))
        replay_format.write(file, tmp_path / f"{name}.json")
    replay(tmp_path, "diff", "old.json", "same.json", code=0)
    assert "mesh" in printed(replay(tmp_path, "diff", "old.json", "fatter.json", code=1))
