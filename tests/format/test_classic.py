import base64
import json

import numpy as np
import pytest

import replay
from replay import format as replay_format
from support.recordings import metres_apart, through_disk, tumbling

POSES = tumbling(0, 3, 2).astype("<f4")
CLOTH = np.arange(27, dtype="<f4").reshape(3, 3, 3)
PLACE = [0, 0, 0, 0, 0, 0, 1]


def packed(array):
    return base64.b64encode(array.tobytes()).decode()


def variant(**changes):
    shapes = [{"b": 0, "x": PLACE, "t": t, "s": [0.1, 0.2, 0.3]} for t in (3, 4, 5, 6, 7, 9)]
    shapes.append({"b": -1, "x": PLACE, "t": 1, "s": [0, 0, 0]})
    for t in (8, 10):
        mesh = {"v": [0, 0, 0, 1, 0, 0, 0, 1, 0], "i": [0, 1, 2]}
        shapes.append({"b": 1, "x": PLACE, "t": t, "s": [2, 2, 2], **mesh})
    return {
        "label": "old",
        "fps": 20,
        "ghost": False,
        "slot": 0,
        "bodies": 2,
        "frames": 3,
        "poses": packed(POSES),
        "shapes": shapes,
        "metric": [{"e0.3": 1}, {"e0.3": None, "late": 2}, {"e0.3": float("nan")}],
        "awake": [[1, 1], [1, 0], [0, 0]],
        "particles": {"count": 3, "frames": packed(CLOTH), "radius": 0.01, "tris": [0, 1, 2]},
        "wall_s": 1.5,
        "overflow": False,
        "a key from the future": [],
    } | changes


@pytest.fixture
def write(tmp_path):
    def write(*variants):
        top = {
            "script": "drop.py",
            "script_sha256": "ab" * 32,
            "newton_commit": None,
            "newton_version": "1.9.0.dev0",
            "warp_version": "1.20.0",
            "gpu": "Some GPU",
            "fps": 20,
        }
        (tmp_path / "old.json").write_text(json.dumps(top | {"variants": variants}))
        return tmp_path / "old.json"

    return write


def test_a_classic_file_is_read_whole(write):
    recording = replay.load(write(variant()))
    assert (recording.fps, recording.device) == (20, "Some GPU")
    assert recording.engines == {"newton": "1.9.0.dev0", "warp": "1.20.0"}
    assert recording.sources == {"drop.py": "ab" * 32}
    (old,) = recording.variants
    assert np.array_equal(old.poses, POSES)
    assert old.times.tolist() == [0, 0.05, 0.1]
    np.testing.assert_array_equal(old.metrics["e0.3"], [1, np.nan, np.nan])
    np.testing.assert_array_equal(old.metrics["late"], [np.nan, 2, np.nan])
    assert old.awake.tolist() == [[True, True], [True, False], [False, False]]
    assert np.array_equal(old.deformables[0].positions, CLOTH)
    assert [(shape.kind, shape.size) for shape in old.shapes] == [
        ("sphere", (0.1, 0, 0)),
        ("capsule", (0.1, 0.2, 0)),
        ("ellipsoid", (0.1, 0.2, 0.3)),
        ("cylinder", (0.1, 0.2, 0)),
        ("box", (0.1, 0.2, 0.3)),
        ("cone", (0.1, 0.2, 0)),
        ("plane", (0, 0, 0)),
        ("mesh", (2, 2, 2)),
        ("mesh", (2, 2, 2)),
    ]


def test_it_converts_to_our_format(write, tmp_path):
    path = write(variant(scene=1), variant(label="twin", ghost=True, overflow=True))
    ours = through_disk(replay.load(path), tmp_path / "new.json")
    assert metres_apart(ours.variants[0].poses, POSES) <= 1e-4
    assert ours.variants[0].scene == "1"
    assert ours.variants[1].drift.identical
    assert [(note.kind, note.variant) for note in ours.notes] == [("overflow", "twin")]
    assert replay_format.dumps(replay_format.read(path)) == (tmp_path / "new.json").read_bytes()


def test_a_run_with_particles_alone(write):
    path = write(variant(bodies=0, poses="", shapes=[], awake=None, metric=[]))
    assert replay.load(path).variants[0].poses.shape == (3, 0, 7)
    assert replay_format.read(path).variants[0].deformables


def test_an_unknown_shape_is_named(write):
    shapes = [{"b": 0, "x": PLACE, "t": 2, "s": [1, 1, 1]}]
    assert [note.kind for note in replay.load(write(variant(shapes=shapes))).notes] == ["undrawn"]


@pytest.mark.parametrize(
    "change",
    [
        {"frames": 4},
        {"frames": 10**12},
        {"poses": "not base64"},
        {"awake": [[1], [1, 0]]},
        {"shapes": [{"b": 5, "x": PLACE, "t": 3, "s": [1, 1, 1]}]},
        {"shapes": [{"b": 0, "x": PLACE, "t": 8, "s": [1, 1, 1], "v": [0, 0, 0], "i": [0, 1, 2]}]},
        {"metric": [{"x": "high"}]},
    ],
)
def test_damage_is_reported(write, change):
    with pytest.raises(replay.ReplayError, match=r"old\.json: this replay is"):
        replay.load(write(variant(**change)))
