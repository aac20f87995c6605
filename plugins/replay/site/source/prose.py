"""An author's running text, in a page or in the data of a block."""

import re

from markupsafe import Markup, escape

from replay.core.text import Passage
from replay.site.maths.dollars import Formula, substitute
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


def prose(page: Page, passage: Passage) -> Markup:
    """Convert text that may be HTML or Markdown. One line is never a list, or a quote: "> 0"."""
    kept: list[str] = []

    def keep(html: str) -> str:
        kept.append(html)
        return f"\ue002{len(kept) - 1}\ue003"

    def keep_formula(formula: Formula, raw: str) -> str:
        if "</" in raw:
            return raw
        line = passage.place.down(passage.text.count("\n", 0, formula.start))
        html = page.markdown(formula.source, line, inline=True)
        # Where no extension has marked it, the site's own script must find it as it was written.
        return keep(html if re.search(r"<\w[^>]* (class|type)=", html) else escape(formula.source))

    text = substitute(passage.text, keep_formula)
    text = _NOT_MARKDOWN.sub(lambda found: found[0] if found["ticks"] else keep(found[0]), text)
    text = text.strip()
    if "\n" in text and not text.startswith("<"):
        html = str(page.markdown(text, passage.place, inline=True))
    else:
        line = page.markdown(_LEAD + " ".join(text.split("\n")), passage.place)
        html = str(line).removeprefix(f"<p>{_LEAD}").removesuffix("</p>")
    return Markup(_KEPT.sub(lambda token: kept[int(token[1])], html))
