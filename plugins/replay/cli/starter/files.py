"""Filling in the templates, and writing files without overwriting any."""

import codecs
import os
from pathlib import Path

import jinja2

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, write_atomic


def render(template: str, folder: Path | None = None, /, **values: object) -> str:
    """A file of `templates/`. Its tags are <<so>>, since workflows and maths are full of braces."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder or Path(__file__).with_name("templates")),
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


def rewrite(path: Path, text: str) -> None:
    """Give a user's file this text. It keeps its BOM, its kind of line end and its mode."""
    path, before, mode = path.resolve(), read_bytes(path), path.stat().st_mode
    if not mode & 0o200:
        raise ReplayError(f"{path} is read-only. Make it writable, and run this again.")
    text = text.replace("\n", "\r\n") if b"\r\n" in before else text
    write_atomic(path, text.encode("utf-8-sig" if before.startswith(codecs.BOM_UTF8) else "utf-8"))
    path.chmod(mode)
