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

Retry = Literal["cold", "gpu", "outdated", "real"]
"""A run's answer when it must start again: cold, on a GPU, from a new worker, with no stand-in."""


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
        visible: Its CUDA_VISIBLE_DEVICES.
        on_gpu: Whether that is a GPU.
        gpu_if_warp: If the script imports Warp after all, it is to start again on a GPU.
        real: Whether it must do without stand-ins.
    """

    task: Task
    visible: str
    on_gpu: bool = False
    gpu_if_warp: bool = False
    real: bool = False
