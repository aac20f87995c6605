"""A page while Python-Markdown converts it."""

import re
from collections.abc import Callable

from markupsafe import Markup, escape

from mkdocs_replay.syntax.dollars import Formula, substitute
from replay.core.text import Passage, SourceLocation
from replay.site.build import Build
from replay.site.page import Page

_KEPT = re.compile("\ue002(\\d+)\ue003")
_LEAD = "\ue004 "
_NOT_MARKDOWN = re.compile(
    r"""
      (?P<ticks>`++) .+? (?<!`) (?P=ticks) (?!`)
    | <(?P<tag>code|pre)\b .*? </(?P=tag)>
    | (?<=[\w)]) \*\*? (?=[\w(])  # A product, as in m*g*h.
    """,
    re.VERBOSE | re.DOTALL,
)


class MarkdownPage(Page):
    """With `own_maths`, the site brings MathJax or KaTeX itself.

    Attributes:
        convert: Set by the Markdown extension: converts text, and may leave its HTML as text.
        language_prefix: The folder of its language's pages.
    """

    convert: Callable[[str, bool], str]
    language_prefix = ""

    def __init__(self, build: Build, uri: str, root: str | None, own_maths: bool = False) -> None:
        super().__init__(build, uri, root)
        self.own_maths = own_maths

    def link(self, uri: str) -> str:
        return self.url(self.language_prefix + self.plan.settings.address_of(uri)) or "./"

    def starts_with(self, markdown: str) -> None:
        """Say what is left of the page once its front matter is taken off, to get lines right."""
        self.place = self.locate(markdown[:200])

    def locate(self, snippet: str) -> SourceLocation:
        """Where the author wrote `snippet`; failing that, the page's file."""
        places = (passage.locate(snippet) for passage in self.contents.passages)
        return next(filter(None, places), SourceLocation(self.place.file))

    def text(
        self, text: str, place: SourceLocation, *, inline: bool = False, html: bool = True
    ) -> Markup:
        outer, self.place = self.place, place
        try:
            converted = self.convert(text, html)
        finally:
            self.place = outer
        if inline and converted.count("<p>") == 1 and re.fullmatch(r"(?s)<p>.*</p>", converted):
            converted = converted[len("<p>") : -len("</p>")]
        return Markup(converted)

    def prose(self, passage: Passage) -> Markup:
        """It may be HTML or Markdown. One line is never a list, or a quote: "> 0"."""
        kept: list[str] = []

        def keep(html: str) -> str:
            kept.append(html)
            return f"\ue002{len(kept) - 1}\ue003"

        def keep_formula(formula: Formula, raw: str) -> str:
            if "</" in raw:
                return raw
            line = passage.place.down(passage.text.count("\n", 0, formula.start))
            html = self.text(formula.source, line, inline=True)
            # Where no extension has marked it, the site's own script must find it as written.
            return keep(
                html if re.search(r"<\w[^>]* (class|type)=", html) else escape(formula.source)
            )

        text = substitute(passage.text, keep_formula)
        text = _NOT_MARKDOWN.sub(lambda found: found[0] if found["ticks"] else keep(found[0]), text)
        text = text.strip()
        if "\n" in text and not text.startswith("<"):
            html = str(self.text(text, passage.place, inline=True))
        else:
            line = self.text(_LEAD + " ".join(text.split("\n")), passage.place)
            html = str(line).removeprefix(f"<p>{_LEAD}").removesuffix("</p>")
        return Markup(_KEPT.sub(lambda token: kept[int(token[1])], html))
