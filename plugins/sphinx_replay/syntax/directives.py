"""Finding directives in a page's text, at any depth, but not where they are only quoted."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from textwrap import dedent
from typing import TYPE_CHECKING, NamedTuple

from replay.core.ipynb import file_of
from replay.core.text import Passage, SourceLocation

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LEAD = r"(?P<lead> *(?:(?:[-*+]|\(?(?:\d+|#|[a-zA-Z])[.)]|:[\w -]+:) +)*)"
_DIRECTIVE = re.compile(rf"{_LEAD}\.\. +(?P<name>\w[\w:.+-]*?) ?::(?: +(?P<argument>.*))?")
_COMMENT = re.compile(rf"{_LEAD}\.\.(?: +[^\s\[_].*)?")
_LITERAL = re.compile(rf"{_LEAD}.*::")
_FENCE = re.compile(r"\s*\{(?P<name>[^\s{}]+)\}\s*(?P<argument>.*)")
_HOLDS_CODE = re.compile(
    r"code(-block|-cell|-tab)?|sourcecode|parsed-literal|raw|math|doctest|test(code|output|setup)"
    r"|toctree|replay(?!-when).*"
)


class Directive(NamedTuple):
    """`lines` are those below the opening one, which is at `place`."""

    name: str
    argument: str
    lines: tuple[str, ...]
    place: SourceLocation

    @classmethod
    def tidied(
        cls, name: str, argument: str, lines: Sequence[str], place: SourceLocation
    ) -> "Directive":
        """One that is the same whether our scan found it or a parser did."""
        body = dedent("\n".join(line.rstrip() for line in lines)).rstrip()
        return cls(name.lower(), argument.strip(), tuple(body.split("\n") if body else ()), place)


def in_notebook(text: Passage) -> bool:
    """Whether it is a cell's."""
    return file_of(text.place.file) != text.place.file


def is_myst(text: Passage) -> bool:
    """Docstrings are reStructuredText."""
    return text.place.file.lower().endswith((".md", ".markdown")) or in_notebook(text)


def _block_end(lines: Sequence[str], first: int, indent: int) -> int:
    outside = (i for i in range(first + 1, len(lines)) if lines[i][: indent + 1].strip())
    return next(outside, len(lines))


def in_rst(text: Passage) -> Iterator[Directive]:
    """The directives of reStructuredText."""
    lines, index = [line.expandtabs().rstrip() for line in text.text.split("\n")], 0
    while index < len(lines):
        line, end = lines[index], index + 1
        if ".." not in line and "::" not in line:
            pass
        elif found := _DIRECTIVE.fullmatch(line):
            last = _block_end(lines, index, len(found["lead"]))
            name, place = found["name"], text.place.down(index)
            yield Directive.tidied(name, found["argument"] or "", lines[end:last], place)
            end = last if _HOLDS_CODE.fullmatch(name) else end
        elif found := _COMMENT.fullmatch(line) or _LITERAL.fullmatch(line):
            is_empty_comment = line.strip() == ".." and not any(lines[end : end + 1])
            end = end if is_empty_comment else _block_end(lines, index, len(found["lead"]))
        index = end


@cache
def markdown() -> "MarkdownIt":
    """A parser for the outline of MyST, and for a notebook's Markdown."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.colon_fence import colon_fence_plugin
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt().enable("table").use(colon_fence_plugin)
    return parser.use(dollarmath_plugin, allow_digits=False, double_inline=True)


def _in_myst(text: Passage) -> Iterator[Directive]:
    for token in markdown().parse(text.text):
        if token.type.endswith("fence") and token.map:
            place = text.place.down(token.map[0])
            inside = Passage(token.content, place.down(1))
            if found := _FENCE.fullmatch(token.info):
                lines = token.content.split("\n")
                yield Directive.tidied(found["name"], found["argument"], lines, place)
                if not _HOLDS_CODE.fullmatch(found["name"]):
                    yield from (in_rst if found["name"] == "eval-rst" else _in_myst)(inside)
            elif token.type == "colon_fence":
                yield from _in_myst(inside)


def find_directives(text: Passage) -> Iterator[Directive]:
    """The directives of a passage in either language."""
    return _in_myst(text) if is_myst(text) else in_rst(text)
