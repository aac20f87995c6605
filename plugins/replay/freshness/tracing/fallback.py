"""Tracing from inside Python, where the kernel will not help.

Native code and other processes are out of its sight. So it notes when they may have read
something, and the run then depends on all the project's files of that kind.
"""

import functools
import os
import re
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from replay.core.import_hooks import when_imported
from replay.freshness.tracing.journal import Journal, Use, uses_of
from replay.freshness.tracing.python import path_of
from replay.record import registry

_EVENTS: dict[str, tuple[tuple[int, Use], ...]] = {
    "os.rename": ((0, "read"), (0, "replace"), (1, "replace")),
    "os.remove": ((0, "replace"),),
    "os.rmdir": ((0, "replace"),),
    "os.mkdir": ((0, "mkdir"),),
    "os.truncate": ((0, "update"),),
    "os.symlink": ((1, "replace"),),
    "sqlite3.connect": ((0, "read"), (0, "update")),
    "ctypes.dlopen": ((0, "read"),),
}
_PROCESSES = ("os.system", "subprocess.Popen", "os.posix_spawn", "os.spawn", "os.fork")
_SHELL_WORD = re.compile(r"""[^\s"'<>|&;=]+""")
# Their native code opens no file of the author's, or says which.
_HARMLESS = {"numpy", "scipy", "matplotlib", "kiwisolver", "contourpy", "PIL", "msgspec", "psutil"}
_HARMLESS |= {"markupsafe", "yaml"}
_HARMLESS |= {engine.module for engine in registry.engines().values() if engine.files_are_seen}


class FallbackTracer:
    """Fills the journal from now on."""

    def __init__(self, journal: Journal) -> None:
        self._journal, self._busy = journal, threading.local()
        sys.addaudithook(lambda event, args: self._guarded(self._audit, event, args))
        for name in ("stat", "lstat", "access", "readlink"):
            self.precede(os, name, self._user("link" if name == "readlink" else "stat"))
        for name in ("exists", "isfile", "isdir"):  # On Windows they do not call os.stat.
            self.precede(os.path, name, self._user("stat"))
        self.read, self.unseen = self._user("read"), functools.partial(journal.add, "unseen")
        registry.when_imported(lambda engine: engine.watch_files(self))
        when_imported("multiprocessing.process", self._watch_processes)

    def _guarded(self, note: Callable[..., None], *args: Any) -> None:
        """Our own noting is not to be noted, and a bad argument is for the call to report."""
        if not getattr(self._busy, "now", False):
            self._busy.now = True
            try:
                with suppress(Exception):
                    note(*args)
            finally:
                self._busy.now = False

    def precede(self, owner: Any, name: str, note: Callable[..., None], first: int = 0) -> None:
        real = getattr(owner, name)

        @functools.wraps(real)
        def wrapper(*args: Any, **keywords: Any) -> Any:
            if keywords.get("dir_fd") is None:
                self._guarded(note, *(*args, *keywords.values())[first : first + 1])
            return real(*args, **keywords)

        setattr(owner, name, wrapper)
        for able in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
            able.update([wrapper] * (owner is os and real in able))

    def _user(self, use: Use) -> Callable[[Any], None]:
        return lambda given: self._journal.note(use, path) if (path := path_of(given)) else None

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        journal = self._journal
        if event == "open":
            for use in uses_of(args[2]):
                self._user(use)(args[0])
        elif event in ("os.listdir", "os.scandir"):
            if (folder := path_of(args[0] or ".")) and journal.scope.holds(folder, "list"):
                journal.listing(folder, threading.get_native_id())
        elif event in _PROCESSES:
            journal.add("unseen", "all")
            journal.add("process", "")
            for word in filter(os.path.isfile, _SHELL_WORD.findall(str(args[:2]))):
                self._user("read")(word)
                self._user("update")(word)
        elif event == "import" and args[1]:  # Only an extension module comes with its file.
            top = args[0].partition(".")[0]
            if top not in _HARMLESS and top not in sys.stdlib_module_names:
                journal.add("unseen", "data")
        elif event == "ctypes.dlopen" and not os.path.isfile(args[0]):  # noqa: PTH113
            return
        for index, use in _EVENTS.get(event, ()):
            self._user(use)(args[index])
        if event == "ctypes.dlopen" and journal.scope.holds(path_of(args[0]) or "", "stat"):
            journal.add("unseen", "data")

    def _watch_processes(self, module: Any) -> None:
        self.precede(module.BaseProcess, "start", lambda _: self._audit("os.fork", ()))
