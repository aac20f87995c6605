"""What is to be recorded, and the project that it belongs to."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Literal

import msgspec

from replay.data.header import Note, RunSpec

Mode = Literal["stale", "never", "always"]

DEFAULT_TIMEOUT = 600.0
MODEL_JOBS = "replay.models."
"""How the modules start that labs, inspectors and the catalogue run on a model."""
OUTPUT_ALONE = Note("undrawn", "it was run for its output alone", intended=True)
"""In a recording whose script was left to itself, because no page played it."""


@dataclass(frozen=True)
class Project:
    """The plugin's options that bear on running. `root` is the folder of `mkdocs.yml`.

    Attributes:
        scheduler: A Dask scheduler's address or file, to run there and not on this machine.
        scheduler_wait: Seconds to wait for a worker of it.
    """

    root: Path
    replays: Path
    cache: Path
    track: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    device: str = "auto"
    jobs: int | None = None
    timeout: float = DEFAULT_TIMEOUT
    scheduler: str | None = None
    scheduler_wait: float = 30.0

    def path_of(self, job: "Job") -> Path:
        """Where the job's recording is kept."""
        return self.replays / f"{job.name}.json"


@dataclass(frozen=True)
class Job:
    """One recording.

    Attributes:
        name: Its file's name, without `.json`.
        origin: Where it was asked for, such as "docs/arm.md:14".
        output: Whether a page shows what it prints and plots. Only then is that kept, and only
            then may the script record nothing else.
        plays: Whether a page plays it. If none does, a script with no `Recorder` is not captured,
            so that it runs to its end, on the real clock.
        shown_files: Files that a page shows or another run reads. It may be the one to write some.
    """

    name: str
    spec: RunSpec
    origin: str = ""
    output: bool = False
    plays: bool = True
    shown_files: frozenset[str] = frozenset()

    @property
    def label(self) -> str:
        """What a message calls it. One module of ours serves many models, so there it is `name`."""
        return self.name if self.spec.source.startswith(MODEL_JOBS) else self.spec.source

    def joined(self, other: "Job") -> "Job":
        """One run that serves both."""
        return replace(
            self,
            output=self.output or other.output,
            plays=self.plays or other.plays,
            shown_files=self.shown_files | other.shown_files,
        )


def distinct(jobs: Iterable[Job]) -> list[Job]:
    """Each recording once, with all that any page wants of it."""
    by_name: dict[str, Job] = {}
    for job in jobs:
        first = by_name.get(job.name)
        by_name[job.name] = first.joined(job) if first else job
    return list(by_name.values())


def name_for(spec: RunSpec) -> str:
    """The name of a run that has no `id`: its source's, and a hash of all that it asks for."""
    stem = spec.module.rpartition(".")[2] if spec.module else PurePosixPath(spec.source).stem
    digest = hashlib.sha256(msgspec.json.encode(spec, order="sorted")).hexdigest()[:8]
    return f"{re.sub(r'[^A-Za-z0-9_-]+', '_', stem)[:60]}-{digest}"
