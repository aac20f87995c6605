"""The build's side of one run: starting it, warm or cold, and reading what it leaves."""

import os
import pickle
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO

from replay.core.files import content_or_empty
from replay.freshness.naming import Namer
from replay.freshness.tracing import journal
from replay.record.job import Project
from replay.run import failures
from replay.run.local import messages, supervisor
from replay.run.output import tidy, without_secrets
from replay.run.task import Result, Task

_TAIL_BYTES = 2**18
_DRAIN_SECONDS = 2

Start = Callable[[Path, Sequence[int]], "subprocess.Popen[bytes] | None"]
"""Starts a supervisor for a scratch folder, on these three standard streams."""


def _launch(
    args: Sequence[str], streams: Sequence[int], variables: dict[str, str]
) -> "subprocess.Popen[bytes]":
    # A fixed seed keeps the order of sets, and so the recording, the same from run to run.
    environment = {"PYTHONHASHSEED": "0", **os.environ, "PYTHONIOENCODING": "utf-8", **variables}
    return subprocess.Popen(
        [sys.executable, "-P", "-u", *args],
        stdin=streams[0],
        stdout=streams[1],
        stderr=streams[2],
        env=environment,
        start_new_session=True,  # Ctrl-C is for the build, which then ends them in good order.
    )


def cold_start(
    task: Task, variables: dict[str, str], scratch: Path, streams: Sequence[int]
) -> "subprocess.Popen[bytes]":
    """Start a run in a new interpreter."""
    args = ["-m", supervisor.__name__, str(scratch), str(task.project.timeout)]
    return _launch(args, streams, variables | task.job.spec.env)


class WarmWorker:
    """The build's handle on a `replay.run.local.warm` process."""

    def __init__(self, project: Project, variables: dict[str, str]) -> None:
        self._conditions = self._conditions_now(project)
        self._socket, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        with theirs:
            streams = [theirs.fileno(), subprocess.DEVNULL, subprocess.DEVNULL]
            args = ["-m", "replay.run.local.warm", str(time.time_ns())]
            self._process = _launch(args, streams, variables)

    @staticmethod
    def _conditions_now(project: Project) -> object:
        # A fork has the worker's environment, and pytest changes this one for every test.
        variables = {k: v for k, v in os.environ.items() if k != "PYTEST_CURRENT_TEST"}
        return project.track, variables

    def suits(self, project: Project) -> bool:
        """Whether it lives, and is as a worker that started now would be."""
        return self._process.poll() is None and self._conditions == self._conditions_now(project)

    def send(
        self,
        project: Project,
        engines: tuple[str, ...],
        scratch: Path | None = None,
        streams: Sequence[int] = (),
    ) -> None:
        """Send it a `ForkRequest`. If it has died, the streams close unanswered."""
        request = messages.ForkRequest(project, engines, scratch)
        with suppress(OSError):
            socket.send_fds(self._socket, [pickle.dumps(request)], streams)

    def close(self) -> None:
        """End it. The runs that it forked go on."""
        self._process.kill()
        self._process.wait()
        self._socket.close()


class Attempt:
    """One start of one task. Any thread may call `abandon`, and the supervisor then ends it."""

    def __init__(self, assignment: messages.Assignment) -> None:
        self._assignment = assignment
        self._tail = b""
        self._their_lifeline, ours = os.pipe()
        self.abandon = os.fdopen(ours, "wb").close

    def _drain(self, descriptor: int) -> None:
        with os.fdopen(descriptor, "rb", buffering=0) as output:
            while chunk := output.read(_TAIL_BYTES):
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]

    def run(self, start: Start) -> Result | messages.Retry:
        """Start it, and wait until none of its processes is left."""
        (words, their_words), (output, their_output) = os.pipe(), os.pipe()
        streams = (self._their_lifeline, their_words, their_output)
        drain = threading.Thread(target=self._drain, args=(output,), daemon=True)
        drain.start()
        with os.fdopen(words, "rb") as listener, ExitStack() as at_end:
            try:
                scratch = Path(tempfile.mkdtemp(prefix="replay-"))
                at_end.callback(shutil.rmtree, scratch, ignore_errors=True)
                (scratch / messages.ASSIGNMENT).write_bytes(pickle.dumps(self._assignment))
                if process := start(scratch, streams):
                    at_end.callback(process.wait)
            finally:
                at_end.callback(listener.read)
                at_end.callback(self.abandon)
                for descriptor in streams:
                    os.close(descriptor)
            return self._answer(self._verdict(listener), scratch, drain)

    def _verdict(self, listener: IO[bytes]) -> str:
        word = listener.readline().decode().strip()
        if not word.startswith("pid "):
            return word or "unheard"
        if verdict := listener.readline().decode().strip():
            return verdict
        if sys.platform != "win32":  # The supervisor itself was killed.
            with suppress(OSError):
                os.killpg(int(word[4:]), signal.SIGKILL)
        return "exit -9"

    def _answer(
        self, verdict: str, scratch: Path, drain: threading.Thread
    ) -> Result | messages.Retry:
        if verdict == "cold":
            return "cold"
        if verdict in ("outdated", "unheard"):  # Another run may have just replaced the worker.
            return "outdated"
        task = self._assignment.task
        stored = content_or_empty(scratch / messages.ANSWER) if verdict == "exit 0" else b""
        result: Result | messages.Retry = (
            pickle.loads(stored) if stored else self._without_answer(verdict, scratch)
        )
        if isinstance(result, str) or result.file is not None:
            return result
        # The supervisor holds the pipe open, so let it go before waiting for the output's end.
        printed = content_or_empty(scratch / supervisor.PRINTED)[-_TAIL_BYTES:]
        self.abandon()
        drain.join(_DRAIN_SECONDS)
        error, output = (
            tidy(without_secrets(text, task.job.spec.env), task.project.root)
            for text in (result.error, (printed + self._tail).decode("utf-8", "replace"))
        )
        return replace(result, error=error + failures.last_output(output))

    def _without_answer(self, verdict: str, scratch: Path) -> Result:
        task = self._assignment.task
        if verdict == "timeout":
            why = (
                f"it timed out after {task.project.timeout:g} s, and was stopped. Shorten it, "
                "or raise the plugin's `timeout`"
            )
        elif verdict == "flood":
            why = f"it printed over {supervisor.MAX_PRINTED // 2**20} MB for a page. Print less"
        else:
            why = failures.death(int(verdict.removeprefix("exit ")))
        stack = failures.last_stack(
            content_or_empty(scratch / messages.STACK).decode("utf-8", "replace")
        )
        trace, namer = journal.read(scratch), Namer(task.project)
        inputs = filter(None, map(namer.name, [*trace.found, *trace.missing]))
        return Result(error=f"{task.job.label}: {why}.{stack}", inputs=tuple(inputs))
