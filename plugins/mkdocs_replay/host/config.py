"""Reading `mkdocs.yml` with no build, no theme and no other plugin."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from mkdocs.exceptions import MkDocsException
from mkdocs.utils.yaml import get_yaml_loader, yaml_load
from pathspec import GitIgnoreSpec

from replay.core.errors import ReplayError


def read_config(path: Path) -> dict[str, Any]:
    """What the author wrote. A value that would import something is None."""
    loader = get_yaml_loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    loader.add_multi_constructor("", lambda *_: None)
    try:
        with path.open("rb") as file:
            written = yaml_load(file, loader)
    except (MkDocsException, OSError, TypeError) as error:
        raise ReplayError(f"{path}: {error}") from None
    if not isinstance(written, dict):
        raise ReplayError(f"{path}: this is not a MkDocs configuration. Check the path.")
    return written


def entries(written: Mapping[str, Any], key: str) -> dict[str, Any]:
    """The options of each of the `plugins` or `markdown_extensions`, as a list or a mapping."""
    given = written.get(key)
    found: dict[str, Any] = {}
    for entry in given if isinstance(given, list) else [given]:
        if isinstance(entry, str | dict):
            named = {entry: None} if isinstance(entry, str) else entry
            found |= {str(name): options or {} for name, options in named.items()}
    return found


def theme_of(written: Mapping[str, Any]) -> dict[str, Any]:
    """The theme's settings, also where only its name is given."""
    theme = written.get("theme") or {}
    return theme if isinstance(theme, dict) else {"name": theme}


def matching(written: Mapping[str, Any], *keys: str) -> GitIgnoreSpec:
    """The patterns of these keys of the configuration, such as `exclude_docs`."""
    return GitIgnoreSpec.from_lines(
        line for key in keys for line in str(written.get(key) or "").splitlines()
    )
