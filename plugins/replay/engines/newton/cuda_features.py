"""Failing a run that asks SolverSteel for physics which it has only on CUDA."""

from collections.abc import Callable
from typing import Any

from replay.core.errors import ReplayError

_ADVICE = (
    "Record it on a GPU: put `device: cuda` in the tutorial's front matter or in the block, or "
    "run the script with --device cuda."
)


def _dropped_friction(solver: Any) -> list[str]:
    from newton import ShapeFrictionMode

    modes = solver.model.shape_material_friction_mode
    asked = {ShapeFrictionMode(mode).name for mode in (() if modes is None else modes.numpy())}
    kinds = {"TORSIONAL": "spin friction", "ROLLING": "rolling friction"}
    return [words for kind, words in kinds.items() if any(kind in name for name in asked)]


def construct_steel(real: Callable[..., None], solver: Any, *args: Any, **kwargs: Any) -> None:
    """Stands around `SolverSteel.__init__`."""
    try:
        real(solver, *args, **kwargs)
    except (NotImplementedError, ValueError) as error:
        # Steel refuses compliance and joint friction itself. A script may catch that.
        if "CUDA" in str(error) and not solver.model.device.is_cuda:
            error.args = (f"{str(error).rstrip('.')}. {_ADVICE}",)
        raise
    if not solver.model.device.is_cuda and (dropped := _dropped_friction(solver)):
        raise ReplayError(
            f"this model asks for {' and '.join(dropped)}, which SolverSteel has only on CUDA. On "
            f"a CPU it would go on with sliding friction alone. {_ADVICE}"
        )
