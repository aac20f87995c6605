"""Vectors, series that come after the run, events, and what the classic helper let scripts do."""

import math
from types import SimpleNamespace

import numpy as np
import pytest

from replay import Recorder, ReplayError, Scene
from replay.data.header import Quantity
from support.recordings import through_disk


def at(z):
    return [[0, 0, z, 0, 0, 0, 1]]


@pytest.fixture
def rec():
    return Recorder(fps=10)


@pytest.fixture
def run(rec):
    """Three frames of a ball that rises by 1 m in each."""
    scene = Scene()
    scene.add_sphere(0.1, body=scene.add_body("ball"))
    run, velocity = rec.variant("a", scene), np.zeros(3)
    for frame in range(3):
        velocity[2] = frame
        run.frame(at(frame), awake=[frame < 2], z=frame, v=velocity)
    return run


def metrics_of(rec):
    return {name: list(each) for name, each in rec.recording().variants[0].metrics.items()}


def test_a_vector_is_kept_as_its_parts_which_take_its_label_and_unit(rec, run, tmp_path):
    rec.metric("v", label="Velocity", unit="m/s", parts="xyz")
    rec.metric("v[2]", label="Climb", unit="m/s")
    run.frame(at(3), z=3, v=None)
    stored = through_disk(rec.recording(), tmp_path / "run.json")
    assert list(stored.variants[0].metrics) == ["z", "v[0]", "v[1]", "v[2]"]
    assert stored.variants[0].metrics["v[2]"] == pytest.approx([0, 1, 2, np.nan], nan_ok=True)
    assert [stored.quantities[name] for name in ("v", "v[1]", "v[2]")] == [
        Quantity(label, "m/s") for label in ("Velocity", "Velocity y", "Climb")
    ]
    assert run.series("v")[:3].tolist() == [[0, 0, 0], [0, 0, 1], [0, 0, 2]]


def test_a_series_is_added_after_the_run(rec, run):
    run.add_series("theory", 10 * run.times)
    run.add_series("double", 2 * run.series("v")[:, 1:])
    run.add_series("z", [5, None, np.float32(7)])
    found = metrics_of(rec)
    assert (found["theory"], found["double[1]"]) == (pytest.approx([0, 1, 2]), [0, 2, 4])
    assert found["z"] == pytest.approx([5, np.nan, 7], nan_ok=True)


def test_metrics_can_be_read_changed_and_assigned(rec, run):
    assert run.metrics[1] == {"z": 1, "v": [0, 0, 1]}
    for row in run.metrics:
        row["lift"] = np.float32(row.pop("z") * 2)
        del row["v"]
    assert metrics_of(rec) == {"lift": [0, 2, 4]}
    run.metrics = [{"apart": poses[0, 2] - 1} for poses in run.poses]
    run.frame(at(9), apart=math.nan)
    assert run.metrics[-1] == {"apart": None}
    assert metrics_of(rec)["apart"][:3] == [-1, 0, 1]


def test_what_else_a_classic_script_reads(rec, run):
    assert [poses.shape for poses in run.poses] == [(1, 7)] * 3
    run.frame(SimpleNamespace(body_q=np.array(at(7))))
    assert [poses[0, 2] for poses in run.poses] == [0, 1, 2, 7]
    with pytest.raises(ValueError, match="read-only"):
        run.poses[-1][0, 2] = 0
    assert (rec.variants, run.awake, run.overflow) == ([run], [[1], [1], [0]], False)
    assert run.wall > 0


@pytest.mark.engine
@pytest.mark.slow
def test_any_object_with_a_body_q_poses_a_model_of_any_engine(rec):
    import mujoco
    import newton
    import warp as wp

    builder = newton.ModelBuilder()
    builder.add_shape_sphere(builder.add_body(), radius=0.1)
    xml = "<mujoco><worldbody><body><freejoint/><geom size='.1'/></body></worldbody></mujoco>"
    for model in (builder.finalize(), mujoco.MjModel.from_xml_string(xml)):
        run, many = rec.variant("a", model), wp.array(at(1) + at(2), dtype=wp.transform)
        for body_q in (many[:1], many[1:], np.array(at(3))):
            run.frame(SimpleNamespace(body_q=body_q))
        with pytest.raises(ReplayError, match="body_q has 2 bodies, and the model has 1"):
            run.frame(SimpleNamespace(body_q=many))
    recording = rec.recording()
    for variant in recording.variants:
        assert variant.poses[:, 0, 2].tolist() == [1, 2, 3]
        assert variant.times == pytest.approx([0, 0.1, 0.2])
    assert recording.notes == ()


@pytest.mark.engine
@pytest.mark.slow
def test_poses_are_the_engines_own_where_worlds_are_shown_apart(rec):
    import newton

    world, builder = newton.ModelBuilder(), newton.ModelBuilder()
    world.add_shape_sphere(world.add_body(), radius=0.1)
    builder.replicate(world, 3)
    model = builder.finalize()
    run, state = rec.variant("a", model), model.state()
    for _ in range(2):
        run.frame(state)
    assert np.array_equal(run.poses, [state.body_q.numpy()] * 2)
    assert np.ptp(rec.recording().variants[0].poses[0, :, :2]) > 0.1


def test_an_event_that_goes_on_is_marked_once(rec, run, tmp_path):
    for touching in (True, True, False, True):
        run.frame(at(0))
        if touching:
            run.event("lands")
    events = through_disk(rec.recording(), tmp_path / "run.json").variants[0].events
    assert [(event.frame, event.text) for event in events] == [(3, "lands"), (6, "lands")]


MISTAKES = {
    r"has the shape \(2, 2\)": lambda rec, run: run.frame(at(0), m=np.eye(2)),
    r"up to 64, and has the shape \(65,\)": lambda rec, run: run.frame(at(0), q=np.ones(65)),
    '"v" has 2 and 3 parts': lambda rec, run: (run.frame(at(0), v=[1, 2]), rec.recording()),
    "has 2 values, and the run has 3 frames": lambda rec, run: run.add_series("s", [1, 2]),
    "has 1 values": lambda rec, run: run.add_series("s", 1.0),
    "a dict for each of 3 frames": lambda rec, run: setattr(run, "metrics", [1, 2, 3]),
    "a list with a dict": lambda rec, run: setattr(run, "metrics", [{}] * 4),
    '"z" must be numbers': lambda rec, run: (run.metrics[0].update(z="up"), rec.recording()),
    "names 2 parts of 3": lambda rec, run: (rec.metric("v", parts="xy"), rec.recording()),
    "more than the 200 events": lambda rec, run: [run.event(n) for n in range(201)],
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_says_what_to_do(rec, run, words):
    with pytest.raises(ReplayError, match=words):
        MISTAKES[words](rec, run)
