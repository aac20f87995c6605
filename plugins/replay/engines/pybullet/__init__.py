"""PyBullet."""

import sys
from typing import TYPE_CHECKING, Any

from replay.record.engine import Engine

if TYPE_CHECKING:
    from replay.capture.state import CaptureState
    from replay.record.adapter import Adapter, Options


class PyBullet(Engine):
    name = extra = "pybullet"
    title = "PyBullet"
    imported_by = ("pybullet_utils", "pybullet_envs", "pybullet_robots", "panda_gym")
    models = ("the id that pybullet.connect() gave",)
    chatter = r"pybullet build time: .*\n|argv\[0\]=.*\n"

    def adapt(self, model: Any, options: "Options") -> "Adapter | None":
        from replay.engines.pybullet.adapter import BulletAdapter
        from replay.engines.pybullet.world import world_of

        world = world_of(model)
        return BulletAdapter(world, options) if world else None

    def watch(self) -> None:
        from replay.engines.pybullet import world

        world.watch(sys.modules["pybullet"])

    def capture(self, capture: "CaptureState") -> None:
        from replay.engines.pybullet.hooks import Hooks

        Hooks(capture).install(sys.modules["pybullet"])
