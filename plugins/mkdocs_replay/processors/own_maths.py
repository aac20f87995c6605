"""Noticing that a site renders maths by its own means."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from markdown import Markdown

_RENDERER = re.compile(r"mathjax|katex|temml|tex-(?:mml-)?(?:chtml|svg)", re.IGNORECASE)
_EXTENSION = re.compile(r"arithmatex|katex|(?<![a-z])math(?!s)", re.IGNORECASE)
_SCRIPT = re.compile(rb"<script\b.*?</script>", re.IGNORECASE | re.DOTALL)


@cache
def _takes_formulas(step: type) -> bool:
    return bool(_EXTENSION.search(step.__module__))


def has_extension(md: Markdown) -> bool:
    """Whether another Markdown extension takes formulas."""
    steps = (*md.preprocessors, *md.inlinePatterns, *md.parser.blockprocessors)
    return any(map(_takes_formulas, map(type, steps)))


def has_renderer(plugins: Iterable[str], scripts: Iterable[object], templates: Path | None) -> bool:
    """Whether the site brings MathJax or KaTeX: as a plugin, a script or part of its theme."""
    pages = filter(Path.is_file, templates.rglob("*.html")) if templates else ()
    in_theme = [tag for page in pages for tag in _SCRIPT.findall(page.read_bytes())]
    return any(_RENDERER.search(str(name)) for name in [*plugins, *scripts, *in_theme])
