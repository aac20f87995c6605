"""How a recording names a file: relative to the project's root, or as `package://PKG/path`."""

import glob
import os
import re
import sys
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from importlib.machinery import PathFinder
from pathlib import Path

from replay.core import menagerie
from replay.core.errors import ReplayError

PACKAGE = "package://"
INSTALLED = (PACKAGE, menagerie.PREFIX)
"""How the name of a file starts that comes with a package, and not with the project."""
SHARED = "cmeel.prefix/share/"
"""Under site-packages, where wheels such as example-robot-data put a ROS package."""

# Taken now, before a script can add its own folder or hooks.
_FINDERS = tuple(sys.meta_path)
_INSTALLED_PATH = sys.path[0 if sys.flags.safe_path else 1 :]
_SITE_NAMES = ("site-packages", "dist-packages")
_ESCAPED_BYTE = re.compile(rb"\\x([89a-f][0-9a-f])")


def portable(name: str) -> str:
    """A file's name as the same valid Unicode in every locale."""
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")


def native(name: str) -> str:
    """Undo `portable`."""
    raw = name.encode("utf-8", "surrogateescape")
    return os.fsdecode(_ESCAPED_BYTE.sub(lambda match: bytes([int(match[1], 16)]), raw))


def locate(package: str) -> list[Path]:
    """The folders of an installed top-level package, or a lone module's file. Imports nothing."""
    for finder in _FINDERS if package.isidentifier() else ():
        spec = finder.find_spec(package, _INSTALLED_PATH if finder is PathFinder else None)
        if spec is not None:
            lone = [spec.origin] if spec.origin and spec.has_location else []
            return [Path(place) for place in spec.submodule_search_locations or lone]
    shared = (Path(folder, SHARED, package) for folder in site_folders())
    return [folder for folder in shared if (folder / "package.xml").is_file()]


def installed_path() -> list[str]:
    """Where Python looks for modules, but for the script's own folder."""
    return list(_INSTALLED_PATH)


def site_folders() -> list[str]:
    """Where packages are installed, also in an environment under this one, as `uv run` makes."""
    return [path for path in _INSTALLED_PATH if Path(path).name in _SITE_NAMES]


def install(editable: Sequence[Path], python_path: Sequence[Path]) -> None:
    """Import from these folders first, as if installs and PYTHONPATH had named them all along."""
    folders = [str(folder) for folder in (*python_path, *editable)]
    sys.path[:0] = _INSTALLED_PATH[:0] = folders
    if python_path:
        entries = [*map(str, python_path), os.getenv("PYTHONPATH", "")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, entries))


def split(name: str) -> tuple[str, str]:
    """The package and the path of a `package://` name."""
    package, _, inside = name.removeprefix(PACKAGE).partition("/")
    return package, inside


class Resolver:
    """Finds the files that names stand for, and looks for each package once."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._places: dict[str, list[Path]] = {}

    def find(self, name: str) -> Path | None:
        """The file's path, whether it exists or not. None if its package is not here."""
        if name.startswith(menagerie.PREFIX):
            return menagerie.find(name)
        if not name.startswith(PACKAGE):
            return self._root / (name if name.isascii() and "\\" not in name else native(name))
        package, inside = split(name)
        if package not in self._places:
            self._places[package] = locate(package) or self._in_checkout(package)
        folders = (place.parent if place.is_file() else place for place in self._places[package])
        paths = [folder / native(inside) for folder in folders]
        return next((path for path in paths if path.exists()), paths[0] if paths else None)

    def _in_checkout(self, package: str) -> list[Path]:
        """A library's own checkout holds its files even where it is not installed."""
        if not package.isidentifier():
            return []
        for folder in ("", "src/", "*/", "../", "../src/"):
            for marker in sorted(self._root.glob(f"{folder}{package}/__init__.py")):
                return [marker.parent]
        lone = (self._root / folder / f"{package}.py" for folder in ("", "src"))
        return [path for path in lone if path.is_file()][:1]

    def expand(self, pattern: str) -> dict[str, Path]:
        """The files that an entry of `inputs` means, by name. It is a file, a folder or a glob."""
        prefix = f"{PACKAGE}{split(pattern)[0]}/" if pattern.startswith(PACKAGE) else ""
        base, path = self.find(prefix), self.find(pattern)
        if base is None or path is None:
            return {}
        matches = [path]
        if not path.exists():
            inside = native(pattern.removeprefix(prefix))
            matches = [base / m for m in glob.glob(inside, root_dir=base, recursive=True)]  # noqa: PTH207
        files = (file for match in matches for file in _files_in(match))
        return {prefix + relative(file, base): file for file in sorted(files)}


def _files_in(path: Path) -> Iterable[Path]:
    if path.is_file():
        yield path
    for folder, folders, files in os.walk(path):
        folders[:] = [name for name in folders if name != "__pycache__" and name[0] != "."]
        found = (Path(folder, name) for name in files if name[0] != ".")
        yield from filter(Path.is_file, found)


def relative(path: str | Path, folder: str | Path) -> str:
    """The portable name of `path` as seen from `folder`. On another drive it stays absolute."""
    try:
        name = os.path.relpath(path, folder)
    except ValueError:
        name = os.fspath(path)
    return portable(name.replace(os.sep, "/"))


def resolve(root: Path, name: str) -> Path:
    """The path that a page or a recording means by `name`. It need not exist."""
    if name.startswith(menagerie.PREFIX):
        return menagerie.fetch(name)
    path = Resolver(root).find(name)
    if path is None:
        raise ReplayError(f'{name}: the package "{split(name)[0]}" is not installed. Install it.')
    return path


def package_path(entry: str) -> str:
    """An entry of `track` or `ignore`, such as "my-lib.core", as the path "my_lib/core"."""
    return entry.replace("-", "_").replace(".", "/")


def is_ignored(name: str, ignore: Iterable[str]) -> bool:
    """Whether one of `ignore` covers the file: as its path, a folder, a glob or its package."""
    inside = name.removeprefix(PACKAGE)
    for entry in ignore:
        pattern = entry.replace("\\", "/").removeprefix("./").removeprefix(PACKAGE).rstrip("/")
        for form in (pattern, pattern.removeprefix("**/"), glob.escape(pattern)):
            if fnmatchcase(inside, form) or fnmatchcase(inside, f"{form}/*"):
                return True
        module = package_path(pattern)
        if inside.startswith((f"{module}/", f"src/{module}/")) or inside == f"{module}.py":
            return True
    return False


def config_in(folder: Path) -> Path | None:
    """The configuration of the site in this folder, if there is one."""
    names = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")
    if found := next((folder / name for name in names if (folder / name).is_file()), None):
        return found
    sphinx = folder / "conf.py"  # Much else has that name.
    return sphinx if sphinx.is_file() and b"sphinx_replay" in sphinx.read_bytes() else None
