"""Engines that a warm worker has imported ahead of time, out of sight until a script asks.

So `sys.modules` says what the script itself uses, warm or cold. If the script has changed
anything that the import would have heeded, the run starts again in a cold process.
"""

import importlib
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from replay.core import import_hooks
from replay.freshness.naming import Namer
from replay.freshness.tracing.python import path_of
from replay.record.registry import engines


def _variables() -> dict[str, str]:
    starts = tuple(start for engine in engines().values() for start in engine.variables)
    return {name: value for name, value in os.environ.items() if name.startswith(starts)}


@dataclass
class _Preloaded:
    modules: dict[str, ModuleType]
    spec: ModuleSpec | None
    opened: list[str]


class PreloadedEngines(Loader):
    """Hands out the engines as a script imports them.

    Attributes:
        start_cold: Called, never to return, when a warm engine would differ from a cold one.
        on_read: Told of each file that an engine opened as it was imported, once it is asked for.
    """

    def __init__(self) -> None:
        self._engines: dict[str, _Preloaded] = {}
        self._variables = _variables()
        self._settings: dict[str, object] = {}
        self.start_cold: Callable[[], object] = lambda: None
        self.on_read: Callable[[str], object] = lambda path: None

    def load(self, wanted: str, namer: Namer) -> None:
        """Import an engine, such as "newton", or a part of one, such as "newton.SolverXPBD"."""
        name, _, part = wanted.partition(".")
        engine = engines()[name]
        # Where an engine's modules are inputs, a script must find just those it would import.
        if not engine.preloads or any(map(namer.follows, (name,) if part else engine.needs)):
            return
        for needed in (*engine.needs, name):
            if needed not in self._engines:
                self._import(needed, namer.follows(needed))
        if not namer.follows(name):
            engine.preload(part)

    def _import(self, engine: str, followed: bool) -> None:
        opened: list[str] = []

        def audit(event: str, args: tuple[Any, ...]) -> None:
            if event == "open" and loading:
                opened.extend(filter(None, [path_of(args[0])]))

        loading = True
        if followed:
            sys.addaudithook(audit)
        try:
            module = importlib.import_module(engine)
        finally:
            loading = False
        self._engines[engine] = _Preloaded({}, module.__spec__, opened)

    def hide(self) -> None:
        """Take the engines out of `sys.modules`. Call it in the forked process."""
        self._settings = {name: engines()[name].settings() for name in self._engines}
        for name in list(sys.modules):
            if preloaded := self._engines.get(name.partition(".")[0]):
                preloaded.modules[name] = sys.modules.pop(name)
        import_hooks.loaders.update(dict.fromkeys(self._engines, self))

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = self._engines[spec.name].modules[spec.name]
        if spec.origin != module.__file__ or _variables() != self._variables:
            self.start_cold()
        return module

    def exec_module(self, module: ModuleType) -> None:
        preloaded = self._engines.pop(module.__name__)
        del import_hooks.loaders[module.__name__]
        for needed in engines()[module.__name__].needs:
            importlib.import_module(needed)
            if engines()[needed].settings() != self._settings[needed]:
                self.start_cold()
        module.__spec__ = preloaded.spec
        sys.modules.update(preloaded.modules)
        for path in preloaded.opened:
            self.on_read(path)
