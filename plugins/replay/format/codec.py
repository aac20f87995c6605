"""Arrays to tracks and back. An array's first axis becomes the rows, and the rest the columns."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from replay.format import integers, rotations
from replay.format.limits import DamagedError
from replay.format.schema import FloatTrack, GridTrack, PoseTrack, Track
from replay.geometry import Floats

POSITION_STEP = 1.15e-4
"""Rounding three coordinates to this moves a point by at most √3 / 2 of it: under 0.1 mm."""

FLOAT32_BITS = 23
MOST_BITS = 36
_FRACTION_BITS = 52
_RANGE_BITS = 16  # Of a series' own range, so that a drift far below its size still shows.


def _table(values: NDArray[Any]) -> NDArray[np.float64]:
    return np.ascontiguousarray(values, dtype=np.float64).reshape(
        len(values), math.prod(values.shape[1:])
    )


def _fits(values: Floats, step: float) -> bool:
    return bool(np.abs(values).max(initial=0) < integers.LARGEST * step)  # False for NaN too.


def pack_floats(values: NDArray[Any], bits: int = FLOAT32_BITS) -> FloatTrack:
    """Keep each value's relative precision, and its sign, infinity or NaN."""
    table = _table(values)
    dropped = _FRACTION_BITS - bits
    raw = np.where(np.isnan(table), np.nan, np.abs(table)).view(np.int64)
    rounded = (raw + (1 << (dropped - 1))) >> dropped
    infinity = 0x7FF << bits
    rounded[np.isfinite(table) & (rounded == infinity)] = infinity - 1
    signed = np.where(np.signbit(table) & ~np.isnan(table), ~rounded, rounded)
    return FloatTrack(len(table), table.shape[1], integers.pack(signed), bits)


def pack_series(values: Floats) -> FloatTrack:
    """Pack a metric: float32's precision, and more where it varies little about a large value."""
    finite = values[np.isfinite(values)]
    bits = FLOAT32_BITS
    if len(finite) and (half_range := finite.max() / 2 - finite.min() / 2) > 0:
        needed = math.ceil(math.log2(np.abs(finite).max() / half_range)) + _RANGE_BITS
        bits = min(max(bits, needed), MOST_BITS)
    return pack_floats(values, bits)


def _pack_unruly(values: NDArray[Any]) -> FloatTrack:
    return pack_floats(values, FLOAT32_BITS if values.dtype == np.float32 else MOST_BITS)


def pack_exact(values: Floats) -> FloatTrack:
    """Keep every float32 bit."""
    with np.errstate(over="ignore"):
        return pack_floats(values.astype(np.float32))


def pack_grid(values: NDArray[Any], step: float = 1.0) -> Track:
    """Round to multiples of `step`. If a value is off any grid, all are kept as floats."""
    table = _table(values)
    if not _fits(table, step):
        return _pack_unruly(values)
    data = integers.pack(np.rint(table / step).astype(np.int64))
    return GridTrack(len(table), table.shape[1], data, step)


def pack_poses(poses: Floats, step: float) -> Track:
    """Pack frames × bodies × 7. A run that blew up is kept as floats."""
    frames, bodies, _ = poses.shape
    positions, quaternions = poses[..., :3].astype(np.float64), poses[..., 3:].astype(np.float64)
    with np.errstate(over="ignore"):
        lengths = np.linalg.norm(quaternions, axis=2, keepdims=True)
    if not _fits(positions, step) or not np.all((lengths > 0) & np.isfinite(lengths)):
        return _pack_unruly(poses)
    table = np.empty((frames, 6, bodies), dtype=np.int64)
    table[:, :3] = np.rint(positions / step).transpose(0, 2, 1)
    table[:, 3:] = rotations.to_turns(quaternions / lengths, rotations.TURN_STEP).transpose(0, 2, 1)
    data = integers.pack(table.reshape(frames, 6 * bodies))
    return PoseTrack(frames, 7 * bodies, data, step, rotations.TURN_STEP)


def _unpack_poses(track: PoseTrack) -> Floats:
    bodies, rest = divmod(track.columns, 7)
    if rest:
        raise DamagedError("a track of poses does not have seven columns a body")
    table = integers.unpack(track.data, track.rows, 6 * bodies)
    by_body = table.reshape(track.rows, 6, bodies).transpose(0, 2, 1)
    quaternions = rotations.from_turns(by_body[..., 3:], track.turn)
    poses = np.concatenate([by_body[..., :3] * track.step, quaternions], axis=2)
    return poses.reshape(track.rows, track.columns)


def unpack(track: Track) -> Floats:
    """The track's rows × columns, as doubles."""
    if isinstance(track, PoseTrack):
        return _unpack_poses(track)
    table = integers.unpack(track.data, track.rows, track.columns)
    if isinstance(track, GridTrack):
        return table * track.step
    negative = table < 0
    size = (np.where(negative, ~table, table) << (_FRACTION_BITS - track.bits)).view(np.float64)
    return np.where(negative, -size, size)
