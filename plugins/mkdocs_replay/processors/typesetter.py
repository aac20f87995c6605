"""The formulas of one page: their HTML, and reports of those that do not parse."""

import re
from collections.abc import Iterator
from textwrap import shorten

from markupsafe import Markup

from mkdocs_replay.syntax.dollars import Formula, formulas
from mkdocs_replay.syntax.fences import without_fences
from mkdocs_replay.syntax.page import MarkdownPage
from replay.core.text import Passage, SourceLocation
from replay.site.output.katex import Typeset
from replay.site.rendering.maths import render_formula


def _essence(formula: Formula) -> str:
    """The same in the source as after Markdown has taken off indents and quote marks."""
    return re.sub(r"[\s>]", "", formula.source)


def _places(passage: Passage, wanted: Formula) -> Iterator[SourceLocation]:
    # A stray backtick or dollar sign reaches no further than its paragraph.
    text = "\n".join(without_fences(passage))
    for paragraph in re.finditer(r"(?:.+\n?)+", text):
        for formula in formulas(paragraph[0]):
            if _essence(formula) == _essence(wanted):
                yield passage.place.down(text.count("\n", 0, paragraph.start() + formula.start))


class Typesetter:
    """Make it before any block is rendered, while `page.place` is still the page's own."""

    def __init__(self, page: MarkdownPage) -> None:
        self.page, self._top = page, page.place

    def set(self, formula: Formula) -> tuple[Markup, str]:
        """The formula as HTML and as plain text."""
        html, result = render_formula(self.page, formula.tex, formula.display, formula.source)
        if result.error:
            self._report(formula, result)
        return html, result.text

    def report_unclosed(self, paragraph: str) -> None:
        """Report a paragraph that opens a displayed formula and does not close it."""
        page, text = self.page, paragraph.strip()
        indented = r"[\s>]*".join(map(re.escape, text.split()[:8]))
        written = (re.search(indented, passage.text) for passage in page.contents.passages)
        place = page.locate(next((found[0] for found in written if found), text))
        if page.first_time((place, text)):
            page.warn("this $$ is not closed. End the formula with $$ before a blank line.", place)

    def _report(self, formula: Formula, result: Typeset) -> None:
        page = self.page
        if page.place != self._top:  # The text is a block's, which has said where it stands.
            places = [page.place]
        else:
            places = [at for passage in page.contents.passages for at in _places(passage, formula)]
        shown = shorten(formula.source, 70, placeholder=" …")
        for place in places or [page.locate(max(formula.source.split("\n"), key=len))]:
            if page.first_time((place, formula.source)):
                page.warn(f"the formula {shown} does not parse. {result.error}", place)
