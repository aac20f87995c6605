"""Noticing that a site renders maths by its own means."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from markdown import Markdown

from replay.site.build import Build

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


def _template_scripts(folder: str | None) -> Iterator[str]:
    for path in Path(folder).rglob("*.html") if folder else ():
        if path.is_file():
            yield from (script.decode("latin-1") for script in _SCRIPT.findall(path.read_bytes()))


@lru_cache(maxsize=1)
def has_renderer(build: Build) -> bool:
    """Whether the site brings MathJax or KaTeX: as a plugin, a script or part of its theme."""
    config = build.site_config
    names = [
        *config.get("plugins", ()),
        *map(str, config.get("extra_javascript", ())),
        *_template_scripts(getattr(config.get("theme"), "custom_dir", None)),
    ]
    return any(map(_RENDERER.search, names))
