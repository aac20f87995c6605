"""OpenGL contexts that open nothing, so that code which renders runs with no display."""

import os
from contextlib import AbstractContextManager, nullcontext

from replay.capture.patches import nothing
from replay.capture.state import CaptureState

_OFFSCREEN = ("egl", "osmesa")
_ROBOSUITE_CONTEXTS = {"egl": "EGLGLContext", "osmesa": "OSMesaGLContext", "glfw": "GLFWGLContext"}
_CONTEXT_HOLDERS = (
    "mujoco",
    "mujoco.glfw",
    "mujoco.cgl",
    "mujoco.gl_context",
    "mujoco.rendering.classic.gl_context",
)


class _GLContext:
    __init__ = make_current = free = nothing

    def as_current(self) -> AbstractContextManager[None]:
        return nullcontext()


def prepare(capture: CaptureState) -> None:
    """Replace each `GLContext`, unless the run's environment chooses an offscreen back end."""
    if os.environ.get("MUJOCO_GL", "").lower().strip() in _OFFSCREEN:
        return
    patches = capture.patches
    for backend in _OFFSCREEN:  # Importing one fails where its library is missing.
        patches.stand_in(f"mujoco.{backend}", {"GLContext": _GLContext})
    for backend, name in _ROBOSUITE_CONTEXTS.items():
        patches.stand_in(f"robosuite.renderers.context.{backend}_context", {name: _GLContext})
    for name in _CONTEXT_HOLDERS:
        patches.when_imported(name, lambda module: patches.set(module, "GLContext", _GLContext))
    patches.when_imported("mujoco", lambda _: _defer_drawing(capture))


def _defer_drawing(capture: CaptureState) -> None:
    from replay.engines.mujoco.capture import rendering

    rendering.install(capture)
