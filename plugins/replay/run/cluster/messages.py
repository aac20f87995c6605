"""What this machine and a worker tell each other. None of it holds a path of either."""

from dataclasses import dataclass
from importlib import metadata

from replay.engines import versions
from replay.header import Record, Scalar
from replay.run.job import Job

Pack = dict[str, bytes]
"""The contents of some files, by their SHA-256."""


class Listing(Record, frozen=True):
    """A project's files. It travels as one more file. Names are portable, and start at the top.

    Attributes:
        root: The folder of `mkdocs.yml`.
        files: The SHA-256 of each.
        links: What each symbolic link holds.
        editable: The folders that hold the project's packages which are installed as editable.
        python_path: Those of its folders that are on PYTHONPATH.
    """

    root: str
    files: dict[str, str]
    executable: tuple[str, ...] = ()
    links: dict[str, str] = {}
    editable: tuple[str, ...] = ()
    python_path: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    """A task, for a worker.

    Attributes:
        batch: Tasks of one batch share a copy of the project, as they share it at home.
        listing: The SHA-256 of the `Listing`.
    """

    batch: str
    listing: str
    job: Job
    device: str
    values: dict[str, Scalar]
    track: tuple[str, ...]
    ignore: tuple[str, ...]
    timeout: float
    hash_seed: str


@dataclass(frozen=True)
class Lacking:
    """A worker's answer when it needs these files first."""

    hashes: tuple[str, ...]


def software() -> dict[str, str]:
    """The version of this package, and of each engine that is installed."""
    found = {"mkdocs-replay": metadata.version("mkdocs-replay")}
    for engine in versions.DISTRIBUTIONS:
        if version := versions.installed_version(engine):
            commit = versions.pinned_commit(engine)
            found[engine] = f"{version} at {commit[:8]}" if commit else version
    return found
