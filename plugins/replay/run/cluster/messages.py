"""What this machine and a worker tell each other. None of it holds a path of either."""

from dataclasses import dataclass
from importlib import metadata

from replay.data.header import Record, Scalar
from replay.record import registry, versions
from replay.record.job import Job
from replay.run.task import Result

MAX_BYTES = 10**9
"""Of the files that go to a worker for a run, and of those that come back."""

PLACEHOLDER = b"# The content of this file was not sent to the cluster.\n"


class Listing(Record, frozen=True):
    """A project's files. It travels as one more file. Names are portable, and start at the top.

    Attributes:
        root: The folder of `mkdocs.yml`.
        files: The SHA-256 of each.
        placeholders: Files whose content was not sent. They hold `PLACEHOLDER`.
        folders: All of them, each after its parent.
        links: What each symbolic link holds.
        editable: The folders that hold the project's packages which are installed as editable.
        python_path: Those of its folders that are on PYTHONPATH.
    """

    root: str
    files: dict[str, str]
    placeholders: tuple[str, ...] = ()
    folders: tuple[str, ...] = ()
    executable: tuple[str, ...] = ()
    links: dict[str, str] = {}
    editable: tuple[str, ...] = ()
    python_path: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    """A task, for a worker. `replays` is the folder of the recordings, from the project's root."""

    replays: str
    job: Job
    device: str
    values: dict[str, Scalar]
    track: tuple[str, ...]
    ignore: tuple[str, ...]
    timeout: float
    hash_seed: str


@dataclass(frozen=True)
class Answer:
    """What a run gave.

    Attributes:
        top: Where its copy of the project was.
        written: The content of each file that it changed there, or None if it removed it.
    """

    result: Result
    top: str
    written: dict[str, bytes | None]


def software() -> dict[str, str]:
    """The version of this package, and of each engine that is installed."""
    found = {"mkdocs-replay": metadata.version("mkdocs-replay")}
    for engine in registry.engines():
        if version := versions.installed_version(engine):
            version, commit = versions.release(version), versions.pinned_commit(engine)
            found[engine] = f"{version} at {commit[:8]}" if commit else version
    return found
