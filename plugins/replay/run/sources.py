"""Which of the files that a run read are its inputs, and what a recording calls them."""

import os
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path

from replay import paths
from replay.engines.versions import imported_engines
from replay.header import RunSpec
from replay.run.hashes import Hashes, stamp
from replay.run.job import Project
from replay.run.tracing import Trace

CHANGED_MEANWHILE = "0" * 64
"""The hash of a file that was edited during the run. No file has it, so the run is stale."""

_OURS = [str(Path(__file__).parents[2] / name) for name in ("replay", "mkdocs_replay")]
_SYSTEM = ("/dev", "/etc", "/proc", "/run", "/sys", "/usr/lib", "/usr/share")
_SETTINGS = ("AppData", "Library")
_CACHE_VARIABLES = ("WARP_CACHE_PATH", "NEWTON_CACHE_PATH", "MPLCONFIGDIR", "XDG_CACHE_HOME")
# Compiled code differs from one machine and one Python to the next.
_COMPILED = (".pyc", ".so", ".pyd", ".dylib", ".dll")
_START_UP = ("sitecustomize", "usercustomize")
_METADATA = (".egg-info", ".dist-info")


def _within(path: str, folders: Iterable[str]) -> str | None:
    """The first of `folders` that is `path` or holds it."""
    path += os.sep
    return next((folder for folder in folders if path.startswith(folder + os.sep)), None)


def _with_real(folders: Iterable[str | Path]) -> list[str]:
    forms = (form(folder) for folder in folders for form in (os.path.abspath, os.path.realpath))
    return list(dict.fromkeys(map(str, forms)))


def module_files() -> Iterator[tuple[str, str]]:
    """The name and the file of each imported module that has one."""
    for name, module in list(sys.modules.items()):
        # Through vars, because a lazy module would load itself to answer.
        try:
            file = object.__getattribute__(module, "__dict__").get("__file__")
        except AttributeError:
            continue
        if isinstance(file, str) and os.path.isabs(file):  # noqa: PTH117
            yield name, os.path.normpath(file)


class Namer:
    """Gives an input the same name on every machine, and any other file none."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._roots = _with_real([project.root])
        self._python_path = _with_real(filter(None, os.getenv("PYTHONPATH", "").split(os.pathsep)))
        targets = [folder for folder in self._python_path if any(Path(folder).glob("*.dist-info"))]
        own = [*site.getsitepackages(), site.getusersitepackages()]
        self._sites = _with_real([*own, *paths.site_folders(), *targets])
        prefixes = [p for p in (sys.prefix, sys.base_prefix) if not _within(self._roots[0], [p])]
        self._installed = self._sites + _with_real([sysconfig.get_path("stdlib"), *prefixes])
        caches = filter(None, map(os.getenv, _CACHE_VARIABLES))
        self._never = [
            folder
            for folder in _with_real([*_OURS, project.cache, *caches])
            if not _within(self._roots[0], [folder])
        ]
        self._tracked = [paths.package_path(entry) for entry in project.track]
        self._packages: dict[str, str] = {}
        for entry in self._tracked:
            self._add_package(entry.partition("/")[0])

    def _add_package(self, package: str, *, if_editable: bool = False) -> None:
        for place in paths.locate(package):
            # What only PYTHONPATH finds may not be found again, so its path is the better name.
            by_path = str(place.parent) in self._python_path and self._by_path(str(place))
            if not (if_editable and (by_path or _within(str(place), self._installed))):
                self._packages |= dict.fromkeys(_with_real([place]), package)

    def learn(self, modules: Iterable[tuple[str, str]]) -> None:
        """Find out which of these modules, by name and file, come from editable installs."""
        for top in {name.partition(".")[0] for name, file in modules if self.is_authors(file)}:
            if top != "__main__":
                self._add_package(top, if_editable=True)

    def _by_path(self, path: str) -> str | None:
        if root := _within(path, self._roots):
            return paths.relative(path, root)
        try:
            shared = os.path.commonpath([path, self._roots[-1]])
        except ValueError:  # Another drive.
            return None
        parts = Path(path).relative_to(shared).parts
        if shared == Path(shared).anchor or _within(path, _SYSTEM):
            return None
        if any(part.startswith(".") or part in _SETTINGS for part in parts):
            return None
        return paths.relative(path, self._roots[-1])

    def _by_package(self, path: str, model: bool) -> str | None:
        if place := _within(path, self._packages):
            package = self._packages[place]
            inside = paths.relative(path, place) if path != place else Path(path).name
            name = f"{package}/{inside}"
            wanted = any(f"{name.removesuffix('.py')}/".startswith(f"{t}/") for t in self._tracked)
            if wanted or not _within(path, self._installed):
                return paths.PACKAGE + name
        if model and (folder := _within(path, self._sites)):
            name = paths.relative(path, folder)
            # An engine's version stands for the models that it ships, if the run records that.
            return None if name.partition("/")[0] in imported_engines() else paths.PACKAGE + name
        return None

    def name(self, path: str, *, model: bool = False) -> str | None:
        """The file's name among a recording's sources, or None if it is not an input."""
        if path.endswith(_COMPILED) or _within(path, self._never):
            return None
        name = self._by_package(path, model)
        if name is None and not _within(path, self._installed):
            name = self._by_path(path)
        if name is None or any(part.endswith(_METADATA) for part in name.split("/")):
            return None
        return None if paths.is_ignored(name, self._project.ignore) else name

    def is_authors(self, path: str) -> bool:
        """Whether the file lies where people edit, and not where packages are installed."""
        return not _within(path, self._installed + self._never)

    def follows(self, package: str) -> bool:
        """Whether the modules of this installed package count as inputs."""
        places = [str(place) for place in paths.locate(package)]
        tracked = any(entry.partition("/")[0] == package for entry in self._tracked)
        return tracked or any(not _within(place, self._installed) for place in places)


def _main_name(spec: RunSpec, main: Path, namer: Namer) -> str | None:
    return paths.portable(spec.source) if not spec.module else namer.name(str(main), model=True)


def inputs_of(project: Project, spec: RunSpec, main: Path | None, trace: Trace) -> dict[str, str]:
    """The path of each input by its name, those that were looked for in vain among them."""
    namer = Namer(project)
    modules = [(name, file) for name, file in module_files() if name not in _START_UP]
    namer.learn(modules)
    written = set(_with_real(trace.written))
    real_main = main and os.path.realpath(main)
    # A model in a package brings its meshes in from there, whoever opens them.
    named = (name for name in (spec.source, *spec.args) if name.startswith(paths.PACKAGE))
    homes = _with_real(place for name in named for place in paths.locate(paths.split(name)[0]))
    inputs = {}
    for path in dict.fromkeys([*trace.read, *(file for _, file in modules)]):
        in_home = bool(_within(path, homes)) and not path.endswith(".py")
        name = namer.name(path, model=in_home or path in trace.models)
        real = name and os.path.realpath(path)
        if name and real != real_main and real not in written:
            inputs[name] = path
    resolver = paths.Resolver(project.root)
    for entry in spec.inputs:
        inputs |= {name: str(path) for name, path in resolver.expand(entry).items()}
    if main and (name := _main_name(spec, main, namer)):
        inputs[name] = os.path.normpath(main)
    return {n: p for n, p in sorted(inputs.items()) if not paths.is_ignored(n, project.ignore)}


def hash_inputs(inputs: dict[str, str], trace: Trace, hashes: Hashes) -> dict[str, str]:
    """A recording's `sources`."""
    sources = {}
    for name, path in inputs.items():
        digest, before = hashes.source(Path(path)), trace.read.get(path)
        if digest is not None:
            sources[name] = digest if before in (None, stamp(path)) else CHANGED_MEANWHILE
    return sources
