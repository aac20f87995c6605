"""`mkdocs.yml` as YAML nodes, which keep its tags and its places, and run nothing."""

from pathlib import Path

import yaml

from replay.core.text import read_text


def value_of(mapping: yaml.Node | None, key: str) -> yaml.Node | None:
    """The key's value. As in PyYAML, the last one counts, and then one that `<<` merges in."""
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    own = [value for name, value in pairs if name.value == key]
    merged = [value for name, value in pairs if name.tag.endswith(":merge")]
    sources = [n for m in merged for n in (m.value if isinstance(m, yaml.SequenceNode) else [m])]
    return own[-1] if own else next(filter(None, (value_of(n, key) for n in sources)), None)


def inherited(path: Path, key: str) -> yaml.Node | None:
    """The key's value in this file, or else in the nearest one that it inherits from.

    The files must be ones that `read_config` has accepted.
    """
    top = yaml.compose(read_text(path))
    found, parent = value_of(top, key), value_of(top, "INHERIT")
    if found is None and parent is not None and isinstance(parent.value, str):
        return inherited(path.parent / parent.value, key)
    return found


def node_of(data: object) -> yaml.Node:
    """The node for plain data."""
    return yaml.representer.SafeRepresenter(sort_keys=False).represent_data(data)


def with_entry(entries: yaml.Node | None, name: str) -> yaml.Node:
    """A list or mapping of plugins or extensions, with one more at its end."""
    if isinstance(entries, yaml.MappingNode):
        return yaml.MappingNode(entries.tag, [*entries.value, *node_of({name: {}}).value])
    added = node_of([name])
    if isinstance(entries, yaml.SequenceNode):
        added.value[:0] = entries.value
    return added


def as_text(data: dict[str, object], **nodes: yaml.Node) -> str:
    """A YAML mapping of this plain data, and then these nodes."""
    pairs = [*node_of(data).value, *((node_of(key), node) for key, node in nodes.items())]
    text: str = yaml.serialize(yaml.MappingNode(node_of({}).tag, pairs), allow_unicode=True)
    return text
