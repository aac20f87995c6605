"""Finding fenced blocks in Markdown, at any depth of lists, tabs, admonitions and quotes.

superfences cannot do this for us: it swallows exceptions, knows no lines, takes
`python file=x.py` for inline code, and is not set up on every site.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from replay.core.text import Passage, SourceLocation
from replay.site.block import BLOCKS
from replay.site.source.block_source import BlockSource

_QUOTE, _INDENT = "> ", "    "
_QUOTE_MARK = re.compile(r" {0,3}> ?")
_ITEM_MARK = re.compile(r" {0,3}(?:[*+:-]|\d+[.)]|\[\^[^\]]+\]:) +")
_SECTION_MARK = re.compile(r" {0,3}(?:!!!|\?\?\?\+?|===[!+]{0,2}) +\S")
_OPENING = re.compile(r"( *)(`{3,}(?=[^`]*$)|~{3,}) *(.*)")
_RAW_HTML = re.compile(r" {0,3}<(!--|(?:pre|script|style|textarea)\b)", re.IGNORECASE)
_UNCLOSED = (
    "this block is never closed. End it with a fence as long as its first, and indented alike."
)


def is_block(fence: BlockSource) -> bool:
    """Whether the fence is one of our blocks, and not ordinary code."""
    if fence.language == "debug":  # Pages also give this name to a program's log.
        return bool(
            re.search(r'(?m)(^|[{,]\s*|^\s*")"?(symptom|diagnosis|cause|fix)"?\s*:', fence.body)
        )
    if fence.language in BLOCKS or "file=" not in fence.info:
        return fence.language in BLOCKS
    unquoted = re.sub(r"""(["']).*?\1""", "", fence.info)
    if re.match(r"[\w+#-]+\s(.*\s)?file=", unquoted):
        return True
    # With a body it is another tool's. Without, it would be an empty box.
    return not fence.body.strip() and bool(re.search(r"(^|[\s{])file=", unquoted))


class Found(Struct, frozen=True):
    """A fence on the lines from `first` to `last`. One that is never closed has only its first.

    Attributes:
        lead: What must stand before a line that takes its place.
        margin: The same for a line next to that one, where `lead` holds a list's bullet.
    """

    fence: BlockSource
    first: int
    last: int
    lead: str
    margin: str


def _leave(line: str, containers: Sequence[str]) -> tuple[int, str]:
    """How many of the open containers the line stays in, and what is left of it."""
    for depth, container in enumerate(containers):
        if container == _QUOTE:
            if not (mark := _QUOTE_MARK.match(line)):
                return depth, line
            line = line[mark.end() :]
        elif line.startswith(_INDENT) or not line.strip():
            line = line[len(_INDENT) :]
        elif line.startswith("  ") and _OPENING.match(line):  # As GitHub indents one in a list.
            line = line.lstrip(" ")
        else:
            return depth, line
    return len(containers), line


def _enter(line: str) -> tuple[list[str], str]:
    """The containers that the line opens, and what is left of it."""
    opened = []
    while mark := _QUOTE_MARK.match(line) or _ITEM_MARK.match(line):
        opened.append(_QUOTE if mark.re is _QUOTE_MARK else _INDENT)
        line = line[mark.end() :]
    return ([*opened, _INDENT], "") if _SECTION_MARK.match(line) else (opened, line)


def _body(lines: Sequence[str], first: int, column: int, marks: str) -> list[str] | None:
    """The lines of the fence that opens in `column` of line `first`; None if it is not closed."""
    quotes = lines[first].count(">", 0, column)
    indent = column - (lines[first].rfind(">", 0, column) + 1)
    margin = re.compile(f"(?: *>){{{quotes}}} {{0,{indent}}}")
    body: list[str] = []
    for index in range(first + 1, len(lines)):
        if not (before := margin.match(lines[index])):
            return None
        line = lines[index][before.end() :]
        if line.startswith(marks) and not line.rstrip().strip(marks[0]):
            return body
        body.append(line)
    return None


def _raw_html_end(lines: Sequence[str], first: int, tag: str) -> int:
    closing = "-->" if tag == "!--" else f"</{tag.lower()}"
    return next((i for i in range(first, len(lines)) if closing in lines[i].lower()), first)


def split_lines(text: str) -> list[str]:
    """The lines of Markdown, with the tabs that indent them as spaces."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if "\t" not in text:
        return lines
    indents = re.compile(r"^[ \t>]*(?:(?:[*+:-]|\d+[.)])[ \t]+)?")
    return [indents.sub(lambda indent: indent[0].expandtabs(4), line) for line in lines]


def find_fences(lines: Sequence[str], start: SourceLocation) -> Iterator[Found]:
    """Every fence that is not itself quoted: in a longer one, in indented code or in a comment."""
    containers: list[str] = []
    index, in_paragraph = -1, False
    while (index := index + 1) < len(lines):
        if not lines[index]:  # The commonest line. It ends a paragraph, and any quote.
            in_paragraph = False
            del containers[[*containers, _QUOTE].index(_QUOTE) :]
            continue
        depth, inside = _leave(lines[index], containers)
        opened, rest = _enter(inside)
        opening = _OPENING.match(rest)
        if opened or opening or not in_paragraph or not rest.strip():
            containers[depth:] = opened
        if rest.startswith(_INDENT) and not in_paragraph:
            continue
        in_paragraph = bool(rest.strip()) and not opening and not rest.startswith("#")
        if raw := _RAW_HTML.match(rest):
            index, in_paragraph = _raw_html_end(lines, index, raw[1]), False
        elif opening:
            column = len(lines[index]) - len(rest) + len(opening[1])
            body = _body(lines, index, column, opening[2])
            last = index if body is None else index + len(body) + 1
            text, mistake = ("", _UNCLOSED) if body is None else ("\n".join(body), "")
            fence = BlockSource(opening[3].strip(), text, start.down(index), mistake=mistake)
            margin = "".join(containers)
            lead = lines[index][: -len(rest)] if _INDENT in opened else margin
            yield Found(fence, index, last, lead, margin)
            index = last


def without_fences(passage: Passage) -> list[str]:
    """The passage's lines, with those of its fenced blocks left blank."""
    lines = split_lines(passage.text)
    for found in list(find_fences(lines, passage.place)):
        lines[found.first : found.last + 1] = [""] * (found.last + 1 - found.first)
    return lines
