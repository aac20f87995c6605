"""The project as it is sent for one run: its files by their hashes."""

import hashlib
import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from replay.core import paths
from replay.core.errors import ReplayError
from replay.freshness.hashes import Hashes
from replay.run.cluster.messages import MAX_BYTES, Listing

_PACK_BYTES = 8 * 10**6


class FileChanged(ReplayError):
    """A file is no longer what the snapshot says."""


@dataclass
class Selection:
    """What of the project goes to the workers. All are real paths, but for the last part.

    Attributes:
        files: Those that go whole.
        names: Files, folders and links that go by name alone. A file gets a placeholder.
        editable: The folders that hold the project's packages which are installed as editable.
        python_path: The folders on PYTHONPATH.
    """

    top: Path
    root: Path
    files: set[Path] = field(default_factory=set)
    names: set[Path] = field(default_factory=set)
    editable: Collection[Path] = ()
    python_path: Collection[Path] = ()


def _refuse_too_much(sizes: dict[Path, int], top: Path) -> None:
    if (total := sum(sizes.values())) > MAX_BYTES:
        largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:3]
        named = ", ".join(f"{paths.relative(p, top)} ({sizes[p] / 1e6:,.0f} MB)" for p in largest)
        raise ReplayError(
            f"the project's files come to {total / 1e6:,.0f} MB, and at most "
            f"{MAX_BYTES / 1e6:,.0f} MB are sent to a cluster. The largest: {named}. "
            "Take what no script needs out of git."
        )


def _target(link: Path, top: Path) -> str:
    """What a link holds. One that names the project by its whole path must lead into the copy."""
    target = link.readlink()
    if target.is_absolute() and (real := Path(os.path.realpath(target))).is_relative_to(top):
        return paths.relative(real, link.parent)
    return paths.portable(target.as_posix())


class Snapshot:
    """The selected files as they are now.

    Attributes:
        digest: The SHA-256 of its `Listing`.
        files: Those that the worker has whole.
        entries: All that it has, folders included.
    """

    def __init__(self, chosen: Selection, hashes: Hashes) -> None:
        self._root, top = chosen.root, chosen.top
        there = {path for path in chosen.files | chosen.names if os.path.lexists(path)}
        try:
            links = {path: _target(path, top) for path in sorted(there) if path.is_symlink()}
            whole = sorted(p for p in (chosen.files & there).difference(links) if p.is_file())
            _refuse_too_much({path: path.stat().st_size for path in whole}, top)
        except OSError as error:
            raise ReplayError(f"{error.filename}: cannot be read: {error.strerror}.") from None
        self.files = {path: digest for path in whole if (digest := hashes.content(path))}
        self._paths = {digest: path for path, digest in self.files.items()}
        folders = {top, self._root} | {p for p in there.difference(links) if p.is_dir()}
        for parent in {path.parent for path in (*there, self._root)}:
            folders.update(p for p in (parent, *parent.parents) if p.is_relative_to(top))
        self.entries = there | folders

        def names(places: Iterable[Path]) -> tuple[str, ...]:
            return tuple(paths.relative(p, top) for p in places if p.is_relative_to(top))

        listing = Listing(
            root=paths.relative(self._root, top),
            files=dict(zip(names(self.files), self.files.values(), strict=True)),
            placeholders=names(sorted(there.difference(self.files, links, folders))),
            folders=names(sorted(folders)),
            executable=names(path for path in self.files if os.access(path, os.X_OK)),
            links=dict(zip(names(links), links.values(), strict=True)),
            editable=names(chosen.editable),
            python_path=names(chosen.python_path),
        )
        self._listing = msgspec.json.encode(listing)
        self.digest = hashlib.sha256(self._listing).hexdigest()

    def _read(self, digest: str) -> bytes:
        if digest == self.digest:
            return self._listing
        path = self._paths[digest]
        try:
            content = path.read_bytes()
        except OSError:
            content = b"gone"
        if hashlib.sha256(content).hexdigest() != digest:
            name = paths.relative(path, self._root)
            raise FileChanged(f"{name} changed while the project was being sent. Record again.")
        return content

    def packs(self, hashes: Iterable[str]) -> Iterator[dict[str, bytes]]:
        """These files' contents by their hashes, a few megabytes at a time."""
        pack: dict[str, bytes] = {}
        size = 0
        for digest in hashes:
            content = self._read(digest)
            if pack and size + len(content) > _PACK_BYTES:
                yield pack
                pack, size = {}, 0
            pack[digest] = content
            size += len(content)
        if pack:
            yield pack
