"""Signs that a solver has diverged or has dropped constraints. No engine is imported."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from replay.data.arrays import as_array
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
_DROPPED_ROWS = Note(
    "overflow", "the solver dropped constraint rows or contacts. Raise its capacity for them."
)
_DROPPED_CONTACTS = Note("overflow", "Newton dropped contacts. Raise rigid_contact_max.")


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


def _exceeds(owner: Any, count: str, capacity: str) -> bool:
    counted = getattr(owner, count, None)
    return counted is not None and as_array(counted, count).max() > getattr(owner, capacity)


def _solver_notes(solver: Any) -> Iterator[Note]:
    if hasattr(solver, "warning"):
        yield from mujoco_notes(solver)
    if hasattr(solver, "njmax") and hasattr(solver, "nefc"):
        yield from mujoco_warp_notes(solver)
    if hasattr(solver, "use_mujoco_cpu"):  # SolverMuJoCo
        yield from _solver_notes(solver.mj_data if solver.use_mujoco_cpu else solver.mjw_data)
    flags = getattr(solver, "constraint_overflow", None)  # SolverSteel
    if flags is not None and as_array(flags, "constraint_overflow").any():
        yield _DROPPED_ROWS
    for pair in ("body_body", "body_particle"):  # SolverVBD
        if _exceeds(solver, f"{pair}_contact_overflow_max", f"{pair}_contact_buffer_pre_alloc"):
            yield _DROPPED_ROWS
    if _exceeds(solver, "rigid_contact_count", "rigid_contact_max"):  # newton.Contacts
        yield _DROPPED_CONTACTS
    for name in getattr(solver, "entry_names", tuple)():  # A coupled solver
        yield from _solver_notes(solver.solver(name))


def solver_note(solver: Any) -> Note | None:
    """The first sign of trouble in `solver`, which may be of any kind."""
    # An unknown solver may use these names for other things, and must not stop the run.
    with suppress(Exception):
        return next(_solver_notes(solver), None)
    return None
