"""Filling in the templates, and writing files without overwriting any."""

import codecs
import os
from pathlib import Path

import jinja2

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, write_atomic

_WIDE = ((codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be"))


def render(template: str, /, **values: object) -> str:
    """A file of `templates/`. Its tags are <<so>>, since workflows and maths are full of braces."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(f"{template}.jinja").render(values)


def create(path: Path, text: str) -> bool:
    """Write a file, unless there is one. Returns whether it did."""
    if os.path.lexists(path):
        return False
    write_atomic(path, text.encode(errors="replace"))
    return True


class Saved:
    """A user's file, to be added to with every other byte left as it is."""

    def __init__(self, path: Path) -> None:
        self._path, content = path.resolve(), read_bytes(path)
        self._encoding = next((name for bom, name in _WIDE if content.startswith(bom)), "utf-8")
        text = content.decode(self._encoding, "surrogateescape")
        self.text = text.removeprefix("\ufeff")
        self._bom = text[: len(text) - len(self.text)]
        self.newline = "\r\n" if "\r\n" in text else "\n"

    def replace(self, text: str) -> None:
        """Write the file again with this text, in its own encoding and with its own mode."""
        mode = self._path.stat().st_mode
        if not mode & 0o200:
            raise ReplayError(f"{self._path} is read-only. Make it writable, and run this again.")
        write_atomic(self._path, (self._bom + text).encode(self._encoding, "surrogateescape"))
        self._path.chmod(mode)
