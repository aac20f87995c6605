"""Keeping the stock themes from asking other hosts for fonts and highlight.js."""

import re
from collections.abc import Mapping, MutableMapping
from typing import Any

from mkdocs_replay.page import Page

_HIGHLIGHTERS = ("codehilite", "pymdownx.highlight", "pymdownx.superfences")
_HIGHLIGHTED = re.compile(r'<div class="((?:[^"]* )?(?:highlight|codehilite)(?: [^"]*)?)"')


def keep_local(config: MutableMapping[str, Any], written: Mapping[str, Any]) -> bool:
    """Turn off what the theme loads from elsewhere by default. What the author set stands.

    Returns whether highlight.js was turned off, in which case Pygments takes its place.
    """
    theme, chosen = config["theme"], written.get("theme")
    chosen = chosen if isinstance(chosen, dict) else {}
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
    colored, count = _HIGHLIGHTED.subn(r'<div class="\1 replay-colors"', html)
    if count:
        page.use("code.css")
    return str(page.links()) + colored


def mend_color_mode(html: str, page: Page) -> str:
    """The `mkdocs` theme's dark mode stops with an error unless highlight.js' styles are there."""
    if "js/darkmode.js" not in html:
        return html
    return html.replace("</head>", f"{page.template('hljs-stand-in.html')}</head>", 1)
