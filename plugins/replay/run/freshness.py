"""Whether a recording still shows what its script would do. Imports no engine."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from replay import format as replay_format
from replay.engines import versions
from replay.errors import ReplayError
from replay.files import LFS_POINTER
from replay.format import ReplayFile, schema
from replay.format.assets import asset_name, asset_path
from replay.header import RunSpec
from replay.paths import Resolver, is_ignored, relative
from replay.run import sweeps
from replay.run.hashes import hashes_in
from replay.run.job import OUTPUT_ALONE, Job, Project

State = Literal["fresh", "missing", "stale", "engine", "damaged"]

_VERSION = re.compile(rb'"format":\s*"mkdocs-replay",\s*"version":\s*(\d{1,9})')


class Status(Struct, frozen=True):
    """How a job's recording stands.

    Attributes:
        state: "engine" means that nothing differs but an engine's version.
        reasons: Why it is not fresh, such as "models/arm.xml changed".
        file: The recording, with its assets left on disk. None if it is missing or damaged.
        watch: The absolute paths of its inputs.
        precious: It cannot be read here and yet may be good: it is newer, or still in Git LFS.
    """

    job: Job
    state: State
    reasons: tuple[str, ...] = ()
    file: ReplayFile | None = None
    watch: tuple[Path, ...] = ()
    precious: bool = False

    @property
    def current(self) -> bool:
        """Whether a page may show the recording with no notice."""
        return self.state in ("fresh", "engine")


def _opening(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(4096)
    except OSError:
        return b""


def _is_classic(path: Path) -> bool:
    return b'"mkdocs-replay"' not in _opening(path).replace(b"\0", b"")  # UTF-16 has zeros.


def _true_name(asset: bytes) -> str:
    try:
        return asset_name(asset)
    except ValueError:
        return ""


def _as_stored(value: object) -> object:
    return value.encode("utf-8", "replace") if isinstance(value, str) else value


def _changed_keys(asked: RunSpec, file: ReplayFile) -> Iterator[str]:
    recorded = file.run or RunSpec()
    if asked == recorded:
        return
    for key in RunSpec.__struct_fields__:
        new, old = getattr(asked, key), getattr(recorded, key)
        if _as_stored(new) == _as_stored(old):
            continue
        if key != "device":
            yield f"the {key} key changed"
        elif new not in (None, "auto") and (new == "cpu") != (file.device == "cpu"):
            yield f"it now requires device: {new}"


class Checker:
    """Judges recordings as of now: make a new one for each build."""

    def __init__(self, project: Project) -> None:
        self._project, self._hashes = project, hashes_in(project.cache)
        self._resolver = Resolver(project.root)
        self._version = cache(versions.installed_version)
        self._commit = cache(versions.pinned_commit)
        self._source = cache(self._look_up)

    def _look_up(self, name: str) -> tuple[Path, str | None] | None:
        """An input's path and its hash now, or None if it is not compared here."""
        path = None if is_ignored(name, self._project.ignore) else self._resolver.find(name)
        return None if path is None else (path, self._hashes.source(path))

    def status(self, job: Job) -> Status:
        """How the job's recording stands."""
        path, spec = self._project.path_of(job), job.spec
        listed = {n: p for entry in spec.inputs for n, p in self._resolver.expand(entry).items()}
        main = self._resolver.find(spec.source) if spec.script or spec.model else None
        watch = dict.fromkeys([*([main] if main else []), *listed.values()])
        if not os.path.lexists(path):
            return Status(job, "missing", ("it has not been recorded",), watch=tuple(watch))
        try:
            file = self._read(path)
        except ReplayError as error:
            opening = _opening(path)
            version = _VERSION.search(opening)
            newer = version is not None and int(version[1]) > schema.VERSION
            precious = newer or opening.startswith(LFS_POINTER)
            reason = str(error).replace(f"{self._project.root}{os.sep}", "")
            return Status(job, "damaged", (reason,), None, tuple(watch), precious)

        reasons = list(_changed_keys(spec, file))
        for name, recorded in file.sources.items():
            if found := self._source(name):
                watch[found[0]] = None
                if found[1] != recorded:
                    reasons.append(f"{name} {'changed' if found[1] else 'is missing'}")
        reasons += [f"{n} is new" for n in listed if n not in file.sources and self._source(n)]
        if job.output and file.output is None:
            reasons.append("its output was not kept")
        if job.plays and OUTPUT_ALONE in file.notes:
            reasons.append(OUTPUT_ALONE.text)
        if not sweeps.is_whole(file):
            reasons.append("it holds only one setting of its parameters")
        if reasons and _is_classic(path):
            reasons = ["it is in the classic format, which does not name its inputs"]
        engines = list(self._changed_engines(file))
        state: State = "stale" if reasons else "engine" if engines else "fresh"
        return Status(job, state, (*reasons, *engines), file, tuple(watch))

    def _read(self, path: Path) -> ReplayFile:
        file = replay_format.read(path)
        for name in file.assets:
            asset = asset_path(path, name)
            if file.assets[name] is None and self._hashes.derive(asset, "name", _true_name) != name:
                harm = "has been changed" if asset.exists() else "is missing"
                raise ReplayError(
                    f"{path}: {relative(asset, self._project.root)} {harm}. "
                    "Restore it from version control, or record again."
                )
        self._hashes.derive(path, "unpacks", lambda _: str(replay_format.load(path).fps))
        return file

    def vouch_for(self, job: Job) -> None:
        """Take it that the recording, which was packed just now, can be unpacked."""
        self._hashes.derive(self._project.path_of(job), "unpacks", lambda _: "")
        self._source.cache_clear()

    def _changed_engines(self, file: ReplayFile) -> Iterator[str]:
        for engine, recorded in file.engines.items():
            installed, commit = self._version(engine), file.commits.get(engine)
            if installed is not None and installed != recorded:
                yield f"{engine} {recorded} → {installed}"
            elif commit and (pinned := self._commit(engine)) and pinned != commit:
                yield f"{engine} {commit[:8]} → {pinned[:8]}"

    def close(self) -> None:
        """Keep the hashes for the next build."""
        self._hashes.save()


def statuses(project: Project, jobs: Iterable[Job]) -> list[Status]:
    """How each job's recording stands."""
    checker = Checker(project)
    found = [checker.status(job) for job in jobs]
    checker.close()
    return found
