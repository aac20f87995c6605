"""One run of a script, and what it gave."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from replay.data.header import Scalar
from replay.format import ReplayFile, dumps
from replay.record.job import Job, Project


@dataclass(frozen=True)
class Task:
    """One run of one script. It pickles.

    Attributes:
        device: "cpu", "cuda", "cuda:N", or "auto" for a GPU if there is one that it can use.
        values: The parameters that are not at their defaults.
        editable: On a cluster's worker, the folders that stand in for editable installs.
        python_path: Likewise for PYTHONPATH.
    """

    project: Project
    job: Job
    device: str = "auto"
    values: dict[str, Scalar] = field(default_factory=dict)
    editable: tuple[Path, ...] = ()
    python_path: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Result:
    """What a task gave.

    Attributes:
        file: The packed recording with its assets inside, or None if the run failed.
        error: Why it failed, in words for the author.
        inputs: The names of what it read or looked for, also if it failed. A folder that it
            listed ends with a slash.
        blameless: The fault was not the script's, so the same task may work the next time.
        private: Hashes of the inputs that a recording must not hold. They stay on this machine.
        cuda_fault: Why it could not use the GPU that it was offered.
        wants_gpu: It imported a library that can use one.
        wants_alone: It asked to run with no other script beside it.
    """

    file: ReplayFile | None = None
    error: str = ""
    inputs: tuple[str, ...] = ()
    blameless: bool = False
    private: dict[str, str] = field(default_factory=dict)
    cuda_fault: str = ""
    wants_gpu: bool = False
    wants_alone: bool = False

    def __reduce__(self) -> tuple[object, ...]:
        # As its own JSON, so that it is written with the same bytes wherever it has travelled.
        return _unpickle, (vars(self) | {"file": self.file and dumps(self.file)},)


def _unpickle(fields: dict[str, Any]) -> Result:
    packed = fields.pop("file")
    return Result(msgspec.json.decode(packed, type=ReplayFile) if packed else None, **fields)
