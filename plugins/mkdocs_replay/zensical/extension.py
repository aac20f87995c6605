"""The Markdown extension under Zensical, for pages that have been staged."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from mkdocs_replay.processors.blocks import ReplayExtension
from mkdocs_replay.syntax.page import MarkdownPage
from mkdocs_replay.zensical.moments import declare
from mkdocs_replay.zensical.staging import STAMP, StagedSite

# Zensical reads `src` and `href` from the page's Markdown file, and leaves other attributes to be
# read from its address. So blocks write this for the site's root, and it is filled in at the end.
_ROOT = "replay-site-root-5f3a/"
_REWRITTEN = re.compile(f'(\\s(?:src|href)="){_ROOT}("?)')
# The search index would give a quiz's answers away, and hold each formula three times.
_UNSEARCHED = re.compile(r'<replay-quiz(?= id=)|<span class="katex-mathml"(?=>)')


@dataclass(frozen=True)
class _Current:
    stage: StagedSite
    page: MarkdownPage
    theirs: Any


class Staged(Extension):
    """Zensical makes one for each page, and mkdocstrings another for the docstrings in it.

    Attributes:
        stage: Set by `attach`, since the options of an extension can only be plain data.
        after_page: Called as each page is finished.
    """

    stage: ClassVar[StagedSite]
    after_page: ClassVar[Callable[[StagedSite], None]]
    current: ClassVar[_Current | None] = None

    def extendMarkdown(self, md: Markdown) -> None:
        ReplayExtension(lambda: _current().page).extendMarkdown(md)
        begin = _BeginStaged(md)
        md.preprocessors.register(begin, "replay-begin", 1000)
        md.treeprocessors.register(_EndStaged(begin), "replay-end", -100)
        md.postprocessors.register(_FinishStaged(md), "replay-finish", 0.5)


def _current() -> _Current:
    assert Staged.current is not None
    return Staged.current


class _BeginStaged(Preprocessor):
    is_page = False

    def run(self, lines: list[str]) -> list[str]:
        text, stamps = STAMP.subn("\n", "\n".join(lines))
        theirs: Any = self.md.preprocessors["rendering_context"]
        # A page that Zensical makes up, such as a blog's index, has no stamp. Nor has a docstring.
        known = Staged.current
        self.is_page = bool(stamps) or known is None or known.theirs is not theirs.page
        if self.is_page:
            page = MarkdownPage(Staged.stage.build, theirs.page.path, _ROOT, Staged.stage.own_maths)
            page.starts_with(text)
            Staged.current = _Current(Staged.stage, page, theirs.page)
        return text.split("\n")


class _EndStaged(Treeprocessor):
    def __init__(self, begin: _BeginStaged) -> None:
        self._begin = begin

    def run(self, root: Element) -> None:
        if self._begin.is_page:
            current = _current()
            if anchors := declare(
                current.stage.moments.get(current.page.uri, ()), current.page.ids
            ):
                root.text = self._begin.md.htmlStash.store(anchors) + (root.text or "")
            current.stage.generated.rendered.add(current.page.uri)
            Staged.after_page(current.stage)


class _FinishStaged(Postprocessor):
    def run(self, text: str) -> str:
        theirs = _current().theirs
        from_file, from_address = ("../" * path.count("/") for path in (theirs.path, theirs.url))
        text = _REWRITTEN.sub(lambda url: url[1] + (from_file or "./" * len(url[2])) + url[2], text)
        return _UNSEARCHED.sub(r"\g<0> data-search-exclude", text.replace(_ROOT, from_address))
