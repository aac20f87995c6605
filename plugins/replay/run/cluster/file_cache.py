"""A worker's files: each content once, and the copies of projects that are made from them."""

import hashlib
import shutil
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from replay.run.cluster.copies import Copy
from replay.run.cluster.messages import PLACEHOLDER, Listing


class FileCache:
    """A folder that the threads of one worker share."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._files, self._copies = folder, folder / "files", folder / "projects"
        self._lock = threading.Lock()
        self._idle: list[Copy] = []

    def store(self, contents: Iterable[bytes]) -> None:
        """Keep these files, unless they are here."""
        with self._lock:
            self._files.mkdir(parents=True, exist_ok=True)
            for content in contents:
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

    @contextmanager
    def copy_of(self, listing: Listing) -> Iterator[Copy]:
        """A copy of the project, for one run alone. The next run reuses it."""
        self.store([PLACEHOLDER])
        with self._lock:
            if not self._idle:
                self._copies.mkdir(parents=True, exist_ok=True)
                self._idle.append(Copy(Path(tempfile.mkdtemp(dir=self._copies)).resolve()))
            copy = self._idle.pop()
        try:
            copy.update(listing, self._files)
            yield copy
        except BaseException:
            shutil.rmtree(copy.top, ignore_errors=True)
            raise
        self._idle.append(copy)
