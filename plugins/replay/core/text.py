"""Reading text, and saying where in it something stands."""

import io
from pathlib import Path
from tokenize import detect_encoding

from msgspec import Struct

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, shown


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


def decode(content: bytes, path: Path) -> str:
    """The text of the file at `path`, with \\n line ends and no BOM.

    It is UTF-8. Python source may declare another encoding, as Python itself allows.
    """
    is_python = path.suffix.lower() in (".py", ".pyw")
    try:
        encoding = detect_encoding(io.BytesIO(content).readline)[0] if is_python else "utf-8-sig"
        text = io.TextIOWrapper(io.BytesIO(content), encoding).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"the byte 0x{error.object[error.start]:02X} is not valid {error.encoding.upper()}"
    except (SyntaxError, LookupError) as error:
        line, cause = 1, f"Python cannot decode it ({error})"
    else:
        if "\0" not in text:
            return text
        line, cause = 0, "it holds zero bytes, as UTF-16 does"
    raise SourceLocation(shown(path), line).error(f"{cause}. Save the file as UTF-8.")


def read_text(path: Path) -> str:
    """The text of a file that the user named."""
    return decode(read_bytes(path), path)
