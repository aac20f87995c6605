"""The process that watches over one run, so that nothing outlives it.

Its standard input is a lifeline: when that closes, because the build is over or was killed, it
ends the run and all that the run started. Its standard output tells the build the run's process
id, and then how it ended. It also traces the run, and undoes what one with a stand-in wrote.
"""

import ctypes
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from replay.freshness.tracing import seccomp, undo
from replay.run.local import windows_job

MAX_PRINTED = 5 * 2**20
PRINTED = "printed"
"""The file in the scratch folder that takes the output which a page will show."""

_PR_SET_CHILD_SUBREAPER = 36
_TICK = 0.2
_GRACE = 0.5


def say(word: str) -> None:
    """Tell the build, if it still listens."""
    with suppress(OSError):
        os.write(1, f"{word}\n".encode())


def adopt_orphans() -> None:
    """Keep hold of any process of the run whose own parent ends."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    elif sys.platform == "win32":
        windows_job.end_descendants_at_exit(ctypes.WinDLL("kernel32"))


def listen(channel: socket.socket) -> None:
    """Trace the run that has the other end of this channel, in the background."""
    threading.Thread(target=seccomp.listen, args=(channel,), daemon=True).start()


def _has_children() -> bool:
    if sys.platform != "linux":
        return True
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def _end_all(group: int, ended: Future[int]) -> None:
    def kill(processes: list[psutil.Process]) -> None:
        for process in processes:
            with suppress(psutil.Error):
                process.kill()

    me = psutil.Process()
    below = [] if ended.done() else me.children(recursive=True)
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(group, signal.SIGKILL)
    kill(below)
    ended.result()
    while _has_children() and (below := me.children(recursive=True)):
        kill(below)
        psutil.wait_procs(below, timeout=_GRACE)


def _printed_too_much(scratch: Path) -> bool:
    try:
        return (scratch / PRINTED).stat().st_size > MAX_PRINTED
    except OSError:
        return False


def supervise(pid: int, wait: Callable[[], int], scratch: Path, timeout: float) -> None:
    """Watch over the process `pid`, which leads its group, and whose exit code `wait` gives."""
    say(f"pid {pid}")
    awake, pool = threading.Event(), ThreadPoolExecutor(2)
    ended, abandoned = pool.submit(wait), pool.submit(os.read, 0, 1)
    for future in (ended, abandoned):
        future.add_done_callback(lambda _: awake.set())
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: awake.set())

    deadline, verdict = time.monotonic() + timeout, ""
    while not verdict and not awake.wait(_TICK):
        if _printed_too_much(scratch):
            verdict = "flood"
        elif time.monotonic() > deadline:
            verdict = "timeout"
            if sys.platform != "win32":
                with suppress(OSError):  # The run notes where it stands, and ends.
                    os.kill(pid, signal.SIGUSR1)
                awake.wait(_GRACE)
    _end_all(pid, ended)
    undo.finish(scratch)
    say(verdict or ("flood" if _printed_too_much(scratch) else f"exit {ended.result()}"))
    abandoned.result()
    shutil.rmtree(scratch, ignore_errors=True)


def _start_cold(scratch: str, timeout: str) -> None:
    adopt_orphans()
    channel = []
    if seccomp.is_supported():
        ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        channel.append(theirs.detach())
        listen(ours)
    run = subprocess.Popen(
        [sys.executable, "-P", "-u", "-m", "replay.run.local.child", scratch, *map(str, channel)],
        pass_fds=channel,
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        process_group=None if sys.platform == "win32" else 0,
    )
    for descriptor in channel:
        os.close(descriptor)
    supervise(run.pid, run.wait, Path(scratch), float(timeout))
    os._exit(0)


if __name__ == "__main__":
    _start_cold(*sys.argv[1:])
