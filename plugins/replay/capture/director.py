"""What all of the capture's hooks share during one run."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from replay.capture.clock import Clock
from replay.capture.ending import Ending, script_frames
from replay.capture.takes import (
    DEFAULT_FPS,
    DEFAULT_SECONDS,
    MOST_VARIANTS,
    TOO_MANY,
    Take,
    assemble,
)
from replay.header import Note
from replay.recorder import Recorder
from replay.recording import Recording
from replay.session import Session

if TYPE_CHECKING:
    from replay.capture.mujoco.follower import Follower


def _script_imports_recorder() -> bool:
    ours = (Recorder, sys.modules["replay"])
    held = [value for top in script_frames()[-1:] for value in list(top.f_globals.values())]
    return any(value is own for value in held for own in ours)


class Director:
    """Decides whether we record, for how long, and what is kept.

    Attributes:
        missed: Ways of stepping that the script used and that cannot be captured.
        windows: How many windows the script has open.
        follower: Makes takes of MuJoCo's steps, once MuJoCo is imported.
        viewers: For each of Newton's viewers that we stand in for, a call that gives its takes.
        overflowed: Whether the script had more runs than are kept.
        ended: Whether the script was taken to be endless, and ended.
    """

    def __init__(self, session: Session, will_record: bool | None = None) -> None:
        """`will_record` says whether recording is left to the script. None: see what it imports."""
        self.session = session
        self.seconds = session.seconds or DEFAULT_SECONDS
        self.fps = session.fps or DEFAULT_FPS
        self.ending = Ending()
        self.clock = Clock(lambda: self.windows > 0 or not self.stands_back(), self._slept)
        self.missed: list[str] = []
        self.windows = 0
        self.follower: Follower | None = None
        self.viewers: list[Callable[[], list[Take]]] = []
        self.overflowed = False
        self.ended = False
        self._will_record = will_record

    def records_itself(self) -> bool:
        """Whether the script has a `Recorder`, or has imported it and may simulate first."""
        if self._will_record is None:
            self._will_record = _script_imports_recorder()
        return self._will_record or bool(self.session.recorders)

    def stands_back(self) -> bool:
        """Whether MuJoCo's steps are not ours to record. Under Newton, they are its solver's."""
        return self.records_itself() or bool(self.viewers)

    def overrun(self, seconds: float) -> None:
        """Count time in which there was nothing to record. This may end the script."""
        if not self.records_itself():
            self.ending.overrun(seconds)

    def _slept(self, seconds: float) -> None:
        self.overrun(min(seconds, 1.0))  # One long pause is no endless loop.

    def miss(self, how: str) -> None:
        """Note that the script used something that we cannot see into."""
        text = f"{how} steps in native code, so those steps are not recorded"
        if text not in self.missed:
            self.missed.append(text)

    def recording(self) -> Recording | None:
        """All that was captured; None if nothing was, or if the script recorded itself."""
        if self.session.recorders:
            return None
        viewed = [take for viewer in self.viewers for take in viewer()]
        takes = viewed or (self.follower.finish() if self.follower else [])
        if not takes:
            return None
        notes = [Note("undrawn", text) for text in self.missed]
        if self.overflowed or len(takes) > MOST_VARIANTS:
            notes.append(TOO_MANY)
        return assemble(takes[:MOST_VARIANTS], None if viewed else self.fps, notes)
