"""Noticing that an input of the site has changed.

MkDocs' own watcher spends a thread on each path and cannot wait for a file that is not there.
Given whole folders, it would also rebuild for every file that a script writes beside itself.
"""

import os
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from replay.freshness.hashes import stamp

Watched = Path | tuple[Path, str]

_MIN_PAUSE = 0.1
_IDLE_SHARE = 20
_CLOCK_TICK_NS = 20_000_000


def _now() -> int:
    """A time that no file saved from here on lies before. Files have a coarser clock."""
    return time.time_ns() - _CLOCK_TICK_NS


def _look(watched: Watched) -> object:
    if isinstance(watched, Path) and not os.path.isdir(watched):  # noqa: PTH112
        return stamp(watched)
    folder, glob = (watched, "*") if isinstance(watched, Path) else watched
    try:
        return sorted(path for path in folder.glob(glob) if path.name[0] != ".")
    except OSError:
        return []


class Watcher:
    """Polls files, and the matches of globs in folders, from the end of one build to the next."""

    def __init__(self) -> None:
        self._seen: dict[Watched, object] = {}
        self._started = _now()
        self._lock = threading.Lock()
        self._building = False
        self._stop = threading.Event()

    def begin_build(self) -> None:
        """Note how things stand, since the build will take in every change until now."""
        with self._lock:
            self._building, self._started = True, _now()
            self._seen = {watched: _look(watched) for watched in self._seen}

    def end_build(self, inputs: Iterable[Watched] | None, outputs: Iterable[Path] = ()) -> None:
        """Watch these from now on, or the same as before. The build itself may write `outputs`."""
        with self._lock:
            if inputs is not None:
                self._seen = {each: self._as_built(each) for each in inputs}
                self._seen |= {path: stamp(path) for path in outputs}
            self._building = False

    def _as_built(self, watched: Watched) -> object:
        if watched in self._seen:
            return self._seen[watched]
        saved = stamp(watched) if isinstance(watched, Path) else None
        if saved and saved[0] >= self._started:
            return "saved during the build"
        return _look(watched)

    def changed(self) -> bool:
        """Whether anything differs from when it was last looked at."""
        with self._lock:
            if self._building:
                return False
            before, self._seen = self._seen, {watched: _look(watched) for watched in self._seen}
            return before != self._seen

    def start(self, rebuild: Callable[[], None]) -> None:
        """Call `rebuild`, from another thread, after each change."""

        def poll() -> None:
            pause = _MIN_PAUSE
            while not self._stop.wait(pause):
                began = time.thread_time()
                if self.changed():
                    rebuild()
                pause = max(_MIN_PAUSE, (time.thread_time() - began) * _IDLE_SHARE)

        threading.Thread(target=poll, name="replay-watcher", daemon=True).start()

    def stop(self) -> None:
        """End the polling."""
        self._stop.set()
