"""Adding the plugin to a `mkdocs.yml`, as an insertion that leaves the rest of its text alone."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import yaml

from mkdocs_replay.host.config_nodes import as_text, inherited, node_of, value_of, with_entry
from replay.cli.starter.files import Saved
from replay.core.errors import ReplayError

_NAME = "replay"
_DEFAULT = ["search"]  # MkDocs has it only on a site that lists no plugins.
_COLLECTION = yaml.SequenceNode | yaml.MappingNode
_PLAIN = (":seq", ":map", ":null")

Edit = tuple[int, int, str]
"""What to put in the place of the text between two offsets."""


def _plain(node: yaml.Node | None) -> object:
    if isinstance(node, yaml.MappingNode):
        return [(_plain(key), _plain(value)) for key, value in node.value]
    if isinstance(node, yaml.SequenceNode):
        return list(map(_plain, node.value))
    return node and (node.tag, node.value)


def _after_content(text: str, end: int) -> int:
    """The start of the line after the last one before `end` that is not blank or a comment."""
    lines = text[:end].splitlines(keepends=True)
    while lines and re.fullmatch(r"\s*(#.*\s*)?", lines[-1]):
        lines.pop()
    return len("".join(lines))


def _into(text: str, node: yaml.Node, flow: str, block: str) -> Iterator[Edit]:
    """Ways to add an entry to a collection, the neatest first. Not all give valid YAML."""
    end = node.end_mark.index
    if getattr(node, "flow_style", False):
        inside = len(text[: end - 1].rstrip())
        for at in (inside, end - 1):
            yield at, at, f", {flow}" if node.value else flow
            yield at, at, f" {flow}"
        return
    for at in (_after_content(text, end), text.rfind("\n", 0, end) + 1, end):
        start = text[node.start_mark.index - node.start_mark.column :]
        indents = dict.fromkeys(re.findall(r"^ *(?=[^\s#])", start, re.MULTILINE)[:3])
        for indent in indents:
            lead = "" if text[:at].endswith("\n") else "\n"
            yield at, at, lead + textwrap.indent(block, indent)


def _edits(text: str, top: yaml.Node, wanted: yaml.Node) -> Iterator[Edit]:
    own = value_of(top, "plugins")
    if isinstance(own, yaml.SequenceNode):
        yield from _into(text, own, _NAME, f"- {_NAME}\n")
    elif isinstance(own, yaml.MappingNode):
        yield from _into(text, own, f"{_NAME}: {{}}", f"{_NAME}: {{}}\n")
    else:
        head, _, rest = as_text({}, plugins=wanted).partition("\n")
        items = textwrap.indent(rest, "  " * rest.startswith("-"))
        flow = '["search", "replay"]'
        if own is None:
            yield from _into(text, top, f'"plugins": {flow}', f"{head}\n{items}")
            return
        start, end = own.start_mark.index, own.end_mark.index
        line_end = end + len(re.split(r"\r?\n", text[end:])[0])
        if start == end:
            yield line_end, line_end, f"\n{items.rstrip()}"
        yield start, end, " " * (start == end) + flow


def _wanted(path: Path, own: yaml.Node | None) -> yaml.Node:
    """What this file's `plugins` should be. A mapping adds to a parent's; a list replaces it."""
    found = inherited(path, "plugins")
    if isinstance(found, yaml.MappingNode) and own is None:
        return node_of({_NAME: {}})
    return with_entry(found if isinstance(found, _COLLECTION) else node_of(_DEFAULT), _NAME)


def _others(top: yaml.Node | None) -> list[object]:
    """The other settings. One that holds the list of plugins itself, by an anchor, is left out."""
    own = value_of(top, "plugins")

    def holds(node: yaml.Node) -> bool:
        return node is own or (own is not None and value_of(node, "plugins") is own)

    pairs = top.value if isinstance(top, yaml.MappingNode) else []
    return [(_plain(key), _plain(value)) for key, value in pairs if not holds(value)]


def add_plugin(path: Path) -> None:
    """Add the plugin."""
    saved = Saved(path)
    text, top = saved.text, yaml.compose(saved.text)
    own = value_of(top, "plugins")
    if isinstance(top, yaml.MappingNode) and (own is None or own.tag.endswith(_PLAIN)):
        wanted = _wanted(path, own)
        for start, end, insertion in _edits(text, top, wanted):
            edited = text[:start] + insertion.replace("\n", saved.newline) + text[end:]
            try:
                result = yaml.compose(edited)
            except yaml.YAMLError:
                continue
            same = _others(result) == _others(top)
            if same and _plain(value_of(result, "plugins")) == _plain(wanted):
                saved.replace(edited)
                return
    line = f":{own.start_mark.line + 1}" if own else ""
    raise ReplayError(
        f'{path}{line}: "{_NAME}" cannot be added to these plugins safely. Add it by hand, as in '
        f"`plugins: [search, {_NAME}]`, and run this again."
    )
