"""A player's poster in its page, and as the page's social card."""

import html
import io
import re
from functools import partial
from urllib.parse import urljoin

from markupsafe import Markup

from replay.site.output.cache import digest
from replay.site.page import Page
from replay.site.recordings import posters
from replay.site.source.poster import Poster

_FIRST = re.compile(r'<picture class="replay-poster">.*?<img src="([^"]+)"', re.DOTALL)
_CARD = Markup(
    '<meta property="og:image" content="{}">'
    '<meta name="twitter:card" content="summary_large_image">'
)


def _converted(png: bytes, kind: str) -> bytes:
    from PIL import Image

    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    if kind == "jpeg":
        white = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(white, picture).convert("RGB")
    picture.save(out := io.BytesIO(), kind, quality=85)
    return out.getvalue()


def poster_html(page: Page, poster: Poster | None, label: str) -> Markup:
    """A WebP that takes the page's background, and a JPEG for social sites, LaTeX and EPUB."""
    png = poster and posters.stored(page.plan, poster, page.build.run(poster.source))
    if not (poster and png):
        return Markup()
    urls, slot, name = {}, posters.path_of(page.plan, poster).stem, digest(png)
    for kind in ("webp", "jpeg"):
        made = page.build.cache.get(f"{kind} {slot}", name, bytes, partial(_converted, png, kind))
        urls[kind] = page.publish(f"posters/{name}.{kind}", made)
    return page.template("poster.html", label=label, size=posters.SIZE, **urls)


def social_card(content: str, page_url: str | None) -> Markup:
    """The tags for the head of the page with this content and this absolute address."""
    found = _FIRST.search(content)
    return (
        _CARD.format(urljoin(page_url, html.unescape(found[1]))) if page_url and found else Markup()
    )
