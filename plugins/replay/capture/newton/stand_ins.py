"""Putting a recording viewer in place of whichever one a script asks for."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any

import newton.viewer
import warp as wp

from replay.capture.director import Director
from replay.capture.newton.viewer import KeepingViewer
from replay.capture.no_display import nothing
from replay.capture.patches import Patches
from replay.capture.takes import MOST_VARIANTS

# Each viewer's parameters in order, as far as `num_frames`, and that one's default.
_VIEWERS: dict[str, tuple[tuple[str, ...], int | None]] = {
    "ViewerGL": (("width", "height", "vsync", "headless", "paused", "history", "num_frames"), None),
    "ViewerRTX": ((), None),
    "ViewerNull": (("num_frames",), 1000),
    "ViewerUSD": (("output_path", "fps", "up_axis", "num_frames"), 100),
    "ViewerRerun": ((), None),
    "ViewerViser": ((), None),
    "ViewerFile": ((), None),
}
_WINDOWED = ("ViewerGL", "ViewerRTX")


class _StandIn(KeepingViewer):
    """Also has what scripts expect of an interactive viewer. Nobody ever uses its controls."""

    director: Director
    register_ui_callback = set_reset_callback = show_loading_splash = hide_loading_splash = nothing
    # Newton's example runner would otherwise catch a script's errors, to show them in the window.
    _headless = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kind = next(c.__name__ for c in type(self).__mro__ if c.__name__ in _VIEWERS)
        names, default = _VIEWERS[kind]
        asked = dict(zip(names, args, strict=False)) | kwargs
        frames = asked.get("num_frames", default)
        if kind in _WINDOWED and not asked.get("headless"):
            frames = None  # A window stays open whatever `num_frames` says.
        director, session = self.director, self.director.session
        super().__init__(director.seconds, frames, session.fps, session.worlds)
        self.renderer = SimpleNamespace()
        self.camera.width, self.camera.height = asked.get("width", 1920), asked.get("height", 1080)
        self._asked = args, kwargs
        director.viewers.append(self._takes)

    def _keeps_frames(self) -> bool:
        director = self.director
        director.overflowed |= (crowded := len(self._shots) > MOST_VARIANTS)
        return not (
            director.records_itself() or self._time_is_up() or (crowded and len(self._live) == 1)
        )

    def get_frame(self, *, output: Any = None, render_ui: bool = False) -> Any:
        shape = (self.camera.height, self.camera.width, 3)
        return wp.zeros(shape, dtype=wp.uint8, device=self.device) if output is None else output

    def end_frame(self) -> None:
        kept = self._keeps_frames()
        super().end_frame()
        if kept:
            self.director.ending.postpone()
        else:
            self.director.overrun(self._interval)


def _reading_files(real: Callable[[], Any]) -> dict[str, Any]:
    """`ViewerFile` also reads Newton's own recordings, which the real one still does for us."""

    @cache
    def reader(viewer: Any) -> Any:
        args, kwargs = viewer._asked
        return real()(*args, **kwargs)

    def forwarded(name: str) -> Callable[..., Any]:
        return lambda viewer, *args, **kwargs: getattr(reader(viewer), name)(*args, **kwargs)

    names = ("load_recording", "load_model", "load_state", "get_frame_count", "has_model")
    return {name: forwarded(name) for name in names} | {"save_recording": nothing}


def install(director: Director, patches: Patches) -> None:
    """Replace each of Newton's viewers."""
    private = import_module("newton._src.viewer")
    for name in _VIEWERS:
        members: dict[str, Any] = {"director": director}
        if name == "ViewerFile":
            members |= _reading_files(
                lambda: import_module(".viewer_file", private.__name__).ViewerFile
            )
        stand_in = type(name, (_StandIn,), members)
        patches.set(newton.viewer, name, stand_in)
        patches.set(private, name, stand_in)
