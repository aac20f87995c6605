"""The project as it is sent: its files by their hashes."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec

from replay import paths
from replay.errors import ReplayError
from replay.run.cluster.listing import project_files
from replay.run.cluster.messages import Listing, Pack
from replay.run.hashes import hashes_in
from replay.run.job import Project

MOST_BYTES = 10**9
_PACK_BYTES = 8 * 10**6
_OURS = ("replay", "mkdocs_replay")
_COMPILED = (".so", ".pyd", ".dylib", ".dll")


def _refuse_too_much(sizes: dict[Path, int], top: Path) -> None:
    if (total := sum(sizes.values())) > MOST_BYTES:
        largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:3]
        named = ", ".join(f"{paths.relative(p, top)} ({sizes[p] / 1e6:,.0f} MB)" for p in largest)
        raise ReplayError(
            f"the project's files come to {total / 1e6:,.0f} MB, and at most "
            f"{MOST_BYTES / 1e6:,.0f} MB are sent to a cluster. The largest: {named}. "
            "Have git ignore what no script needs."
        )


def _target(link: Path, top: Path) -> str:
    """What a link holds. One that names the project by its whole path must lead into the copy."""
    target = link.readlink()
    if target.is_absolute() and target.resolve().is_relative_to(top):
        return paths.relative(target.resolve(), link.parent)
    return paths.portable(target.as_posix())


def _editable(files: Sequence[Path]) -> Iterator[Path]:
    """The folders that the project's own packages are imported from, here."""
    packages = {path.parent for path in files if path.name == "__init__.py"}
    for place in packages.union(path for path in files if path.suffix == ".py"):
        if place.parent in packages or place.stem in _OURS:
            continue
        installed = place in (found.resolve() for found in paths.locate(place.stem))
        # What was compiled for this machine is not sent, so there the worker's own copy must do.
        if installed and not any(path.suffix in _COMPILED for path in place.rglob("*")):
            yield place.parent


class Snapshot:
    """The project's files as they are now.

    Attributes:
        digest: The SHA-256 of its `Listing`.
    """

    def __init__(self, project: Project) -> None:
        self._root, cache = project.root.resolve(), project.cache.resolve()
        try:
            top, found = project_files(self._root)
            links = {path: _target(path, top) for path in found if path.is_symlink()}
            self._sizes = {
                path: path.stat().st_size
                for path in found
                if path not in links and not path.is_relative_to(cache)
            }
        except OSError as error:
            raise ReplayError(f"{error.filename}: cannot be read: {error.strerror}.") from None
        _refuse_too_much(self._sizes, top)
        hashes = hashes_in(project.cache)
        files = {path: digest for path in self._sizes if (digest := hashes.content(path))}
        self._paths = {digest: path for path, digest in files.items()}

        def names(places: Iterable[Path]) -> tuple[str, ...]:
            return tuple(paths.relative(p, top) for p in places if p.is_relative_to(top))

        entries = filter(None, os.getenv("PYTHONPATH", "").split(os.pathsep))
        python_path = [Path(entry).resolve() for entry in entries]
        listing = Listing(
            root=paths.relative(self._root, top),
            files=dict(zip(names(files), files.values(), strict=True)),
            executable=names(path for path in files if os.access(path, os.X_OK)),
            links=dict(zip(names(links), links.values(), strict=True)),
            editable=names(sorted(set(_editable(list(files))).difference(python_path))),
            python_path=names(python_path),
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
            raise ReplayError(f"{name} changed while the project was being sent. Record again.")
        return content

    def packs(self, hashes: Iterable[str]) -> Iterator[Pack]:
        """These files' contents, a few megabytes at a time."""
        pack: Pack = {}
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

    def left_behind(self, names: Iterable[str]) -> list[str]:
        """Those of these inputs that are files here, and were not sent."""
        find = paths.Resolver(self._root).find
        own = ((name, find(name)) for name in names if not name.startswith(paths.PACKAGE))
        return [n for n, p in own if p and p.is_file() and p.resolve() not in self._sizes]
