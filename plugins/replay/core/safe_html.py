"""The HTML that a notebook displays is data, so nothing in it may act or be fetched."""

import re
from collections.abc import Sequence

_ATTRIBUTES = {
    "a": {"href"},
    "img": {"src", "alt", "width"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan"},
}


def safe_html(html: str, pictures: Sequence[str] | None = None) -> str:
    """Its text, tables and links, and each picture whose source is "figure-N".

    Args:
        pictures: The URLs to put in place of those sources.
    """
    import nh3

    def kept(tag: str, name: str, value: str) -> str | None:
        if name != "src":
            return value
        found = re.fullmatch(r"figure-([0-9]{1,6})", value)
        if found is None or pictures is None:
            return found and found[0]
        return pictures[int(found[1])] if int(found[1]) < len(pictures) else None

    return nh3.clean(html, attributes=_ATTRIBUTES, attribute_filter=kept)
