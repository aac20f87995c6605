"""Large tracks, kept in temporary files and worked through a block of frames at a time."""

import math
import mmap
import tempfile
import weakref
from collections.abc import Iterator
from typing import IO, Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from replay.core.errors import ReplayError

MAX_BYTES_IN_MEMORY = 8 * 2**20
BLOCK_VALUES = 2**18


class _Mapping(mmap.mmap):
    """A spool's file in memory. Its pages can be dropped at any time, and are read again."""


def blocks(track: NDArray[Any]) -> Iterator[NDArray[Any]]:
    """The track, some rows at a time. Of one in a file, only the current block takes memory."""
    owner: Any = track
    while isinstance(owner, np.ndarray):
        owner = owner.base
    rows = max(1, BLOCK_VALUES // max(1, math.prod(track.shape[1:])))
    for start in range(0, len(track), rows):
        yield track[start : start + rows]
        if isinstance(owner, _Mapping) and hasattr(mmap, "MADV_DONTNEED"):
            owner.madvise(mmap.MADV_DONTNEED)


class Spool:
    """An array that grows by rows of one shape."""

    def __init__(self, row_shape: tuple[int, ...], dtype: DTypeLike) -> None:
        self._row_shape, self._dtype = row_shape, np.dtype(dtype)
        self._pending = bytearray()
        self._file: IO[bytes] | None = None
        self.rows = 0

    def extend(self, values: NDArray[Any], rows: int = 1) -> None:
        """Add a row, or several."""
        if values.dtype != self._dtype:
            self._widen(np.promote_types(values.dtype, self._dtype))
            values = values.astype(self._dtype)
        self._pending += values.tobytes()
        self.rows += rows
        if len(self._pending) > MAX_BYTES_IN_MEMORY:
            self._flush()

    def _widen(self, dtype: np.dtype[Any]) -> None:
        if dtype != self._dtype:
            earlier = self.array()
            self._dtype, self._pending, self._file, self.rows = dtype, bytearray(), None, 0
            for block in blocks(earlier):
                self.extend(block, len(block))

    def _flush(self) -> IO[bytes]:
        if self._file is None:
            self._file = tempfile.TemporaryFile()  # noqa: SIM115
            # A build packs the recording after the script's exit handlers have run.
            weakref.finalize(self, self._file.close).atexit = False
        try:
            self._file.write(self._pending)
            self._file.flush()
        except OSError as error:
            raise ReplayError(
                f"a large recording is kept in {tempfile.gettempdir()}, which cannot take it: "
                f"{error.strerror}. Make room there, or set TMPDIR."
            ) from None
        self._pending = bytearray()
        return self._file

    def array(self) -> NDArray[Any]:
        """All rows so far."""
        shape = (self.rows, *self._row_shape)
        if self._file is None:
            return np.frombuffer(self._pending.copy(), self._dtype).reshape(shape)
        return np.ndarray(shape, self._dtype, buffer=_Mapping(self._flush().fileno(), 0))
