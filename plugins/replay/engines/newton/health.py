"""Signs that one of Newton's solvers has dropped constraints. They are known by their fields."""

from collections.abc import Iterator
from typing import Any

from replay.data.arrays import as_array
from replay.data.header import Note
from replay.engines.mujoco.health import data_notes

_DROPPED_ROWS = Note(
    "overflow", "the solver dropped constraint rows or contacts. Raise its capacity for them."
)
_DROPPED_CONTACTS = Note("overflow", "Newton dropped contacts. Raise rigid_contact_max.")


def _exceeds(owner: Any, count: str, capacity: str) -> bool:
    counted = getattr(owner, count, None)
    return counted is not None and as_array(counted, count).max() > getattr(owner, capacity)


def solver_notes(solver: Any) -> Iterator[Note]:
    """What `solver`, which may be of any kind, has dropped."""
    if hasattr(solver, "use_mujoco_cpu"):  # SolverMuJoCo
        yield from data_notes(solver.mj_data if solver.use_mujoco_cpu else solver.mjw_data)
    flags = getattr(solver, "constraint_overflow", None)  # SolverSteel
    if flags is not None and as_array(flags, "constraint_overflow").any():
        yield _DROPPED_ROWS
    for pair in ("body_body", "body_particle"):  # SolverVBD
        if _exceeds(solver, f"{pair}_contact_overflow_max", f"{pair}_contact_buffer_pre_alloc"):
            yield _DROPPED_ROWS
    if _exceeds(solver, "rigid_contact_count", "rigid_contact_max"):  # newton.Contacts
        yield _DROPPED_CONTACTS
    for name in getattr(solver, "entry_names", tuple)():  # A coupled solver
        yield from solver_notes(solver.solver(name))
