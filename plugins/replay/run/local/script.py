"""Running a script or a module in this process as `python` itself would."""

import atexit
import builtins
import gc
import io
import linecache
import runpy
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import cache_from_source
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from replay.core import paths
from replay.core.errors import ReplayError
from replay.core.text import read_text
from replay.freshness.detect_engines import imported_names
from replay.freshness.hashes import stamp


def _compile(path: str) -> CodeType:
    text = read_text(Path(path))
    # Tracebacks and Warp's kernels read the source from here, whatever its encoding was.
    lines = io.StringIO(text if text.endswith("\n") else f"{text}\n").readlines()
    linecache.cache[path] = (len(text), None, lines, path)
    return compile(text, path, "exec", dont_inherit=True)


def distrust_bytecode(is_input: Callable[[str], bool]) -> None:
    """Load inputs as they are now, and write no bytecode beside them.

    Python trusts bytecode if the source has the same size and the same time to the second, which
    a quick edit can leave it with.
    """
    original = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, fullname: str) -> CodeType | None:
        if is_input(loader.path):
            source, cached = stamp(loader.path), stamp(cache_from_source(loader.path))
            if not (source and cached and max(source[:2]) < cached[1]):
                return _compile(loader.path)
        return original(loader, fullname)

    SourceFileLoader.get_code = get_code  # type: ignore[assignment, method-assign]


def refuse_shadow(script: Path, name: str) -> None:
    """Stop if a `replay.py` beside the script would be imported in place of this package."""
    if script.name == "replay.py":
        raise ReplayError(f"{name}: a script of this name hides the replay package. Rename it.")
    if script.with_name("replay.py").is_file():
        helper = name.removesuffix(script.name) + "replay.py"
        raise ReplayError(
            f"{helper}: delete this copy of the classic helper. It hides the replay package from "
            f"{script.name}, and the package takes the same calls and flags."
        )


def find_module(name: str, folder: Path) -> Path | None:
    """The file that `python -m name` would run in `folder`, found without importing anything."""
    top, *rest = name.split(".")
    local = PathFinder.find_spec(top, [str(folder)]) if top else None
    places = [*([folder / top] if local else []), *paths.locate(top)]
    for place in places:
        stem = place.with_suffix("").joinpath(*rest)
        for file in (stem / "__main__.py", stem.with_name(f"{stem.name}.py")):
            if file.is_file():
                return file
    return None


def _yield_to_siblings(script: Path) -> None:
    """Let the script import its own `queue.py`, say, although we have imported Python's."""
    for name in imported_names(read_text(script)):
        origin = getattr(getattr(sys.modules.get(name), "__spec__", None), "origin", "frozen")
        if origin not in ("built-in", "frozen") and script.with_name(f"{name}.py").is_file():
            del sys.modules[name]


def run_file(path: Path, args: Sequence[str]) -> None:
    """`python path args`."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    loader = SourceFileLoader("__main__", str(path))
    vars(main).update(__file__=str(path), __loader__=loader, __builtins__=builtins, __cached__=None)
    sys.argv[:] = [path.name if path.parent.samefile(".") else str(path), *args]
    sys.path.insert(0, str(path.resolve().parent))
    _yield_to_siblings(path.resolve())
    exec(_compile(str(path)), vars(main))


def run_module(name: str, args: Sequence[str]) -> None:
    """`python -m name args`."""
    sys.argv[:] = ["-m", *args]
    sys.path.insert(0, str(Path.cwd()))
    runpy.run_module(name, run_name="__main__", alter_sys=True)


def wind_down() -> None:
    """What Python does once the main module is through: threads, exit handlers, open files."""
    internals: Any = threading
    internals._shutdown()
    atexit._run_exitfuncs()
    for thing in gc.get_objects():
        if issubclass(type(thing), io.IOBase):
            with suppress(Exception):
                thing.flush()


def forget_worker() -> None:
    """Drop what a fork has of the warm worker, and a new process would not have."""
    if random := sys.modules.get("numpy.random"):
        random.seed()
    sys.path_importer_cache.clear()
