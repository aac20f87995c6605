"""The text that Sphinx reads for an added page, and the pages' place in the navigation."""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator

from docutils.utils import column_width
from sphinx.util import docname_join
from sphinx.util.matching import patmatch

from replay.core.text import Passage
from replay.site.output.cache import digest
from replay.site.plan import Plan
from replay.site.source.block_source import BlockSource
from replay.site.source.outline import Heading, Outline
from replay.site.source.tutorial import by_group
from sphinx_replay.syntax.directives import is_myst
from sphinx_replay.syntax.language import SphinxSyntax
from sphinx_replay.syntax.titles import titles_in

PART = "replay-part"
"""The directive that stands for a part of the page's outline, by its index."""

_TITLE_STYLE = "%%"  # One that no page text has, so that all of its headings lie below.
_HIDING_TOC = ("hide-toc", "html_theme.sidebar_secondary.remove")  # For furo and pydata.


def docname_of(uri: str) -> str:
    """Sphinx's name for a page."""
    return posixpath.splitext(uri)[0]


def directive(uri: str, name: str, argument: str = "", lines: Iterable[str] = ()) -> str:
    """A directive, in the language of this page."""
    if uri.endswith(".md"):
        return "\n".join([f"````{{{name}}} {argument}", *lines, "````"])
    return "\n".join([f".. {name}:: {argument}", *(f"   {line}" for line in lines)])


def _heading(uri: str, heading: Heading, style: str) -> str:
    markup, myst = heading.markup, uri.endswith(".md")
    if markup and is_myst(markup) == myst:
        text = markup.text
    else:
        text = re.sub(r"[\\`*_|\[\]<>{}#$&:]|^\W", r"\\\g<0>", heading.text)
    if myst:
        return f"{'#' * heading.level} {text}"
    rule = style[0] * max(column_width(text), 4)
    return "\n".join([*[rule] * (len(style) - 1), text, rule])


def _front(uri: str, outline: Outline, orphan: bool) -> str:
    keys = [*["orphan"] * orphan, *_HIDING_TOC * ("toc" in (outline.meta.get("hide") or ()))]
    description = " ".join(outline.meta.get("description", "").split())
    if uri.endswith(".md"):
        meta = {"myst": {"html_meta": {"description": description}}} if description else {}
        return f"---\n{json.dumps(dict.fromkeys(keys, True) | meta, ensure_ascii=False)}\n---"
    escaped = description.replace("\\", "\\\\")
    meta_text = directive(uri, "meta", "", [f":description: {escaped}"]) if description else ""
    return "".join(f":{key}:\n" for key in keys) + f"\n{meta_text}"


def source_of(uri: str, outline: Outline, *, orphan: bool) -> str:
    """The page's text. It differs whenever a part does, so Sphinx knows when to read it again."""
    passages = [part for part in outline.parts if isinstance(part, Passage) and not is_myst(part)]
    style = next((title.style for each in passages for title in titles_in(each)), "-")
    styles = [_TITLE_STYLE, style, *(each for each in "~^\"'`+" if each != style)]
    written = [_front(uri, outline, orphan)]
    for index, part in enumerate(outline.parts):
        if isinstance(part, Heading):
            written.append(_heading(uri, part, styles[part.level - 1]))
        elif isinstance(part, BlockSource):
            keys = part.parsed and (part.parsed.plain(), part.parsed.start)
            content = repr((part.info, part.body, part.place, keys))
            written.append(directive(uri, PART, f"{index} {digest(content)}"))
        elif part.text.strip():
            argument = f"{index} {digest(repr(part))}"
            is_docstring = uri.endswith(".md") and not is_myst(part)
            as_rst = directive(uri, "eval-rst", "", [directive(".rst", PART, argument)])
            written.append(as_rst if is_docstring else directive(uri, PART, argument))
    return "\n\n".join(written) + "\n"


def _toctree_entries(plan: Plan, syntax: SphinxSyntax) -> Iterator[str]:
    """The documents and patterns that the author's own toctrees name."""
    for uri, page in plan.pages.items():
        for text in (each for each in page.passages if "toctree" in each.text):
            toctrees = (each for each in syntax.directives(uri, text) if each.name == "toctree")
            for line in (line.strip() for each in toctrees for line in each.lines):
                name = re.sub(r".*<(.*)>$", r"\1", line)
                if name and not line.startswith(":"):
                    yield docname_join(docname_of(uri), re.sub(r"\.(rst|md|ipynb)$", "", name))


def toctree(uri: str, caption: str, uris: Iterable[str]) -> str:
    """A hidden one, to add to the end of the page `uri`."""
    written = json.dumps(caption, ensure_ascii=False) if uri.endswith(".md") else caption
    options = [":hidden:", f":caption: {written}"] if caption else [":hidden:"]
    entries = [f"/{docname_of(each)}" for each in uris]
    return f"\n\n{directive(uri, 'toctree', '', [*options, '', *entries])}\n"


def toctrees(plan: Plan, syntax: SphinxSyntax, root: str) -> dict[str, str]:
    """What to add to the gallery and to the root document, so that all tutorials are listed."""
    if not plan.gallery or plan.gallery in plan.hidden:
        return {}
    named = set(_toctree_entries(plan, syntax))

    def unlisted(uri: str) -> bool:
        return uri not in plan.hidden and not any(patmatch(docname_of(uri), n) for n in named)

    groups = by_group(each for each in plan.tutorials.values() if unlisted(each.uri))
    trees = (toctree(plan.gallery, group, (t.uri for t in own)) for group, own in groups.items())
    added = {plan.gallery: "".join(trees)}
    top = next((uri for uri in plan.pages if docname_of(uri) == root), plan.gallery)
    if top != plan.gallery and unlisted(plan.gallery):
        added[top] = toctree(top, "", [plan.gallery])
    return added
