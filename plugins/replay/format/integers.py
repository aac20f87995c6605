"""Packing a table of integers: predict each column, then zigzag varints, deflate and base64."""

import base64
import binascii
import zlib

import numpy as np
from numpy.typing import NDArray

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


def pack(table: Table) -> str:
    """Pack rows × columns of integers no greater than `LARGEST`."""
    rows, width = table.shape
    if not table.size:
        return ""
    orders, residuals = [], []
    at_once = max(1, _CHUNK // rows)
    for start in range(0, width, at_once):
        order, residual = _residuals(np.ascontiguousarray(table[:, start : start + at_once].T))
        orders.append(order.tobytes())
        residuals.append(_varints(residual.ravel()))
    raw = b"".join(orders + residuals)
    return base64.b64encode(min(_deflated(raw), key=len)).decode("ascii")


def _deflated(raw: bytes) -> list[bytes]:
    # Residuals are mostly noise, where looking for long matches costs time and bytes. Scenes
    # with many like bodies are the other way round.
    results = []
    for strategy in (zlib.Z_RLE, zlib.Z_FILTERED):
        deflate = zlib.compressobj(4, strategy=strategy)
        results.append(deflate.compress(raw) + deflate.flush())
    return results


def _inflate(data: str, most: int) -> NDArray[np.uint8]:
    inflate = zlib.decompressobj()
    try:
        raw = inflate.decompress(base64.b64decode(data, validate=True), most + 1)
    except (binascii.Error, ValueError, zlib.error):
        raise DamagedError("a track's data is corrupt") from None
    if len(raw) > most or not inflate.eof:
        raise DamagedError("a track is not the size that it states")
    return np.frombuffer(raw, dtype=np.uint8)


def unpack(data: str, rows: int, width: int) -> Table:
    """Undo `pack`."""
    if not rows * width:
        return np.zeros((rows, width), dtype=np.int64)
    raw = _inflate(data, width + rows * width * _LONGEST_VARINT)
    orders, body = raw[:width], raw[width:]
    ends = np.flatnonzero(body < 128)
    if len(ends) != rows * width or ends[-1] != len(body) - 1:
        raise DamagedError("a track is not the size that it states")
    lengths = np.diff(ends, prepend=-1)
    if orders.max() >= _ORDERS or lengths.max() > _LONGEST_VARINT:
        raise DamagedError("a track's data is corrupt")
    zigzag = body[ends].astype(np.int64)
    for back in range(1, int(lengths.max())):
        longer = np.flatnonzero(lengths > back)
        zigzag[longer] = (zigzag[longer] << 7) | (body[ends[longer] - back] & 127)
    columns = ((zigzag >> 1) ^ -(zigzag & 1)).reshape(width, rows)
    for order in range(int(orders.max()), 0, -1):
        chosen = orders >= order
        columns[chosen, order - 1 :] = np.cumsum(columns[chosen, order - 1 :], axis=1)
    return np.ascontiguousarray(columns.T)
