"""OpenGL contexts that open nothing, so that code which renders runs with no display."""

import os
import sys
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


def set_in_mujoco(patches: Patches, name: str, value: Any) -> None:
    """Replace one of MuJoCo's names, also in the private module that its own code calls it in."""
    for module in map(sys.modules.get, ("mujoco", "mujoco._functions", "mujoco._render")):
        if module is not None and hasattr(module, name):
            patches.set(module, name, value)


def names_backend() -> bool:
    """Whether the run's environment chooses an offscreen back end, which is then left alone."""
    return os.environ.get("MUJOCO_GL", "").lower().strip() in _OFFSCREEN


def prepare(patches: Patches) -> None:
    """Replace the `GLContext` of each of MuJoCo's back ends."""
    for backend in _OFFSCREEN:  # Importing one fails where its library is missing.
        patches.stand_in(f"mujoco.{backend}", {"GLContext": _GLContext})
    for name in _CONTEXT_HOLDERS:
        patches.when_imported(name, lambda module: patches.set(module, "GLContext", _GLContext))
