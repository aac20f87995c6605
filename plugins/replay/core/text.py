"""Reading text however it was saved, and saying where in it something stands."""

import codecs
import io
import tokenize
from itertools import pairwise
from pathlib import Path

from msgspec import Struct

from replay.core.errors import ReplayError
from replay.core.files import read_bytes

# UTF-32's marks come first, because one of them begins with one of UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_PAGES = [f"cp{page}" for page in (874, 932, 949, 950, *range(1250, 1258))] + ["gb18030"]


class SourceLocation(Struct, frozen=True):
    """A file, named from the project's root, and a line in it. Line 0 is the file as a whole."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def down(self, lines: int) -> "SourceLocation":
        """The place that many lines further on."""
        return SourceLocation(self.file, self.line + lines) if self.line else self

    def error(self, text: object) -> ReplayError:
        """The exception for a mistake made here."""
        return ReplayError(f"{self}: {text}")


class Passage(Struct, frozen=True):
    """Text, and the place of its first line."""

    text: str
    place: SourceLocation

    def locate(self, snippet: str) -> SourceLocation | None:
        """Where `snippet` first stands."""
        index = self.text.find(snippet)
        return None if index < 0 else self.place.down(self.text.count("\n", 0, index))


def _legacy(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # Western text has single accents among its ASCII, too few for a detector to go by.
    foreign = [byte > 127 for byte in content]
    paired = sum(a and b for a, b in pairwise(foreign))
    is_foreign = paired * 4 > sum(foreign)
    guess = from_bytes(content, cp_isolation=_CODE_PAGES).best() if is_foreign else None
    return content.decode("cp1252", "replace") if guess is None else str(guess)


def _declared(content: bytes) -> str:
    try:
        return tokenize.detect_encoding(io.BytesIO(content).readline)[0]
    except SyntaxError:
        return "utf-8-sig"


def decode(content: bytes, *, python: bool = False) -> str:
    """The text of a file, with \\n line ends. Python source may declare its encoding."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if encoding is None and b"\0" in content[:64]:
        encoding = (
            "utf-16-be" if content[:64:2].count(0) > content[1:64:2].count(0) else "utf-16-le"
        )
    try:
        text = content.decode(encoding or (_declared(content) if python else "utf-8-sig"))
    except (UnicodeError, LookupError):
        text = _legacy(content)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    """The text of a file in any encoding, with \\n line ends."""
    return decode(read_bytes(path), python=path.suffix == ".py")
