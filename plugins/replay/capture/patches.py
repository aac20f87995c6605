"""Changing modules, now or when they are imported, and changing them back."""

import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import wraps
from importlib.abc import Loader
from types import ModuleType
from typing import Any

from replay.core import import_hooks

_ABSENT: Any = object()


def nothing(*args: Any, **kwargs: Any) -> None:
    """Takes anything, and does nothing."""


class _StandInLoader(Loader):
    def __init__(self, members: Mapping[str, Any]) -> None:
        self._members = members

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(self._members)


class Patches(ExitStack):
    """Changes that last until the script has ended."""

    def set(self, owner: Any, name: str, value: Any) -> None:
        """Set an attribute of a module, a class or an object."""
        before = vars(owner).get(name, _ABSENT)
        setattr(owner, name, value)
        if before is _ABSENT:
            self.callback(lambda: delattr(owner, name) if name in vars(owner) else None)
        else:
            self.callback(setattr, owner, name, before)

    def wrap(self, owner: Any, name: str, around: Callable[..., Any]) -> None:
        """Send calls of a function or a method, if there is one, to `around(real, *arguments)`."""
        if real := getattr(owner, name, None):
            self.set(owner, name, wraps(real)(lambda *args, **keys: around(real, *args, **keys)))

    def when_imported(self, name: str, change: Callable[[Any], object]) -> None:
        """Call `change` with the module: at once if it is there, else when the script asks."""
        self.callback(import_hooks.when_imported(name, change))

    def stand_in(self, name: str, members: Mapping[str, Any]) -> None:
        """Give a module these members, without running it or needing it to exist."""
        if name in sys.modules:
            for member, value in members.items():
                self.set(sys.modules[name], member, value)
        else:
            import_hooks.loaders[name] = _StandInLoader(members)
            self.callback(self._forget, name)

    def _forget(self, name: str) -> None:
        import_hooks.loaders.pop(name, None)
        package, _, child = name.rpartition(".")
        if sys.modules.pop(name, None) and package in sys.modules:
            vars(sys.modules[package]).pop(child, None)
