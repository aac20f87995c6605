"""Calls at the start and the end of a conversion, where no plugin's events give them."""

from collections.abc import Callable
from types import SimpleNamespace
from xml.etree.ElementTree import Element

from markdown import Markdown


def around(
    md: Markdown, begin: Callable[[list[str]], list[str]], end: Callable[[Element], None]
) -> None:
    """Run these before any other step, and once the tree is finished."""
    md.preprocessors.register(SimpleNamespace(run=begin), "replay-begin", 1000)  # type: ignore[arg-type]
    md.treeprocessors.register(SimpleNamespace(run=end), "replay-end", -100)  # type: ignore[arg-type]
