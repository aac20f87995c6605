"""Unpacking the tracks of one file, within the limits and in the shapes that they must have."""

import numpy as np
from numpy.typing import DTypeLike

from replay.data.geometry import Floats, Ints
from replay.format import codec, limits
from replay.format.limits import DamagedError, TooLargeError
from replay.format.schema import Track


class Unpacker:
    """Counts what a file unpacks to, and refuses a track before inflating it."""

    def __init__(self) -> None:
        self._values = 0

    def reserve(self, values: int) -> None:
        """Count `values` more numbers against the limit."""
        self._values += values
        if self._values > limits.MAX_VALUES:
            raise TooLargeError(f"it unpacks to more than {limits.MAX_VALUES:,} numbers")

    def floats(self, track: Track, *shape: int, dtype: DTypeLike = np.float64) -> Floats:
        """The track in `shape`, where one length may be -1."""
        self.reserve(max(track.rows, 1) * max(track.columns, 1))
        try:
            return codec.unpack(track, dtype).reshape(shape)
        except ValueError:
            raise DamagedError("a track does not fit its frames or bodies") from None

    def integers(self, track: Track, *shape: int, below: float = 2**31) -> Ints:
        """The same, for counts and indices."""
        values = self.floats(track, *shape)
        if not np.all((values >= 0) & (values < below)):
            raise DamagedError("an index or a count is out of range")
        return values.astype(np.int64)
