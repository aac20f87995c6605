"""Signs that MuJoCo has diverged or has dropped constraints. No engine is imported."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from replay.data.header import Note

DIVERGED = Note("diverged", "the simulation diverged. Try a smaller time step, or more damping.")
_MEMORY = "Raise <size memory> in the model."
# In the order of mjtWarning, from its second member on.
_MUJOCO_WARNINGS = (
    Note("overflow", f"MuJoCo dropped contacts. {_MEMORY}"),
    Note("overflow", f"MuJoCo dropped constraint rows. {_MEMORY}"),
    DIVERGED,
    DIVERGED,
    DIVERGED,
    Note("non-finite", "a control is not a finite number, or is huge, so MuJoCo set all to zero."),
)
_WARP_ROWS = Note("overflow", "MuJoCo Warp dropped constraint rows. Raise njmax.")
_WARP_CONTACTS = Note("overflow", "MuJoCo Warp dropped contacts. Raise nconmax.")
# By the names of mujoco_warp.OverflowType. Its other flags say that an iteration limit was reached.
_WARP_FLAGS = {
    0b1: _WARP_ROWS,  # NEFC
    0b10: Note("overflow", "MuJoCo Warp dropped constraint rows. Raise njmax_nnz."),  # NJMAX_NNZ
    0b1100: _WARP_CONTACTS,  # BROADPHASE, NARROWPHASE
    0b10000: Note("overflow", "MuJoCo Warp dropped convex contacts. Raise nccdmax."),  # CCD
    0b100000: Note("overflow", "MuJoCo Warp dropped contacts with a height field."),  # HFIELD
    1 << 7: Note("overflow", "MuJoCo Warp ran out of room for awake joints. Raise nvmax."),  # NVMAX
    1 << 12: DIVERGED,  # BADQACC
}


def mujoco_notes(data: Any) -> list[Note]:
    """What an `MjData` has counted since it was last reset."""
    counts = data.warning.number.tolist()[1:]
    return [note for note, count in zip(_MUJOCO_WARNINGS, counts, strict=False) if count]


def mujoco_warp_notes(data: Any, worlds: Sequence[int] | slice = slice(None)) -> list[Note]:
    """What has gone wrong in these worlds of MuJoCo Warp's `Data`."""
    notes = []
    if data.nefc.numpy()[worlds].max() > data.njmax:
        notes.append(_WARP_ROWS)
    if hasattr(data, "nacon") and data.nacon.numpy()[0] > data.naconmax:
        notes.append(_WARP_CONTACTS)
    if hasattr(data, "overflow"):
        flags = int(np.bitwise_or.reduce(data.overflow.numpy()[worlds]))
        notes += [note for mask, note in _WARP_FLAGS.items() if flags & mask]
    return notes


def data_notes(data: Any) -> list[Note]:
    """The same for either kind of data, and nothing for anything else."""
    if hasattr(data, "njmax") and hasattr(data, "nefc"):
        return mujoco_warp_notes(data)
    return mujoco_notes(data) if hasattr(data, "warning") else []
