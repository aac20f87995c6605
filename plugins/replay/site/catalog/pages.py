"""Adding a model's page to the site."""

import json
import posixpath
import re
from itertools import count

import msgspec

from replay.core.text import SourceLocation
from replay.site import block as blocks
from replay.site.catalog.entry import EntryKeys
from replay.site.plan import Plan
from replay.site.source.block_source import BlockSource
from replay.site.source.outline import Heading, Outline


def folder_for(uri: str) -> str:
    """Where the models of the catalogue on this page go: under it, or beside an index."""
    stem = posixpath.splitext(uri)[0]
    folder, name = posixpath.split(stem)
    return posixpath.join(folder, "models") if name in ("index", "README") else stem


def _inert(text: str) -> str:
    """JSON text in which neither a template engine nor a fence finds anything of its own."""
    return re.sub(r"[{}`]", lambda found: f"\\u{ord(found[0]):04x}", text)


def _outline(keys: EntryKeys, place: SourceLocation) -> Outline:
    body = json.dumps(msgspec.to_builtins(keys))[1:-1]
    block = BlockSource("catalog-model", f"{{{_inert(body)}}}", SourceLocation(str(place)))
    meta = {"title": keys.title, "hide": ["navigation", "toc"]}
    return Outline((Heading(keys.title, level=1), block), meta)


def add_page(plan: Plan, folder: str, slug: str, keys: EntryKeys, place: SourceLocation) -> str:
    """Add the page, under a name that is free, and return its path under the docs folder."""
    outline = _outline(keys, place)
    taken = {plan.settings.address_of(uri).casefold() for uri in plan.pages}
    names = (f"{slug}-{number}" if number > 1 else slug for number in count(1))
    uris = (posixpath.join(folder, name + plan.syntax.suffixes[0]) for name in names)
    uri = next(
        uri
        for uri in uris
        if plan.added.get(uri) == outline or plan.settings.address_of(uri).casefold() not in taken
    )
    blocks.add_page(plan, uri, outline, place)
    return uri
