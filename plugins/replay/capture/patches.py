"""Changing modules, now or when they are imported, and changing them back."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_ABSENT: Any = object()


class _Announcing:
    """A module's own loader, which then says that the module has run."""

    def __init__(self, loader: Any, announce: Callable[[str], None]) -> None:
        self._loader, self._announce = loader, announce

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        for owner, name in ((module, "__loader__"), (module.__spec__, "loader")):
            if getattr(owner, name) is self:
                setattr(owner, name, self._loader)
        self._loader.exec_module(module)
        self._announce(module.__name__)


class _Filling(Loader):
    def __init__(self, members: Mapping[str, Any]) -> None:
        self._members = members

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(self._members)


class Patches(ExitStack):
    """All is undone when it closes. Until then it is also the first import finder."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting: dict[str, list[Callable[[Any], None]]] = {}
        self._stand_ins: dict[str, Mapping[str, Any]] = {}
        self._running: set[str] = set()
        sys.meta_path.insert(0, self)
        self.callback(self._leave)

    def _leave(self) -> None:
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]

    def set(self, owner: Any, name: str, value: Any) -> None:
        """Set an attribute of a module or an object."""
        before = vars(owner).get(name, _ABSENT)
        setattr(owner, name, value)
        if before is _ABSENT:
            self.callback(vars(owner).pop, name, None)
        else:
            self.callback(setattr, owner, name, before)

    def when_imported(self, name: str, change: Callable[[Any], None]) -> None:
        """Call `change` with the module: at once if it is there, else when the script asks."""
        self._waiting.setdefault(name, []).append(change)
        self._catch_up()

    def stand_in(self, name: str, members: Mapping[str, Any]) -> None:
        """Give a submodule these members, without running it or needing it to exist."""
        if name in sys.modules:
            for member, value in members.items():
                self.set(sys.modules[name], member, value)
        else:
            self._stand_ins[name] = members
            self.callback(self._forget, name)

    def _forget(self, name: str) -> None:
        package, _, child = name.rpartition(".")
        if sys.modules.pop(name, None) and package in sys.modules:
            vars(sys.modules[package]).pop(child, None)

    def _catch_up(self, finished: str = "") -> None:
        # A warm worker puts a package's modules back all at once, so each one is looked for.
        self._running.discard(finished)
        for name in list(self._waiting):
            if sys.modules.get(name) is not None and name not in self._running:
                for change in self._waiting.pop(name, []):
                    change(sys.modules[name])

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python calls this for each module that is not yet imported."""
        if name in self._stand_ins:
            return ModuleSpec(name, _Filling(self._stand_ins[name]))
        if name not in self._waiting:
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            spec = finder.find_spec(name, path, target)
            if spec is not None and spec.loader is not None:
                announcing: Any = _Announcing(spec.loader, self._catch_up)
                spec.loader = announcing
                self._running.add(name)
                return spec
        return None
