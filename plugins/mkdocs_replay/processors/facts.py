"""`{fact} name` in prose."""

import re
from collections.abc import Callable

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor

from mkdocs_replay.syntax.page import MarkdownPage
from replay.site.blocks.fact import render_fact

# Every code span is matched, so that one which quotes a fact is passed over whole.
_CODE_SPAN = r"(?<![\\`])(`+)(?!`)(.+?)(?<!`)\1(?!`)"
_FACT = re.compile(r"\s*\{fact\}\s*([^`]*\S)\s*")


class FactSpans(InlineProcessor):
    def __init__(self, md: Markdown, page: Callable[[], MarkdownPage]) -> None:
        super().__init__(_CODE_SPAN, md)
        self._page = page

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str | None, int | None, int | None]:
        if not (fact := _FACT.fullmatch(m[2])):
            return None, None, None
        page = self._page()
        html = render_fact(page, " ".join(fact[1].split()), page.locate(m[0]))
        return self.md.htmlStash.store(str(html)), m.start(), m.end()
