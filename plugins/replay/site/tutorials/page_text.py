"""A tutorial's page text as readers may download it."""

from pathlib import Path

import yaml

from replay.core.text import Passage, SourceLocation
from replay.run.output import tidy
from replay.site.block import kind_of
from replay.site.source.fences import find_fences, split_lines
from replay.site.tutorials.tutorial import split_front_matter

_PRIVATE_KEYS = ("env", "inputs")


def _drop_private(node: yaml.Node) -> None:
    if isinstance(node, yaml.MappingNode):
        node.value = [(key, value) for key, value in node.value if key.value not in _PRIVATE_KEYS]
        for key, value in node.value:
            for merged in [value, *value.value] if key.value == "<<" else ():
                _drop_private(merged)


def _public_keys(text: str, root: Path) -> str:
    """YAML without its comments and private keys. One that has neither keeps its layout."""
    text = tidy(text, root)
    if not any(sign in text for sign in ("#", "\\", *_PRIVATE_KEYS)):
        return text
    try:
        node = yaml.compose(text.expandtabs(2), yaml.SafeLoader)
    except yaml.YAMLError:
        return ""
    if node is not None:
        _drop_private(node)
    return yaml.serialize(node, allow_unicode=True, width=10**6) if node and node.value else ""


def _public_blocks(text: str, root: Path) -> str:
    lines, changed = split_lines(text), False
    for found in reversed(list(find_fences(lines, SourceLocation("")))):
        fence, closing = found.fence, lines[found.last]
        if kind_of(fence) and found.last > found.first:
            clean = _public_keys if fence.language == "replay" else _public_blocks
            if (body := clean(fence.body, root)) != fence.body:
                margin, changed = closing.rstrip().rstrip("`~"), True
                lines[found.first + 1 : found.last] = [margin + s for s in body.splitlines()]
    return "\n".join(lines) if changed else text


def public_text(text: str, root: Path) -> str:
    """The text without what no page shows of its front matter and of its `replay` blocks."""
    front, body = split_front_matter(Passage(text, SourceLocation("")))
    keys = _public_keys(front.text, root)
    return (f"---\n{keys}---\n" if keys else "") + _public_blocks(body.text, root)
