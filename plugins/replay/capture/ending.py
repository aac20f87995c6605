"""Ending a script that would go on for ever, while a finite one gets to print its results."""

import os
import sys
import threading
import time
from types import FrameType
from typing import Any, NoReturn

GRACE_SECONDS = 120.0
"""How much a script may simulate or wait, with nothing more to record, before it is ended."""
GRACE_CPU_SECONDS = 20.0


class Stop(BaseException):
    """Ends the script. It is no `Exception`, so that the script's handlers let it through."""


class Ending:
    """Counts how long the script has run since it last gave us something to record."""

    def __init__(self) -> None:
        self._overrun = 0.0
        self._cpu_at = 0.0
        self._calls = 0
        self._raised: Stop | None = None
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
        over = self._overrun > GRACE_SECONDS or slow or self._raised is not None
        # A worker that the script forked holds a copy of us, and its parent waits for it.
        if over and os.getpid() == self._process:
            self._stop()

    def _stop(self) -> NoReturn:
        if threading.current_thread() is not threading.main_thread():
            raise SystemExit  # The one exception that ends a thread in silence.
        swallowed = self._raised and self._raised.__traceback__
        if swallowed:
            # A bare `except:` caught the last one. Raise again from inside that handler.
            swallowed.tb_frame.f_trace = self._on_next_line
            sys.settrace(sys.gettrace() or (lambda *_: None))
        self._raised = Stop()
        raise self._raised

    def _on_next_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "line":
            self._raised = Stop()
            raise self._raised
        return self._on_next_line
