"""Hooking each engine as soon as it is imported.

A script may capture a graph, or make a model, well before it makes its `Recorder`.
"""

from functools import partial
from importlib import import_module
from typing import Any

from replay.core.import_hooks import when_imported

_HOOKS = {
    "warp": "newton.solver_steps",
    "newton": "newton.solver_steps",
    "mujoco_warp": "mujoco.warp_models",
}


def _watch(name: str, engine: Any) -> None:
    getattr(import_module(f"replay.engines.{_HOOKS[name]}"), f"watch_{name}")(engine)


def watch_engines() -> None:
    """Import none of them, and hook each one that is, or will be, imported."""
    for name in _HOOKS:
        when_imported(name, partial(_watch, name))
