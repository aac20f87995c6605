"""Keeping the stock themes from asking other hosts for fonts and highlight.js."""

import re
from collections.abc import Mapping, MutableMapping
from typing import Any

from replay.site.page import Page

_HIGHLIGHTERS = ("codehilite", "pymdownx.highlight", "pymdownx.superfences")
_BODY = re.compile(r"<body[^>]*>")
_HIGHLIGHTED = re.compile(r'<div class="((?:[^"]* )?(?:highlight|codehilite))"')


def keep_local(config: MutableMapping[str, Any], chosen: Mapping[str, Any]) -> bool:
    """Turn off what the theme loads from elsewhere by default. What the author set stands.

    Returns whether highlight.js was turned off, in which case Pygments takes its place.
    """
    theme = config["theme"]
    if theme.name == "material" and "font" not in chosen:
        theme["font"] = False
    if not theme.get("highlightjs") or any(
        key.startswith(("highlightjs", "hljs")) for key in chosen
    ):
        return False
    theme["highlightjs"] = False
    extensions = config["markdown_extensions"]
    if not any(str(name).endswith(_HIGHLIGHTERS) for name in extensions):
        extensions.append("codehilite")
        config["mdx_configs"]["codehilite"] = {"guess_lang": False, "css_class": "highlight"}
    return True


def color_code(html: str, page: Page) -> str:
    """Give a page's own code blocks the colours that highlight.js would have."""
    if 'highlight"' not in html and "codehilite" not in html:
        return html
    colored, count = _HIGHLIGHTED.subn(r'<div class="\1 replay-colors"', html)
    if count:
        page.use("code.css")
    return str(page.links()) + colored


def with_stand_ins(html: str, page: Page) -> str:
    """Give the `mkdocs` theme's scripts the elements without which they stop with an error.

    Those of highlight.js are gone once it is off, and those of search under `plugins: [replay]`.
    """
    if 'id="mkdocs_keyboard_modal"' not in html:
        return html
    no_styles = "js/darkmode.js" in html and 'id="hljs-light"' not in html
    no_search = 'id="mkdocs_search_modal"' not in html
    if not (no_styles or no_search):
        return html
    stand_ins = page.template("stand-ins.html", styles=no_styles, search=no_search)
    return _BODY.sub(lambda body: f"{body[0]}{stand_ins}", html, count=1)
