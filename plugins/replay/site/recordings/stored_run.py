"""A recording as pages see it: what it holds, and whether it can be trusted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

import msgspec
from msgspec import structs

from replay.core.errors import ReplayError
from replay.core.files import read_bytes
from replay.data.header import Header, Note
from replay.format import ReplayFile, load, read_whole, write
from replay.format.assets import asset_path
from replay.freshness.hashes import hashes_in, stamp
from replay.record.job import Project
from replay.record.sweeps import describe
from replay.site.output.cache import Cache, digest
from replay.site.recordings.lookup import setting_index
from replay.site.recordings.summary import Summary, summarize
from replay.site.source.file_ref import ReplayFileRef

if TYPE_CHECKING:
    from replay.run.outcome import Outcome

_Result = TypeVar("_Result")
State = Literal["current", "engine", "stale", "missing", "failed", "damaged"]

BADGES = {
    "stale": "Out of date",
    "missing": "Not recorded",
    "failed": "Failed",
    "damaged": "Failed",
}
"""What a card says of a run that is not current."""


@dataclass(frozen=True)
class Verdicts:
    """Whether each claim of a run holds, by its text: at the default, and at the other settings."""

    run: str
    default: dict[str, bool]
    others: list[dict[str, bool]]


def _verdicts(header: Header) -> dict[str, bool]:
    """A sentence that is claimed several times, as in a loop, holds only if it does each time."""
    false = {claim.text for claim in header.claims if not claim.holds}
    return {claim.text: claim.text not in false for claim in header.claims}


def _is_told(note: Note) -> bool:
    return note.kind in ("truncated", "repaired") or not note.intended


@dataclass(frozen=True)
class StoredRun:
    """A recording, or the lack of one.

    Attributes:
        source: The script, module, model or file, as the author named it.
        path: A replay in our own format, with its assets in `assets/` beside it.
        state: "engine" means that nothing has changed but an engine's version.
        reasons: What has changed since it was recorded.
        message: Why it failed, or what is damaged.
        summary: None where there is nothing to show. After a failure it is of the last good run.
        imported: Whether it is a classic recording that stands in for a run of its script.
        version: Differs whenever the content does.
        part: Which of a notebook's players it is.
        whole: The sweep, where this is only one of its settings.
    """

    name: str
    source: str
    path: Path
    state: State
    reasons: tuple[str, ...] = ()
    message: str = ""
    summary: Summary | None = None
    version: str = ""
    imported: bool = False
    part: str = ""
    whole: "StoredRun | None" = None

    @property
    def current(self) -> bool:
        """Whether the recording is of the script as it now stands."""
        return self.state in ("current", "engine")

    @property
    def verified(self) -> Verdicts | None:
        """None if it claims nothing at any setting. An old recording verifies nothing."""
        each = list(map(_verdicts, self.summary.headers)) if self.summary and self.current else []
        return Verdicts(self.name, each[0], each[1:]) if any(each) else None

    @property
    def remarks(self) -> list[str]:
        """What a reader must know: that it went wrong, or that not all of it is shown.

        What happened only at other settings is told under their names.
        """
        if self.summary is None:
            return []
        default, *others = self.summary.headers
        lines = [str(note) for note in default.notes if _is_told(note)]
        for other in others:
            own = (note for note in other.notes if _is_told(note) and note not in default.notes)
            lines += (f"with {describe(other.values)}, {note}" for note in own)
        return list(dict.fromkeys(lines))

    def result(self, kind: type[_Result]) -> _Result | None:
        """What its job gave to `save_result`. None if there is no recording."""
        try:
            return msgspec.convert(self.summary.header.result, kind) if self.summary else None
        except msgspec.ValidationError:
            raise ReplayError(
                f"{self.path}: this holds no report on {self.source}. Delete it, and record again."
            ) from None

    def asset(self, name: str) -> Path:
        """The file of one of its assets."""
        return asset_path(self.path, name)


def _summarized(run: StoredRun, cache: Cache, known_hash: str | None = None) -> StoredRun:
    version = known_hash or digest(read_bytes(run.path))
    # As JSON, because the cache's own format holds no whole number past 64 bits.
    stored = cache.get(
        f"summary {run.path}", version, bytes, lambda: msgspec.json.encode(summarize(run.path))
    )
    summary = msgspec.json.decode(stored, type=Summary)
    return replace(run, summary=summary, version=version[:8])


def at_setting(run: StoredRun, texts: Mapping[str, str], cache: Cache) -> StoredRun:
    """The one setting that `texts` name, as if the script had been run at no other."""
    if run.summary is None:
        return run
    index = setting_index(run.summary, texts, run.source)
    own, others = run.summary.headers[index], run.summary.others
    stored = cache.get(
        f"summary {run.path} {index}",
        run.version,
        bytes,
        lambda: msgspec.json.encode(summarize(run.path, own.values)),
    )
    fields = ("values", "facts", "claims", "quantities", "notes", "output")
    header = structs.replace(
        run.summary.header, settings=(), **{name: getattr(own, name) for name in fields}
    )
    summary = structs.replace(
        msgspec.json.decode(stored, type=Summary),
        header=header,
        others=(),
        figures=others[index - 1].figures if index else run.summary.figures,
    )
    return replace(run, summary=summary, whole=run)


def _state(outcome: "Outcome") -> State:
    if outcome.action == "failed":
        return "failed"
    state = outcome.status.state
    return state if state != "fresh" else "current" if outcome.current else "stale"


def recorded(outcome: "Outcome", project: Project, cache: Cache) -> StoredRun:
    """The run that a job has left in the project."""
    job, status = outcome.job, outcome.status
    path = project.path_of(job)
    run = StoredRun(
        job.name, job.spec.source, path, _state(outcome), status.reasons, outcome.message
    )
    if status.state in ("missing", "damaged"):
        return run
    try:
        return _summarized(run, cache, hashes_in(project.cache).content(path))
    except ReplayError as error:
        return run if run.state == "failed" else replace(run, state="damaged", message=str(error))


def _from_copy(run: StoredRun, cache: Cache) -> StoredRun | None:
    """The run, if its copy in the cache is there and whole."""
    try:
        known = _summarized(run, cache)
        names = known.summary.assets if known.summary else ()
        stamps = digest(repr([stamp(known.asset(name)) for name in names]), known.version)
        cache.get(f"whole {run.path}", stamps, bool, lambda: bool(read_whole(run.path)))
    except ReplayError:
        return None
    return known


def part_of(run: StoredRun, part: str, make: Callable[[], ReplayFile], cache: Cache) -> StoredRun:
    """A replay that is made from the run's, and kept in the cache."""
    path = cache.folder / "parts" / digest(run.name) / f"{part}.json"
    copy = replace(run, path=path, part=part)

    def renew() -> bool:
        write(make(), path, share_assets=True)
        return True

    cache.get(f"part {path}", run.version, bool, renew)
    if known := _from_copy(copy, cache):
        return known
    renew()
    return _summarized(copy, cache)


def finished(replay: ReplayFileRef, cache: Cache) -> StoredRun:
    """The run in a file that may be classic, or hold its own assets, or be in any encoding."""
    run = StoredRun(replay.name, replay.given, replay.path, "current")
    try:
        path = cache.folder / "files" / f"{digest(read_bytes(replay.path))}.json"
        copy = replace(run, path=path)
        if known := _from_copy(copy, cache):
            return known
        load(replay.path)  # So that any damage is laid to the author's file, not to the copy.
        write(read_whole(replay.path), path, share_assets=True)
        return _summarized(copy, cache)
    except ReplayError as error:
        return replace(run, state="damaged", message=f"{replay.origin}: {error}")
