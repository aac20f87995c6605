"""One adapter for each engine. An engine is imported only once we are handed its objects."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from replay.core.errors import ReplayError
from replay.record.kinds import described, kinds_of

if TYPE_CHECKING:
    from replay.record.adapter import Adapter, Options

# The package and the name of a model's class, and the module whose `create` adapts it.
_ADAPTERS = {
    ("replay", "Scene"): "replay.record.scene_adapter:create",
    ("mujoco", "MjModel"): "replay.engines.mujoco.adapter:MujocoAdapter",
    ("newton", "Model"): "replay.engines.newton.adapter:NewtonAdapter",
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
            adapter: Adapter = resolve_name(module)(model, options)
            return adapter
    known = ", ".join(".".join(key) for key in _ADAPTERS)
    hints = [_MIX_UPS[kind] for kind in kinds if kind in _MIX_UPS]
    raise ReplayError(
        " ".join([f"{described(model)} is not a model. Pass one of: {known}.", *hints])
    )
