"""Setting the hooks around a script, and saving what they saw."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from replay.capture import no_display
from replay.capture.director import Director
from replay.capture.ending import Stop
from replay.capture.patches import Patches
from replay.session import Session

# An engine's module, and ours whose `install` hooks it. Ours imports it, so it is imported late.
_HOOKS = {
    "mujoco": "replay.capture.mujoco.hooks",
    "mujoco_warp": "replay.capture.mujoco.warp_steps",
    "newton": "replay.capture.newton.stand_ins",
}


def _installer(ours: str, director: Director, patches: Patches) -> Callable[[Any], None]:
    return lambda _: import_module(ours).install(director, patches)


def _join(older: set[threading.Thread]) -> None:
    """Wait for the script's threads, as Python would at exit: one may do the stepping."""
    for thread in set(threading.enumerate()) - older:
        home = getattr(getattr(thread, "_target", None), "__module__", None) or ""
        pooled = home.startswith("concurrent.") or type(thread).__module__.startswith("concurrent.")
        if not thread.daemon and not pooled:
            thread.join()


@contextmanager
def capturing(session: Session, *, wanted: bool = True) -> Iterator[Director]:
    """Run a script with no display. If `wanted`, save what it simulates and does not record."""
    director, leaving = Director(session, None if wanted else True), None
    threads = set(threading.enumerate())
    with Patches() as patches:
        patches.callback(director.ending.stop_tracing)
        director.clock.install(patches)
        no_display.prepare(patches)
        for engine, ours in _HOOKS.items():
            patches.when_imported(engine, _installer(ours, director, patches))
        try:
            yield director
            _join(threads)
        except Stop:
            director.ended = True
        except SystemExit as request:
            if request.code not in (0, None):
                raise
            leaving = request
    if wanted and (recording := director.recording()) is not None:
        session.save(recording)
    if leaving is not None:
        raise leaving
