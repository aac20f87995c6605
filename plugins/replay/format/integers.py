"""Packing a table of integers: predict each column, then zigzag varints, deflate and base64."""

import base64
import binascii
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from replay.data.spool import BLOCK_VALUES
from replay.format.limits import DamagedError

Table = NDArray[np.int64]

LARGEST = 2**47
"""Fourth differences of values up to this, zigzagged, still fit the 53 bits of a JS number."""

_ORDERS = 5
_LONGEST_VARINT = 8
_CHUNK = 2**16  # Values packed at a time: it keeps the temporary arrays in the cache.


def _residuals(columns: Table) -> tuple[NDArray[np.uint8], Table]:
    """Difference each row of `columns` as many times as makes it cheapest."""
    orders = np.zeros(len(columns), dtype=np.uint8)
    best, current = columns.copy(), columns
    least = np.full(len(columns), np.inf)
    for order in range(_ORDERS):
        if order:
            # The first `order` values stay as they are, so a large start costs once.
            previous, current = current, current.copy()
            current[:, order:] -= previous[:, order - 1 : -1]
        cost = np.log1p(2 * np.abs(current).astype(np.float32)).sum(axis=1, dtype=np.float64)
        better = cost < least
        orders[better], best[better], least[better] = order, current[better], cost[better]
    return orders, best


def _varints(values: Table) -> bytes:
    zigzag = (values << 1) ^ (values >> 63)
    longest = max(1, -(-int(zigzag.max()).bit_length() // 7))
    groups = zigzag[:, None] >> np.arange(0, 7 * longest, 7)
    used = groups > 0
    used[:, 0] = True
    return ((groups & 127) | ((groups > 127) << 7))[used].astype(np.uint8).tobytes()


def _narrowed(values: Table) -> NDArray[np.signedinteger[Any]]:
    """In the smallest type that holds them: a whole track is held between its rows and columns."""
    largest = max(int(values.max()), ~int(values.min()))
    return values.astype(np.min_scalar_type(~largest))


def _raw(blocks: Iterable[Table]) -> bytearray:
    held = [_narrowed(block) for block in blocks if block.size]
    if not held:
        return bytearray()
    rows, width = sum(map(len, held)), held[0].shape[1]
    raw, at_once = bytearray(width), max(1, _CHUNK // rows)
    for start in range(0, width, at_once):
        table = np.concatenate([block[:, start : start + at_once] for block in held])
        orders, residuals = _residuals(np.ascontiguousarray(table.T, dtype=np.int64))
        raw[start : start + len(orders)] = orders.tobytes()
        raw += _varints(residuals.ravel())
    return raw


def pack(blocks: Iterable[Table]) -> str:
    """Pack rows × columns of integers no greater than `LARGEST`, given some rows at a time."""
    raw = _raw(blocks)
    # Residuals are mostly noise, where looking for long matches costs time and bytes. Scenes
    # with many like bodies are the other way round.
    deflaters = [zlib.compressobj(4, strategy=way) for way in (zlib.Z_RLE, zlib.Z_FILTERED) if raw]
    deflated = min((way.compress(raw) + way.flush() for way in deflaters), key=len, default=b"")
    raw.clear()
    return base64.b64encode(deflated).decode("ascii")


def inflated(data: str, most: int) -> NDArray[np.uint8]:
    """The bytes in base64 of zlib's format, which may be no more than `most`."""
    stream, raw = zlib.decompressobj(), bytearray()
    try:
        deflated = base64.b64decode(data, validate=True)
        for start in range(0, len(deflated), _CHUNK):
            if len(raw) <= most:
                raw += stream.decompress(deflated[start : start + _CHUNK], most + 1 - len(raw))
    except (binascii.Error, ValueError, zlib.error):
        raise DamagedError("a track's data is corrupt") from None
    if len(raw) > most or not stream.eof:
        raise DamagedError("a track is not the size that it states")
    return np.frombuffer(raw, dtype=np.uint8)


def _read_varints(body: NDArray[np.uint8], count: int) -> tuple[Table, NDArray[np.uint8]]:
    """The first `count` numbers, and the bytes after them."""
    for longest in (2, _LONGEST_VARINT + 1):
        ends = np.flatnonzero(body[: count * longest] < 128)[:count]
        if len(ends) == count:
            break
    else:
        raise DamagedError("a track is not the size that it states")
    lengths = np.diff(ends, prepend=-1)
    if lengths.max() > _LONGEST_VARINT:
        raise DamagedError("a track's data is corrupt")
    zigzag = body[ends].astype(np.int64)
    for back in range(1, int(lengths.max())):
        longer = np.flatnonzero(lengths > back)
        zigzag[longer] = (zigzag[longer] << 7) | (body[ends[longer] - back] & 127)
    return (zigzag >> 1) ^ -(zigzag & 1), body[ends[-1] + 1 :]


def _columns(data: str, rows: int, width: int) -> Iterator[NDArray[np.signedinteger[Any]]]:
    raw = inflated(data, width + rows * width * _LONGEST_VARINT)
    body, at_once = raw[width:], max(1, BLOCK_VALUES // rows)
    for start in range(0, width, at_once):
        count = min(at_once, width - start)
        values, body = _read_varints(body, count * rows)
        columns, orders = values.reshape(count, rows), raw[start : start + count]
        if orders.max() >= _ORDERS:
            raise DamagedError("a track's data is corrupt")
        for order in range(int(orders.max()), 0, -1):
            chosen = orders >= order
            columns[chosen, order - 1 :] = np.cumsum(columns[chosen, order - 1 :], axis=1)
        yield _narrowed(columns)
    if len(body):
        raise DamagedError("a track is not the size that it states")


def unpack(data: str, rows: int, width: int) -> Iterator[Table]:
    """Undo `pack`, some rows at a time."""
    if not rows * width:
        return
    held, at_once = list(_columns(data, rows, width)), max(1, BLOCK_VALUES // width)
    for start in range(0, rows, at_once):
        columns = np.concatenate([block[:, start : start + at_once] for block in held])
        yield np.ascontiguousarray(columns.T, dtype=np.int64)
