"""Turning what a script hands us into checked NumPy data, without importing its libraries."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from replay.core.errors import ReplayError
from replay.data.common_types import Color
from replay.data.geometry import Floats, Ints


def to_numpy(value: Any) -> Any:
    """A Warp, PyTorch, JAX or CuPy array as NumPy's, from any device. Else the value itself."""
    if isinstance(value, np.ndarray | np.generic):
        return value
    if hasattr(value, "detach"):
        value = value.detach().cpu()
        value = value.float() if "bfloat16" in str(value.dtype) else value
    if hasattr(value, "numpy"):
        return value.numpy()
    if hasattr(value, "__cuda_array_interface__") and hasattr(value, "get"):
        return value.get()  # CuPy refuses to be copied in any other way.
    if hasattr(value, "block_until_ready"):
        array = np.asarray(value)
        return array.astype(np.float32) if array.dtype.kind == "V" else array  # Such as bfloat16.
    return value


def _stacked(value: Any) -> NDArray[Any]:
    try:
        return np.array(to_numpy(value))
    except (TypeError, RuntimeError):  # A list of arrays that lie on a GPU, or need a gradient.
        if not isinstance(value, list | tuple):
            raise
        return np.array(list(map(_stacked, value)))


def as_array(value: Any, what: str) -> Floats:
    """A copy of any such array, or of a nested list of numbers or of arrays, as floats."""
    try:
        array = _stacked(value)
    except (TypeError, ValueError):
        array = np.array(None)
    if array.dtype.kind not in "biuf":
        raise ReplayError(f"{what} must be numbers, not {type(value).__name__}.")
    return array if array.dtype == np.float32 else array.astype(np.float64, copy=False)


def as_rows(value: Any, width: int, what: str) -> Floats:
    """The same, as any number of rows of `width`. One row may come flat."""
    array = as_array(value, what)
    if array.size and (array.ndim not in (1, 2) or array.shape[-1] != width):
        raise ReplayError(f"{what} must have the shape (n, {width}), not {array.shape}.")
    return array.reshape(-1, width)


def as_numbers(value: Any, count: int, what: str) -> list[float]:
    """Exactly `count` finite numbers."""
    array = as_array(value, what)
    if array.size != count or not np.isfinite(array).all():
        wanted = "a finite number" if count == 1 else f"{count} finite numbers"
        raise ReplayError(f"{what} must be {wanted}, not {value!r}.")
    return [float(number) for number in array.ravel()]


def as_indices(value: Any, width: int, below: int | None, what: str) -> Ints:
    """Rows of `width` indices, which may come as one flat list."""
    array = as_array(value, what)
    if array.size % width or np.any(array % 1):
        raise ReplayError(f"{what} must be whole numbers, {width} to a row.")
    if array.size and (array.min() < 0 or (below is not None and array.max() >= below)):
        raise ReplayError(f"{what} name a vertex that does not exist. Count from 0.")
    return array.astype(np.int64).reshape(-1, width)


def as_color(value: Any) -> Color | None:
    """A CSS colour such as "teal" or "#e69f00", or three or four numbers from 0 to 1."""
    if value is None:
        return None
    try:
        if isinstance(value, str):
            parts = [part / 255 for part in ImageColor.getrgb(value)]
        else:
            parts = [float(part) for part in value]
    except (TypeError, ValueError):
        parts = []
    if len(parts) not in (3, 4) or not all(0 <= part <= 1 for part in parts):
        raise ReplayError(
            f'{value!r} is not a colour. Give a name, "#rrggbb", or 3 or 4 numbers from 0 to 1.'
        )
    red, green, blue, alpha = [*parts, 1.0][:4]
    return red, green, blue, alpha
