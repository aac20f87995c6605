"""The files that a page's Markdown links to or shows."""

import html
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from mkdocs_replay.syntax.fences import find_fences, is_block, split_lines
from replay.core.text import SourceLocation
from replay.site.options import SiteOptions
from replay.site.source.tutorial import FOLDER

_NOT_SHOWN = re.compile(r"(`++)(?:(?!\n\n).)+?(?<!`)\1(?!`)|<!--.*?-->", re.DOTALL)
_MARKDOWN = re.compile(
    r"(?:\]\(\s*|^[ >]*\[[^\]^]+\]:\s*)(?:<([^>\n]+)>|((?:[^()\s]|\([^()\s]*\))+))", re.MULTILINE
)
_TAG = re.compile(r"<[a-zA-Z][^<>]*>")
_ATTRIBUTE = re.compile(
    r"""\s(src|href|poster|data|srcset)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE
)
_ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//")


def _shown_text(markdown: str) -> str:
    """Without code and comments, where a link is no link. Our own blocks may hold some."""
    lines = split_lines(markdown)
    for found in reversed(list(find_fences(lines, SourceLocation("")))):
        fence = found.fence
        inside = re.sub(r"(?m)(^|\s)# .*", "", fence.body) if fence.language == "replay" else None
        shown = _shown_text(inside or fence.body) if is_block(fence) else ""
        lines[found.first : found.last + 1] = [shown]
    return _NOT_SHOWN.sub("", "\n".join(lines))


def _raw_urls(text: str) -> Iterator[str]:
    for tag in _TAG.findall(text):
        for name, *values in _ATTRIBUTE.findall(tag):
            url = html.unescape("".join(values))
            if name.lower() == "srcset":
                yield from re.findall(r"(?:^|,)\s*([^\s,]+)", url)
            else:
                yield url


def _target(folder: str, url: str) -> str | None:
    path = unquote(re.split("[#?]", url)[0])
    if not path or _ELSEWHERE.match(url) or path.endswith((".md", "/")) or "\0" in path:
        return None
    uri = posixpath.normpath(posixpath.join(folder, path)).lstrip("/")
    return None if not uri or any(part[0] == "." for part in uri.split("/")) else uri


def _places(settings: SiteOptions, uri: str) -> list[Path]:
    top, _, inside = uri.partition("/")
    beside_scripts = [settings.tutorials / inside] if top == FOLDER and inside else []
    return [settings.docs / uri, *beside_scripts]


def linked_files(settings: SiteOptions, page: str, markdown: str) -> dict[str, list[Path]]:
    """For each path in the site that the page links to, where its file may be, existing or not."""
    if not any(sign in markdown for sign in ("](", "]:", "<")):
        return {}
    text, folder = _shown_text(markdown), posixpath.dirname(page)
    links = {}
    for groups in _MARKDOWN.findall(text):
        if uri := _target(folder, "".join(groups)):
            links[uri] = _places(settings, uri)
    for url in _raw_urls(text):
        # A browser reads raw HTML from the page's address. A tutorial may also mean its own folder.
        if uri := _target(posixpath.dirname(settings.address_of(page)), url):
            meant = _target(folder, url) if folder == FOLDER else None
            links[uri] = [*_places(settings, uri), *(_places(settings, meant) if meant else ())]
    return links
