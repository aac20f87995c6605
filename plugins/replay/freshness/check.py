"""Whether a recording still shows what its script would do. Imports no engine."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from msgspec import Struct

from replay import format as replay_format
from replay.core import menagerie
from replay.core.distributions import version_of
from replay.core.errors import ReplayError
from replay.core.files import LFS_POINTER, content_or_empty
from replay.core.paths import PACKAGE, Resolver, is_ignored, relative, split
from replay.core.script_text import source_of
from replay.data.header import Lookups, RunSpec
from replay.format import ReplayFile, schema
from replay.format.assets import asset_name, asset_path
from replay.freshness import libraries, lookups, private, revisions
from replay.freshness.hashes import hashes_in
from replay.record import sweeps, versions
from replay.record.job import OUTPUT_ALONE, Job, Project

State = Literal["fresh", "missing", "stale", "engine", "damaged"]

_NO_SECRET = "If the result does not depend on it, list {} under `ignore`"
_NO_VARIABLE = "Give it under `env`, or list {} under `ignore` if no result depends on it"
_OPENING_BYTES = 4096
_COMPILED = re.compile(r"\.(so[.\d]*|pyd|dylib|dll)$")
_VERSION = re.compile(rb'"format":\s*"mkdocs-replay",\s*"version":\s*(\d{1,9})')


class Status(Struct, frozen=True):
    """How a job's recording stands.

    Attributes:
        state: "engine" means that nothing differs but the version of an engine or a package.
        reasons: Why it is not fresh, such as "models/arm.xml changed".
        file: The recording, with its assets left on disk. None if it is missing or damaged.
        watch: Absolute paths of its inputs, of what it looked for, and of folders that it listed.
        precious: It cannot be read here and yet may be good: it is newer, or still in Git LFS.
        path: Where `file` lies.
    """

    job: Job
    state: State
    reasons: tuple[str, ...] = ()
    file: ReplayFile | None = None
    watch: tuple[Path, ...] = ()
    precious: bool = False
    path: Path | None = None

    @property
    def current(self) -> bool:
        """Whether a page may show the recording with no notice."""
        return self.state in ("fresh", "engine")


def _is_classic(path: Path) -> bool:
    return b'"mkdocs-replay"' not in content_or_empty(path, _OPENING_BYTES)


def _true_name(asset: bytes) -> str:
    try:
        return asset_name(asset)
    except ValueError:
        return ""


def _as_stored(value: object) -> object:
    return value.encode("utf-8", "replace") if isinstance(value, str) else value


def _changed_keys(asked: RunSpec, file: ReplayFile) -> Iterator[str]:
    recorded = file.run or RunSpec()
    asked = asked if private.has_secrets(recorded) else private.without_secrets(asked)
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
        self._package = cache(version_of)
        self._path = cache(self._find)
        self._source = cache(self._hashes.source)
        self._unseen = cache(lambda *args: lookups.unseen(project, args[0], args[1], self._hashes))

    @cached_property
    def _own(self) -> dict[str, Path]:
        return libraries.own_libraries(self._project.root)

    def _find(self, name: str) -> Path | None:
        """An input's path, or None if it is not compared here."""
        return None if is_ignored(name, self._project.ignore) else self._resolver.find(name)

    def _here(self, names: Iterable[str], watch: dict[Path, None]) -> Iterator[tuple[str, Path]]:
        for name in names:
            if path := self._path(name):
                watch[path] = None
                yield name, path

    def _changed_sources(
        self, file: ReplayFile, kept: dict[str, str], watch: dict[Path, None]
    ) -> Iterator[str]:
        robots = [name for name, old in file.sources.items() if old.startswith(menagerie.HASH_KIND)]
        for name in robots:
            if menagerie.content_hash(name) not in (None, file.sources[name]):
                yield f"{name} changed"
        for name, path in self._here((n for n in file.sources if n not in robots), watch):
            recorded = file.sources[name]
            kind = recorded.rpartition(":")[0]
            now = self._source(path, kind)
            if recorded == private.PRIVATE:
                if str(path) not in kept:
                    yield f"it read {name}, which git does not track. {_NO_SECRET.format(name)}"
                continue
            # A checkout that has not been compiled can still be checked.
            if now != recorded and (now or not _COMPILED.search(name)):
                yield f"{name} {'changed' if now else 'is missing'}"
            elif name.startswith(PACKAGE) and (checkout := self._own.get(split(name)[0])):
                source = libraries.in_checkout(checkout, name)
                watch.update({source: None} if source else {})
                if source and self._source(source, kind) not in (None, recorded):
                    yield (
                        f"{relative(source, self._project.root)} differs from the installed copy. "
                        "Install the project again, or with `pip install -e`"
                    )

    def _changed_lookups(
        self, found: Lookups, outputs: tuple[str, ...], watch: dict[Path, None]
    ) -> Iterator[str]:
        project = self._project
        for name, path in self._here(found.missing, watch):
            if os.path.exists(path):  # noqa: PTH110
                yield f"{name} is new"
        for name, path in self._here(found.folders, watch):
            if not path.is_dir():
                yield f"{name} is missing"
        for name, path in self._here(found.links, watch):
            if lookups.link(project, path) != found.links[name]:
                yield f"the link {name} changed"
        for name, path in self._here(found.rewritten, watch):
            if self._source(path, "") not in (None, found.rewritten[name]):
                yield f"{name} changed"
        for key, recorded in found.listings.items():
            for _ in self._here([key.rpartition("/")[0] or "."], watch):
                if lookups.listing(project, key, None, outputs) != recorded:
                    yield f"{key} matches other files"
        if found.unseen and self._unseen(found.unseen.partition(":")[0], outputs) != found.unseen:
            yield "a file of the project changed, and not all that the run read could be seen"

    def _changed_privately(
        self, file: ReplayFile, kept: dict[str, str], watch: dict[Path, None]
    ) -> Iterator[str]:
        for name, was_set in (file.lookups.variables if file.lookups else {}).items():
            if is_ignored(key := f"${name}", self._project.ignore):
                continue
            now = private.state_of(key, self._hashes)
            if not was_set and now:
                yield f"{key} is now set in the shell. {_NO_VARIABLE.format(key)}"
            elif was_set and (not now or kept.get(key) != now):
                yield f"it was recorded with {key} from another shell. {_NO_VARIABLE.format(key)}"
        for key, recorded in kept.items():
            if key[0] != "$" and not is_ignored(key, self._project.ignore):
                watch[Path(key)] = None
                if private.state_of(key, self._hashes) != recorded:
                    yield f"{key.removeprefix(f'{self._project.root}{os.sep}')} changed"

    def _code(self, file: ReplayFile) -> str:
        scripts = self._here((name for name in file.sources if name.endswith(".py")), {})
        return "\n".join(source_of(path) for _, path in scripts)

    def _changes(self, job: Job, file: ReplayFile, watch: dict[Path, None]) -> Iterator[str]:
        kept = private.kept(self._project, self._project.path_of(job), self._hashes)
        yield from _changed_keys(job.spec, file)
        yield from self._changed_sources(file, kept, watch)
        yield from self._changed_lookups(file.lookups or Lookups(), file.outputs, watch)
        yield from self._changed_privately(file, kept, watch)
        if file.revision < revisions.REVISION:
            yield from revisions.outdated(file, self._code(file))
        for name, path in self._here(sorted(job.shown_files.intersection(file.outputs)), watch):
            if not path.exists() or file.undone:
                yield f"it has yet to write {name}, which is shown"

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
            opening = content_or_empty(path, _OPENING_BYTES)
            version = _VERSION.search(opening)
            newer = version is not None and int(version[1]) > schema.VERSION
            precious = newer or opening.startswith(LFS_POINTER)
            reason = str(error).replace(f"{self._project.root}{os.sep}", "")
            return Status(job, "damaged", (reason,), None, tuple(watch), precious)

        reasons = list(self._changes(job, file, watch))
        reasons += [f"{n} is new" for n in listed if n not in file.sources and self._path(n)]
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
        return Status(job, state, (*reasons, *engines), file, tuple(watch), path=path)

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

    def forget(self) -> None:
        """Look at the files anew, since a run may have changed some."""
        self._source.cache_clear()
        self._unseen.cache_clear()

    def vouch_for(self, job: Job) -> None:
        """Take it that the recording, which was packed just now, can be unpacked."""
        self._hashes.derive(self._project.path_of(job), "unpacks", lambda _: "")

    def _changed_engines(self, file: ReplayFile) -> Iterator[str]:
        for engine, recorded in file.engines.items():
            installed, commit = self._version(engine), file.commits.get(engine)
            if installed and versions.release(installed) != versions.release(recorded):
                yield f"{engine} {recorded} → {installed}"
            elif commit and (pinned := self._commit(engine)) and pinned != commit:
                yield f"{engine} {commit[:8]} → {pinned[:8]}"
        # A machine that cannot run the script has its packages for other ends, in any version.
        if all(map(self._version, file.engines)) and all(map(self._package, file.packages)):
            for name, recorded in file.packages.items():
                ignored = is_ignored(f"{name.replace('-', '_')}/", self._project.ignore)
                same = versions.release(self._package(name)) == versions.release(recorded)
                if not (same or ignored):
                    yield f"{name} {recorded} → {self._package(name)}"

    def close(self) -> None:
        """Keep the hashes for the next build."""
        self._hashes.save()


def statuses(project: Project, jobs: Iterable[Job]) -> list[Status]:
    """How each job's recording stands."""
    checker = Checker(project)
    found = [checker.status(job) for job in jobs]
    checker.close()
    return found
