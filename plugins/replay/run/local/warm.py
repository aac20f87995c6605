"""The warm worker: it imports the engines once, and forks a new process for each run.

It never runs a script, and never starts Warp's runtime, so no run can see another's state and
CUDA is started only after the fork. It gets requests on the socket that is its standard input.
"""

import gc
import os
import pickle
import signal
import socket
import sys
import time
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from replay.freshness.hashes import Stamp, stamp
from replay.freshness.naming import Namer, module_files
from replay.record.registry import engines
from replay.run.local import child, supervisor
from replay.run.local.messages import MAX_MESSAGE_BYTES, ForkRequest
from replay.run.local.preloaded_engines import PreloadedEngines


class _Worker:
    def __init__(self, started: int) -> None:
        self._engines = PreloadedEngines()
        self._stamps: dict[str, Stamp | None] = {}
        self._loaded: set[str] = set()
        self._supervisors: set[int] = set()
        self._forkable = True
        for name in ("replay.record.recorder", "replay.record.scene_adapter"):
            import_module(name)
        self._note_modules(started)
        signal.signal(signal.SIGCHLD, lambda *_: self._reap())

    def _reap(self) -> None:
        for pid in list(self._supervisors):
            with suppress(ChildProcessError):
                if os.waitpid(pid, os.WNOHANG)[0]:
                    self._supervisors.discard(pid)

    def _note_modules(self, since: int) -> None:
        for _, file in module_files():
            if file not in self._stamps:
                found = stamp(file)
                # One that changed while it was imported may be in memory as it was before.
                racy = found is not None and since <= found[0] <= time.time_ns()
                self._stamps[file] = None if racy else found
        # Collecting garbage in a fork would otherwise copy every page of the engines.
        gc.freeze()

    def _load(self, request: ForkRequest) -> None:
        if new := [name for name in request.engines if name not in self._loaded]:
            self._loaded.update(new)
            started, namer = time.time_ns(), Namer(request.project)
            gc.disable()
            for name in new:
                try:
                    self._engines.load(name, namer)
                except ModuleNotFoundError as error:
                    self._forkable &= error.name in engines()
                except Exception:  # A cold run meets the same error, and reports it.
                    self._forkable = False
            self._note_modules(started)
            gc.enable()
            self._forkable &= not _has_started_cuda()

    def handle(self, request: ForkRequest, descriptors: list[int]) -> None:
        outdated = any(stamp(file) != before for file, before in self._stamps.items())
        if not outdated:
            self._load(request)
        if request.scratch is None:
            return
        if outdated or not self._forkable:
            with suppress(OSError):
                os.write(descriptors[1], b"outdated\n" if outdated else b"cold\n")
        elif pid := os.fork():
            self._supervisors.add(pid)
        else:
            self._supervise(request.scratch, request.project.timeout, descriptors)

    def _supervise(self, scratch: Path, timeout: float, descriptors: list[int]) -> NoReturn:
        try:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()
            for number, descriptor in enumerate(descriptors):
                os.dup2(descriptor, number)
                os.close(descriptor)
            supervisor.adopt_orphans()
            ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
            if pid := os.fork():
                theirs.close()
                supervisor.listen(ours)
                with suppress(OSError):
                    os.setpgid(pid, pid)
                supervisor.supervise(
                    pid, lambda: os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), scratch, timeout
                )
            else:
                ours.close()
                os.setpgid(0, 0)
                with Path(os.devnull).open("rb") as nothing:
                    os.dup2(nothing.fileno(), 0)
                os.dup2(2, 1)
                child.run(scratch, theirs, self._engines)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)


def _has_started_cuda() -> bool:
    return b"libcuda.so" in Path("/proc/self/maps").read_bytes()


def _serve(started: int) -> None:
    worker, requests = _Worker(started), socket.socket(fileno=0)
    while True:
        message, descriptors, _, _ = socket.recv_fds(requests, MAX_MESSAGE_BYTES, 3)
        if not message:
            os._exit(0)
        worker.handle(pickle.loads(message), descriptors)
        for descriptor in descriptors:
            os.close(descriptor)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
