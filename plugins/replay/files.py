"""Writing files so that a reader never sees half of one."""

import os
import secrets
from pathlib import Path

from replay.errors import ReplayError

PARTIAL_SUFFIX = ".partial"


def write_atomic(path: Path, content: bytes) -> None:
    """Replace `path` in one step. If that fails, what was there stays as it was."""
    partial = path.with_name(f".{secrets.token_hex(8)}{PARTIAL_SUFFIX}")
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
