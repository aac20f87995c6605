"""Hashes of files, remembered from one build to the next."""

import hashlib
import os
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import msgspec

from replay.core.errors import ReplayError
from replay.core.files import write_atomic
from replay.core.paths import portable
from replay.freshness import content_hash

Stamp = tuple[int, int, int, int]

# A file can change twice within one tick of its clock, which on some disks is two seconds.
_SETTLED_NS = 3_000_000_000
_LARGEST_TEXT = 256 * 2**20


def stamp(path: str | Path) -> Stamp | None:
    """What any change to a file changes: no program can set ctime back. None if there is none."""
    try:
        found = os.stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(found.st_mode):
        return None
    return found.st_ctime_ns, found.st_mtime_ns, found.st_size, found.st_ino


class _Entry(msgspec.Struct, array_like=True):
    stamp: Stamp | None
    content: str
    derived: dict[str, str]


class Hashes:
    """What has been worked out from each file, for as long as its content stays the same."""

    def __init__(self, folder: Path | None) -> None:
        self._file = folder / "hashes-1.json" if folder else None
        self._entries: dict[str, _Entry] = {}
        self._changed = False
        if self._file:
            with suppress(OSError, ValueError):
                self._entries = msgspec.json.decode(self._file.read_bytes(), type=dict[str, _Entry])

    def _entry(self, path: Path) -> _Entry | None:
        key, now, before = portable(str(path)), time.time_ns(), stamp(path)
        known = self._entries.get(key)
        if before is None or (known and known.stamp == before):
            return known if before else None
        with path.open("rb") as file:
            content = hashlib.file_digest(file, "sha256").hexdigest()
        # On Windows, ctime is when the file was made, so there a stamp proves nothing.
        settled = os.name == "posix" and now - before[0] > _SETTLED_NS
        derived = known.derived if known and known.content == content else {}
        entry = self._entries[key] = _Entry(before if settled else None, content, derived)
        self._changed |= entry != known
        return entry

    def derive(self, path: Path, kind: str, work: Callable[[bytes], str]) -> str | None:
        """`work(content)`, done once for each content. None if the file cannot be read."""
        try:
            entry = self._entry(path)
            if entry is None or kind in entry.derived:
                return entry.derived[kind] if entry else None
            if path.stat().st_size > _LARGEST_TEXT:
                return entry.content
            content = path.read_bytes()
        except OSError:
            return None
        result = work(content)
        if hashlib.sha256(content).hexdigest() == entry.content:
            entry.derived[kind], self._changed = result, True
        return result

    def content(self, path: Path) -> str | None:
        """The SHA-256 of the file's bytes. None if it cannot be read."""
        try:
            entry = self._entry(path)
        except OSError:
            return None
        return entry.content if entry else None

    def source(self, path: Path, kind: str = "") -> str | None:
        """The hash that a recording keeps of this input, after "KIND:" if it has a kind.

        With the kind "doc" a Python file's docstrings count too, and with "text" its comments.
        With "cells", only a notebook's code does.
        """
        python = path.suffix.lower() in (".py", ".pyw") and kind != "text"
        work: Callable[[bytes], str] = partial(
            content_hash.digest, python=python, docstrings=kind == "doc"
        )
        if kind == "cells":
            work = partial(content_hash.notebook_digest, path=path)
        digest = self.derive(path, f"source{kind}", work)
        return f"{kind}:{digest}" if digest and kind else digest

    def save(self) -> None:
        """Keep them for the next process. Without room for that, it is only slower."""
        if self._file and self._changed:
            self._changed = False
            self._entries = {path: known for path, known in self._entries.items() if stamp(path)}
            with suppress(ReplayError, OSError):
                write_atomic(self._file, msgspec.json.encode(self._entries))
                if not (ignore := self._file.with_name(".gitignore")).exists():
                    ignore.write_bytes(b"*\n")


@cache
def hashes_in(folder: Path) -> Hashes:
    """This process's hashes for the project that has this cache folder."""
    return Hashes(folder)
