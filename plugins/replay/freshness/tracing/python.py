"""What only the run's own interpreter can tell: why it lists a folder, and who asks for what."""

import os
import re
import sys
import threading
from collections.abc import Iterator, Sequence
from importlib.abc import MetaPathFinder
from types import FrameType, ModuleType
from typing import Any

from replay.core.ipynb import file_of
from replay.freshness.tracing.journal import Journal, absolute

_IMPORTERS = ("importlib", "_frozen_importlib", "importlib_metadata", "pkg_resources", "zipimport")
_READERS = (
    "pathlib",
    "codecs",
    "io",
    "os",
    "posixpath",
    "ntpath",
    "collections",
    "_collections_abc",
)


def _callers() -> Iterator[tuple[str, FrameType]]:
    """The frames that led to a hook, each with its top-level module."""
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        module = str(frame.f_globals.get("__name__"))
        if not module.startswith(__package__):
            yield module.partition(".")[0], frame
        frame = frame.f_back


def _glob() -> str:
    """The names that the listing now begun is for."""
    for module, frame in _callers():
        if module not in ("glob", "pathlib"):
            break
        if frame.f_code.co_name in ("_glob1", "glob"):
            pattern = re.split(r"[/\\]", str(frame.f_locals.get("pattern", "*")))
            exact = "**" not in pattern and not re.search(r"[*?[]", "".join(pattern[:-1]))
            return pattern[-1] if exact and pattern[-1] else "*"
    return "*"


def path_of(given: Any) -> str | None:
    """The absolute path that a call names. None for a descriptor, or what the call will refuse."""
    try:
        return absolute(os.path.join(os.getcwd(), os.fsdecode(given)))  # noqa: PTH109, PTH118
    except (OSError, TypeError, ValueError):
        return None


class PythonTracer(MetaPathFinder):
    """Watches from now on. Python's audit hooks cannot be removed, so make only one.

    Attributes:
        importers: For each top-level module that was looked for, the module that asked first.
        variables: For each variable that was read as the shell left it, the files that read it.
        copiers: The files that took the whole environment.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal, self._pid = journal, os.getpid()
        self.importers: dict[str, tuple[str, str]] = {}
        self.variables: dict[str, set[str]] = {}
        self.copiers: set[str] = set()
        self.shell = set(os.environ)
        self._watch_environment()
        sys.meta_path.insert(0, self)
        sys.addaudithook(self._audit)

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if event in ("os.listdir", "os.scandir"):
            folder = path_of("." if args[0] is None else args[0])
            if folder and self._journal.scope.holds(folder, "list") and os.path.isdir(folder):  # noqa: PTH112
                pattern = "" if self._is_search_for_code(folder) else _glob()
                self._journal.add("glob", pattern, threading.get_native_id())
        elif event == "open" and str(args[0]).endswith(".py") and (path := path_of(args[0])):
            caller = next((f for module, f in _callers() if module not in _READERS), None)
            if caller and self._is_authors(caller):
                self._journal.add("text", path)
        elif event == "subprocess.Popen" and isinstance(args[1], list) and self._is_loading():
            # GLFW starts a Python to ask for its version, which lists the folder that it starts in.
            self._journal.add("probe", "".join(f"{os.fsdecode(word)}\0" for word in args[1]))
        elif event == "os.fork":
            self._journal.add("process", "")

    def _is_loading(self) -> bool:
        """Whether an installed library is acting as it is imported, with no call by the author."""
        for module, frame in _callers():
            if module in _IMPORTERS or self._is_authors(frame):
                return module in _IMPORTERS
        return False

    def _is_search_for_code(self, folder: str) -> bool:
        """Whether the importer lists the folder, or a library looks along sys.path as it loads."""
        searched = folder in map(path_of, ["", *sys.path])
        for module, frame in _callers():
            if module in _IMPORTERS:
                return True
            if not searched or self._is_authors(frame):
                break
        return False

    def _is_authors(self, frame: FrameType) -> bool:
        file = frame.f_code.co_filename
        return file[0] != "<" and self._journal.scope.holds(file, "stat")

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> None:
        if path is None and fullname not in self.importers:
            for module, frame in _callers():
                if module not in _IMPORTERS and frame.f_code.co_name != "find_spec":
                    self.importers[fullname] = module, file_of(frame.f_code.co_filename)
                    break

    def _watch_environment(self) -> None:
        kind: Any = type(os.environ)
        get, put, iterate = kind.__getitem__, kind.__setitem__, kind.__iter__
        assigned: set[str] = set()
        copying: set[tuple[str, int]] = set()

        def caller() -> tuple[str, int]:
            frame = next((f for module, f in _callers() if module not in _READERS), None)
            return (frame.f_code.co_filename, frame.f_lineno) if frame else ("", 0)

        def getitem(environ: Any, key: Any) -> Any:
            if isinstance(key, str) and key not in assigned and (at := caller()) not in copying:
                self.variables.setdefault(key, set()).add(file_of(at[0]))
            return get(environ, key)

        def setitem(environ: Any, key: Any, value: Any) -> None:
            put(environ, key, value)
            assigned.add(key)

        def iter_keys(environ: Any) -> Any:
            copying.add(at := caller())
            self.copiers.add(file_of(at[0]))
            return iterate(environ)

        kind.__getitem__, kind.__setitem__, kind.__iter__ = getitem, setitem, iter_keys
