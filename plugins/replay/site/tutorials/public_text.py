"""A tutorial's page text as readers may download it."""

from functools import partial
from pathlib import Path

import yaml

from replay.core.text import Passage, SourceLocation, read_text
from replay.run.output import tidy
from replay.site.plan import Plan

_PRIVATE_KEYS = ("env", "inputs")


def _drop_private(node: yaml.Node) -> None:
    if isinstance(node, yaml.MappingNode):
        node.value = [(key, value) for key, value in node.value if key.value not in _PRIVATE_KEYS]
        for key, value in node.value:
            for merged in [value, *value.value] if key.value == "<<" else ():
                _drop_private(merged)


def public_keys(text: str, root: Path) -> str:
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


def public_text(plan: Plan, path: Path) -> str:
    """The file without what no page shows of its front matter and of its `replay` blocks."""
    clean = partial(public_keys, root=plan.project.root)
    front, body = plan.syntax.front_matter(Passage(read_text(path), SourceLocation(path.name)))
    keys = clean(front.text)
    return (f"---\n{keys}---\n" if keys else "") + plan.syntax.with_keys(body, clean)
