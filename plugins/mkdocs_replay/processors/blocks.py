"""The steps that put blocks into a Markdown conversion. They need no plugin and no MkDocs."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from mkdocs_replay.processors import callouts, maths
from mkdocs_replay.processors.facts import FactSpans
from mkdocs_replay.syntax.fences import Found, find_fences, is_block, split_lines
from mkdocs_replay.syntax.page import MarkdownPage
from replay.core.text import SourceLocation
from replay.site.block import Block, MistakenBlock, take

CurrentPage = Callable[[], MarkdownPage]

_EMPTY = "<div></div>"
_TOKEN = re.compile("\ue000replay-block-(\\d+)\ue001")
_ONCE_A_PAGE = re.compile(
    r"meta|toc|footnote.*|mkdocs_(extract_title|fetch_anchors)|mkdocstrings.*|"
    r"replay-(begin|late|links|end)"
)


def _once_a_page(registry: Any) -> list[object]:
    # A registry has no public way to list its names.
    return [step for name, step in registry._data.items() if _ONCE_A_PAGE.fullmatch(name)]


class LiftBlocks(Preprocessor):
    """Takes our fences out of the text before any other extension can read them as code."""

    def __init__(self, md: Markdown, page: CurrentPage) -> None:
        super().__init__(md)
        self._page = page
        self.blocks: list[Block] = []

    def _take(self, page: MarkdownPage, found: Found, lines: list[str]) -> Block:
        plan, fence, pages = page.plan, found.fence, len(page.plan.added)
        if fence not in page.contents.blocks:
            # The scan did not see it, so a snippet, a macro or a docstring brought it here.
            place = page.locate("\n".join(lines[found.first : found.last + 1]))
            fence = replace(fence, place=place)
        block = take(plan, page.uri, fence)
        if len(plan.added) == pages:
            return block
        return MistakenBlock(
            fence.place.error(
                "this block adds pages, so it must be read before any page is rendered. Write it "
                "in the page itself, with no {{ }} or {% %}."
            )
        )

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        if "```" not in text and "~~~" not in text:
            return lines
        page, lines, lifted = self._page(), split_lines(text), []
        asked = len(page.contents.runs)
        for found in find_fences(lines, SourceLocation("")):
            if is_block(found.fence):
                lifted.append((found, len(self.blocks)))
                self.blocks.append(self._take(page, found, lines))
        if len(page.contents.runs) > asked:
            page.build.record()
        for found, index in reversed(lifted):
            gap, token = found.margin.rstrip(), f"{found.lead}\ue000replay-block-{index}\ue001"
            before = [gap] if found.lead == found.margin else []
            lines[found.first : found.last + 1] = [*before, token, gap]
        return lines if lifted else text.split("\n")


class PlaceBlocks(Preprocessor):
    """Renders the blocks. This must wait until Markdown has wiped what looks like a placeholder."""

    def __init__(
        self, md: Markdown, page: CurrentPage, lifted: LiftBlocks, nested: "Nested"
    ) -> None:
        super().__init__(md)
        self._page, self._lifted, self._nested = page, lifted, nested
        self.late: list[tuple[int, Block]] = []

    def html_of(self, block: Block) -> str:
        html = str(block.html(self._page()))
        tag = re.match(r"<([\w-]+)[ >]", html)
        if html and not (tag and self.md.is_block_level(tag[1])):
            html = f"<div>{html}</div>"  # Or Markdown would put it in a paragraph.
        return html

    def _place(self, token: re.Match[str]) -> str:
        block, stash = self._lifted.blocks[int(token[1])], self.md.htmlStash
        if block.late and not self._nested.depth:
            self.late.append((len(stash.rawHtmlBlocks), block))
            return stash.store(_EMPTY)
        return stash.store(html) if (html := self.html_of(block)) else ""

    def run(self, lines: list[str]) -> list[str]:
        return [_TOKEN.sub(self._place, line) if "\ue000" in line else line for line in lines]


class PlaceLateBlocks(Treeprocessor):
    """Renders the blocks that waited for the rest of the page to be parsed."""

    def __init__(self, md: Markdown, placed: PlaceBlocks) -> None:
        super().__init__(md)
        self._placed = placed

    def run(self, root: Element) -> None:
        late, self._placed.late = self._placed.late, []
        for index, block in late:
            self.md.htmlStash.rawHtmlBlocks[index] = self._placed.html_of(block) or _EMPTY


class FreeBlocks(Treeprocessor):
    """At the end of a quote a line end follows a block, and would keep it inside a paragraph."""

    def run(self, root: Element) -> None:
        for paragraph in root.iter("p"):
            text = (paragraph.text or "").strip()
            if not len(paragraph) and HTML_PLACEHOLDER_RE.fullmatch(text):
                paragraph.text = text


class LinkFiles(Treeprocessor):
    """Puts the page's scripts and styles in its content, which works in any theme."""

    def __init__(self, md: Markdown, page: CurrentPage) -> None:
        super().__init__(md)
        self._page = page

    def run(self, root: Element) -> None:
        page = self._page()
        page.check_weight()
        if links := page.links():
            root.text = self.md.htmlStash.store(str(links)) + (root.text or "")


class Nested(InlineProcessor):
    """Converts text inside a block with the page's own Markdown, and so with all its extensions.

    As a pattern, it keeps tags from being taken for HTML while that is asked for.
    """

    def __init__(self, md: Markdown) -> None:
        super().__init__("<", md)
        self._html, self.depth = True, 0

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str | None, int | None, int | None]:
        if self._html:
            return None, None, None
        return self.md.htmlStash.store("&lt;"), m.start(), m.end()

    def convert(self, text: str, html: bool) -> str:
        md, outer, self._html = self.md, self._html, html
        skipped = [*_once_a_page(md.preprocessors), *_once_a_page(md.treeprocessors)]
        skipped += [] if html else [md.preprocessors["html_block"]]
        self.depth += 1
        try:
            lines = text.split("\n")
            for preprocessor in md.preprocessors:
                lines = lines if preprocessor in skipped else preprocessor.run(lines)
            root = Element("div")
            md.parser.parseChunk(root, "\n".join(lines))
            for treeprocessor in md.treeprocessors:
                if treeprocessor not in skipped and (tree := treeprocessor.run(root)) is not None:
                    root = tree
        finally:
            self._html, self.depth = outer, self.depth - 1
        converted = md.serializer(root).strip().removeprefix("<div>").removesuffix("</div>")
        for postprocessor in md.postprocessors:
            converted = postprocessor.run(converted)
        return "" if converted == "<div />" else converted.strip()


class ReplayExtension(Extension):
    """Renders blocks for the page that `page()` gives."""

    def __init__(self, page: CurrentPage) -> None:
        super().__init__()
        self._page = page

    def extendMarkdown(self, md: Markdown) -> None:
        nested = Nested(md)

        def current() -> MarkdownPage:
            # Set each time, because mkdocstrings converts parts of a page with a second Markdown.
            page = self._page()
            page.convert = nested.convert
            return page

        lift = LiftBlocks(md, current)
        # After snippets are included (32), and before superfences can take a fence (31.05).
        md.preprocessors.register(lift, "replay-lift", 31.5)
        placed = PlaceBlocks(md, current, lift, nested)
        md.preprocessors.register(placed, "replay-place", 28)
        md.treeprocessors.register(PlaceLateBlocks(md, placed), "replay-late", 60)
        md.inlinePatterns.register(nested, "replay-nested", 91)
        md.treeprocessors.register(FreeBlocks(md), "replay-free", 9)
        md.treeprocessors.register(LinkFiles(md, current), "replay-links", 2)
        md.inlinePatterns.register(FactSpans(md, current), "replay-fact", 195)  # Before code.
        callouts.extend(md, current)
        maths.extend(md, current)
