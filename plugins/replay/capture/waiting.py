"""The ways in which a script keeps its window open: `input()`, and `while True: pass`."""

import builtins
import math
import signal
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

from replay.capture.source import in_idle_loop, only_stores_result
from replay.capture.state import CaptureState

_CHECK_S = 0.25


class Waiting:
    """Get it from `capture.shared` once there is a window. Enter is then pressed at once.

    Attributes:
        before_enter: What is to happen while the script waits for that.
    """

    def __init__(self, capture: CaptureState) -> None:
        self._capture = capture
        self.before_enter: list[Callable[[], None]] = []
        capture.patches.wrap(builtins, "input", self._input)
        if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
            # Such a loop calls nothing. This timer counts only the time that the process works.
            earlier = signal.signal(signal.SIGVTALRM, self._end_if_idle)
            signal.siginterrupt(signal.SIGVTALRM, False)
            signal.setitimer(signal.ITIMER_VIRTUAL, _CHECK_S, _CHECK_S)
            capture.patches.callback(signal.signal, signal.SIGVTALRM, earlier)
            capture.patches.callback(signal.setitimer, signal.ITIMER_VIRTUAL, 0)

    def _input(self, real: Any, *prompt: Any) -> Any:
        if not only_stores_result(sys._getframe(2)):  # It wants an answer, and we have none.
            return real(*prompt)
        for action in self.before_enter:
            action()
        self._capture.overrun(1)
        return ""

    def _end_if_idle(self, number: int, frame: FrameType | None) -> None:
        if frame and in_idle_loop(frame):
            self._capture.ending.overrun(math.inf)
