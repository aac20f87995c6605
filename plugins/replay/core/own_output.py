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

_PNG, _GIF, _WEBM, _MP4 = b"\x89PNG", b"GIF8", b"\x1aE\xdf\xa3", b"ftyp"
_MAX_NAMED = 3


def _lf(content: bytes) -> bytes:
    """Git may change the line ends of text, and that is no edit."""
    return content if b"\0" in content else content.replace(b"\r\n", b"\n")


def _trailer(content: bytes) -> int:
    """How many bytes must stay at the very end."""
    return 12 * content.startswith(_PNG) + content.startswith(_GIF)


def _comment(content: bytes, text: bytes) -> bytes:
    if content.startswith(_PNG):
        data = b"Comment\0" + text
        return len(data).to_bytes(4) + b"tEXt" + data + zlib.crc32(b"tEXt" + data).to_bytes(4)
    if content.startswith(_GIF):
        return b"!\xfe%c%b\0" % (len(text), text)
    if content.startswith(_WEBM):
        return b"\xec%c%b" % (0x80 | len(text), text)  # A Void element.
    if content[4:8] == _MP4:
        return (len(text) + 8).to_bytes(4) + b"free" + text
    return (b"<!-- %b -->\n" if content.startswith(b"<") else b"# %b\n") % text


def sign(content: bytes) -> bytes:
    """The content with its checksum: HTML, XML, a picture, a video, or text with `#` comments."""
    digest = hashlib.sha256(_lf(content)).hexdigest()[:16]
    comment = _comment(content, f"Written by mkdocs-replay, checksum {digest}".encode())
    end = len(content) - _trailer(content)
    return content[:end] + comment + content[end:]


def is_signed(content: bytes) -> bool:
    """Whether it is just as `sign` gave it."""
    content = _lf(content)
    end, added = len(content) - _trailer(content), len(sign(content[:16])) - len(content[:16])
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
