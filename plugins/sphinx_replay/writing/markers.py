"""The nodes that the markers in a block's HTML stand for."""

import re
from html import escape

from docutils import nodes

from sphinx_replay.writing.page import MARKER, Rendered


class Markers:
    """Those of one block. Facts and blocks in its texts have been put in place already."""

    def __init__(self, block: nodes.Element, rendered: Rendered) -> None:
        self._block, self._code = block, rendered.code
        self._used: set[int] = set()

    def _nodes(self, marker: re.Match[str]) -> list[nodes.Node]:
        index = int(marker["index"])
        if marker["kind"] == "code":
            text, language, line = self._code[index]
            text = text.strip("\n")
            arguments = {"hl_lines": [line]} if line else {}
            code = nodes.literal_block(text, text, language=language, highlight_args=arguments)
            code["force"], code.source, code.line = True, self._block.source, self._block.line
            return [code]
        part = self._block[index].deepcopy() if index in self._used else self._block[index]
        self._used.add(index)
        if marker["kind"] == "inline" and [type(each) for each in part.children] == [
            nodes.paragraph
        ]:
            return [nodes.inline("", "", *part.children[0].children)]
        return list(part.children)

    def split(self, html: str) -> list[str | nodes.Node]:
        """The HTML in pieces, with nodes between them. Within a tag, a marker becomes text."""

        def in_tag(marker: re.Match[str]) -> str:
            if html.rfind("<", 0, marker.start()) <= html.rfind(">", 0, marker.start()):
                return marker[0]
            return escape(self._block[int(marker["index"])].astext())

        text, position = MARKER.sub(in_tag, html), 0
        pieces: list[str | nodes.Node] = []
        for marker in MARKER.finditer(text):
            pieces += [text[position : marker.start()], *self._nodes(marker)]
            position = marker.end()
        return [*pieces, text[position:]]
