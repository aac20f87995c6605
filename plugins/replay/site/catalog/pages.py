"""Adding a model's page to the site."""

import html
import json
import posixpath
import re
from itertools import count

import msgspec

from replay.core.text import SourceLocation
from replay.site.catalog.entry import EntryKeys
from replay.site.plan import Plan
from replay.site.source.titles import as_markdown


def folder_for(uri: str) -> str:
    """Where the models of the catalogue on this page go: under it, or beside an index."""
    stem = posixpath.splitext(uri)[0]
    folder, name = posixpath.split(stem)
    return posixpath.join(folder, "models") if name in ("index", "README") else stem


def _inert(text: str) -> str:
    """JSON text in which neither a template engine nor a fence finds anything of its own."""
    return re.sub(r"[{}`]", lambda found: f"\\u{ord(found[0]):04x}", text)


def _markdown(keys: EntryKeys) -> str:
    # Themes put the title into their HTML as it is.
    title = json.dumps(html.escape(keys.title, quote=False), ensure_ascii=False)
    body = json.dumps(msgspec.to_builtins(keys))[1:-1]
    return (
        f"---\ntitle: {_inert(title)}\nhide: [navigation, toc]\n---\n\n"
        f"# {as_markdown(keys.title)}\n\n```catalog-model\n{{{_inert(body)}}}\n```\n"
    )


def add_page(plan: Plan, folder: str, slug: str, keys: EntryKeys, place: SourceLocation) -> str:
    """Add the page, under a name that is free, and return its path under the docs folder."""
    markdown = _markdown(keys)
    taken = {plan.settings.address_of(uri).casefold() for uri in plan.pages}
    names = (f"{slug}-{number}" if number > 1 else slug for number in count(1))
    uris = (posixpath.join(folder, f"{name}.md") for name in names)
    uri = next(
        uri
        for uri in uris
        if plan.added.get(uri) == markdown or plan.settings.address_of(uri).casefold() not in taken
    )
    plan.add_page(uri, markdown, place)
    return uri
