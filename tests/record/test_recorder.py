import subprocess
import sys

import numpy as np
import pytest

import replay
from replay import Recorder, ReplayError, Scene
from replay.format import limits
from support.recordings import through_disk

UPRIGHT = [0, 0, 0, 1]


@pytest.fixture
def ball():
    scene = Scene()
    scene.add_sphere(0.1, body=scene.add_body("ball"))
    return scene


def at(z):
    return [[0, 0, z, *UPRIGHT]]


def test_the_public_names():
    assert {"Recorder", "Recording", "ReplayError", "Scene", "load"} <= set(replay.__all__)


def test_importing_and_recording_by_hand_loads_no_engine_and_no_mkdocs():
    code = (
        "import sys, replay; r = replay.Recorder(); r.variant('a', replay.Scene()).frame(None); "
        "r.save(); sys.exit(bool({'mujoco', 'warp', 'newton', 'mkdocs'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(("fps", "seconds", "frames"), [(30, 4.0, 121), (60, 0, 1), (29.97, 1, 31)])
def test_frames_cover_both_ends(fps, seconds, frames):
    assert Recorder(fps).frames(seconds) == frames


def test_a_frame_copies_what_the_script_goes_on_to_change(ball):
    rec, state = Recorder(fps=10), np.array(at(1.0), dtype=float)
    run = rec.variant("drop", ball)
    for _ in range(3):
        run.frame(state, height=state[0, 2:3])
        state[0, 2] -= 0.25
    (variant,) = rec.recording().variants
    assert variant.poses[:, 0, 2].tolist() == variant.metrics["height"].tolist() == [1, 0.75, 0.5]
    assert variant.times.tolist() == [0, 0.1, 0.2]


def test_any_name_is_a_metric_and_a_missing_value_is_a_gap(ball):
    run = Recorder().variant("a", ball)
    run.frame(at(0), **{"self": 1, "state": True, "v.x": np.float32(0.5), "time": None})
    run.frame(state=at(0), late=3)
    np.testing.assert_array_equal(run.series("state"), [1, np.nan])
    np.testing.assert_array_equal(run.series("v.x"), [0.5, np.nan])
    np.testing.assert_array_equal(run.series("late"), [np.nan, 3])
    with pytest.raises(ReplayError, match='Did you mean "late"'):
        run.series("laet")


def test_a_warp_array_of_transforms_is_a_state(ball):
    wp = pytest.importorskip("warp")
    rec = Recorder()
    rec.variant("a", ball).frame(wp.array(at(2), dtype=wp.transform, device="cpu"))
    assert rec.recording().variants[0].poses.tolist() == [at(2)]


def test_slots_and_ghosts(ball, tmp_path):
    rec = Recorder()
    for label, z, options in [
        ("first", 1, {}),
        ("second", 2, {"scene": "high"}),
        ("same", 2, {"ghost": True}),
        ("a hair off", 1 + 1e-12, {"ghost": True, "slot": 0}),
    ]:
        rec.variant(label, ball, **options).frame(at(z))
    first, second, same, off = through_disk(rec.recording(), tmp_path / "r.json").variants
    assert [variant.slot for variant in (first, second, same, off)] == [0, 1, 1, 0]
    assert second.scene == "high"
    assert same.drift.identical
    # Rounding makes the stored poses equal. The verdict comes from before it.
    assert np.array_equal(off.poses, first.poses) and not off.drift.identical
    assert off.drift.distance[0] == pytest.approx(1e-12, rel=1e-3, abs=0)


def test_every_shape_of_a_scene_is_kept(tmp_path):
    scene = Scene()
    body = scene.add_body("thing")
    scene.add_plane(2, 3, color="#ff0000")
    scene.add_sphere(0.1, body=body, pos=(1, 2, 3), quat=(0, 0, 2, 0))
    scene.add_box((1, 2, 3), body="thing", color=(0, 1, 0, 0.5))
    scene.add_ellipsoid((3, 2, 1), body=body)
    for add in (scene.add_capsule, scene.add_cylinder, scene.add_cone):
        add(0.1, 0.4, body=body)
    scene.add_mesh(np.eye(3), [0, 1, 2], scale=2, body=body)
    rec = Recorder()
    rec.variant("all", scene).frame(at(0))
    shapes = through_disk(rec.recording(), tmp_path / "r.json").variants[0].shapes
    assert [(shape.kind, shape.size, shape.body) for shape in shapes] == [
        ("plane", (2, 3, 0), -1),
        ("sphere", (0.1, 0, 0), 0),
        ("box", (1, 2, 3), 0),
        ("ellipsoid", (3, 2, 1), 0),
        ("capsule", (0.1, 0.4, 0), 0),
        ("cylinder", (0.1, 0.4, 0), 0),
        ("cone", (0.1, 0.4, 0), 0),
        ("mesh", (2, 2, 2), 0),
    ]
    assert [shape.color for shape in shapes[:3]] == [(1, 0, 0, 1), None, (0, 1, 0, 0.5)]
    assert shapes[1].pose == (1, 2, 3, 0, 0, 1, 0)


def test_particles_sleep_and_the_authors_marks(ball):
    ball.set_particles(radius=0.02, triangles=[0, 1, 2])
    rec = Recorder()
    run = rec.variant("a", ball)
    run.frame(at(0), particles=np.eye(3), awake=[1])
    run.arrows("force", [0, 0, 1], [[10, 0, 0], [0, 20, 0]], scale=0.1)
    run.frame(at(0), particles=2 * np.eye(3), awake=[False])
    run.points("hits", [1, 2, 3], color="red")
    run.points("hits", [4, 5, 6], color="blue")
    (variant,) = rec.recording().variants
    assert variant.awake.tolist() == [[True], [False]]
    assert variant.deformables[0].positions[:, 0, 0].tolist() == [1, 2]
    force, hits = variant.marks
    assert (force.counts.tolist(), hits.counts.tolist()) == ([2, 0], [0, 2])
    assert force.points[:, 1].tolist() == [[1, 0, 1], [0, 2, 1]]
    assert hits.colors.tolist() == [[1, 0, 0, 1], [0, 0, 1, 1]]


@pytest.mark.parametrize("unstable", [False, True])
def test_a_pose_that_is_not_finite_is_noted_once_with_its_frame(ball, unstable):
    rec = Recorder()
    run = rec.variant("wild", ball, unstable=unstable)
    for z in (0, 1, np.nan, np.inf):
        run.frame(at(z))
    (note,) = rec.recording().notes
    assert (note.kind, note.variant, note.frame, note.intended) == (
        "non-finite",
        "wild",
        2,
        unstable,
    )


def test_facts_are_plain_values_or_tables(tmp_path):
    rec = Recorder()
    assert rec.fact("peak", np.float32(0.5), unit="m", digits=3) == 0.5
    rec.fact("never", np.inf)
    rec.fact("unknown", np.nan)
    rec.fact("dicts", [{"z": 1, "e": np.float64(0.1)}, {"z": 2}], unit={"e": "J"}, digits=2)
    rec.fact("array", np.eye(2), columns=["a", "b"])
    rec.fact("bare", 1.5, unit=None, digits=np.int64(2), label=None)
    facts = through_disk(rec.recording(), tmp_path / "r.json").facts
    assert (facts["bare"].unit, facts["bare"].digits, facts["bare"].label) == ("", 2, "")
    assert (float(facts["peak"]), facts["peak"].unit, facts["peak"].digits) == (0.5, "m", 3)
    assert (facts["never"].value, facts["unknown"].value) == ("∞", None)
    assert float(facts["never"]) == np.inf
    assert facts["dicts"].value == ((1, 0.1), (2, None))
    assert [(column.name, column.unit) for column in facts["dicts"].columns] == [
        ("z", ""),
        ("e", "J"),
    ]
    assert facts["array"].value == ((1, 0), (0, 1))


def test_a_parameters_default_is_always_among_its_values():
    rec = Recorder()
    assert rec.param("mu", 0.3, values=np.linspace(0, 1, 11)) == 0.3
    assert rec.param("n", 4, values=[8, 2]) == 4
    mu, n = rec.recording().params
    assert len(mu.values) == 11 and 0.3 in mu.values
    assert n.values == (2, 4, 8)


def test_a_runaway_recording_stops_at_the_limit(ball, monkeypatch):
    monkeypatch.setattr(limits, "MAX_VALUES", 70)
    run = Recorder().variant("a", ball)
    for _ in range(10):
        run.frame(at(0))
    with pytest.raises(ReplayError, match="Lower its fps"):
        run.frame(at(0))


def two_frames(run, first, second):
    run.frame(at(0), **first)
    run.frame(at(0), **second)


MISTAKES = {
    r"needs \(1, 7\)": lambda rec, run, scene: run.frame(np.zeros((2, 7))),
    "must be numbers, not object": lambda rec, run, scene: run.frame(object()),
    "all zeros": lambda rec, run, scene: run.frame(np.zeros((1, 7))),
    '"v" must be numbers, not str': lambda rec, run, scene: run.frame(at(0), v="fast"),
    "awake has 2 values": lambda rec, run, scene: run.frame(at(0), awake=[1, 1]),
    "2 points in frame 1": lambda rec, run, scene: two_frames(
        run, {"particles": np.zeros((3, 3))}, {"particles": np.zeros((2, 3))}
    ),
    r"Call run\.frame\(\) first": lambda rec, run, scene: run.points("p", [0, 0, 0]),
    '"a" has no frames': lambda rec, run, scene: rec.recording(),
    "a dict is not a model": lambda rec, run, scene: rec.variant("b", {}),
    'Did you mean "contacts"': lambda rec, run, scene: rec.variant(
        "b", scene, overlays=["contact"]
    ),
    "not a colour": lambda rec, run, scene: rec.variant("b", scene, color=(255, 0, 0)),
    "needs one True or False": lambda rec, run, scene: rec.claim("It works", 0.3),
    r"use \.all\(\)": lambda rec, run, scene: rec.claim("It works", np.ones(3) > 0),
    "one value, or a list of rows": lambda rec, run, scene: rec.fact("f", [1, 2]),
    "a table's only row": lambda rec, run, scene: rec.fact("f", np.ones(3)),
    "a fact of its own": lambda rec, run, scene: rec.fact("f", {"a": 1}),
    "the sentence comes first": lambda rec, run, scene: rec.claim(True, "It works"),
    "Give the choices names": lambda rec, run, scene: rec.param("g", (0, 0, -9.81)),
    "every row must have 2": lambda rec, run, scene: rec.fact("f", [[1, 2], [3]]),
    "fps must be above 0": lambda rec, run, scene: Recorder(fps=0),
    'Did you mean "ball"': lambda rec, run, scene: scene.add_sphere(1, body="bal"),
    'Did you mean "color"': lambda rec, run, scene: scene.add_sphere(1, colour="red"),
    "3 finite numbers": lambda rec, run, scene: scene.add_box(1),
    "vertex that does not exist": lambda rec, run, scene: scene.add_mesh(np.eye(3), [1, 2, 3]),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_says_what_to_do(ball, words):
    rec = Recorder()
    with pytest.raises(ReplayError, match=words):
        MISTAKES[words](rec, rec.variant("a", ball), ball)
