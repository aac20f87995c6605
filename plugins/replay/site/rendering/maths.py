"""A formula on a page."""

from markupsafe import Markup

from replay.site.output.katex import Typeset, typeset
from replay.site.page import Page


def render_formula(page: Page, tex: str, display: bool, source: str = "") -> tuple[Markup, Typeset]:
    """Its HTML, which shows the mistake if it does not parse, and what KaTeX made of it."""
    result = typeset(tex, display, page.plan.project.cache / "maths")
    page.use("maths.css")
    if not result.error:
        page.static("katex")
    return page.template("maths.html", display=display, source=source or tex, result=result), result
