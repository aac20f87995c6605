"""A real OpenGL context for MuJoCo, from the first offscreen back end that loads."""

import os
import sys
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from typing import Any

import mujoco

from replay.capture.patches import nothing
from replay.core.errors import ReplayError

# OSMesa comes first, because it draws the same pixels with any graphics card.
BACKENDS = {"linux": ("osmesa", "egl"), "darwin": ("cgl",)}.get(sys.platform, ("glfw",))


def _forget(*packages: str) -> dict[str, Any]:
    prefixes = tuple(f"{package}." for package in packages)
    names = [name for name in sys.modules if f"{name}.".startswith(prefixes)]
    return {name: sys.modules.pop(name) for name in names}


def _open(backend: str) -> Any:
    """Use a copy of MuJoCo's module for `backend`: the one that the script sees draws nothing."""
    name = f"mujoco.{backend}"
    spec: Any = PathFinder.find_spec(name, mujoco.__path__)
    theirs, platform = _forget(name, "glfw"), os.environ.pop("PYOPENGL_PLATFORM", None)
    _forget("OpenGL")  # It stays with the platform that it was first imported for.
    try:
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        context = module.GLContext(1, 1)
        context.make_current()
        module.GLContext.__del__ = nothing  # It lasts until OpenGL itself is gone.
        return context
    finally:
        _forget(name, "glfw")
        sys.modules.update(theirs)
        os.environ.pop("PYOPENGL_PLATFORM", None)
        os.environ.update({"PYOPENGL_PLATFORM": platform} if platform else {})


@cache
def context() -> Any:
    """The one context of this process."""
    failures = []
    for backend in BACKENDS:
        try:
            return _open(backend)
        except Exception as error:  # A missing library shows as almost any error.
            failures.append(f"{backend}: {error}")
    raise ReplayError(
        "it needs real pixels, and no offscreen OpenGL loads here. Install OSMesa: on Debian or "
        f"Ubuntu, `apt-get install libosmesa6`. ({'; '.join(failures)})"
    )
