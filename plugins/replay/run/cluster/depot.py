"""A worker's files: each content once, and the copies of projects that are made from them."""

import hashlib
import os
import shutil
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from replay.paths import native
from replay.run.cluster.messages import Listing, Pack


class Depot:
    """A folder that the threads of one worker share."""

    def __init__(self, folder: Path) -> None:
        self._files, self._copies = folder / "files", folder / "projects"
        self._lock = threading.Lock()
        self._tops: dict[str, Path] = {}
        self._users: Counter[str] = Counter()

    def take(self, pack: Pack) -> None:
        """Keep these files, unless they are here."""
        with self._lock:
            self._files.mkdir(parents=True, exist_ok=True)
            for content in pack.values():
                path = self._files / hashlib.sha256(content).hexdigest()
                if not path.exists():
                    partial = path.with_suffix(".partial")
                    partial.write_bytes(content)
                    partial.replace(path)

    def listing(self, digest: str) -> Listing:
        """The listing with this hash, which must be here."""
        return msgspec.json.decode((self._files / digest).read_bytes(), type=Listing)

    def lacks(self, listing: str) -> tuple[str, ...]:
        """The hashes that must come before the project with this listing can be copied."""
        if not (self._files / listing).exists():
            return (listing,)
        wanted = dict.fromkeys(self.listing(listing).files.values())
        return tuple(digest for digest in wanted if not (self._files / digest).exists())

    def _make(self, listing: Listing) -> Path:
        self._copies.mkdir(parents=True, exist_ok=True)
        top = Path(tempfile.mkdtemp(dir=self._copies))
        try:
            for name in (*listing.files, *listing.links):
                (top / native(name)).parent.mkdir(parents=True, exist_ok=True)
            # Copies and not hard links, because a script may write to any of them.
            for name, digest in listing.files.items():
                shutil.copyfile(self._files / digest, top / native(name))
            for name in listing.executable:
                (top / native(name)).chmod(0o755)
            for name, target in listing.links.items():
                (top / native(name)).symlink_to(native(target))
        except OSError:
            shutil.rmtree(top, ignore_errors=True)
            raise
        return Path(os.path.realpath(top))

    @contextmanager
    def copy_for(self, batch: str, listing: Listing) -> Iterator[Path]:
        """The top of this batch's copy of the project. Making one removes those that lie idle."""
        with self._lock:
            if batch not in self._tops:
                for idle in [other for other in self._tops if not self._users[other]]:
                    shutil.rmtree(self._tops.pop(idle), ignore_errors=True)
                    del self._users[idle]
                self._tops[batch] = self._make(listing)
            self._users[batch] += 1
        try:
            yield self._tops[batch]
        finally:
            with self._lock:
                self._users[batch] -= 1
