"""Putting what was rendered in the place of the marked nodes, as Sphinx writes a page."""

import io
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from docutils import nodes
from sphinx.builders import Builder

from replay.core.files import write_atomic
from replay.site.output.cache import digest
from replay.site.output.publication import Publication
from sphinx_replay.reading.directives import BLOCK, KEY
from sphinx_replay.writing.markers import Markers
from sphinx_replay.writing.page import Rendered
from sphinx_replay.writing.plain import for_pdflatex, in_paragraphs, plain_nodes

_UNSEARCHED = re.compile(r"<replay-quiz\b|<[^>]* data-search-exclude")


class Unsearched(nodes.General, nodes.Element):
    """Keeps a quiz's answers, and the text of other settings, out of the search index."""


def plays(builder: Builder) -> bool:
    """Whether its pages are for a browser. An EPUB is HTML too."""
    return builder.format == "html" and not getattr(builder, "embedded", False)


def _html_nodes(pieces: list[str | nodes.Node]) -> list[nodes.Node]:
    found = [
        nodes.raw("", p, format="html") if isinstance(p, str) else p for p in pieces if p != ""
    ]
    if _UNSEARCHED.match(str(pieces[0])):
        return [Unsearched("", *found, classes=["no-search"])]
    return found


class Replacer:
    """`pages` has what was rendered, by docname. Pictures for print are written to `folder`."""

    def __init__(
        self, builder: Builder, pages: Mapping[str, Rendered], files: Publication, folder: Path
    ) -> None:
        self._builder, self._pages, self._files, self._folder = builder, pages, files, folder
        self.written: set[str] = set()

    def _picture(self, url: str) -> nodes.image | None:
        from PIL import Image, UnidentifiedImageError

        if (content := self._files.content(unquote(url.partition("?")[0]))) is None:
            return None
        suffix, kind = "png", "image/png"
        try:
            Image.open(io.BytesIO(content)).save(png := io.BytesIO(), "PNG")
            content = png.getvalue()
        except UnidentifiedImageError:
            suffix, kind = "svg", "image/svg+xml"
        if kind not in self._builder.supported_image_types:
            return None
        write_atomic(path := self._folder / f"{digest(content)}.{suffix}", content)
        self._builder.env.images.add_file(self._builder.config.root_doc, str(path))
        return nodes.image(uri=str(path), candidates={"*": str(path)}, classes=["replay-picture"])

    def _replace(self, node: nodes.Element) -> None:
        docname = node[KEY].rpartition("#")[0]
        self.written.add(docname)
        rendered = self._pages.get(docname, Rendered())
        html = rendered.html.get(node[KEY], "")
        html = for_pdflatex(html) if self._builder.format == "latex" else html
        pieces = Markers(node, rendered).split(html)
        # A fact that is a table takes the place of its paragraph.
        is_alone = isinstance(node.parent, nodes.paragraph) and len(node.parent) == 1
        is_table = BLOCK not in node and str(pieces[0]).startswith("<div")
        old = node.parent if is_table and is_alone else node
        if plays(self._builder):
            new = _html_nodes(pieces)
        else:
            new = plain_nodes(pieces, self._picture)
            new = in_paragraphs(new) if BLOCK in node or old is not node else new
        # A label above the block leads to it.
        new[:0] = [nodes.target("", "", ids=old["ids"], names=old["names"])] if old["ids"] else []
        old.parent.replace(old, new)

    def apply(self, doctree: nodes.document) -> None:
        """From the inside out, so that a block finds its texts finished."""
        for node in reversed([each for each in doctree.findall(nodes.Element) if KEY in each]):
            self._replace(node)
