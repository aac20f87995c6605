"""A worker's copy of a project: bringing it up to date, and finding what a run did to it."""

import hashlib
import os
import shutil
from pathlib import Path

from replay.core.paths import native
from replay.freshness.hashes import Hashes, Stamp, stamp
from replay.run.cluster.messages import PLACEHOLDER, Listing


def _clear(folder: Path, folders: set[Path], keep: set[Path]) -> None:
    """Remove all under the folder but these."""
    for path in list(folder.iterdir()):
        if path.is_symlink() or not path.is_dir():
            if path not in keep:
                path.unlink()
        elif path in folders:
            _clear(path, folders, keep)
        else:
            shutil.rmtree(path)


class Copy:
    """The folder `top`, which one run uses at a time."""

    def __init__(self, top: Path) -> None:
        self.top = top
        # Each file's hash, whether it is executable, and its stamp when it was put here.
        self._placed: dict[Path, tuple[tuple[str, bool], Stamp | None]] = {}

    def update(self, listing: Listing, contents: Path) -> None:
        """Make it just what the listing says, from a folder of files named by their hashes."""
        top, executable = self.top, set(listing.executable)
        files = dict.fromkeys(listing.placeholders, hashlib.sha256(PLACEHOLDER).hexdigest())
        wanted = {top / native(n): (h, n in executable) for n, h in (files | listing.files).items()}
        self._placed = {p: w for p, w in self._placed.items() if w == (wanted.get(p), stamp(p))}
        folders = [top / native(name) for name in listing.folders]
        _clear(top, set(folders), set(self._placed))
        for folder in folders:
            folder.mkdir(parents=True, exist_ok=True)
        for path in wanted.keys() - self._placed.keys():
            digest, is_executable = wanted[path]
            # Copies and not hard links, because a script may write to any of them.
            shutil.copyfile(contents / digest, path)
            if is_executable:
                path.chmod(0o755)
            self._placed[path] = wanted[path], stamp(path)
        for name, target in listing.links.items():
            (top / native(name)).symlink_to(native(target))

    def _differs(self, path: Path) -> bool:
        if path not in self._placed:
            return path.is_file() and not path.is_symlink()
        (digest, _), then = self._placed[path]
        return stamp(path) != then and Hashes(None).content(path) != digest

    def changes(self) -> list[Path]:
        """The files that have been made, changed or removed since the update."""
        found = set(self._placed)
        for folder, folders, names in os.walk(self.top):
            folders[:] = [name for name in folders if name != "__pycache__"]
            found.update(Path(folder, name) for name in names)
        return sorted(filter(self._differs, found))
