"""One adapter for each engine. An engine is imported only once we are handed its objects."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from replay.engines.kinds import described, kinds_of
from replay.errors import ReplayError

if TYPE_CHECKING:
    from replay.engines.adapter import Adapter, Options

# The package and the name of a model's class, and the module whose `create` adapts it.
_ADAPTERS = {
    ("replay", "Scene"): "replay.engines.by_hand",
    ("mujoco", "MjModel"): "replay.engines.mujoco",
    ("newton", "Model"): "replay.engines.newton",
}
_MIX_UPS = {
    ("builtins", "str"): "The label comes first: rec.variant(label, model).",
    ("mujoco", "MjData"): "Give the MjModel to rec.variant(), and the MjData to run.frame().",
    ("mujoco", "MjSpec"): "Pass spec.compile().",
    ("mujoco_warp", "Model"): "Pass the mujoco.MjModel that put_model() was given.",
    ("mujoco_warp", "Data"): "Give the MjModel to rec.variant(), and the Data to run.frame().",
    ("newton", "ModelBuilder"): "Pass builder.finalize().",
    ("newton", "State"): "Give the Model to rec.variant(), and the State to run.frame().",
}


def adapter_for(model: Any, options: "Options") -> "Adapter":
    """The adapter that reads `model`."""
    kinds = kinds_of(model)
    for kind in kinds:
        if module := _ADAPTERS.get(kind):
            adapter: Adapter = import_module(module).create(model, options)
            return adapter
    known = ", ".join(".".join(key) for key in _ADAPTERS)
    hints = [_MIX_UPS[kind] for kind in kinds if kind in _MIX_UPS]
    raise ReplayError(
        " ".join([f"{described(model)} is not a model. Pass one of: {known}.", *hints])
    )
