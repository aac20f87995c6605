"""Blocks that `pymdownx.snippets` brings into a page, which the scan must see as well."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from markdown import Markdown

_NAME = "pymdownx.snippets"


def snippet_folders(extensions: Mapping[str, Any], root: Path) -> tuple[Path, ...]:
    """Where the site's snippets lie, given the options of its extensions. Empty if it has none."""
    if _NAME not in extensions:
        return ()
    options = extensions[_NAME]
    bases = options.get("base_path") if isinstance(options, dict) else None
    # A `!relative` path is read as None, and most often stands for the root.
    return tuple(root / str(b or ".") for b in (bases if isinstance(bases, list) else [bases]))


def with_snippets(text: str, folders: Sequence[Path]) -> str:
    """The text with its snippets in place. One that cannot be read is for the build to report."""
    options = {_NAME: {"base_path": list(map(str, folders))}}
    md = Markdown(extensions=[_NAME], extension_configs=options)
    try:
        return "\n".join(md.preprocessors["snippet"].run(text.split("\n")))
    except (OSError, ValueError):
        return text
