"""Telling a command's own untouched output from a file that it must not replace.

An output ends with a checksum of the rest, in a form that its readers skip. So the knowledge
travels with the file, through git and to other machines, and any edit makes it the user's.
"""

import hashlib
import os
import zlib
from collections.abc import Iterable
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, shown
from replay.core.wording import some_of

_PNG, _PNG_END = b"\x89PNG", 12
_MAX_NAMED = 3


def _lf(content: bytes) -> bytes:
    """Git may change the line ends of text, and that is no edit."""
    return content if b"\0" in content else content.replace(b"\r\n", b"\n")


def sign(content: bytes) -> bytes:
    """The content with its checksum. It is HTML, XML or PNG, or takes a last line with `#`."""
    digest = hashlib.sha256(_lf(content)).hexdigest()[:16]
    text = f"Written by mkdocs-replay, checksum {digest}".encode()
    if content.startswith(_PNG):
        data = b"Comment\0" + text
        chunk = len(data).to_bytes(4) + b"tEXt" + data + zlib.crc32(b"tEXt" + data).to_bytes(4)
        return content[:-_PNG_END] + chunk + content[-_PNG_END:]
    return content + (b"<!-- %b -->\n" if content.startswith(b"<") else b"# %b\n") % text


def is_signed(content: bytes) -> bool:
    """Whether it is just as `sign` gave it."""
    content = _lf(content)
    end = len(content) - _PNG_END * content.startswith(_PNG)
    added = len(sign(content[:4])) - 4
    return sign(content[: end - added] + content[end:]) == content


def _is_foreign(path: Path) -> bool:
    if not os.path.lexists(path) or (path.is_dir() and not path.is_symlink()):
        return False  # Nothing replaces a folder: writing fails.
    if path.is_symlink() or not path.is_file():
        return True
    content = read_bytes(path)
    return bool(content) and not is_signed(content)


def refuse_foreign(paths: Iterable[Path]) -> None:
    """Raise if writing these would lose anything but a signed, untouched output."""
    if names := [shown(path) for path in paths if _is_foreign(path)]:
        it = "it" if len(names) == 1 else "them"
        raise ReplayError(
            f"{some_of(names, _MAX_NAMED)}: there already, and not written by this command, or "
            f"edited since. Nothing was changed. Choose another name, or replace {it} with --force."
        )
