"""`$…$` and `$$…$$`, unless the site has its own way with them."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import ETX, STX, AtomicString

from mkdocs_replay.processors import own_maths
from mkdocs_replay.processors.typesetter import Typesetter
from mkdocs_replay.syntax import dollars
from mkdocs_replay.syntax.page import MarkdownPage

_PENDING = "replay-maths-pending"
_DOLLAR = f"{STX}{ord('$')}{ETX}"
_QUOTED = re.compile(r"[\s\d.*+-]*>")
_OPENS_DISPLAY = re.compile(r"\s*\$\$ *(\n|\\|$)")


class _Maths(Preprocessor):
    """What the steps below share. It runs before them, and before any block is rendered."""

    def __init__(self, md: Markdown, page: Callable[[], MarkdownPage]) -> None:
        super().__init__(md)
        self._current = page
        self._page: MarkdownPage | None = None
        self.typesetter: Typesetter | None = None
        self.pending: list[str] = []

    def run(self, lines: list[str]) -> list[str]:
        page = self._current()
        if page is not self._page:
            is_theirs = own_maths.has_extension(self.md) or page.own_maths
            self._page, self.pending = page, []
            self.typesetter = None if is_theirs else Typesetter(page)
        return lines


class _InRawHtml(Preprocessor):
    """Sets the formulas in the raw HTML that Markdown has put aside since `mark`."""

    def __init__(self, maths: _Maths) -> None:
        super().__init__(maths.md)
        self._maths = maths
        self._first = 0

    def mark(self) -> None:
        self._first = len(self.md.htmlStash.rawHtmlBlocks)

    def run(self, lines: list[str]) -> list[str]:
        typesetter, stashed = self._maths.typesetter, self.md.htmlStash.rawHtmlBlocks
        for index in range(self._first, len(stashed)):
            if typesetter and isinstance(html := stashed[index], str) and "$" in html:
                # An end tag between two dollar signs shows that they are not a pair.
                stashed[index] = dollars.substitute(
                    html, lambda f, raw: raw if "</" in raw else typesetter.set(f)[0]
                )
        return lines


class _BeforeRawHtml(Preprocessor):
    def __init__(self, after: _InRawHtml) -> None:
        self._after = after

    def run(self, lines: list[str]) -> list[str]:
        self._after.mark()
        return lines


class _Shield(BlockProcessor):
    """Keeps a bar in a formula from ending a table's cell, and its lines from starting a list."""

    def __init__(self, maths: _Maths) -> None:
        super().__init__(maths.md.parser)
        self._maths = maths

    def test(self, parent: Element, block: str) -> bool:
        return "$" in block and self._maths.typesetter is not None

    def run(self, parent: Element, blocks: list[str]) -> bool:
        if _OPENS_DISPLAY.match(blocks[0]) and blocks[0].count("$$") == 1:
            self._join(blocks)
        block = blocks[0]

        def shield(formula: dollars.Formula, raw: str) -> str:
            # Quoted lines come here again, once their marks are off.
            is_quoted = _QUOTED.match(block, block.rfind("\n", 0, formula.start) + 1)
            spans_rows = "\n" in raw and not formula.display
            return raw if is_quoted or spans_rows else dollars.shield(raw)

        blocks[0] = dollars.substitute(block, shield)
        return False  # The other processors go on from here.

    def _join(self, blocks: list[str]) -> None:
        """Close the blank lines in a displayed formula."""
        last = next((i for i in range(1, len(blocks)) if re.search(r"\$\$|^#", blocks[i])), 0)
        if last and blocks[last].count("$$") == 1 and blocks[last].rstrip().endswith("$$"):
            blocks[: last + 1] = ["\n".join(blocks[: last + 1])]
        elif self._maths.typesetter:
            self._maths.typesetter.report_unclosed(blocks[0])


class _Formulas(InlineProcessor):
    """Leaves plain text for now, which is what the table of contents and the title should get."""

    def __init__(self, maths: _Maths) -> None:
        super().__init__(r"\$.*", maths.md)  # One call, for all the dollar signs that are left.
        self._maths = maths

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str | None, int | None, int | None]:
        if (typesetter := self._maths.typesetter) is None:
            return None, None, None
        formula, literal = next(dollars.formulas(data), None), dollars.literal_dollar(data)
        if literal and not (formula and formula.start < literal[0]):
            return _DOLLAR, *literal
        if formula:
            html, text = typesetter.set(formula)
            element = Element(_PENDING, index=str(len(self._maths.pending)))
            element.text = AtomicString(text)
            self._maths.pending.append(str(html))
            return element, formula.start, formula.end
        return None, None, None


class _FinishMaths(Treeprocessor):
    def __init__(self, maths: _Maths) -> None:
        super().__init__(maths.md)
        self._maths = maths

    def run(self, root: Element) -> None:
        for element in list(root.iter(_PENDING)):
            element.text = self.md.htmlStash.store(
                self._maths.pending[int(element.attrib["index"])]
            )
            element.tag = None  # type: ignore[assignment]  # So only its text is written.


class _Unshield(Postprocessor):
    """For what was shielded and then turned out to be code."""

    def run(self, text: str) -> str:
        return dollars.unshield(text)


def extend(md: Markdown, page: Callable[[], MarkdownPage]) -> None:
    """Each priority puts a step next to the one of Markdown's own that its comment names."""
    maths = _Maths(md, page)
    in_raw_html = _InRawHtml(maths)
    md.preprocessors.register(maths, "replay-maths", 31.6)  # After snippets, before our blocks.
    md.preprocessors.register(_BeforeRawHtml(in_raw_html), "replay-maths-mark", 20.1)
    md.preprocessors.register(in_raw_html, "replay-maths-html", 19.9)  # Around html_block.
    md.parser.blockprocessors.register(_Shield(maths), "replay-maths", 79)  # Below code.
    md.inlinePatterns.register(_Formulas(maths), "replay-maths", 189)  # Below backtick.
    md.treeprocessors.register(_FinishMaths(maths), "replay-maths", -10)  # Below toc and unescape.
    md.postprocessors.register(_Unshield(md), "replay-maths", 1)
