"""What all of the capture's hooks share during one run."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FrameType
from typing import Any, TypeVar

from replay.capture.captured_run import (
    DEFAULT_FPS,
    DEFAULT_SECONDS,
    FEW_RUNS,
    MAX_RUNS,
    MAX_TOTAL_VALUES,
    CapturedRun,
    assemble,
)
from replay.capture.clock import SimulatedClock
from replay.capture.ending import Ending, script_frames
from replay.capture.patches import Patches
from replay.capture.source import in_endless_loop, only_stores_result
from replay.core.errors import ReplayError, did_you_mean
from replay.data.header import Note
from replay.data.recording import Recording
from replay.format.limits import check_length
from replay.record.adapter import Options
from replay.record.recorder import Recorder
from replay.record.registry import adapter_for, engines
from replay.record.session import Session

_Part = TypeVar("_Part")
_RENDERING_LIBRARIES = tuple(
    f"{name}." for e in engines().values() for name in ("replay", e.module, *e.imported_by)
)
_VIDEO_WRAPPERS = ("RecordVideo.", "HumanRendering.")


def only_stored_by(frame: FrameType | None) -> FrameType | None:
    """Whoever asked for the picture that `frame` reads, if they only collect or save it."""
    passed_on = False
    while frame and str(frame.f_globals.get("__name__")).startswith(_RENDERING_LIBRARIES):
        if frame.f_code.co_qualname.startswith(_VIDEO_WRAPPERS):
            return frame
        passed_on, frame = frame.f_code.co_name in ("render", "get_frame"), frame.f_back
    return frame if passed_on and frame and only_stores_result(frame) else None


def _script_imports_recorder() -> bool:
    tops = script_frames()[-1:]
    # It may hold the package only to open a model with.
    opens_models = any("load_spec" in top.f_code.co_names for top in tops)
    ours = (Recorder,) if opens_models else (Recorder, sys.modules["replay"])
    held = [value for top in tops for value in list(top.f_globals.values())]
    return any(value is own for value in held for own in ours)


class CaptureState:
    """Decides whether we record, for how long, and what is kept.

    Attributes:
        missed: Ways of stepping that the script used and that cannot be captured.
        windows: How many windows the script has open.
        patches: The changes to the script's libraries, which are undone when it ends.
        steppers: For each engine whose steps are followed, a call that ends and gives its runs.
        viewers: The same for each viewer that we stand in for. If one has runs, only theirs count.
        overflowed: Whether the script had more runs than are kept.
        mocap_bodies: Those that the session's `mocap` could have named.
        shortcuts: The stand-ins that it was given, and that a real run would do without.
        closed_endless: Whether a window was closed that only a person would have closed.
        show: Puts a player under the running cell, in a notebook.
        notes: What its page must say about how it ended.
    """

    def __init__(self, session: Session, will_record: bool | None = None) -> None:
        """`will_record` says whether recording is left to the script. None: see what it imports."""
        self.session = session
        self.seconds = session.seconds or DEFAULT_SECONDS
        self.fps = session.fps or DEFAULT_FPS
        self.ending = Ending(self.is_real, lambda: self.use_stand_in("early end"))
        self.clock = SimulatedClock(
            lambda: self.windows > 0 or not self.stands_back(),
            self.is_real,
            self._slept,
            lambda: self.use_stand_in("simulated clock"),
        )
        self.missed: list[str] = []
        self.windows = 0
        self.patches = Patches()
        self.steppers: list[Callable[[], list[CapturedRun]]] = []
        self.viewers: list[Callable[[], list[CapturedRun]]] = []
        self.overflowed = False
        self.mocap_bodies: set[str] = set()
        self.shortcuts: set[str] = set()
        self.closed_endless = False
        self.notes: list[Note] = []
        self.show: Callable[[], None] = lambda: None
        self._will_record = will_record
        self._shared: dict[Any, Any] = {}
        self._runs: list[CapturedRun] = []
        self._latest: dict[int, tuple[Any, CapturedRun | None, float, float]] = {}

    def shared(self, make: "Callable[[CaptureState], _Part]") -> _Part:
        """The one `make(self)` of this run, for hooks that work together."""
        if make not in self._shared:
            self._shared[make] = make(self)
        return self._shared[make]  # type: ignore[no-any-return]

    def frame(self, model: Any, state: Any, time: float, name: str = "") -> None:
        """Report the state of `model` at its own `time`: before its first step, and after each.

        It is sampled if a frame is due. Each model is a run, and so is each return to an earlier
        time. Sleeps take no time from now on, and an endless loop is ended.
        """
        if self.stands_back():
            return
        _, run, start, last = self._latest.get(id(model), (model, None, time, time))
        if run is None or time < last:
            if not self.has_room(self._runs):
                self._latest[id(model)] = model, None, time, time
                self.overrun(max(time - last, 0))
                return
            options = Options(worlds=self.session.worlds, auto_metrics=True)
            run, start, last = CapturedRun(name, adapter_for(model, options), self.fps), time, time
            self._runs.append(run)
            self.clock.start()
        self._latest[id(model)] = model, run, start, time
        self.clock.reach(self.clock.elapsed + time - last)
        slack = (time - last) / 2 + 1e-9
        if time - start > self.seconds + slack or run.full:
            self.overrun(time - last)
        elif time - start >= run.due - slack:
            run.keep(run.adapter.sample(state), time - start, slack)
            self.ending.postpone()

    def has_room(self, runs: Sequence[CapturedRun]) -> bool:
        """Whether one more run is kept after these. A loop with no end gets only a few."""
        if len(runs) < FEW_RUNS:
            return True
        room = len(runs) < MAX_RUNS and sum(run.values for run in runs) < MAX_TOTAL_VALUES
        room = room and not in_endless_loop(sys._getframe())
        self.overflowed |= not room
        return room

    def records_itself(self) -> bool:
        """Whether the script has a `Recorder`, or has imported it and may simulate first."""
        if self._will_record is None:
            self._will_record = _script_imports_recorder()
        return self._will_record or bool(self.session.recorders)

    @property
    def ended(self) -> bool:
        """Whether the script was ended before it was through."""
        return self.ending.stopped

    def is_real(self) -> bool:
        """Whether a page may show what the script works out, so that it gets no stand-ins."""
        return self.session.real or self.records_itself()

    def use_stand_in(self, name: str) -> None:
        """The script is about to get something unreal."""
        if name not in self.session.stand_ins:
            self.session.use_stand_in(name)
        if not self.is_real():
            self.shortcuts.add(name)

    def writes(self, path: str) -> bool:
        """Whether a viewer that the script has asked to write this file is to do so."""
        if self.is_real():
            return True
        self.use_stand_in("unwritten file")
        if Path(path).resolve() in self.session.shown_files:
            self.session.rerun_for_real()
        return False

    def draws_at_once(self) -> bool:
        """Whether what is drawn offscreen is drawn now, and not once its pixels are needed."""
        return self.is_real()

    def needs_pixels(self, reader: FrameType) -> bool:
        """Whether the picture that `reader` asks for must be real. If not, it is to be black."""
        if self.is_real() or not only_stored_by(reader):
            return True
        self.use_stand_in("black pixels")
        return False

    def check_window(self, fps: float) -> None:
        """Refuse a loop that will fill more frames than a replay holds before its window closes."""
        if self.session.seconds and not self.records_itself() and in_endless_loop(sys._getframe()):
            check_length(self.seconds, fps)

    def closes_window(self, *, endless: bool | None = None) -> bool:
        """A window has had its time. Say whether the script is told that it is closed.

        `endless` says whether only a person would close it. None: see what loop the script is in.
        """
        endless = in_endless_loop(sys._getframe()) if endless is None else endless
        # A Recorder keeps every frame, so there a page's `seconds` is what ends the run.
        asked = self.session.seconds and self.records_itself()
        if self.is_real() and not (endless or asked):
            return False
        # A script with no other end may write what its page shows. `script.py` settles that.
        if not (endless and self.is_real() and self.session.shown_files):
            self.use_stand_in("closed window")
        self.closed_endless |= endless
        if not endless:
            self.say(f"the script was cut short: its window was closed after {self.seconds:g} s.")
        elif self.is_real():
            self.say(f"the script runs until its window is closed: here, after {self.seconds:g} s.")
        return True

    def say(self, text: str, *, intended: bool = True) -> None:
        """Have the page say how the run was cut short."""
        if (note := Note("truncated", text, intended=intended)) not in self.notes:
            self.notes.append(note)

    def stands_back(self) -> bool:
        """Whether steps are not ours to record: the script records itself, or draws in a viewer."""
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

    def check_mocap(self) -> None:
        """Once the script has ended, refuse a path that moved nothing."""
        for name in sorted(self.session.mocap.keys() - self.mocap_bodies):
            choices = did_you_mean(name, sorted(self.mocap_bodies), "The mocap bodies are")
            raise ReplayError(f'`mocap` names "{name}", which no captured model has. {choices}')

    def cut(self) -> Recording | None:
        """All that was captured since the last cut. None if nothing was, or there is a Recorder."""
        if self.session.recorders:
            return None
        viewed = [run for viewer in self.viewers for run in viewer()]
        runs = viewed or [run for stepper in self.steppers for run in stepper()] + self._runs
        overflowed, self.overflowed, self._runs, self._latest = self.overflowed, False, [], {}
        if not runs:
            return None
        notes = [*(Note("undrawn", text) for text in self.missed), *self.notes]
        self.missed, self.notes = [], []
        kept = next((runs[:n] for n in range(len(runs)) if not self.has_room(runs[:n])), runs)
        if overflowed or len(kept) < len(runs):
            self.overflowed = False
            # Intended, as an author who may not edit the script can do nothing.
            text = f"only the script's first {len(kept)} runs are shown."
            notes.append(Note("truncated", text, intended=True))
        return assemble(kept, None if viewed else self.fps, notes)
