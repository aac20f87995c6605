"""Reading and adding to `conf.py`, with no build."""

import ast
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from replay.cli.starter.files import rewrite
from replay.core.errors import ReplayError
from replay.core.files import shown
from replay.core.installing import install_command
from replay.core.text import read_text

NAME = "sphinx_replay"


def evaluate(path: Path) -> dict[str, Any]:
    """Run the file as Sphinx does, and return its variables."""
    try:
        from sphinx.config import Config
        from sphinx.errors import ConfigError
        from sphinx.util.tags import Tags
    except ModuleNotFoundError:
        raise ReplayError(
            f"{shown(path)} needs Sphinx. Install it with: {install_command('sphinx')}"
        ) from None
    try:
        with redirect_stdout(sys.stderr):  # A command's own output may be JSON.
            return Config.read(path.parent, overrides={}, tags=Tags())._raw_config
    except ConfigError as error:
        lines = re.findall(rf'File "{re.escape(str(path))}", line (\d+)', str(error))
        place = ":".join([shown(path), *lines[-1:]])
        cause = str(error).strip().splitlines()[-1]
        raise ReplayError(
            f"{place}: {cause}\nThe commands run this file, as Sphinx does."
        ) from None


def _sets_extensions(statement: ast.stmt) -> bool:
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return any(name.id == "extensions" and isinstance(name.ctx, ast.Store) for name in names)


def add_extension(path: Path, *, defined: bool) -> None:
    """Add one line, to the list itself where that is safe. `defined`: the file has the variable."""
    text = read_text(path)
    lines = text.removesuffix("\n").split("\n") if text else []
    setters = list(filter(_sets_extensions, ast.parse(text).body))
    value = getattr(setters[0], "value", None) if len(setters) == 1 else None
    last = value.elts[-1] if isinstance(value, ast.List) and value.elts else None
    line = lines[last.lineno - 1] if last else ""
    if last and (entry := re.fullmatch(r"""(\s+)(["'])[^"']*\2,\s*(#.*)?""", line)):
        lines.insert(last.lineno, f"{entry[1]}{entry[2]}{NAME}{entry[2]},")
    else:
        lines.append(f'extensions = [{"*extensions, " * defined}"{NAME}"]')
    rewrite(path, "\n".join([*lines, ""]))
