"""Links such as `#ball&t=1.5`, which Zensical's check of anchors would report as broken."""

import posixpath
import re
from collections.abc import Collection, Mapping
from urllib.parse import unquote

_LINK = re.compile(r"""\](?:\(|:)\s*<?([^\s#()<>]*)#([^\s()<>"'=]*=[^\s()<>"']*)""")


def linked_moments(pages: Mapping[str, str]) -> dict[str, set[str]]:
    """The moments that these Markdown pages link to, by the page that should have each."""
    found: dict[str, set[str]] = {}
    for uri, text in pages.items():
        for path, moment in _LINK.findall(text):
            target = posixpath.join(posixpath.dirname(uri), unquote(path)) if path else uri
            found.setdefault(posixpath.normpath(target).lstrip("/"), set()).add(moment)
    return found


def declare(moments: Collection[str], players: Collection[str]) -> str:
    """Anchors for those that name no player, or one of these. A browser sees none of them."""
    names = {moment: moment.partition("&")[0] for moment in sorted(moments)}
    sound = (moment for moment, name in names.items() if "=" in name or name in players)
    anchors = "".join(f'<a id="{moment}"></a>' for moment in sound)
    return anchors and f"<template>{anchors}</template>"
