"""Comparing runs before their positions are rounded."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from replay.data.geometry import Floats
from replay.data.spool import blocks
from replay.data.tracks import Drift, Variant


def _positions(variant: Variant) -> list[Floats]:
    return [variant.poses, *(part.positions for part in variant.deformables)]


def _digest(variant: Variant) -> str:
    digest = hashlib.sha256()
    for track in _positions(variant):
        for block in blocks(track):
            digest.update(np.ascontiguousarray(block, dtype="<f8").data)
    if variant.reshaping:
        digest.update(variant.reshaping.poses.tobytes() + variant.reshaping.sizes.tobytes())
    return digest.hexdigest()[:16]


def distance(first: Variant, second: Variant) -> Floats | None:
    """The greatest distance between twin bodies or points in each frame; None without twins."""
    ours, theirs = _positions(first), _positions(second)
    if [track.shape[1:] for track in ours] != [track.shape[1:] for track in theirs]:
        return None
    frames = min(len(first.times), len(second.times))
    greatest = np.zeros(frames)
    with np.errstate(invalid="ignore", over="ignore"):
        for a, b in zip(ours, theirs, strict=True):
            pairs = zip(blocks(a[:frames]), blocks(b[:frames]), strict=True)
            apart = (np.subtract(x[..., :3], y[..., :3], dtype=np.float64) for x, y in pairs)
            most = [np.linalg.norm(block, axis=2).max(axis=1, initial=0) for block in apart]
            greatest = np.maximum(greatest, np.concatenate(most))
    return greatest


def with_drift(variants: Sequence[Variant]) -> tuple[Variant, ...]:
    """Give every variant its digest, and every ghost its drift from the solid run in its slot."""
    hashed = [replace(variant, digest=_digest(variant)) for variant in variants]
    solids = {variant.slot: variant for variant in reversed(hashed) if not variant.ghost}
    for index, ghost in enumerate(hashed):
        solid = solids.get(ghost.slot)
        if ghost.ghost and solid is not None and (apart := distance(ghost, solid)) is not None:
            hashed[index] = replace(ghost, drift=Drift(ghost.digest == solid.digest, apart))
    return tuple(hashed)
