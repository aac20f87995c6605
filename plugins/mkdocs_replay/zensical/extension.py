"""The Markdown extension under Zensical, for pages that have been staged."""

import re
from collections.abc import Callable
from typing import Any, ClassVar
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor

from mkdocs_replay.processors.blocks import ReplayExtension
from mkdocs_replay.processors.hooks import around
from mkdocs_replay.syntax.page import MarkdownPage
from mkdocs_replay.zensical.moments import declare
from mkdocs_replay.zensical.staging import STAMP, StagedSite

# Zensical reads `src` and `href` from the page's Markdown file, and leaves other attributes to be
# read from its address. So blocks write this for the site's root, and it is filled in at the end.
_ROOT = "replay-site-root-5f3a/"
_REWRITTEN = re.compile(f'(\\s(?:src|href)="){_ROOT}("?)')
# The search index would give a quiz's answers away, and hold each formula three times.
_UNSEARCHED = re.compile(r'<replay-quiz(?= id=)|<span class="katex-mathml"(?=>)')


class StagedExtension(Extension):
    """Zensical makes one for each page, and mkdocstrings another for the docstrings in it.

    Attributes:
        stage: Set by `attach`, since the options of an extension can only be plain data.
        after_page: Called as each page is finished.
        page: The one that is being converted; `theirs` is Zensical's own object for it.
    """

    stage: ClassVar[StagedSite]
    after_page: ClassVar[Callable[[StagedSite], None]]
    page: ClassVar[MarkdownPage]
    theirs: ClassVar[Any] = None

    def extendMarkdown(self, md: Markdown) -> None:
        self._md: Any = md
        ReplayExtension(lambda: self.page).extendMarkdown(md)
        around(md, self._begin, self._end)
        md.postprocessors.register(_FinishStaged(md), "replay-finish", 0.5)

    def _begin(self, lines: list[str]) -> list[str]:
        text, stamps = STAMP.subn("\n", "\n".join(lines))
        theirs, stage = self._md.preprocessors["rendering_context"].page, self.stage
        # A page that Zensical makes up, such as a blog's index, has no stamp. Nor has a docstring.
        self._stage = stage if stamps or theirs is not self.theirs else None
        if self._stage:
            StagedExtension.theirs = theirs
            StagedExtension.page = MarkdownPage(stage.build, theirs.path, _ROOT, stage.own_maths)
            self.page.starts_with(text)
        return text.split("\n")

    def _end(self, root: Element) -> None:
        if stage := self._stage:
            if anchors := declare(stage.moments.get(self.page.uri, ()), self.page.ids):
                root.text = self._md.htmlStash.store(anchors) + (root.text or "")
            stage.generated.rendered.add(self.page.uri)
            StagedExtension.after_page(stage)


class _FinishStaged(Postprocessor):
    def run(self, text: str) -> str:
        theirs = StagedExtension.theirs
        from_file, from_address = ("../" * path.count("/") for path in (theirs.path, theirs.url))
        text = _REWRITTEN.sub(lambda url: url[1] + (from_file or "./" * len(url[2])) + url[2], text)
        return _UNSEARCHED.sub(r"\g<0> data-search-exclude", text.replace(_ROOT, from_address))
