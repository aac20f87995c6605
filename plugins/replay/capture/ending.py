"""Ending a script that would go on for ever, while a finite one gets to print its results."""

import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from replay.capture.source import in_endless_loop

GRACE_SECONDS = 120.0
"""How much an endless loop may simulate or wait, with nothing more to record."""
GRACE_CPU_SECONDS = 20.0
"""How long any loop may then work, unless the run must reach its real end."""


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
    """Counts how long the script has run since it last gave us something to record.

    Attributes:
        stopped: Whether the script, or one of its threads, was ended.
        endless: Whether that was in a loop with no way out.
    """

    def __init__(self, real: Callable[[], bool], used: Callable[[], None]) -> None:
        self.stopped = self.endless = False
        self._real, self._used = real, used
        self._overrun = 0.0
        self._cpu_at = 0.0
        self._calls = 0
        self._raised = False
        self._tracer = sys.gettrace()
        self._process = os.getpid()

    def postpone(self) -> None:
        """Something was recorded."""
        self._calls = 0

    def overrun(self, seconds: float) -> None:
        """The script went on for `seconds` with nothing to record. Past the grace, end it."""
        if not self._calls:
            self._overrun, self._cpu_at = 0.0, self._spent()
        self._calls += 1
        self._overrun += seconds
        # A worker that the script forked holds a copy of us, and its parent waits for it.
        if (
            self._calls % 16 and seconds < 0.1 and not self._raised
        ) or os.getpid() != self._process:
            return
        slow = self._spent() - self._cpu_at > GRACE_CPU_SECONDS
        if self._raised:
            self._stop()
        if slow or self._overrun > GRACE_SECONDS:
            # A native thread that calls back works for the main one.
            native = isinstance(threading.current_thread(), threading._DummyThread)
            main = sys._current_frames().get(threading.main_thread().ident or 0)
            endless = in_endless_loop(main if native else sys._getframe())
            if endless or (slow and not self._real()):
                self.stopped, self.endless = True, endless
                self._used()
                self._stop()

    def _spent(self) -> float:
        return time.monotonic() if self._real() else time.process_time()

    def stop_tracing(self) -> None:
        """Undo what it took to end the script."""
        if self._raised:
            sys.setprofile(None)
            sys.settrace(self._tracer)

    def _stop(self) -> NoReturn:
        if threading.current_thread() is not threading.main_thread():
            raise SystemExit  # The one exception that ends a thread in silence.
        if self._raised:
            _get_past_handlers()
        self._raised = True
        raise Stop
