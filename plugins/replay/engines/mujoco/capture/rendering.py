"""MuJoCo's drawing calls, put off until the script asks for pixels that matter."""

import sys
from collections.abc import Callable
from typing import Any

import mujoco

from replay.capture.state import CaptureState
from replay.engines.mujoco.capture import offscreen
from replay.engines.mujoco.capture.patching import set_in_mujoco

_OFFSCREEN = mujoco.mjtFramebuffer.mjFB_OFFSCREEN.value


class _Context:
    """Stands in for `MjrContext`. `pending` has the latest call for each thing that is drawn."""

    def __init__(self, model: Any = None, *args: Any, **kwargs: Any) -> None:
        self.offWidth = model.vis.global_.offwidth if model else 0
        self.offHeight = model.vis.global_.offheight if model else 0
        self.currentBuffer = self.readDepthMap = 0
        self.charHeight = self.charHeightBig = 15
        self.arguments = (model, *args), kwargs
        self.pending: dict[Any, tuple[str, tuple[Any, ...], dict[str, Any]]] = {}
        self.real: Any = None

    def free(self) -> None:
        if self.real is not None and not sys.is_finalizing():
            offscreen.context().make_current()
            self.real.free()
        self.real = None
        self.pending.clear()


def _target(value: Any) -> Any:
    """What, in an argument, tells one thing that is drawn from another."""
    if isinstance(value, mujoco.MjrRect):
        return value.left, value.bottom, value.width, value.height
    return value if isinstance(value, int | float | mujoco.mjtGridPos) else None


class _Renderer:
    def __init__(self, capture: CaptureState) -> None:
        self._capture = capture
        self.real = {name: getattr(mujoco, name) for name in dir(mujoco) if name[:4] == "mjr_"}
        self._make_context = mujoco.MjrContext

    def _draw(self, con: _Context) -> None:
        offscreen.context().make_current()
        if con.real is None:
            con.real = self._make_context(*con.arguments[0], **con.arguments[1])
            self.real["mjr_setBuffer"](_OFFSCREEN, con.real)  # Also for a window's pixels.
        con.real.readDepthMap = con.readDepthMap
        calls, con.pending = con.pending, {}
        for name, args, kwargs in calls.values():
            for rect in (v for v in (*args, *kwargs.values()) if isinstance(v, mujoco.MjrRect)):
                size = con.real.offWidth, con.real.offHeight
                needed = (
                    max(size[0], rect.left + rect.width),
                    max(size[1], rect.bottom + rect.height),
                )
                if needed != size:
                    self.real["mjr_resizeOffscreen"](*needed, con.real)
                    self.real["mjr_setBuffer"](_OFFSCREEN, con.real)
            self.real[name](
                *(con.real if value is con else value for value in args),
                **{key: con.real if value is con else value for key, value in kwargs.items()},
            )

    def deferred(self, name: str) -> Callable[..., None]:
        def call(*args: Any, **kwargs: Any) -> None:
            values = (*args, *kwargs.values())
            for con in (value for value in values if isinstance(value, _Context)):
                key = (name, *map(_target, values))
                con.pending.pop(key, None)
                con.pending[key] = name, args, kwargs
                # Nobody sees a window, but what is drawn offscreen is there to be read.
                if con.currentBuffer == _OFFSCREEN and self._capture.draws_at_once():
                    self._draw(con)

        return call

    def read_pixels(self, rgb: Any, depth: Any, viewport: Any, con: _Context) -> None:
        if self._capture.needs_pixels(sys._getframe(1)):
            self._draw(con)
            self.real["mjr_readPixels"](rgb, depth, viewport, con.real)
            return
        for picture in (rgb, depth):
            if picture is not None:
                picture[...] = 0


def _set_buffer(framebuffer: Any, con: _Context) -> None:
    con.currentBuffer = int(framebuffer)


def _resize(width: int, height: int, con: _Context) -> None:
    con.offWidth, con.offHeight = width, height


def install(capture: CaptureState) -> None:
    """Replace MuJoCo's `mjr_` functions and their context."""
    if not hasattr(mujoco, "MjrContext"):
        return
    renderer, patches = _Renderer(capture), capture.patches
    special: dict[str, Callable[..., Any]] = {
        "mjr_readPixels": renderer.read_pixels,
        "mjr_setBuffer": _set_buffer,
        "mjr_resizeOffscreen": _resize,
        "mjr_getError": lambda: 0,
        "mjr_maxViewport": lambda con: mujoco.MjrRect(0, 0, con.offWidth, con.offHeight),
    }
    for name in renderer.real.keys() - {"mjr_findRect"}:
        set_in_mujoco(patches, name, special.get(name) or renderer.deferred(name))
    set_in_mujoco(patches, "MjrContext", _Context)
