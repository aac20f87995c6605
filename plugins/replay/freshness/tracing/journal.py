"""The file in which all processes of a run note what they do to files, and reading it back."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from replay.freshness.hashes import Stamp, stamp
from replay.freshness.tracing import undo

NAME = "journal"
CODE = (".py", ".pyc", ".so", ".pyd", ".dylib", ".dll")

DATA = "<data>"
"""In place of a glob, where a Python that we cannot ask may have been looking for code."""

Use = Literal["read", "stat", "link", "update", "replace", "mkdir"]
"""What is done to a path. An "update" may keep some of the old content, and "replace" does not."""


@dataclass(frozen=True)
class Scope:
    """Which paths are of interest. Folders end with a separator.

    Attributes:
        skipped: Nothing in these is noted.
        installed: In these, only data that is opened is noted.
        followed: Within either of those, these are noted in full after all.
        backups: Where files are copied to before they are changed, if they are.
    """

    skipped: tuple[str, ...]
    installed: tuple[str, ...]
    followed: tuple[str, ...]
    backups: Path | None

    def holds(self, path: str, use: str) -> bool:
        """Whether this use of this path is noted."""
        if "__pycache__" in path:
            return False
        folder = path + os.sep
        if folder.startswith(self.followed):
            return True
        if folder.startswith(self.installed):
            return use == "read" and not path.endswith(CODE) and ".so." not in path
        return not folder.startswith(self.skipped)


def absolute(path: str) -> str:
    """The absolute `path`, tidied. Past a symbolic link, ".." does not undo the name before it."""
    head, dots, tail = path.rpartition(os.sep + "..")
    if dots and tail[:1] in ("", os.sep):
        path = os.path.realpath(head + dots) + tail
    return os.path.normpath(os.sep + path.lstrip(os.sep) if path[:1] == "/" else path)


def uses_of(flags: int) -> Sequence[Use]:
    """What opening a file with these flags does."""
    if flags & (os.O_TRUNC | os.O_EXCL):
        return ("replace",)
    if flags & os.O_WRONLY:
        return ("update",)
    return ("read", "update") if flags & (os.O_RDWR | os.O_CREAT) else ("read",)


class Journal:
    """Writes to the journal in `scratch`. Any number of processes may."""

    def __init__(self, scratch: Path, scope: Scope) -> None:
        self.scope, self.scratch, self._file = scope, scratch, str(scratch / NAME)
        self._seen: set[tuple[str, str]] = set()

    def add(self, kind: str, subject: str, value: Any = None) -> None:
        """Append an entry. By name each time, since a worker may close what it inherits."""
        with suppress(OSError), open(self._file, "ab", buffering=0) as file:  # noqa: PTH123
            file.write(f"{json.dumps([kind, subject, value])}\n".encode())

    def note(self, use: Use, path: str) -> None:
        """Note what is about to be done to an absolute path, and how things stand before it."""
        if (use, path) in self._seen or not self.scope.holds(path, use):
            return
        if use == "link" and not os.path.islink(path):  # noqa: PTH114
            return self.note("stat", path)  # C's realpath asks this of every part of a path.
        self._seen.add((use, path))
        if use == "mkdir" and os.path.lexists(path):
            return self.add(use, path)
        if self.scope.backups and use in ("update", "replace", "mkdir"):
            undo.back_up(self.scratch, self.scope.backups, path)
        self.add(use, path, stamp(path) or os.path.isdir(path))  # noqa: PTH112

    def listing(self, folder: str, thread: int, *, python: str = "") -> None:
        """Note what is in a folder that is being listed, and by which command, if by a Python."""
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208
            self.add("list", folder, [thread, python, names])


@dataclass
class Trace:
    """What a run did, by absolute paths.

    Attributes:
        found: Files that it opened or looked at before any write, each with its stamp then.
        opened: Those of them whose content it may have read.
        as_text: Python files that its own code read as text.
        listings: The names that were in a folder, by the folder and the glob that they were for.
        written: What it made, changed or removed.
        unseen: What it may have read without our seeing it: "models", "data" or "all".
    """

    found: dict[str, Stamp] = field(default_factory=dict)
    opened: set[str] = field(default_factory=set)
    as_text: set[str] = field(default_factory=set)
    missing: set[str] = field(default_factory=set)
    folders: set[str] = field(default_factory=set)
    links: set[str] = field(default_factory=set)
    listings: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    written: set[str] = field(default_factory=set)
    unseen: set[str] = field(default_factory=set)
    has_processes: bool = False

    def _look(self, use: str, path: str, before: Stamp | bool) -> None:
        if before is True:
            self.folders.add(path)
        elif before is False:
            self.missing.add(path)
        elif path not in self.missing:
            self.found.setdefault(path, before)
            self.opened.update([path] * (use == "read"))


def _entries(scratch: Path) -> Iterator[Any]:
    with suppress(OSError):
        yield from map(json.loads, (scratch / NAME).read_bytes().split(b"\n")[:-1])


def read(scratch: Path) -> Trace:
    """What the journal holds so far."""
    trace, globs = Trace(), {}
    sets: dict[str, set[Any]] = {"link": trace.links, "text": trace.as_text, "unseen": trace.unseen}
    sets["probe"] = set()
    updated: dict[str, Stamp | bool] = {}
    for kind, path, value in _entries(scratch):
        if kind in ("read", "stat", "update"):
            before = tuple(value) if isinstance(value, list) else value
            if kind == "update":
                updated.setdefault(path, before)
            elif path in updated and (kind == "stat" or updated[path] is False):
                continue
            elif path not in trace.written:
                trace._look(kind, path, before)
        elif kind in ("replace", "mkdir"):
            trace.written.add(path)
        elif kind == "glob":  # Python says what its next listing is for: nothing, for an import.
            globs[value] = path
        elif kind == "list":
            thread, python, names = value
            has_code = path in sys.path or any(name.endswith(".py") for name in names)
            pattern = globs.pop(thread, DATA if python and has_code else "*")
            if pattern and python not in sets["probe"]:
                trace.listings.setdefault((path, pattern), names)
        elif kind == "process":
            trace.has_processes = True
        else:
            sets[kind].add(path)
    # SQLite, for one, opens a file for writing in order to read it.
    trace.written |= {path for path, was in updated.items() if (stamp(path) or False) != was}
    return trace
