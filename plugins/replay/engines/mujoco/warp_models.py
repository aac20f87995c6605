"""Finding the MuJoCo Warp `Model` behind a `Data`, which holds no reference to it."""

from collections.abc import Callable
from typing import Any
from weakref import finalize, ref

from replay.engines.common.hooks import hook

LOOKS = ("geom_rgba", "geom_matid", "mat_rgba")
"""A script may set these in either model, since they do not bear on the physics."""

# By id, as these objects cannot be hashed.
_models: dict[int, ref[Any]] = {}
_first_looks: dict[int, dict[str, Any]] = {}
_sources: dict[int, Any] = {}


def _keep(table: dict[int, Any], owner: Any, value: Any) -> None:
    if id(owner) not in table:
        finalize(owner, table.pop, id(owner), None)
    table[id(owner)] = value


def _put_model(real: Callable[..., Any], mjm: Any, *args: Any, **kwargs: Any) -> Any:
    model = real(mjm, *args, **kwargs)
    _keep(_first_looks, model, {name: getattr(mjm, name).copy() for name in LOOKS})
    _keep(_models, mjm, ref(model))
    _keep(_sources, model, mjm)
    return model


def _advance(real: Callable[..., Any], m: Any, d: Any, *args: Any, **kwargs: Any) -> Any:
    _keep(_models, d, ref(m))
    return real(m, d, *args, **kwargs)


def watch(mujoco_warp: Any) -> None:
    """Hook the calls that pair a model with its source, or with data."""
    hook(mujoco_warp, "put_model", _put_model)
    for name in ("step", "step1", "forward", "fwd_position", "kinematics", "reset_data"):
        hook(mujoco_warp, name, _advance)


def model_of(data: Any, mj_model: Any) -> Any:
    """The model that last advanced `data`, else the last made from `mj_model`, else None."""
    found = _models.get(id(data)) or _models.get(id(mj_model))
    return found and found()


def source_of(model: Any) -> Any:
    """The `MjModel` that a model was made from, where its making was seen."""
    return _sources.get(id(model))


def first_looks(model: Any) -> dict[str, Any]:
    """The `LOOKS` that a model was made with, where its making was seen."""
    return _first_looks.get(id(model), {})
