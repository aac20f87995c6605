"""Changing `mkdocs.yml` with its comments and tags kept, and nothing in it run."""

import io
import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from replay.cli.starter.files import rewrite
from replay.core.errors import ReplayError
from replay.core.text import read_text

# Up to its last line of content, so that the comments after it stay after it.
_PLUGINS = re.compile(r"^plugins *:.*(?:(?:\n *(?:#.*)?)*\n(?: +[^\s#]|- ).*)*\n?", re.MULTILINE)


def inherited(path: Path, key: str) -> Any:
    """The key's value in this file, or else in the nearest one that it inherits from."""
    written = YAML().load(read_text(path))
    if key not in written and isinstance(parent := written.get("INHERIT"), str):
        return inherited(path.parent / parent, key)
    return written.get(key)


def with_entry(entries: Any, name: str) -> Any:
    """Add to a list or mapping of plugins or extensions."""
    if isinstance(entries, dict):
        entries[name] = {}
    else:
        entries.append(name)
    return entries


def as_text(data: object, indent: int = 2, yaml: YAML | None = None) -> str:
    """YAML in which the entries of a top list or mapping are indented by so many spaces."""
    yaml, text = yaml or YAML(), io.StringIO()
    yaml.width = 10**6
    yaml.indent(mapping=indent or 2, sequence=indent + 2, offset=indent)
    yaml.dump(data, text)
    return text.getvalue()


def add_plugin(path: Path) -> None:
    """Only the lines of `plugins` are written again."""
    text, yaml = read_text(path), YAML()
    yaml.preserve_quotes = True
    found = _PLUGINS.search(text)
    start, end = found.span() if found else (len(text), len(text))
    try:
        section = yaml.load(text[start:end] or "plugins:")
        if section["plugins"] is None:
            # A mapping adds to a parent's, and a list replaces it. MkDocs' own default is search.
            others = inherited(path, "plugins") or ["search"]
            section["plugins"] = {} if isinstance(others, dict) else others
        with_entry(section["plugins"], "replay")
        indent = re.search(r"\n( *)[^\s#]", text[start:end])
        gap = "\n" * (text[:start][-1:] not in ("", "\n"))
        added = as_text(section, len(indent[1]) if indent else 2, yaml)
        yaml.load(edited := text[:start] + gap + added + text[end:])
    except (YAMLError, AttributeError):
        line = text.count("\n", 0, start) + 1
        raise ReplayError(
            f'{path}:{line}: "replay" cannot be added to these plugins safely. Add it by hand, as '
            "in `plugins: [search, replay]`, and run this again."
        ) from None
    rewrite(path, edited)
