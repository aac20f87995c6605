"""The one import hook. It acts on a module once it is imported, or supplies one itself."""

import copy
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

Action = Callable[[Any], object]

_waiting: dict[str, list[Action]] = {}
_loading: set[str] = set()
loaders: dict[str, Any] = {}
"""By module, a loader to use in place of its own. The module need not exist."""


def _act() -> None:
    # A loader may put many modules in place at once, so each one is looked for.
    for name in list(_waiting):
        while _waiting.get(name) and sys.modules.get(name) is not None and name not in _loading:
            _waiting[name].pop(0)(sys.modules[name])


class _ActingLoader:
    """Loads as `loader` does, and then acts."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        for owner, attribute in ((module, "__loader__"), (module.__spec__, "loader")):
            if getattr(owner, attribute) is self:
                setattr(owner, attribute, self._loader)
        _loading.add(name := module.__name__)
        try:
            self._loader.exec_module(module)
        finally:
            _loading.discard(name)
        _act()


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in loaders and not _waiting.get(name):
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        found = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if (loader := loaders.get(name) or (found and found.loader)) is None:
            return found
        spec: Any = copy.copy(found) or ModuleSpec(name, None)
        spec.loader = _ActingLoader(loader)
        return spec  # type: ignore[no-any-return]


sys.meta_path.insert(0, _Finder())


def when_imported(name: str, action: Action) -> Callable[[], None]:
    """Call `action(module)` once it is imported: now, if it already is. Returns how to cancel."""

    def cancel() -> None:
        _waiting[name] = [other for other in _waiting[name] if other is not action]

    _waiting.setdefault(name, []).append(action)
    _act()
    return cancel
