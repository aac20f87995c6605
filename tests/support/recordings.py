"""Recordings made of chosen numbers, and measures of how far two sets of poses are apart."""

import numpy as np

import replay
from replay import format as replay_format
from replay.data.geometry import Geometry, Shape
from replay.data.recording import Recording
from replay.data.tracks import Variant


def tumbling(seed, frames, bodies, reach=1.0, spin=0.3):
    """A random walk of poses."""
    rng = np.random.default_rng(seed)
    positions = reach * np.cumsum(rng.normal(0, 0.1, (frames, bodies, 3)), axis=0)
    quaternions = rng.normal(size=(bodies, 4)) + np.cumsum(
        rng.normal(0, spin, (frames, bodies, 4)), axis=0
    )
    quaternions /= np.linalg.norm(quaternions, axis=2, keepdims=True)
    return np.concatenate([positions, quaternions], axis=2)


def recording_of(poses, radius=0.1, exact=False, **tracks):
    bodies = range(poses.shape[1])
    shapes = tuple(Shape("sphere", (radius, 0, 0), body) for body in bodies)
    geometry = Geometry(tuple(f"b{body}" for body in bodies), shapes)
    variant = Variant("only", geometry, np.arange(len(poses)) / 30, poses, **tracks)
    return Recording(fps=30, variants=(variant,), exact=exact)


def through_disk(recording, path):
    replay_format.write(replay_format.pack(recording), path)
    return replay.load(path)


def metres_apart(a, b):
    return np.linalg.norm(a[..., :3] - b[..., :3], axis=-1).max(initial=0)


def degrees_apart(a, b):
    p, q = a[..., 3:], b[..., 3:]
    chord = np.minimum(np.linalg.norm(p - q, axis=-1), np.linalg.norm(p + q, axis=-1))
    return np.degrees(4 * np.arcsin(chord / 2)).max(initial=0)
