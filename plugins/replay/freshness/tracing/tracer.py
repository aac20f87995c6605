"""Starting the tracers in the process that is about to run a script."""

import socket
import subprocess
import sys

from replay.freshness.tracing import seccomp
from replay.freshness.tracing.fallback import FallbackTracer
from replay.freshness.tracing.journal import Journal
from replay.freshness.tracing.python import PythonTracer


def start(journal: Journal, channel: socket.socket | None, listener: int) -> PythonTracer:
    """Trace through the process `listener`, which is on `channel`, or else as well as can be."""
    python = PythonTracer(journal)
    if not (channel and seccomp.is_supported() and seccomp.start(channel, journal, listener)):
        FallbackTracer(journal)
    return python


def start_alone(journal: Journal) -> PythonTracer:
    """The same for a process that has no supervisor."""
    if not seccomp.is_supported():
        return start(journal, None, 0)
    ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    with theirs:
        listener = subprocess.Popen(
            [sys.executable, "-P", "-m", seccomp.__name__],
            stdin=theirs.fileno(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    listener.returncode = 0  # It ends after this process, which therefore cannot wait for it.
    return start(journal, ours, listener.pid)
