"""Starting the tracers in the process that is about to run a script."""

import socket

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
