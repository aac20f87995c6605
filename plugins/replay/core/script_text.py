"""Looking at a script that may be broken. Running it is what reports that."""

import ast
import warnings
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.files import read_bytes
from replay.core.ipynb import cells_in, is_notebook
from replay.core.text import read_text


def source_of(path: Path) -> str:
    """The script's text, or a notebook's code. Nothing if it cannot be read."""
    try:
        if is_notebook(path):
            return "\n".join(c.source for c in cells_in(read_bytes(path), path) if c.is_code)
        return read_text(path)
    except ReplayError:
        return ""


def parse(source: str) -> ast.Module | None:
    """The syntax tree, or None where there is a syntax error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
