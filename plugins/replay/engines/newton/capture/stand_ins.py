"""Putting a recording viewer in place of whichever one a script asks for."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any

import newton.viewer
import warp as wp

from replay.capture.captured_run import FASTEST_FPS, CapturedRun
from replay.capture.patches import nothing
from replay.capture.state import CaptureState
from replay.engines.newton.capture.real_viewer import OffscreenViewer, real_class
from replay.engines.newton.capture.viewer import KeepingViewer

# Each viewer's parameters in order, as far as `num_frames`, and that one's default.
_VIEWERS: dict[str, tuple[tuple[str, ...], int | None]] = {
    "ViewerGL": (("width", "height", "vsync", "headless", "paused", "history", "num_frames"), None),
    "ViewerRTX": ((), None),
    "ViewerNull": (("num_frames",), 1000),
    "ViewerUSD": (("output_path", "fps", "up_axis", "num_frames"), 100),
    "ViewerRerun": ((), None),
    "ViewerViser": ((), None),
    "ViewerFile": (("output_path",), None),
}
_WINDOWED = ("ViewerGL", "ViewerRTX")
_WRITING = ("ViewerUSD", "ViewerFile")
_SHOWING = ("log_", "set_", "clear_", "activate", "begin_frame", "end_frame", "close")


class _StandIn(KeepingViewer):
    """Also has what scripts expect of an interactive viewer. Nobody ever uses its controls."""

    capture: CaptureState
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
        capture, session = self.capture, self.capture.session
        self._busy = True
        super().__init__(capture.seconds, frames, session.fps, session.worlds)
        self.renderer = SimpleNamespace()
        self.camera.width, self.camera.height = asked.get("width", 1920), asked.get("height", 1080)
        self._asked = args, kwargs
        self._offscreen = OffscreenViewer() if kind in _WINDOWED else None
        writes = kind in _WRITING and capture.writes(asked.get("output_path") or "")
        self._writer: Any = real_class(kind)(*args, **kwargs) if writes else None
        capture.viewers.append(self._cut)
        self._busy = False

    def _cut(self) -> list[CapturedRun]:
        runs = self._runs()
        self._all = list(self._live.values())
        self._elapsed, self._last_time = 0.0, None
        for layer in self._all:
            layer.restart()
        return runs

    def show_notebook(self, *args: Any, **kwargs: Any) -> None:
        self.capture.show()

    _ipython_display_ = show_notebook

    def _closes(self) -> bool:
        return self.capture.closes_window(endless=None if self.num_frames is None else False)

    def _keeps_frames(self) -> bool:
        capture = self.capture
        crowded = not capture.has_room([view.run for view in self._all[:-1]])
        return not (
            capture.records_itself() or self._time_is_up() or (crowded and len(self._live) == 1)
        )

    def get_frame(self, *, output: Any = None, render_ui: bool = False) -> Any:
        if self.capture.needs_pixels(sys._getframe()):
            if self._offscreen is None:
                return super().get_frame(output=output)
            return self._offscreen.picture(self, output)
        shape = (self.camera.height, self.camera.width, 3)
        return wp.zeros(shape, dtype=wp.uint8, device=self.device) if output is None else output

    def end_frame(self) -> None:
        kept = self._keeps_frames()
        super().end_frame()
        if self.frame_count == 2 and self.num_frames is None:
            self.capture.check_window(min(1 / self._interval, self._fps or FASTEST_FPS))
        if kept or (self.capture.is_real() and self.frame_count <= (self.num_frames or 0)):
            self.capture.ending.postpone()
        else:
            self.capture.overrun(self._interval)


def _shared(name: str) -> Callable[..., Any]:
    """A method that also tells Newton's own viewer, unless another method is what calls it."""
    ours = getattr(_StandIn, name)

    def method(viewer: _StandIn, *args: Any, **kwargs: Any) -> Any:
        if viewer._busy:
            return ours(viewer, *args, **kwargs)
        if viewer._writer is not None:
            getattr(viewer._writer, name)(*args, **kwargs)
        elif viewer._offscreen is not None:
            viewer._offscreen.note(name, args, kwargs)
        viewer._busy = True
        try:
            return ours(viewer, *args, **kwargs)
        finally:
            viewer._busy = False

    return method


def _file_methods() -> dict[str, Any]:
    """`ViewerFile` also reads Newton's own recordings, which the real one still does for us."""

    @cache
    def reader(viewer: Any) -> Any:
        args, kwargs = viewer._asked
        return viewer._writer or real_class("ViewerFile")(*args, **kwargs)

    def forwarded(name: str) -> Callable[..., Any]:
        return lambda viewer, *args, **kwargs: getattr(reader(viewer), name)(*args, **kwargs)

    def save_recording(viewer: Any, *args: Any, **kwargs: Any) -> None:
        if viewer._writer is not None:
            viewer._writer.save_recording(*args, **kwargs)

    names = ("load_recording", "load_model", "load_state", "get_frame_count", "has_model")
    return {name: forwarded(name) for name in names} | {"save_recording": save_recording}


def install(capture: CaptureState) -> None:
    """Replace each of Newton's viewers."""
    private = import_module("newton._src.viewer")
    shared = {name: _shared(name) for name in dir(KeepingViewer) if name.startswith(_SHOWING)}
    for name in _VIEWERS:
        members = {"capture": capture, **shared}
        members |= _file_methods() if name == "ViewerFile" else {}
        stand_in = type(name, (_StandIn,), members)
        capture.patches.set(newton.viewer, name, stand_in)
        capture.patches.set(private, name, stand_in)
