"""Converting a mesh or a texture once, however many shapes and variants use it."""

import hashlib
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

import numpy as np

_Arguments = ParamSpec("_Arguments")
_Made = TypeVar("_Made")


def _digest(values: tuple[Any, ...]) -> bytes:
    digest = hashlib.sha256()
    for value in values:
        if isinstance(value, np.ndarray):
            digest.update(f"{value.dtype}{value.shape}".encode())
            digest.update(np.ascontiguousarray(value).ravel().data)
        else:
            digest.update(repr(value).encode())
    return digest.digest()


def by_content(make: Callable[_Arguments, _Made]) -> Callable[_Arguments, _Made]:
    """Return the same object for equal arrays, for as long as anything holds that object."""
    made: WeakValueDictionary[bytes, Any] = WeakValueDictionary()

    @wraps(make)
    def reuse(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Made:
        key = _digest((*args, *kwargs, *kwargs.values()))
        result: _Made | None = made.get(key)
        if result is None:
            result = made[key] = make(*args, **kwargs)
        return result

    return reuse
