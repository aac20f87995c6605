"""States that come as plain arrays: a bare `qpos`, MJX's `Data`, or a row of a rollout."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from replay.core.errors import ReplayError
from replay.data.arrays import as_array


@dataclass(frozen=True, eq=False)
class HostState:
    """One instant of one or more worlds. Each array's first axis is the worlds.

    Attributes:
        fields: Those of `MjData` that are known. The rest keep the model's defaults.
        model_fields: Those of `MjModel` that these worlds have changed, such as "opt.gravity".
        numbers: What each world is called, where these are a few of many.
    """

    time: float | None
    fields: Mapping[str, Any]
    model_fields: Mapping[str, Any] = field(default_factory=dict)
    numbers: tuple[int, ...] | None = None
    device: str = "cpu"

    @property
    def count(self) -> int:
        """How many worlds it holds."""
        return len(self.fields["qpos"])


def from_qpos(model: Any, qpos: Any) -> HostState:
    """The state of one world's positions, or of worlds × nq."""
    rows = as_array(qpos, "qpos")
    if rows.ndim not in (1, 2) or rows.shape[-1] != model.nq or not len(np.atleast_2d(rows)):
        hint = " Of a rollout's states, qpos is [..., 1 : 1 + model.nq]." * (
            rows.ndim > 0 and rows.shape[-1] > model.nq + model.nv
        )
        raise ReplayError(
            f"qpos has the shape {rows.shape}, and the model has {model.nq} position "
            f"coordinates.{hint}"
        )
    return HostState(None, {"qpos": np.atleast_2d(rows)})
