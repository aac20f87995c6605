"""The room that a sweep takes, which its one camera frames."""

import json
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from replay.data.header import Note
from replay.format import pack, read, with_settings
from replay.format.public import for_player
from support.recordings import recording_of


def sliding(distance, notes=()):
    """A ball of radius 0.1 that goes from x = 0 to `distance`, beside four that rest."""
    poses = np.zeros((11, 5, 7))
    poses[..., 6], poses[..., 1] = 1, np.arange(5) * 0.2
    poses[1:, 0, 0] = np.linspace(0.1, 1, 10) * distance
    return pack(replace(recording_of(poses), notes=notes))


def reach(spheres):
    x, _, _, radius = np.reshape(spheres, (-1, 4)).T
    return pytest.approx(((x - radius).min(), (x + radius).max()), abs=1e-3)


def test_an_outline_spans_all_settings():
    (variant,) = with_settings(sliding(0.5), [sliding(2), sliding(-1)]).variants
    assert reach(variant.outline.whole) == (-1.1, 2.1) == reach(variant.outline.end)


@pytest.mark.parametrize(
    "wild",
    [
        lambda: sliding(1e4),
        lambda: sliding(np.nan),
        lambda: sliding(3, (Note("diverged", "it blew up", "only", 1),)),
    ],
)
def test_a_setting_that_blows_up_does_not_shrink_the_others(wild):
    (variant,) = with_settings(sliding(0.5), [sliding(1), wild()]).variants
    assert reach(variant.outline.whole) == (-0.1, 1.1)


def test_a_sweep_of_version_1_gains_its_outlines_when_it_is_published():
    path = Path(__file__).parent / "samples/version-1.json"
    assert "outline" not in json.loads(path.read_bytes())["variants"][0]
    _, _, z, radius = np.reshape(for_player(read(path)).variants[0].outline.end, (-1, 4)).T
    assert (z + radius).max() == pytest.approx(2 - 1.62 / 8 + 0.1, abs=1e-3)  # On the moon.
