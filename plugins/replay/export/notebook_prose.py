"""A notebook's Markdown, as Jupyter reads it, rewritten so that every builder reads it alike."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec.structs import replace

from replay.core.ipynb import Cell

_ENVIRONMENT = r"\\begin\{(?P<name>(?:equation|align|alignat|gather)\*?)\}.*?\\end\{(?P=name)\}"
_CODE = r"(?P<ticks>`+).*?(?P=ticks)"
_DISPLAY_MATHS = re.compile(rf"{_CODE}|(?P<dollars>\$\$.+?\$\$)|{_ENVIRONMENT}", re.DOTALL)
_TEX_TEXT = re.compile(rf"{_CODE}|\\text[a-z]*\{{[^{{}}$]*\}}", re.DOTALL)
_MARKER = re.compile(r"\s*([-+*]|\d+[.)])( {1,4}(?! )| |$)")
_LINKED_PICTURE = re.compile(r"\[!\[[^\]]*\]\([^)]*\)\]\([^)]*\)")
_INDENT = "    "


def with_dollars(text: str) -> str:
    """Jupyter also takes a bare LaTeX environment for a formula, and a bare _ in its text."""

    def escaped(found: re.Match[str]) -> str:
        return found[0] if found["ticks"] else re.sub(r"(?<!\\)_", r"\\_", found[0])

    text = _TEX_TEXT.sub(escaped, text)
    return _DISPLAY_MATHS.sub(lambda found: f"$${found[0]}$$" if found["name"] else found[0], text)


def _blocks(text: str) -> Iterator[tuple[Token, Token, int, int]]:
    """Each block's token, the token after it, and its lines. No line of a formula opens one."""

    def masked(found: re.Match[str]) -> str:
        return re.sub(r"\n[ \t]*(?=\S)", r"\g<0>x", found[0]) if found["dollars"] else found[0]

    tokens = MarkdownIt().enable("table").parse(_DISPLAY_MATHS.sub(masked, text))
    for token, following in zip(tokens, [*tokens[1:], *tokens[:1]], strict=True):
        if token.map and token.type != "inline":
            yield token, following, token.map[0], token.map[1]


def _portable(text: str, *, demote: bool) -> Iterator[tuple[int, str]]:
    """With four spaces for each level of a list, and cut where a block lacks a blank line above.

    Each piece comes with its first line, since adding lines would put messages off.
    """
    original = text.split("\n")
    lines = list(original)
    starts, quoted_until = set(), 0
    for token, inline, first, end in _blocks(text):
        if first < quoted_until:
            continue
        if token.level == 0:
            starts.add(first)
        if token.type == "blockquote_open":
            quoted_until = end
        elif token.type == "heading_open" and token.level == 0:
            marks = "#" * min(int(token.tag[1]) + demote, 6)
            words = " ".join(inline.content.split("\n"))
            lines[first:end] = [f"{marks} {words}", *[""] * (end - first - 1)]
        elif token.type == "list_item_open" and (marker := _MARKER.match(original[first])):
            depth, bullet = token.level // 2, marker[1].replace(")", ".")
            lines[first] = f"{_INDENT * depth}{bullet} {original[first][marker.end() :]}"
            for index in (index for index in range(first + 1, end) if original[index].strip()):
                content = re.sub(rf"^ {{0,{marker.end()}}}", "", original[index])
                lines[index] = _INDENT * (depth + 1) + content
    cuts = sorted(index for index in starts if index and original[index - 1].strip())
    for first, end in pairwise([0, *cuts, len(lines)]):
        yield first + 1, "\n".join(lines[first:end])


def _with_attachments(cell: Cell) -> str:
    def inlined(found: re.Match[str]) -> str:
        forms = cell.attachments.get(found[1].replace("%20", " "), {}).items()
        uris = (f"data:{kind};base64,{''.join(data.split())}" for kind, data in forms)
        return next(uris, found[0])

    return re.sub(r"""attachment:([^\s)"']+)""", inlined, cell.source)


def _titles(text: str) -> list[tuple[str, int, int]]:
    found = (each for each in _blocks(text) if each[0].tag == "h1" and each[0].level == 0)
    return [(inline.content, first, end) for _, inline, first, end in found]


def opening_of(cells: Sequence[Cell]) -> str:
    """The first paragraph that starts with a word."""
    for cell in (cell for cell in cells if cell.cell_type == "markdown"):
        for token, inline, *_ in _blocks(cell.source):
            if token.type == "paragraph_open" and token.level == 0 and inline.content[0].isalnum():
                return inline.content
    return ""


def prepared(cells: Sequence[Cell]) -> tuple[str, list[Cell]]:
    """The notebook's title, and its cells without that. Further titles become sections."""
    texts = {
        cell.number: with_dollars(cell.source) for cell in cells if cell.cell_type == "markdown"
    }
    title, first_code = "", next((cell.number for cell in cells if cell.is_code), None)
    titled = [number for number, text in texts.items() if _titles(text)]
    # One that follows code is the title only if it has no rival.
    if titled and (first_code is None or titled[0] < first_code or len(titled) == 1):
        words, first, end = _titles(texts[titled[0]])[0]
        title = " ".join(re.sub(r"</?[a-zA-Z][^>]*>", "", _LINKED_PICTURE.sub("", words)).split())
        lines = texts[titled[0]].split("\n")
        texts[titled[0]] = "\n".join([*lines[:first], *[""] * (end - first), *lines[end:]])
    demote = any(map(_titles, texts.values()))

    def rewritten(cell: Cell) -> Iterator[Cell]:
        if cell.number not in texts:
            yield cell
            return
        for line, text in _portable(texts[cell.number], demote=demote):
            source = _with_attachments(replace(cell, source=text))
            yield replace(cell, source=source, line=line, attachments={})

    return title, [piece for cell in cells for piece in rewritten(cell)]
