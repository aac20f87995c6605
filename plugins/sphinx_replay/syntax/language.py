"""reStructuredText and MyST, as the site's scan reads them."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote

from replay.core.errors import ReplayError
from replay.core.text import Passage, SourceLocation, read_text
from replay.site.options import SiteOptions
from replay.site.source.block_source import BlockSource
from replay.site.source.syntax import PageText, Syntax
from replay.site.source.tutorial import FOLDER
from sphinx_replay.syntax import titles
from sphinx_replay.syntax.blocks import NAMES, block_source, keys_of, split_options
from sphinx_replay.syntax.directives import Directive, find_directives, in_notebook, is_myst
from sphinx_replay.syntax.notebooks import blocks_in

_PICTURE = re.compile(r"(?:(?:image|figure)(?:::|\}) +|!\[[^\]]*\]\()([^\s)]+)")
_FENCED_KEYS = re.compile(
    r"(?P<top>(?P<fence>```+|~~~+) *replay *\n)(?P<keys>(?s:.*?))(?= *(?P=fence))"
)
_NOT_PROSE = re.compile(r"\.\. |[-*+] |[`~>!<|#$:%(]| ")
_PART_OF_FILE = re.compile(r"\s*:?(literal|code|start-|end-|parser)")


class SphinxSyntax(Syntax):
    """Page text may be Markdown where the site has a parser for it."""

    marks = (":fact:", "{fact}", ":math:", "{math}", "$", ":doc:", "{doc}", ":ref:", "{ref}", "|")

    def __init__(self, settings: SiteOptions, *, myst: bool, notebooks: bool = True) -> None:
        self.takes_notebooks = notebooks
        self._settings = settings
        self.suffixes = (".rst", ".md") if myst else (".rst",)

    def folder_of(self, uri: str) -> Path:
        """Where the page's paths start. A tutorial's start at its script."""
        settings, folder = self._settings, posixpath.dirname(uri)
        is_added = folder == FOLDER and not (settings.docs / uri).exists()
        return settings.tutorials if is_added else settings.docs / folder

    def _file(self, uri: str, written: str) -> Path:
        start = self._settings.docs if written.startswith("/") else self.folder_of(uri)
        return Path(os.path.normpath(start / written.lstrip("/")))

    def directives(self, uri: str, text: Passage, *within: Path) -> Iterator[Directive]:
        """Those of the text, and of the whole files that it includes."""
        for directive in find_directives(text):
            yield directive
            if directive.name == "include" and not any(map(_PART_OF_FILE.match, directive.lines)):
                path = self._file(uri, directive.argument)
                place = SourceLocation(self._settings.name_of(path), 1)
                try:
                    included = Passage("" if path in within else read_text(path), place)
                except ReplayError:  # Sphinx reports that.
                    continue
                if is_myst(included) == is_myst(text):
                    yield from self.directives(uri, included, path, *within)

    def blocks(self, uri: str, text: Passage) -> Iterator[BlockSource]:
        if in_notebook(text):
            yield from blocks_in(text, self._settings, self.folder_of(uri))
        elif "replay" in text.text or "include" in text.text:
            for directive in self.directives(uri, text):
                if directive.name in NAMES:
                    yield block_source(directive, self._settings, self.folder_of(uri))

    def links(self, uri: str, text: Passage) -> dict[str, list[Path]]:
        """The pictures, which a script may save. Sphinx itself publishes them."""
        local = (unquote(name) for name in _PICTURE.findall(text.text) if ":" not in name)
        return {name: [self._file(uri, name)] for name in local}

    def split(self, text: Passage) -> PageText:
        return titles.split_page(text)

    def first_paragraph(self, text: Passage) -> str:
        paragraphs = re.split(r"\n\s*\n", text.text.strip("\n"))
        unlabelled = (each for each in paragraphs if not re.fullmatch(r"\.\. _.*:|\(.*\)=", each))
        paragraph = next(unlabelled, "")
        return "" if _NOT_PROSE.match(paragraph) else re.sub(r"::\Z", ":", paragraph)

    def plain(self, line: Passage) -> str:
        return titles.plain(line)

    def front_matter(self, page: Passage) -> tuple[Passage, Passage]:
        """reStructuredText has a field list for it."""
        keys, rest = split_options([line.rstrip() for line in page.text.split("\n")])
        if is_myst(page) or not page.text.startswith(":"):
            return super().front_matter(page)
        body = Passage("\n".join(rest), page.place.down(len(keys)))
        return Passage("".join(f"{line}\n" for line in keys), page.place), body

    def with_keys(self, text: Passage, change: Callable[[str], str]) -> str:
        if in_notebook(text):
            cleaned = _FENCED_KEYS.sub(
                lambda fence: fence["top"] + change(fence["keys"]), text.text
            )
            text = Passage(cleaned, text.place)
        lines = text.text.split("\n")
        found = find_directives(Passage(text.text, SourceLocation(text.place.file, 1)))
        for directive in reversed([each for each in found if each.name == "replay"]):
            keys, first = "\n".join(keys_of(directive, "caption")), directive.place.line
            if (changed := change(keys)) != keys:
                opening = re.match(r"(.*?)(\.\. |```|~~~|:::)", lines[first - 1])
                assert opening is not None
                margin = re.sub(r"[^>\t]", " ", opening[1]) + "   " * (opening[2] == ".. ")
                body = [(margin + line).rstrip() for line in ("", *changed.splitlines())]
                lines[first : first + len(directive.lines)] = body
        return "\n".join(lines)
