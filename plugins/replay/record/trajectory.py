"""A run that is already over: an array of positions for each frame."""

from dataclasses import replace
from typing import Any

import numpy as np

from replay.core.errors import ReplayError
from replay.data.arrays import as_array
from replay.record.run import Run


def play(run: Run, qpos: Any, times: Any) -> None:
    """Give `run` a frame for each row of `qpos`, which is frames × nq or worlds × frames × nq."""
    rows = as_array(qpos, "qpos")
    if rows.ndim not in (2, 3) or not rows.size:
        raise ReplayError(
            f"qpos has the shape {rows.shape}. It must be frames × nq, or worlds × frames × nq."
        )
    frames = np.moveaxis(rows, -2, 0)
    clock = [None] * len(frames) if times is None else _checked(times, rows.shape)
    for frame, time in zip(frames, clock, strict=True):
        run.timeline.add(replace(run.adapter.sample(frame), time=time))


def _checked(times: Any, shape: tuple[int, ...]) -> Any:
    clock = as_array(times, "times")
    if clock.ndim == 2 and clock.shape == shape[:-1] and np.allclose(clock, clock[0]):
        clock = clock[0]
    if clock.shape != (shape[-2],):
        raise ReplayError(
            f"times has the shape {clock.shape}, and qpos has {shape[-2]} frames. Give one time "
            "for each frame." + " With worlds, qpos is worlds × frames × nq." * (len(shape) == 3)
        )
    if not (np.isfinite(clock).all() and (np.diff(clock) > 0).all()):
        raise ReplayError("times must rise from each frame to the next.")
    return clock.tolist()
