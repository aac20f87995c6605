"""Wording a failed run for its author: the script's own frames, and none of ours."""

import os
import re
import signal
import traceback
from collections.abc import Iterable
from pathlib import Path

from replay.core.errors import ReplayError
from replay.record.versions import install_advice
from replay.run.output import LIBRARIES

_OURS = (f"{Path(__file__).parents[1]}{os.sep}", "<frozen ")
_STACK_LINE = re.compile(r'  File "(.*)", line (\d+) in (.*)')
_LAST_LINES = 20
_LONGEST_LINE = 400


def _own(frames: Iterable[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    return [frame for frame in frames if not frame.filename.startswith(_OURS)]


def place_of(error: BaseException, default: str) -> str:
    """The file and line, in the author's own code, that the error came through last."""
    frames = _own(traceback.extract_tb(error.__traceback__))
    authors = [frame for frame in frames if not frame.filename.startswith(LIBRARIES)] or frames
    return f"{authors[-1].filename}:{authors[-1].lineno}" if authors else default


def _traceback(error: BaseException) -> str:
    whole = traceback.TracebackException.from_exception(error)
    parts = [whole]
    for part in parts:
        part.stack = traceback.StackSummary.from_list(_own(part.stack))
        parts += filter(None, [part.__cause__, part.__context__, *(part.exceptions or ())])
    return "".join(whole.format()).rstrip()


def explain(error: BaseException, source: str) -> str:
    """Why the script `source` failed with this exception."""
    if isinstance(error, ReplayError):
        place = place_of(error, source)
        named = str(error).startswith((source, source.rpartition("/")[0] + "/replay.py"))
        return str(error) if place == source and named else f"{place}: {error}"
    if isinstance(error, SystemExit):
        if isinstance(error.code, int):
            return f"{source}: it ended with exit code {error.code:d}."
        return f"{source}: it ended with exit code 1: {error.code}"
    if isinstance(error, ModuleNotFoundError) and (command := install_advice(error.name)):
        return (
            f"{place_of(error, source)}: {error.name} is not installed. Install it with "
            f"`{command}`, or build from the committed "
            "recordings with `record: never`."
        )
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return (
            f"{place_of(error, source)}: the script waits for input(), and a build has no "
            "keyboard (EOFError). Pass the value with `args`, or make it a rec.param."
        )
    return f"{source} failed:\n{_traceback(error)}"


def death(code: int) -> str:
    """How a process with this exit code ended, where it gave no answer."""
    if code >= 0:
        return f"it ended with exit code {code} before its recording was kept"
    name = signal.Signals(-code).name if -code in set(signal.Signals) else f"signal {-code}"
    if name == "SIGKILL":
        return "it was killed (SIGKILL), perhaps for want of memory"
    return f"it was stopped by {name}" if name in ("SIGTERM", "SIGINT") else f"it crashed ({name})"


def last_stack(dump: str) -> str:
    """The script's frames out of faulthandler's dump, as a traceback."""
    found = reversed(_STACK_LINE.findall(dump))
    frames = _own(traceback.FrameSummary(file, int(line), name) for file, line, name in found)
    lines = traceback.StackSummary.from_list(frames).format()
    return f"\nIt stood at (most recent call last):\n{''.join(lines).rstrip()}" if lines else ""


def last_output(text: str) -> str:
    """The end of what the script printed, to go under a message."""
    lines = text.strip("\n").splitlines()[-_LAST_LINES:]
    shown = (f"  {line[:_LONGEST_LINE]}{'…' * (len(line) > _LONGEST_LINE)}" for line in lines)
    return "\nIts last output:\n" + "\n".join(shown) if text.strip() else ""
