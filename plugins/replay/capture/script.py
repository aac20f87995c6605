"""Setting the hooks around a script, and saving what they saw."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from replay.capture.captured_run import STILL, moves
from replay.capture.ending import Stop
from replay.capture.state import CaptureState
from replay.core.errors import ReplayError
from replay.record import registry
from replay.record.session import Session


def _join(older: set[threading.Thread]) -> None:
    """Wait for the script's threads, as Python would at exit: one may do the stepping."""
    hooks = getattr(threading, "_threading_atexits", [])
    while running := [t for t in set(threading.enumerate()) - older if not t.daemon]:
        while hooks:  # These tell the threads of pools to end.
            hooks.pop()()
        for thread in running:
            thread.join()


def _settle(capture: CaptureState) -> None:
    """Run the script again if a stand-in could reach a page, and say if it was cut short."""
    session, ending = capture.session, capture.ending
    shown = sorted(session.shown_files.intersection(session.written()))
    if capture.shortcuts and (session.recorders or (shown and not ending.endless)):
        session.rerun_for_real()
    if capture.closed_endless and not shown:
        session.use_stand_in("closed window")
    if ending.stopped:
        why = "its loop has no end" if ending.endless else "it ran on long after this replay"
        capture.say(f"the script was cut short, as {why}. The rest of it did not run.")
    if shown and session.stand_ins:
        names = ", ".join(path.name for path in shown)
        text = f"what it wrote to {names} was undone. Give the script an end, to keep that."
        capture.say(text, intended=False)


@contextmanager
def capturing(
    session: Session, *, wanted: bool = True, state: CaptureState | None = None
) -> Iterator[CaptureState]:
    """Run a script with no display. If `wanted`, save what it simulates and does not record."""
    capture, leaving = state or CaptureState(session, None if wanted else True), None
    threads = set(threading.enumerate())
    with capture.patches as patches:
        patches.callback(capture.ending.stop_tracing)
        capture.clock.install(patches)
        for engine in registry.engines().values():
            engine.prepare(capture)
        for cancel in registry.when_imported(lambda engine: engine.capture(capture)):
            patches.callback(cancel)
        try:
            yield capture
            _join(threads)
        except Stop:
            pass
        except (Exception, SystemExit) as error:
            if isinstance(error, SystemExit) and error.code in (0, None):
                leaving = error
            elif not capture.ending.stopped:  # Native code wraps our `Stop` in its own error.
                if capture.shortcuts and not isinstance(error, ReplayError):
                    session.rerun_for_real()  # The stand-in may be what it failed on.
                raise
    _settle(capture)
    if wanted:
        capture.check_mocap()
    if wanted and (recording := capture.cut()) is not None:
        # One frame of a viewer's is a still on purpose.
        meant = capture.viewers and all(len(each.times) == 1 for each in recording.variants)
        if not (meant or any(map(moves, recording.variants))):
            recording = replace(recording, notes=(*recording.notes, STILL))
        session.save(recording)
    if leaving is not None:
        raise leaving
