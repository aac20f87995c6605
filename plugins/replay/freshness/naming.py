"""Which of the files that a run read are its inputs, and what a recording calls them."""

import os
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from unicodedata import normalize

from replay.core import menagerie, paths
from replay.freshness import libraries
from replay.freshness.lookups import MODEL_SUFFIXES
from replay.freshness.tracing.journal import Scope
from replay.record.job import Project
from replay.record.registry import engines

_OURS = [str(Path(__file__).parents[2] / name) for name in ("replay", "mkdocs_replay")]
_SYSTEM = ["/dev", "/etc", "/proc", "/run", "/sys", "/bin", "/sbin", "/lib", "/lib64", "/nix"]
_SYSTEM += [f"/usr/{name}" for name in ("bin", "sbin", "lib", "lib64", "libexec", "share", "local")]
_SYSTEM += ["/var/cache", "/var/lib", "/System"]
# Under the home folder, where programs keep what is theirs. A model there still counts.
_SETTINGS = [".cache", ".config", ".local", ".nv", ".fonts", ".matplotlib", "AppData"]
_SETTINGS += [f"Library/{name}" for name in ("Caches", "Preferences", "Application Support")]
_CACHES = ["$MPLCONFIGDIR", "$XDG_CACHE_HOME", "~/.cache/matplotlib"]
_CACHES += [cache for engine in engines().values() for cache in engine.caches]
_METADATA = (".egg-info", ".dist-info", ".git")


def within(path: str, folders: Iterable[str]) -> str | None:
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


def as_on_disk(folder: Path, name: str) -> str:
    """A name from `folder`, spelled as it is there. macOS and Windows take any letter case."""
    parts: list[str] = []
    for part in name.split("/"):
        try:
            entries = os.listdir(folder.joinpath(*parts))  # noqa: PTH208
        except OSError:
            entries = []
        if part not in entries:
            wanted = normalize("NFC", part).casefold()
            part = next((e for e in entries if normalize("NFC", e).casefold() == wanted), part)
        parts.append(part)
    return "/".join(parts)


class Namer:
    """Gives an input the same name on every machine, and any other file none.

    Attributes:
        own: The modules that were installed from the project's own checkout, with that.
    """

    def __init__(self, project: Project) -> None:
        self._project = project
        self._roots = _with_real([project.root])
        self._python_path = _with_real(filter(None, os.getenv("PYTHONPATH", "").split(os.pathsep)))
        targets = [folder for folder in self._python_path if any(Path(folder).glob("*.dist-info"))]
        # On Windows the list starts with the environment's own folder, which holds no packages.
        own = [folder for folder in site.getsitepackages() if folder not in site.PREFIXES]
        own.append(site.getusersitepackages())
        self._sites = _with_real([*own, *paths.site_folders(), *targets])
        self._home = os.path.realpath(os.path.expanduser("~"))  # noqa: PTH111
        self._settings = self._apart(Path(self._home, name) for name in _SETTINGS)
        python = [sysconfig.get_path("stdlib"), sys.prefix, sys.base_prefix]
        self._installed = self._sites + self._apart(python)
        caches = filter(None, (os.getenv(cache[1:]) for cache in _CACHES if cache[0] == "$"))
        self._never = self._apart([*_OURS, project.cache, *caches])
        self._system = self._apart(_SYSTEM)
        self.own = libraries.own_libraries(project.root)
        self._tracked = [*map(paths.package_path, project.track), *self.own]
        self._packages: dict[str, str] = {}
        for entry in self._tracked:
            self._add_package(entry.partition("/")[0])

    def _apart(self, folders: Iterable[str | Path]) -> list[str]:
        """Those that the project does not itself lie in."""
        return [folder for folder in _with_real(folders) if not within(self._roots[0], [folder])]

    def scope(self, scratch: Path, backups: Path | None) -> Scope:
        """What a tracer is to note."""

        def ended(folders: Iterable[str]) -> tuple[str, ...]:
            return tuple(folder + os.sep for folder in folders)

        caches = (str(Path(self._home, cache[2:])) for cache in _CACHES if cache[0] == "~")
        skipped = [*_with_real([scratch]), *self._never, *self._installed, *self._system, *caches]
        followed = [place for place in self._packages if within(place, self._installed)]
        downloads = _with_real(filter(None, [os.getenv("MENAGERIE_CACHE_DIR")]))
        only_read = [*self._sites, *self._settings, *downloads]
        return Scope(ended(skipped), ended(only_read), ended(followed), backups)

    def _add_package(self, package: str, *, if_editable: bool = False) -> None:
        for place in paths.locate(package):
            # What only PYTHONPATH finds may not be found again, so its path is the better name.
            by_path = str(place.parent) in self._python_path and self._by_path(str(place))
            if not (if_editable and (by_path or within(str(place), self._installed))):
                self._packages |= dict.fromkeys(_with_real([place]), package)

    def learn(self, modules: Iterable[tuple[str, str]]) -> None:
        """Find out which of these modules, by name and file, come from editable installs."""
        for top in {name.partition(".")[0] for name, file in modules if self.is_authors(file)}:
            if top != "__main__":
                self._add_package(top, if_editable=True)

    def _by_path(self, path: str) -> str | None:
        if root := within(path, self._roots):
            return paths.relative(path, root)
        try:
            shared = os.path.commonpath([path, self._roots[-1]])
        except ValueError:  # Another drive.
            return None
        if shared == Path(shared).anchor or within(path, self._system + self._settings):
            return None
        if within(path, [self._home]):
            # The name would hold the user's, or be that of their keys or settings.
            hidden = paths.relative(path, self._home)[0] == "." and not is_model(path)
            if shared != self._home and within(self._home, [shared]):
                return None
            if hidden and shared == self._home:
                return None
        return paths.relative(path, self._roots[-1])

    def _by_package(self, path: str, data: bool) -> str | None:
        if place := within(path, self._packages):
            package = self._packages[place]
            inside = paths.relative(path, place) if path != place else Path(path).name
            name = f"{package}/{inside}"
            wanted = any(f"{name.removesuffix('.py')}/".startswith(f"{t}/") for t in self._tracked)
            if wanted or not within(path, self._installed):
                return paths.PACKAGE + name
        if data and (folder := within(path, self._sites)):
            return paths.PACKAGE + paths.relative(path, folder).removeprefix(paths.SHARED)
        return None

    def _in_menagerie(self, path: str) -> bool:
        """Of all that lies there, only the robots' files count."""
        return bool(within(path, self._apart(menagerie.folders())))

    def package_of(self, path: str) -> str | None:
        """The installed top-level package or module that the file belongs to."""
        folder = within(path, self._sites)
        return folder and paths.relative(path, folder).partition("/")[0].partition(".")[0]

    def name(self, path: str, *, data: bool = False) -> str | None:
        """The file's name among a recording's sources, or None if it has no place there.

        With `data`, a file of any installed package has one.
        """
        if within(path, self._never):
            return None
        if (robot := menagerie.name_of(path)) or self._in_menagerie(path):
            return None if robot and paths.is_ignored(robot, self._project.ignore) else robot
        name = self._by_package(path, data)
        if name is None and not within(path, self._installed):
            name = self._by_path(path)
        if name is None or any(part.endswith(_METADATA) for part in name.split("/")):
            return None
        return None if paths.is_ignored(name, self._project.ignore) else name

    def is_outside(self, path: str) -> bool:
        """Whether the file may well be an input, and yet lies where only this machine has it."""
        if not self.is_authors(path) or self._by_path(path) or self._by_package(path, False):
            return False
        if menagerie.name_of(path) or self._in_menagerie(path):
            return False
        if within(path, self._system) or paths.is_ignored(path, self._project.ignore):
            return False
        return is_model(path) or not within(path, self._settings)

    def is_authors(self, path: str) -> bool:
        """Whether the file lies where people edit, and not where packages are installed."""
        return not within(path, self._installed + self._never)

    def follows(self, package: str) -> bool:
        """Whether the modules of this installed package count as inputs."""
        places = [str(place) for place in paths.locate(package)]
        tracked = any(entry.partition("/")[0] == package for entry in self._tracked)
        return tracked or any(not within(place, self._installed) for place in places)


def is_model(path: str) -> bool:
    """Whether this is the name of a model or a mesh."""
    return path.lower().endswith(MODEL_SUFFIXES)
