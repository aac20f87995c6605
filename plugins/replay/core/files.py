"""Reading a file, and writing one so that a reader never sees half of it."""

import os
from pathlib import Path

from replay.core.errors import ReplayError

PARTIAL_SUFFIX = ".partial"
LFS_POINTER = b"version https://git-lfs"
"""How a file starts whose content is still in Git LFS."""


def shown(path: Path) -> str:
    """A path for a message: from the working folder, where it lies inside that."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def read_bytes(path: Path) -> bytes:
    """The content of a file that the user named."""
    try:
        return path.read_bytes()
    except OSError as error:
        raise ReplayError(
            f"{shown(path)}: cannot be read: {error.strerror}. Check the path."
        ) from None


def content_or_empty(path: Path, most: int = -1) -> bytes:
    """The content, or its start, of a file that need not be there."""
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError:
        return b""


def write_atomic(path: Path, content: bytes) -> None:
    """Replace `path` in one step. If that fails, what was there stays as it was."""
    partial = path.with_name(f".{os.urandom(8).hex()}{PARTIAL_SUFFIX}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise ReplayError(
            f"{path}: cannot be written: {error.strerror}. "
            "Check that its folder is writable and the disk has room."
        ) from None


def write_changed(path: Path, content: bytes) -> None:
    """The same, but a file that has this content already keeps its times."""
    if not path.is_file() or content_or_empty(path) != content:
        write_atomic(path, content)
