"""Tracing the processes that a script forks, or starts through `multiprocessing`."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from replay.run import script
from replay.run.hashes import stamp
from replay.run.imports import when_imported
from replay.run.tracing import Trace, Tracer, Use


class _Stowaway:
    """Travels to a spawned process, where unpickling it starts a tracer."""

    def __init__(self, log: Path) -> None:
        self._log = log

    def __reduce__(self) -> tuple[Any, ...]:
        return _arrive, (self._log,)


def _arrive(log: Path) -> None:
    tracer = Tracer()
    tracer.follow_engines()
    script.distrust_bytecode(lambda path: False, tracer.read)
    follow(tracer, log, is_worker=True)


def follow(tracer: Tracer, log: Path, *, is_worker: bool = False) -> None:
    """Have every worker write to `log` which files it uses."""
    # By name each time, since a worker may close the descriptors that it inherits.
    name, owner = str(log), None if is_worker else os.getpid()

    def tell(use: Use, path: str) -> None:
        if os.getpid() != owner and path != name:
            with suppress(OSError), log.open("ab", buffering=0) as file:
                file.write(f"{json.dumps([use, path, stamp(path)])}\n".encode())

    def board(spawn: Any) -> None:
        real = spawn.get_preparation_data
        spawn.get_preparation_data = lambda name: real(name) | {"replay": _Stowaway(log)}

    tracer.on_use = tell
    when_imported("multiprocessing.spawn", board)


def add_theirs(trace: Trace, log: Path) -> None:
    """Add to `trace` what the workers have told."""
    lines = log.read_bytes().split(b"\n")[:-1] if log.exists() else []
    for use, path, before in map(json.loads, lines):
        if use == "written":
            trace.written.add(path)
            continue
        trace.read.setdefault(path, before and tuple(before))
        if use == "model":
            trace.models.add(path)
