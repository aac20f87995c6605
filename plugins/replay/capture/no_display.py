"""OpenGL that draws nothing, so that code which renders runs on a machine with no display."""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from replay.capture.patches import Patches

_OFFSCREEN = ("egl", "osmesa")
_CONTEXT_HOLDERS = (
    "mujoco",
    "mujoco.glfw",
    "mujoco.cgl",
    "mujoco.gl_context",
    "mujoco.rendering.classic.gl_context",
)


def nothing(*args: Any, **kwargs: Any) -> None:
    """Takes anything, and does nothing."""


class _GLContext:
    __init__ = make_current = free = nothing

    def as_current(self) -> AbstractContextManager[None]:
        return nullcontext()


class _MjrContext:
    free = nothing

    def __init__(self, model: Any = None, *args: Any, **kwargs: Any) -> None:
        self.offWidth = model.vis.global_.offwidth if model else 0
        self.offHeight = model.vis.global_.offheight if model else 0
        self.currentBuffer = self.readDepthMap = 0
        self.charHeight = self.charHeightBig = 15


def _read_pixels(rgb: Any, depth: Any, viewport: Any, con: Any) -> None:
    for picture in (rgb, depth):
        if picture is not None:
            picture[...] = 0


def set_in_mujoco(patches: Patches, name: str, value: Any) -> None:
    """Replace one of MuJoCo's names, also in the private module that its own code calls it in."""
    for module in map(sys.modules.get, ("mujoco", "mujoco._functions", "mujoco._render")):
        if module is not None and hasattr(module, name):
            patches.set(module, name, value)


def _blank(patches: Patches, mujoco: Any) -> None:
    special: dict[str, Callable[..., Any]] = {
        "mjr_readPixels": _read_pixels,
        "mjr_getError": lambda: 0,
        "mjr_maxViewport": lambda con: mujoco.MjrRect(0, 0, con.offWidth, con.offHeight),
    }
    for name in dir(mujoco):
        if name.startswith("mjr_") and name != "mjr_findRect":
            set_in_mujoco(patches, name, special.get(name, nothing))
    set_in_mujoco(patches, "MjrContext", _MjrContext)


def prepare(patches: Patches) -> None:
    """Make MuJoCo's pictures black, unless the run's environment names an offscreen back end."""
    if os.environ.get("MUJOCO_GL", "").lower().strip() in _OFFSCREEN:
        return
    for backend in _OFFSCREEN:  # Importing one fails where its library is missing.
        patches.stand_in(f"mujoco.{backend}", {"GLContext": _GLContext})
    for name in _CONTEXT_HOLDERS:
        patches.when_imported(name, lambda module: patches.set(module, "GLContext", _GLContext))
    patches.when_imported("mujoco", lambda mujoco: _blank(patches, mujoco))
