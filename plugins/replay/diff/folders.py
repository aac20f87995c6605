"""Comparing two sets of recordings."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from msgspec.structs import replace

from replay.core.errors import ReplayError
from replay.core.files import LFS_POINTER, content_or_empty
from replay.core.paths import portable
from replay.diff.changes import Diff, Problem, RunDiff
from replay.diff.matching import settings_of
from replay.diff.runs import compare, source_of
from replay.format import ReplayFile, read, read_whole
from replay.format.reading import blaming

_HASH = re.compile(r"-[0-9a-f]{8}$")
_SIGNS = (b"mkdocs-replay", b"variants", LFS_POINTER)


def _content(path: Path) -> bytes:
    return content_or_empty(path).replace(b"\r\n", b"\n")


def recordings_in(folder: Path) -> dict[str, Path]:
    """The replays at the top of a folder, by name. Other JSON may lie there too."""

    def may_be_one(path: Path) -> bool:
        content = _content(path).replace(b"\0", b"")  # UTF-16 is to be refused, by name.
        return not path.is_dir() and (not content or any(sign in content for sign in _SIGNS))

    return {portable(p.stem): p for p in sorted(folder.glob("*.json")) if may_be_one(p)}


@dataclass(frozen=True)
class Side:
    """The old recordings, or the new.

    Attributes:
        top: A folder that means nothing to the reader. Messages have `prefix` in its place.
    """

    title: str
    files: Mapping[str, Path]
    top: Path | None = None
    prefix: str = ""

    def whole(self, name: str) -> ReplayFile:
        """A replay with its assets inside, of which every setting can be unpacked."""
        file = read_whole(self.files[name])
        with blaming(self.files[name]):
            for setting in settings_of(file):
                setting.unpack()
        return file

    def header(self, name: str) -> ReplayFile | None:
        """A replay as it is stored, if it can be read."""
        try:
            return read(self.files[name])
        except ReplayError:
            return None

    def tidy(self, message: str) -> str:
        """A message with paths that the reader knows."""
        return message.replace(f"{self.top}{os.sep}", self.prefix) if self.top else message


def _likeness(name: str, file: ReplayFile, was: str, old: ReplayFile) -> float:
    """Above 0 if the old run has only been renamed, as one with no `id` is when a key changes."""
    same_source = file.run and old.run and file.run.source == old.run.source
    if same_source and source_of(file) == source_of(old):
        stems = _HASH.sub("", name) == _HASH.sub("", was)
        keys = SequenceMatcher(None, repr(file.run).split(), repr(old.run).split())
        return 1 + stems + keys.ratio()
    return float(bool(file.variants) and (file.variants, file.facts) == (old.variants, old.facts))


@dataclass(frozen=True)
class Comparison:
    """Two sides.

    Attributes:
        unused: Names on the new side that no page asks for, and that wait to be pruned.
    """

    old: Side
    new: Side
    unused: Collection[str] = ()

    def _renamed(self) -> dict[str, str]:
        """The old name of each new recording that had one."""
        old, new = self.old, self.new
        gone = {n: old.header(n) for n in old.files if n not in new.files or n in self.unused}
        come = {n: new.header(n) for n in new.files if n not in old.files and n not in self.unused}
        scores = [
            (_likeness(name, file, was, before), name, was)
            for name, file in come.items()
            for was, before in gone.items()
            if file and before
        ]
        found: dict[str, str] = {}
        for score, name, was in sorted(scores, reverse=True):
            if score and name not in found and was not in found.values():
                found[name] = was
        return found

    def _pairs(self) -> Iterator[tuple[str, str | None]]:
        renamed = self._renamed()
        for name in sorted({*self.old.files, *self.new.files} - set(renamed.values())):
            yield name, renamed.get(name, name if name in self.old.files else None)

    def _one(self, name: str, was: str | None, tolerance: float) -> RunDiff | None:
        if was is None:
            return RunDiff(name, source_of(self.new.whole(name)), "added")
        if name not in self.new.files:
            header = self.old.header(was)
            return RunDiff(name, source_of(header) if header else "", "removed")
        if was == name and _content(self.old.files[was]) == _content(self.new.files[name]):
            read(self.new.files[name])  # Two copies of a damaged file prove nothing.
            return None
        run = compare(name, self.old.whole(was), self.new.whole(name), tolerance)
        return run if was == name else replace(run, was=was)

    def diff(self, tolerance: float, only: Collection[str] | None = None) -> Diff:
        """Compare them all, or `only` those of these names."""
        runs, problems = [], []
        for name, was in self._pairs():
            if only is None or name in only or was in only:
                try:
                    runs.append(self._one(name, was, tolerance))
                except ReplayError as error:
                    problems.append(Problem(name, self.new.tidy(self.old.tidy(str(error)))))
        differing = tuple(run for run in runs if run is not None)
        identical = len(runs) - len(differing)
        titles = self.old.title, self.new.title
        return Diff(*titles, tolerance, differing, identical, problems=tuple(problems))


def of_paths(old: Path, new: Path) -> Comparison:
    """Two files, or two folders of recordings."""
    for path in (old, new):
        if not path.exists():
            raise ReplayError(
                f"{path}: there is no such file or folder. Name two of those, or one git revision."
            )
    if old.is_dir() != new.is_dir():
        raise ReplayError(f"{old} and {new} must both be files, or both be folders.")
    files = [recordings_in(p) if p.is_dir() else {portable(new.stem): p} for p in (old, new)]
    if not any(files):
        raise ReplayError(f"there is no recording in {old} or in {new}. Name the replays folders.")
    return Comparison(Side(portable(str(old)), files[0]), Side(portable(str(new)), files[1]))
