"""A notebook's Markdown, which is read here whether or not the site has MyST."""

import re
from collections.abc import Iterator
from pathlib import Path

from replay.core.text import Passage, SourceLocation
from replay.site.block import BLOCKS
from replay.site.options import SiteOptions
from replay.site.source.block_source import BlockSource
from replay.site.source.outline import Heading, Outline, Part
from sphinx_replay.syntax import titles
from sphinx_replay.syntax.blocks import NAMES, block_source
from sphinx_replay.syntax.directives import Directive, in_notebook, markdown


def fenced_block(
    info: str, body: str, place: SourceLocation, settings: SiteOptions, folder: Path
) -> BlockSource | None:
    """The block that a fence is, written as for MkDocs or as for MyST. None if it is code."""
    if (myst := re.fullmatch(r"\s*\{(\S+)\}\s*(.*)", info)) and myst[1] in NAMES:
        directive = Directive.tidied(myst[1], myst[2], body.split("\n"), place)
        return block_source(directive, settings, folder)
    source = BlockSource(info.strip(), body.removesuffix("\n"), place)
    return source if source.language in BLOCKS or re.search(r"\sfile=", info) else None


def blocks_in(text: Passage, settings: SiteOptions, folder: Path) -> Iterator[BlockSource]:
    """Those of a cell, also inside one another."""
    for token in markdown().parse(text.text) if "```" in text.text or "~~~" in text.text else ():
        if token.type == "fence" and token.map:
            place = text.place.down(token.map[0])
            if source := fenced_block(token.info, token.content, place, settings, folder):
                yield source
                if source.language == "when":
                    yield from blocks_in(Passage(token.content, place.down(1)), settings, folder)


def with_sections(outline: Outline) -> Outline:
    """The page with each heading of a cell as a part of its own, since sections span cells."""
    parts: list[Part] = []
    open_levels: list[str] = []
    for part in outline.parts:
        if not (isinstance(part, Passage) and in_notebook(part) and "#" in part.text):
            parts.append(part)
            continue
        lines, start = part.text.split("\n"), 0
        for title in titles.titles_in(part):
            parts.append(Passage("\n".join(lines[start : title.first]), part.place.down(start)))
            # Docutils refuses a level that is skipped.
            open_levels = [*(level for level in open_levels if level < title.style), title.style]
            words = titles.plain(Passage(title.text, part.place))
            parts += [Heading(words, len(open_levels) + 1)] if words.strip() else []
            start = title.end
        parts.append(Passage("\n".join(lines[start:]), part.place.down(start)))
    return Outline(tuple(parts), outline.meta)
