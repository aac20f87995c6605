"""Arrays to tracks and back. An array's first axis becomes the rows, and the rest the columns."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from replay.data.geometry import Floats
from replay.data.spool import Spool, blocks
from replay.format import integers, rotations
from replay.format.limits import DamagedError
from replay.format.schema import FloatTrack, GridTrack, PoseTrack, Track

POSITION_STEP = 1.15e-4
"""Rounding three coordinates to this moves a point by at most √3 / 2 of it: under 0.1 mm."""

FLOAT32_BITS = 23
MAX_BITS = 36
_FRACTION_BITS = 52
_RANGE_BITS = 16  # Of a series' own range, so that a drift far below its size still shows.


def _width(values: NDArray[Any]) -> int:
    return math.prod(values.shape[1:])


def _tables(values: NDArray[Any]) -> Iterator[NDArray[np.float64]]:
    for block in blocks(values):
        yield np.ascontiguousarray(block, dtype=np.float64).reshape(len(block), _width(block))


def _fits(values: Floats, step: float) -> bool:
    return bool(np.abs(values).max(initial=0) < integers.LARGEST * step)  # False for NaN too.


def _float_bits(table: NDArray[np.float64], bits: int) -> integers.Table:
    dropped = _FRACTION_BITS - bits
    raw = np.where(np.isnan(table), np.nan, np.abs(table)).view(np.int64)
    rounded = (raw + (1 << (dropped - 1))) >> dropped
    infinity = 0x7FF << bits
    rounded[np.isfinite(table) & (rounded == infinity)] = infinity - 1
    return np.where(np.signbit(table) & ~np.isnan(table), ~rounded, rounded)


def pack_floats(values: NDArray[Any], bits: int = FLOAT32_BITS) -> FloatTrack:
    """Keep each value's relative precision, and its sign, infinity or NaN."""
    data = integers.pack(_float_bits(table, bits) for table in _tables(values))
    return FloatTrack(len(values), _width(values), data, bits)


def pack_series(values: Floats) -> FloatTrack:
    """Pack a metric: float32's precision, and more where it varies little about a large value."""
    finite = values[np.isfinite(values)]
    bits = FLOAT32_BITS
    if len(finite) and (half_range := finite.max() / 2 - finite.min() / 2) > 0:
        needed = math.ceil(math.log2(np.abs(finite).max() / half_range)) + _RANGE_BITS
        bits = min(max(bits, needed), MAX_BITS)
    return pack_floats(values, bits)


def _pack_off_grid(values: NDArray[Any]) -> FloatTrack:
    return pack_floats(values, FLOAT32_BITS if values.dtype == np.float32 else MAX_BITS)


def pack_exact(values: Floats) -> FloatTrack:
    """Keep every float32 bit."""
    singles = (table.astype(np.float32).astype(np.float64) for table in _tables(values))
    with np.errstate(over="ignore"):
        data = integers.pack(_float_bits(table, FLOAT32_BITS) for table in singles)
    return FloatTrack(len(values), _width(values), data, FLOAT32_BITS)


def pack_grid(values: NDArray[Any], step: float = 1.0) -> Track:
    """Round to multiples of `step`. If a value is off any grid, all are kept as floats."""
    if not all(_fits(table, step) for table in _tables(values)):
        return _pack_off_grid(values)
    data = integers.pack(np.rint(table / step).astype(np.int64) for table in _tables(values))
    return GridTrack(len(values), _width(values), data, step)


def _pose_tables(poses: Floats, step: float) -> Iterator[integers.Table]:
    turns = rotations.Turns(poses.shape[1], rotations.TURN_STEP)
    for block in blocks(poses):
        positions, quaternions = block[..., :3].astype(float), block[..., 3:].astype(float)
        with np.errstate(over="ignore"):
            lengths = np.linalg.norm(quaternions, axis=2, keepdims=True)
        if not _fits(positions, step) or not np.all((lengths > 0) & np.isfinite(lengths)):
            raise OverflowError("a pose is off the grid")
        table = np.empty((len(block), 6, poses.shape[1]), dtype=np.int64)
        table[:, :3] = np.rint(positions / step).transpose(0, 2, 1)
        table[:, 3:] = turns.encode(quaternions / lengths).transpose(0, 2, 1)
        yield table.reshape(len(block), _width(table))


def pack_poses(poses: Floats, step: float) -> Track:
    """Pack frames × bodies × 7. A run that blew up is kept as floats."""
    with suppress(OverflowError):
        data = integers.pack(_pose_tables(poses, step))
        return PoseTrack(len(poses), _width(poses), data, step, rotations.TURN_STEP)
    return _pack_off_grid(poses)


def _unpack_poses(track: PoseTrack) -> Iterator[Floats]:
    bodies, rest = divmod(track.columns, 7)
    if rest:
        raise DamagedError("a track of poses does not have seven columns a body")
    turns = None  # Made only once the data has borne out the number of bodies.
    for table in integers.unpack(track.data, track.rows, 6 * bodies):
        turns = turns or rotations.Turns(bodies, track.turn)
        by_body = table.reshape(len(table), 6, bodies).transpose(0, 2, 1)
        yield np.concatenate([by_body[..., :3] * track.step, turns.decode(by_body[..., 3:])], 2)


def _unpack_numbers(track: GridTrack | FloatTrack) -> Iterator[Floats]:
    for table in integers.unpack(track.data, track.rows, track.columns):
        if isinstance(track, GridTrack):
            yield table * track.step
        else:
            negative = table < 0
            raw = np.where(negative, ~table, table) << (_FRACTION_BITS - track.bits)
            yield np.where(negative, -raw.view(np.float64), raw.view(np.float64))


def unpack(track: Track, dtype: DTypeLike = np.float64) -> Floats:
    """The track's rows × columns."""
    spool = Spool((track.columns,), dtype)
    for block in _unpack_poses(track) if isinstance(track, PoseTrack) else _unpack_numbers(track):
        spool.extend(block.astype(dtype, copy=False), len(block))
    return spool.array().reshape(track.rows, track.columns)
