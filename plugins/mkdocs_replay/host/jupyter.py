"""The pages that mkdocs-jupyter makes of notebooks, which never pass through Markdown."""

import re

from mkdocs_replay.processors.typesetter import Typesetter
from mkdocs_replay.syntax.dollars import substitute
from mkdocs_replay.syntax.page import MarkdownPage
from replay.site.block import make
from replay.site.notebooks.saved_players import split_at_players

MARK = 'class="jupyter-wrapper"'
_MATHJAX = re.compile("mathjax", re.IGNORECASE)


def _with_maths(page: MarkdownPage, html: str) -> str:
    from bs4 import BeautifulSoup  # It comes with that plugin.

    from replay.export.notebook_prose import with_dollars

    soup, typesetter = BeautifulSoup(html, "html.parser"), Typesetter(page)
    for cell in soup.select(".jp-RenderedMarkdown, .jp-RenderedLatex"):
        text = with_dollars(cell.decode_contents())
        typeset = substitute(text, lambda formula, _: typesetter.set(formula)[0])
        cell.clear()
        cell.append(BeautifulSoup(typeset, "html.parser"))
    # Nothing is left for MathJax, which would come from another host.
    for script in soup.find_all("script"):
        if script.get("src") == "" or _MATHJAX.search(f"{script.get('src')} {script.get('type')}"):
            script.decompose()
    return str(soup)


def finished(page: MarkdownPage, html: str) -> str:
    """The page's content with its formulas set, and one player for all its recordings."""
    pieces = split_at_players(html, page.place)
    html = "".join(p if isinstance(p, str) else make(page.plan, p).html(page) for p in pieces)
    if not page.own_maths and ("$" in html or "\\begin{" in html):
        html = _with_maths(page, html)
    return str(page.links()) + html
