"""Replacing MuJoCo's functions."""

import sys
from typing import Any

from replay.capture.patches import Patches


def set_in_mujoco(patches: Patches, name: str, value: Any) -> None:
    """Replace one of MuJoCo's names, also in the private module that its own code calls it in."""
    for module in map(sys.modules.get, ("mujoco", "mujoco._functions", "mujoco._render")):
        if module is not None and hasattr(module, name):
            patches.set(module, name, value)
