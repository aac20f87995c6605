"""What the build and the processes of a run tell each other."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from replay.record.job import Project
from replay.run.task import Task

MAX_MESSAGE_BYTES = 2**16

# The files of a run's scratch folder.
ASSIGNMENT = "assignment"
ANSWER = "answer"
STACK = "stack"
"""Where the script stood when it crashed or ran out of time."""

Retry = Literal["cold", "outdated", "gpu", "real", "alone"]
"""Why a run must start again: cold, from a new worker, on a GPU, with no stand-in, or alone."""


@dataclass(frozen=True)
class ForkRequest:
    """For the warm worker: import these, and then, if there is a scratch folder, fork a run."""

    project: Project
    engines: tuple[str, ...]
    scratch: Path | None = None


@dataclass(frozen=True)
class Assignment:
    """For the process that runs the script.

    Attributes:
        visible: The CUDA_VISIBLE_DEVICES of its GPUs. Empty if it has none.
        could_move: If the script imports a GPU's library after all, it is to start again on one.
        real: Whether it must do without stand-ins.
        alone: Whether no other script runs beside it.
    """

    task: Task
    visible: str = ""
    could_move: bool = False
    real: bool = False
    alone: bool = False
