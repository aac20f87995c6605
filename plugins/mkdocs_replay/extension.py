"""The blocks as a Python-Markdown extension, which needs neither the plugin nor MkDocs' build."""

from typing import Any

from markdown import Markdown
from markdown.extensions import Extension

from mkdocs_replay import block
from mkdocs_replay.page import Page
from mkdocs_replay.processors import (
    CurrentPage,
    FreeBlocks,
    LiftBlocks,
    LinkFiles,
    Nested,
    PlaceBlocks,
)


class ReplayExtension(Extension):
    """Renders blocks for the page that `page()` gives."""

    def __init__(self, page: CurrentPage) -> None:
        super().__init__()
        self._page = page

    def extendMarkdown(self, md: Markdown) -> None:
        nested = Nested(md)

        def current() -> Page:
            # Set each time, because mkdocstrings converts parts of a page with a second Markdown.
            page = self._page()
            page.convert = nested.convert
            return page

        lift = LiftBlocks(md, current)
        # After snippets are included (32), and before superfences can take a fence (31.05).
        md.preprocessors.register(lift, "replay-lift", 31.5)
        md.preprocessors.register(PlaceBlocks(md, current, lift), "replay-place", 28)
        md.inlinePatterns.register(nested, "replay-nested", 91)
        md.treeprocessors.register(FreeBlocks(md), "replay-free", 9)
        md.treeprocessors.register(LinkFiles(md, current), "replay-links", 2)
        for module in block.modules():
            if extend := getattr(module, "extend", None):
                extend(md, current)


def makeExtension(**options: Any) -> Extension:
    """The extension as `markdown_extensions` sets it up. `Alone` explains the options."""
    from mkdocs_replay.alone import Alone

    return Alone(**options)
