"""Putting the tutorials into a navigation, given as `nav:` in `mkdocs.yml` gives it."""

import html
from collections.abc import Iterable, Iterator
from typing import Any

from replay.site.source.tutorial import FOLDER, Tutorial, by_group

_TITLE = "Tutorials"
_INDEX_TITLE = "All tutorials"


def _paths(entry: Any) -> Iterator[str]:
    if isinstance(entry, str):
        yield entry.lstrip("/")
    elif isinstance(entry, list | dict):
        for child in entry.values() if isinstance(entry, dict) else entry:
            yield from _paths(child)


def _split(entry: Any) -> tuple[str | None, Any]:
    return next(iter(entry.items())) if isinstance(entry, dict) and entry else (None, entry)


def _at_index(nav: list[Any], index: str, entries: list[Any], *, top: bool) -> bool:
    """Put the entries after the gallery, where the navigation names it or its folder."""
    for position, entry in enumerate(nav):
        title, target = _split(entry)
        if isinstance(target, list) and _at_index(target, index, entries, top=False):
            return True
        if isinstance(target, str) and target.strip("/") in (index, FOLDER):
            if not top and (position == 0 or not title):
                nav[position : position + 1] = [{title or _INDEX_TITLE: index}, *entries]
            elif entries:
                nav[position] = {title or _TITLE: [{_INDEX_TITLE: index}, *entries]}
            else:
                nav[position] = {title or _TITLE: index}
            return True
    return False


def add_to_nav(nav: list[Any], tutorials: Iterable[Tutorial], index: str) -> None:
    """Add, by group, the tutorials that the navigation does not name itself."""
    named = set(_paths(nav))
    entries: list[Any] = []
    for group, members in by_group(t for t in tutorials if t.uri not in named).items():
        pages = [member.uri for member in members]
        entries += [{html.escape(group, quote=False): pages}] if group else pages
    if _at_index(nav, index, entries, top=True):
        return
    for title, section in map(_split, nav):
        if isinstance(section, list) and str(title).casefold() == _TITLE.casefold():
            section[:] = [{_INDEX_TITLE: index}, *section, *entries]
            return
    nav.append({_TITLE: [{_INDEX_TITLE: index}, *entries]})
