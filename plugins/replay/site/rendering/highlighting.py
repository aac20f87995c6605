"""Source code as HTML, whatever the site has set up for its own code blocks."""

from markupsafe import Markup

from replay.site.output.cache import digest
from replay.site.page import Page


def tokens_of(code: str, language: str, marked: int = 0) -> str:
    """The HTML that goes inside a code block."""
    import pygments
    from pygments.formatters import HtmlFormatter
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = get_lexer_by_name("text")
    return pygments.highlight(code, lexer, HtmlFormatter(nowrap=True, hl_lines=[marked]))


def highlight(
    page: Page, code: str, language: str, slot: str | None = None, *, marked: int = 0
) -> Markup:
    """A code block. `slot` says where it is from, so that an edit replaces it in the cache.

    `marked` is a line to draw the eye to, counted from 1.
    """
    if own := page.code(code, language, marked):
        return own
    page.use("code.css")
    inputs = digest(code, language, str(marked))
    tokens = page.build.cache.get(
        f"code {slot or inputs}", inputs, str, lambda: tokens_of(code, language, marked)
    )
    return page.template("code.html", tokens=Markup(tokens))
