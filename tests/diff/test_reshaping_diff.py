"""A comparison sees shapes that move on their bodies, or grow."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from replay.data.tracks import Reshaping
from replay.diff.runs import compare
from replay.format import pack
from support.recordings import recording_of, tumbling

POSES = tumbling(seed=1, frames=31, bodies=3)
PLAIN = recording_of(POSES)


def growing(to, body=0):
    sizes = np.linspace(0.05, to, 31).reshape(31, 1, 1).repeat(3, axis=2)
    variant = replace(PLAIN.variants[0], reshaping=Reshaping((0,), POSES[:, [body]], sizes))
    return pack(structs.replace(PLAIN, variants=(variant,)))


def test_another_size_or_path_is_a_change():
    old = growing(0.1)
    assert compare("a", old, growing(0.1), 0).status == "same"
    for new in (pack(PLAIN), growing(0.2), growing(0.1, body=1)):
        (setting,) = compare("a", old, new, 1e-3).settings
        assert [other.change for other in setting.others] == ["moves or grows in another way"]
