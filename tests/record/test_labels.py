import numpy as np
import pytest

import replay
from support.recordings import through_disk

QUARTER_TURN = [0, 0, 0.5**0.5, 0.5**0.5]


@pytest.fixture
def rec():
    return replay.Recorder(fps=1)


@pytest.fixture
def run(rec):
    scene = replay.Scene()
    scene.add_sphere(0.1, body=scene.add_body("bob"), pos=(1, 0, 0))
    return rec.variant("swing", scene)


def test_a_label_at_a_point_lasts_a_frame_and_one_on_a_body_follows_it(rec, run, tmp_path):
    for frame in range(4):
        run.frame([[0, 0, frame, *QUARTER_TURN]])
        if frame in (0, 2):
            run.text("height", (0, 0, frame), f"{frame} m")
        if frame in (1, 3):
            run.text("name", "bob", "Bob" if frame == 1 else "")
    height, name = through_disk(rec.recording(), tmp_path / "r.json").variants[0].marks
    assert (height.counts.tolist(), height.texts) == ([1, 0, 1, 0], ("0 m", "2 m"))
    np.testing.assert_allclose(height.points[:, 0], [[0, 0, 0], [0, 0, 2]], atol=1e-4)
    assert (name.counts.tolist(), name.texts, name.layer) == ([0, 1, 1, 0], ("Bob",) * 2, "name")
    np.testing.assert_allclose(name.points[:, 0], [[0, 1, 1], [0, 1, 2]], atol=1e-4)


@pytest.mark.parametrize(
    ("position", "text", "words"),
    [
        ("bobb", "x", 'Did you mean "bob"'),
        ((0, 0), "x", "must be x y z, or the name of a body"),
        ((0, 0, 0), "x" * 201, "over 200 letters"),
    ],
)
def test_a_wrong_label_is_refused_where_it_is_given(run, position, text, words):
    with pytest.raises(replay.ReplayError, match=r"Call run.frame\(\) first"):
        run.text("label", position, text)
    run.frame([[0, 0, 0, *QUARTER_TURN]])
    with pytest.raises(replay.ReplayError, match=words):
        run.text("label", position, text)
