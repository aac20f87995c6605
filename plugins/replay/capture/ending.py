"""Ending a script that would go on for ever, while a finite one gets to print its results."""

import os
import sys
import threading
import time
import traceback
from types import FrameType
from typing import Any, NoReturn

GRACE_SECONDS = 120.0
"""How much a script may simulate or wait, with nothing more to record, before it is ended."""
GRACE_CPU_SECONDS = 20.0


class Stop(BaseException):
    """Ends the script. It is no `Exception`, so that the script's handlers let it through."""


def script_frames() -> list[FrameType]:
    """The running frames, out as far as the script's top level. Empty in another thread."""
    frames = []
    for frame, _ in traceback.walk_stack(sys._getframe()):
        frames.append(frame)
        if frame.f_globals.get("__name__") == "__main__" and frame.f_code.co_name == "<module>":
            return frames
    return []


def _raise_in_handler(frame: FrameType, event: str, arg: Any) -> Any:
    if event == "line" and isinstance(sys.exception(), Stop):
        raise Stop
    return _raise_in_handler


def _get_past_handlers() -> None:
    """A bare `except:` swallowed our `Stop`, so from now on it is raised again inside each one."""

    def trace(*event: Any) -> None:
        sys.settrace(lambda *_: None)

    for frame in script_frames():
        frame.f_trace = _raise_in_handler
    trace()
    sys.setprofile(trace)  # Python stops tracing whenever a trace function raises.


class Ending:
    """Counts how long the script has run since it last gave us something to record."""

    def __init__(self) -> None:
        self._overrun = 0.0
        self._cpu_at = 0.0
        self._calls = 0
        self._stopped = False
        self._tracer = sys.gettrace()
        self._process = os.getpid()

    def postpone(self) -> None:
        """Something was recorded."""
        self._calls = 0

    def overrun(self, seconds: float) -> None:
        """The script went on for `seconds` with nothing to record. Past the grace, end it."""
        if not self._calls:
            self._overrun, self._cpu_at = 0.0, time.process_time()
        self._calls += 1
        self._overrun += seconds
        slow = self._calls % 16 == 0 and time.process_time() - self._cpu_at > GRACE_CPU_SECONDS
        over = self._overrun > GRACE_SECONDS or slow or self._stopped
        # A worker that the script forked holds a copy of us, and its parent waits for it.
        if over and os.getpid() == self._process:
            self._stop()

    def stop_tracing(self) -> None:
        """Undo what it took to end the script."""
        if self._stopped:
            sys.setprofile(None)
            sys.settrace(self._tracer)

    def _stop(self) -> NoReturn:
        if threading.current_thread() is not threading.main_thread():
            raise SystemExit  # The one exception that ends a thread in silence.
        if self._stopped:
            _get_past_handlers()
        self._stopped = True
        raise Stop
