"""Engines that a warm worker has imported ahead of time, out of sight until a script asks.

So `sys.modules` says what the script itself uses, warm or cold. If the script has changed
anything that the import would have heeded, the run starts again in a cold process.
"""

import copy
import importlib
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from replay.freshness.naming import Namer
from replay.freshness.tracing.python import path_of

_NEEDS = {"mujoco": (), "warp": (), "newton": ("warp",), "mujoco_warp": ("mujoco", "warp")}
_READ_ON_IMPORT = ("MUJOCO_", "NEWTON_", "WARP_", "PYOPENGL_", "PXR_")
_NEWTON_LOADS_LATE = ("newton.actuators", "newton.utils", "newton.viewer", "numpy.ma")
_HARMLESS = ("kernel_cache_dir", "log_level", "quiet", "verbose")


def _conditions() -> dict[str, str]:
    return {k: v for k, v in os.environ.items() if k.startswith(_READ_ON_IMPORT)}


def _warp_options() -> dict[str, object]:
    options = vars(sys.modules["warp.config"]).items()
    return {k: v for k, v in options if not k.startswith("_") and k not in _HARMLESS}


@dataclass
class _Shelved:
    modules: dict[str, ModuleType]
    spec: ModuleSpec | None
    opened: list[str]


class PreloadedEngines(MetaPathFinder, Loader):
    """An import hook that hands out the engines.

    Attributes:
        start_cold: Called, never to return, when a warm engine would differ from a cold one.
        on_read: Told of each file that an engine opened as it was imported, once it is asked for.
    """

    def __init__(self) -> None:
        self._engines: dict[str, _Shelved] = {}
        self._conditions = _conditions()
        self._warp_options: dict[str, object] = {}
        self.start_cold: Callable[[], object] = lambda: None
        self.on_read: Callable[[str], object] = lambda path: None

    def stock(self, wanted: Iterable[str], namer: Namer) -> None:
        """Import engines, such as "newton", and their solvers, such as "newton.SolverXPBD"."""
        for name in wanted:
            engine, _, solver = name.partition(".")
            # Where an engine's modules are inputs, a script must find just those it would import.
            if any(map(namer.follows, (engine,) if solver else _NEEDS[engine])):
                continue
            for needed in (*_NEEDS[engine], engine):
                if needed not in self._engines:
                    self._load(needed, namer.follows(needed))
            if engine == "newton" and not namer.follows(engine):
                for module in _NEWTON_LOADS_LATE:
                    with suppress(ImportError):
                        importlib.import_module(module)
            if solver:
                getattr(importlib.import_module("newton.solvers"), solver, None)

    def _load(self, engine: str, followed: bool) -> None:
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
        self._engines[engine] = _Shelved({}, module.__spec__, opened)

    def hide(self) -> None:
        """Take the engines out of `sys.modules`. Call it in the forked process."""
        if "warp" in self._engines:
            self._warp_options = _warp_options()
        for name in list(sys.modules):
            if shelved := self._engines.get(name.partition(".")[0]):
                shelved.modules[name] = sys.modules.pop(name)
        sys.meta_path.insert(0, self)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname not in self._engines:
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (finder.find_spec(fullname, path) for finder in later)), None)
        if spec is not None:
            spec = copy.copy(spec)
            spec.loader = self
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        module = self._engines[spec.name].modules[spec.name]
        if spec.origin != module.__file__ or _conditions() != self._conditions:
            self.start_cold()
        return module

    def exec_module(self, module: ModuleType) -> None:
        shelved = self._engines.pop(module.__name__)
        for needed in _NEEDS[module.__name__]:
            importlib.import_module(needed)
        if "warp" in _NEEDS[module.__name__] and _warp_options() != self._warp_options:
            self.start_cold()
        module.__spec__ = shelved.spec
        sys.modules.update(shelved.modules)
        for path in shelved.opened:
            self.on_read(path)
