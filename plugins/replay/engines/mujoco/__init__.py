"""The adapter for MuJoCo and MuJoCo Warp."""

from typing import Any

from replay.engines.adapter import Adapter, Options
from replay.engines.mujoco.adapter import MujocoAdapter


def create(model: Any, options: Options) -> Adapter:
    """The adapter for a `mujoco.MjModel`."""
    return MujocoAdapter(model, options)
