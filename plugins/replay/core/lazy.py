"""Names that a package offers without importing them until they are used.

A build that runs nothing reads only headers, and would spend most of its time importing NumPy.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def on_first_use(package: str, **modules: str) -> Callable[[str], Any]:
    """A `__getattr__` for `package`, given the submodule that holds each name."""

    def get(name: str) -> Any:
        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{modules[name]}"), name)

    return get
