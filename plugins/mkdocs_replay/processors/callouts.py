"""Callouts: blockquotes that open with `[!kind] Optional title`."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockQuoteProcessor
from markdown.preprocessors import Preprocessor
from markdown.util import AtomicString

from mkdocs_replay.syntax.fences import find_fences, without_fences
from mkdocs_replay.syntax.page import MarkdownPage
from replay.core.errors import did_you_mean
from replay.core.text import SourceLocation

_LABELS = {
    "established": "Established",
    "derivation": "Derivation",
    "implementation": "Implementation",
    "recommendation": "Recommendation",
    "research": "Research",
    "unverified": "Unverified",
    "version": "Version",
    "try": "Try it",
    "plain": "In plain words",
    "note": "Note",
    "warning": "Warning",
    "tip": "Tip",
    "important": "Important",
    "caution": "Caution",
}
# With a bracket right after it, it is a link whose text begins with "!".
_MARK = r"\[!(?P<kind>[\w-]+)\](?![(\[])"
_OPENING = re.compile(rf"^ {{0,3}}> {{0,4}}{_MARK}(?P<title>.*)\n?", re.MULTILINE)
_MARKED_LINE = re.compile(rf"> *{_MARK}")


class _Callouts(BlockQuoteProcessor):
    """Unlike a blockquote, a callout never merges with what stands before or after it."""

    def __init__(self, md: Markdown, page: Callable[[], MarkdownPage]) -> None:
        super().__init__(md.parser)
        self._page = page

    def test(self, parent: Element, block: str) -> bool:
        return "[!" in block and bool(_OPENING.search(block)) and super().test(parent, block)

    def run(self, parent: Element, blocks: list[str]) -> None:
        block = blocks.pop(0)
        openings = list(_OPENING.finditer(block))
        if (before := block[: openings[0].start()].rstrip()).strip("> \n"):
            self.parser.parseBlocks(parent, [before])
        ends = [opening.start() for opening in openings[1:]]
        for opening, end in zip(openings, [*ends, len(block)], strict=True):
            lines = block[opening.end() : end].split("\n")
            callout = self._open(parent, opening["kind"], opening["title"].strip())
            self.parser.state.set("blockquote")  # Text gets paragraphs, even in a tight list.
            self.parser.parseChunk(callout, "\n".join(map(self.clean, lines)).strip("\n"))
            self.parser.state.reset()

    def _open(self, parent: Element, written: str, title: str) -> Element:
        page, kind = self._page(), written.lower()
        page.use("callout.css")
        if kind not in _LABELS:
            self._report(page, written)
            kind = "note"
        classes = f"replay-callout replay-callout-{kind}"
        callout = SubElement(parent, "div", {"class": classes, "role": "note"})
        heading = SubElement(callout, "p", {"class": "replay-callout-title"})
        label = SubElement(heading, "span", {"class": "replay-callout-kind"})
        label.text = AtomicString(_LABELS[kind])
        if title and title.casefold() != _LABELS[kind].casefold():
            label.tail = " "
            SubElement(heading, "span").text = title
        return callout

    def _report(self, page: MarkdownPage, written: str) -> None:
        if not page.first_time(("callout", written)):
            return
        places = [
            passage.place.down(index)
            for passage in page.contents.passages
            for index, line in enumerate(without_fences(passage))
            if (mark := _MARKED_LINE.search(line)) and mark["kind"] == written
        ]
        choices = did_you_mean(written.lower(), _LABELS)
        for place in places or [page.locate(f"[!{written}]")]:
            page.warn(f'"{written}" is not a kind of callout. {choices}', place)


def _in_callout(lines: list[str], index: int) -> bool:
    while index >= 0 and ">" in lines[index]:
        if _MARKED_LINE.search(lines[index]):
            return True
        index -= 1
    return False


class _CodeInCallouts(Preprocessor):
    """Markdown's own fences work only at the margin. With superfences, none are left to find."""

    def run(self, lines: list[str]) -> list[str]:
        if "fenced_code_block" not in self.md.preprocessors or "[!" not in "".join(lines):
            return lines
        fenced_code, lines = self.md.preprocessors["fenced_code_block"], list(lines)
        for found in reversed(list(find_fences(lines, SourceLocation("")))):
            if found.first < found.last and _in_callout(lines, found.first):
                marks = "`" * max(3, found.fence.body.count("`") + 1)
                code = [marks + found.fence.info, *found.fence.body.split("\n"), marks]
                stashed, gap = "".join(fenced_code.run(code)), found.margin.rstrip()
                if marks not in stashed:
                    before = [gap] if found.lead == found.margin else []
                    lines[found.first : found.last + 1] = [*before, found.lead + stashed, gap]
        return lines


def extend(md: Markdown, page: Callable[[], MarkdownPage]) -> None:
    """Come just after fenced code, at 25, and just before blockquotes, at 20."""
    md.preprocessors.register(_CodeInCallouts(md), "replay-callout-code", 24)
    md.parser.blockprocessors.register(_Callouts(md, page), "replay-callout", 21)
