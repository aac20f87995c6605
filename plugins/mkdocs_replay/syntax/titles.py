"""A line of Markdown as plain text, and as a heading."""

import html
import re
from functools import cache

from markdown import Markdown

_LITERAL = re.compile(
    r"""
      (?P<code>(?P<ticks>`++) .+? (?<!`) (?P=ticks) (?!`))
    | (?P<maths>(?<![\\\w]) \$ (?=\S) [^$]+ (?<=\S) \$ (?!\d))
    | (?P<escaped>\\.)
    | (?<=[\w)]) \*\*? (?=[\w(])  # A product, as in m*g*h.
    | [<\#{]
    """,
    re.VERBOSE,
)
_ATTRIBUTES = re.compile(r" +\{:? *[#.][^{}]*\}$")


@cache
def _inline() -> Markdown:
    return Markdown()


def as_markdown(text: str) -> str:
    """Markdown that shows just this text."""
    return re.sub(r"[\\`*_{}\[\]#]", r"\\\g<0>", html.escape(text, quote=False))


def _protect(markdown: str, kept: tuple[str, ...]) -> str:
    return _LITERAL.sub(
        lambda found: found[0] if any(map(found.group, kept)) else as_markdown(found[0]), markdown
    )


def heading(markdown: str) -> str:
    """The line with its emphasis, code, links and maths. Tags and products stay text."""
    return _protect(_ATTRIBUTES.sub("", markdown), ("code", "maths", "escaped"))


def plain(markdown: str) -> str:
    """The words that the line shows."""
    line = _ATTRIBUTES.sub("", " ".join(markdown.split()))
    if not re.search(r"[*_`\[\\&]", line):
        return line
    # The word in front keeps the line from being read as a list or a quote.
    converted = _inline().reset().convert(f"x {_protect(line, ('code', 'escaped'))}")
    text = re.sub(r'<img alt="([^"]*)"[^>]*>|<[^>]*>', r"\1", converted)
    return html.unescape(text)[len("x ") :].strip()
