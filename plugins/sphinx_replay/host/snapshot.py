"""How all stood at the end of a clean build, so that the next can tell that nothing has changed.

Importing the rest of this package would add a third to such a build, so this imports none of it.
"""

import hashlib
import json
import os
import sys
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sphinx.application import Sphinx

from sphinx_replay.host.documents import AddedDocument
from sphinx_replay.host.folders import WORK

_OUR_MODULES = ("replay.", "sphinx_replay.")
_SITE_NAMES = ("site-packages", "dist-packages")
_OF_THE_SHELL = ("_", "OLDPWD", "SHLVL")
_CLOCK_TICK_NS, _COARSE_TICK_NS = 20_000_000, 2_000_000_000


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def _file(app: Sphinx) -> Path:
    return Path(app.doctreedir, WORK, f"snapshot-{_digest(str(app.outdir))[:16]}.json")


def _surroundings(app: Sphinx) -> str:
    """All but files that may change what is recorded or shown."""
    variables = app.config._raw_config.items()
    options = {name: value for name, value in variables if name.startswith(("replay_", "exclude_"))}
    shell = sorted(pair for pair in os.environ.items() if pair[0] not in _OF_THE_SHELL)
    return _digest([options, app.config.overrides, shell, sys.path, str(app.srcdir)])


def _stamp(path: str) -> list[int]:
    """No program can set ctime back. A folder's changes with the names in it."""
    try:
        found = os.stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return []
    return [found.st_ctime_ns, found.st_mtime_ns, found.st_size, found.st_ino]


def _matches(folder: str, glob: str) -> list[str]:
    with suppress(OSError):
        return sorted(map(str, Path(folder).glob(glob)))
    return []


class SphinxSnapshot(NamedTuple):
    """`options` are the names that `conf.py` may set, and `added` the pages that we add."""

    surroundings: str
    options: list[str]
    added: dict[str, list[str]]
    files: dict[str, list[int]]
    listings: list[list[Any]]

    @classmethod
    def load(cls, app: Sphinx) -> "SphinxSnapshot | None":
        """The last build's, if it left one and it still holds."""
        with suppress(OSError, ValueError, TypeError):
            snapshot = cls(*json.loads(_file(app).read_bytes()))
            if snapshot.surroundings == _surroundings(app) and snapshot.holds():
                return snapshot
        return None

    def holds(self) -> bool:
        """Whether all files are as they were."""
        return all(_stamp(path) == stamp for path, stamp in self.files.items()) and all(
            _matches(folder, glob) == names for folder, glob, names in self.listings
        )

    @property
    def documents(self) -> dict[str, AddedDocument]:
        return {name: AddedDocument(*map(Path, paths)) for name, paths in self.added.items()}


class SnapshotWriter:
    """Make it before anything is read. It removes the last snapshot."""

    def __init__(self, app: Sphinx) -> None:
        self._file, self._surroundings = _file(app), _surroundings(app)
        self._started = time.time_ns()
        self._file.unlink(missing_ok=True)

    def _is_recent(self, stamp: list[int]) -> bool:
        """Whether the file may have changed after this build read it."""
        tick = _CLOCK_TICK_NS if stamp[0] % 10**9 else _COARSE_TICK_NS
        return stamp[0] > self._started - tick

    def save(
        self,
        options: Iterable[str],
        added: Mapping[str, AddedDocument],
        files: Iterable[Path],
        listings: Iterable[tuple[Path, str]],
    ) -> None:
        """Note these inputs, with our own code and the installed packages."""
        found = [[str(folder), glob, _matches(str(folder), glob)] for folder, glob in listings]
        paths = [*map(str, files), *(str(document.file) for document in added.values())]
        paths += [name for _, _, names in found for name in names]
        paths += [folder for folder in sys.path if folder.endswith(_SITE_NAMES)]
        modules = (
            module for name, module in [*sys.modules.items()] if name.startswith(_OUR_MODULES)
        )
        paths += filter(None, [getattr(module, "__file__", None) for module in modules])
        stamps = {path: _stamp(path) for path in paths}
        # On Windows, ctime is when the file was made, so there a stamp proves nothing.
        if os.name == "posix" and not any(map(self._is_recent, filter(None, stamps.values()))):
            documents = {name: list(map(str, document)) for name, document in added.items()}
            snapshot = SphinxSnapshot(self._surroundings, list(options), documents, stamps, found)
            with suppress(OSError):
                self._file.write_text(json.dumps(snapshot), encoding="ascii")
