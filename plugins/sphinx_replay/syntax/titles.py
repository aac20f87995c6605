"""The headings of a page's text, and a line of it as plain text."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from replay.core.text import Passage
from replay.site.source.outline import Heading, Outline
from replay.site.source.syntax import PageText
from sphinx_replay.syntax.directives import is_myst, markdown

LABEL = re.compile(r"\.\. _.*:|\(.*\)=")
_ADORNMENT = re.compile(r"([!-/:-@\[-`{-~])\1{2,}")
_RST_INLINE = re.compile(
    r"""
      ``(.+?)``
    | (?::[\w:.+-]+:)? `~?([^`]+?) (?:\s+<[^`<>]*>)? ` _{0,2}
    | (?<![\w*]) \*\*? (?=\S) (.+?) (?<=\S) \*\*? (?![\w*])
    | \\ (?:[ ]|(.))
    """,
    re.VERBOSE,
)


class Title(NamedTuple):
    """It lies on the lines from `first` up to `end`. Those of one level have one `style`."""

    text: str
    style: str
    first: int
    end: int


def _rst_titles(lines: Sequence[str]) -> Iterator[Title]:
    for index in range(1, len(lines)):
        text, under = lines[index - 1].rstrip(), lines[index].rstrip()
        if text and _ADORNMENT.fullmatch(under) and not _ADORNMENT.fullmatch(text):
            above = lines[index - 2].rstrip() if index > 1 else ""
            if above == under:
                yield Title(text.strip(), under[0] * 2, index - 2, index + 1)
            elif not above and text[0] != " ":
                yield Title(text, under[0], index - 1, index + 1)


def titles_in(text: Passage) -> list[Title]:
    """In reStructuredText, a style with an overline is its character twice."""
    if not is_myst(text):
        return list(_rst_titles(text.text.split("\n")))
    tokens = markdown().parse(text.text)
    return [
        Title(tokens[index + 1].content, token.tag, *token.map)
        for index, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
    ]


def split_page(text: Passage) -> PageText:
    """A heading at the very top is the title, unless it is only the first of its kind."""
    lines, found = text.text.split("\n"), titles_in(text)
    title, start, labels = Passage("", text.place), 0, []
    if found:
        top, *others = found
        above = [line for line in lines[: top.first] if line.strip()]
        is_top = all(LABEL.fullmatch(line.strip()) for line in above)
        is_alone = all(other.style != top.style for other in others)
        is_high = top.style in ("h1", "=", "#", "*") or (len(top.style) == 2 and top.style != "h2")
        if is_top and is_alone and is_high:
            title, start, found = Passage(top.text, text.place.down(top.first)), top.end, others
            labels = [*above, ""] if above else []  # `labels_first` puts them back.
    end = found[0].first if found else len(lines)
    while found and end > start and (not lines[end - 1].strip() or LABEL.fullmatch(lines[end - 1])):
        end -= 1  # A label goes with its section, below the player.
    introduction = "\n".join([*labels, *lines[start:end]])
    return PageText(
        title,
        Passage(introduction, text.place.down(start - len(labels))),
        Passage("\n".join(lines[end:]), text.place.down(end)),
    )


def labels_first(outline: Outline) -> Outline:
    """The page with the labels that open its introduction above its title, to lead to that."""
    parts = list(outline.parts)
    for index, (title, text) in enumerate(pairwise(outline.parts)):
        if isinstance(title, Heading) and title.level == 1 and isinstance(text, Passage):
            lines = text.text.split("\n")
            if count := len(list(takewhile(LABEL.fullmatch, lines))):
                rest = Passage("\n".join(lines[count:]), text.place.down(count))
                parts[index : index + 2] = (
                    Passage("\n".join(lines[:count]), text.place),
                    title,
                    rest,
                )
    return Outline(tuple(parts), outline.meta)


def plain(line: Passage) -> str:
    """The words that the line shows."""
    text = " ".join(line.text.split())
    if not is_myst(line):
        return _RST_INLINE.sub(lambda found: "".join(filter(None, found.groups())), text)
    tokens = markdown().parseInline(re.sub(r"\{[\w:-]+\}(?=`)", "", text))[0].children or ()
    return "".join(token.content for token in tokens if token.type != "html_inline")
