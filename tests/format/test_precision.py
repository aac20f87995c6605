import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from replay.format import codec, integers
from support.recordings import degrees_apart, metres_apart, recording_of, through_disk, tumbling


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("precision") / "replay.json"


def unpacked(data, rows, width):
    return np.array([row for block in integers.unpack(data, rows, width) for row in block]).reshape(
        rows, width
    )


@given(
    arrays(
        np.int64,
        array_shapes(min_dims=2, max_dims=2, min_side=0, max_side=12),
        elements=st.integers(-integers.LARGEST, integers.LARGEST),
    )
)
def test_integers_come_back_exactly(table):
    assert np.array_equal(unpacked(integers.pack([table]), *table.shape), table)


@pytest.mark.parametrize("degree", range(4))
def test_a_polynomial_packs_to_almost_nothing(degree):
    table = (np.arange(5000, dtype=np.int64) ** degree)[:, None]
    data = integers.pack([table])
    assert len(data) < 80
    assert np.array_equal(unpacked(data, *table.shape), table)


@given(
    seed=st.integers(0, 999),
    frames=st.integers(1, 60),
    bodies=st.integers(0, 6),
    reach=st.sampled_from([1, 1e3, 1e6]),
    spin=st.sampled_from([0, 1e-4, 0.1, 50]),
)
def test_poses_are_within_a_tenth_of_a_millimetre(path, seed, frames, bodies, reach, spin):
    poses = tumbling(seed, frames, bodies, reach, spin)
    back = through_disk(recording_of(poses), path).variants[0].poses
    assert back.shape == poses.shape
    assert metres_apart(back, poses) <= 1e-4
    assert degrees_apart(back, poses) <= 0.05


def test_rotation_error_does_not_build_up(path):
    # Each frame turns by less than the grid, so rounding the true increments would never move.
    half_angle = np.arange(20_000) * 1e-4
    poses = np.zeros((len(half_angle), 1, 7))
    poses[:, 0, 5], poses[:, 0, 6] = np.sin(half_angle), np.cos(half_angle)
    assert degrees_apart(through_disk(recording_of(poses), path).variants[0].poses, poses) <= 0.05


def test_half_turns_and_flipped_signs(path):
    turns = [[1, 0, 0, 0], [0, 0, 0, -1], [0, 1, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1]]
    poses = np.hstack([np.zeros((5, 3)), turns])[:, None]
    assert degrees_apart(through_disk(recording_of(poses), path).variants[0].poses, poses) <= 0.05


@pytest.mark.parametrize("scale", [1e-3, 1e-6, 1e-9])
def test_a_tiny_scene_is_kept_in_proportion(path, scale):
    poses = tumbling(1, 40, 3, reach=scale)
    back = through_disk(recording_of(poses, radius=scale / 10), path).variants[0].poses
    assert metres_apart(back, poses) < scale / 2000


def test_exact_keeps_every_float32_bit(path):
    poses = tumbling(2, 30, 4).astype(np.float32)
    poses[3, 0, :6] = [-0.0, 1e-45, 3.4e38, np.inf, -np.inf, np.nan]
    back = through_disk(recording_of(poses, exact=True), path).variants[0].poses
    assert back.tobytes() == poses.tobytes()


@pytest.mark.parametrize("wild", [np.nan, np.inf, 1e300])
def test_a_body_that_blows_up_spoils_no_other(path, wild):
    poses = tumbling(3, 20, 3)
    poses[10:, 0] = wild
    back = through_disk(recording_of(poses), path).variants[0].poses
    assert metres_apart(back[:, 1:], poses[:, 1:]) <= 1e-4
    np.testing.assert_allclose(back[10:, 0], wild, rtol=1e-7)


@given(arrays(np.float64, st.integers(1, 30), elements=st.floats()))
def test_a_metric_keeps_its_relative_precision(series):
    back = codec.unpack(codec.pack_series(series)).ravel()
    np.testing.assert_allclose(back, series, rtol=2.0**-23, atol=0)


def test_a_small_drift_about_a_large_value_survives():
    drift = np.linspace(0, 1e-5, 50)
    back = codec.unpack(codec.pack_series(1000 + drift)).ravel()
    np.testing.assert_allclose(back - 1000, drift, atol=1e-8)


def test_gaps_in_a_metric_are_valid_json(path):
    series = np.array([1.0, np.nan, np.inf, -np.inf])
    back = through_disk(recording_of(tumbling(0, 4, 1), metrics={"x": series}), path)
    json.loads(path.read_text(), parse_constant=lambda name: pytest.fail(f"{name} is not JSON"))
    np.testing.assert_array_equal(back.variants[0].metrics["x"], series)
