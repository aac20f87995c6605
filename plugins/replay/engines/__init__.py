"""One adapter for each engine. An engine is imported only once we are handed its objects."""

from importlib import import_module
from typing import Any

from replay.engines.adapter import Adapter, Options
from replay.errors import ReplayError

# The package and the name of a model's class, and the module whose `create` adapts it.
_ADAPTERS = {
    ("replay", "Scene"): "replay.engines.by_hand",
    ("mujoco", "MjModel"): "replay.engines.mujoco",
    ("newton", "Model"): "replay.engines.newton",
}


def adapter_for(model: Any, options: Options) -> Adapter:
    """The adapter that reads `model`."""
    for kind in type(model).__mro__:
        if module := _ADAPTERS.get((kind.__module__.partition(".")[0], kind.__name__)):
            adapter: Adapter = import_module(module).create(model, options)
            return adapter
    known = ", ".join(".".join(key) for key in _ADAPTERS)
    raise ReplayError(f"a {type(model).__name__} is not a model. Pass one of: {known}.")
