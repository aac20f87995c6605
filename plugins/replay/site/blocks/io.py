"""The `io` block: lines of `LABEL: text`, as a definition list."""

import re
from collections.abc import Iterator
from textwrap import dedent

from replay.core.text import Passage
from replay.site.block import Block
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.source.block_source import BlockSource

_ROW = re.compile(r"(?P<label>\w[\w ()/&,.-]{0,39}?) *:(?!//) *(?P<text>.*)")


def _rows(fence: BlockSource) -> list[tuple[str, Passage]]:
    rows: list[tuple[str, Passage]] = []
    for index, line in enumerate(dedent(fence.body).split("\n")):
        place = fence.place.down(index + 1)
        if row := _ROW.fullmatch(line):
            rows.append((row["label"], Passage(row["text"], place)))
        elif rows:
            label, above = rows.pop()
            rows.append((label, Passage(f"{above.text}\n{line.strip()}", above.place)))
        elif line.strip():
            raise place.error('this line has no label. Start it with one, such as "INPUT: ".')
    if not rows:
        raise fence.place.error('this io block is empty. Add lines such as "INPUT: a model".')
    return rows


class InputOutput(Block):
    @classmethod
    def texts(cls, fence: BlockSource) -> Iterator[Passage]:
        return (text for _, text in _rows(fence))

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._rows = _rows(fence)

    def render(self, page: Page) -> str:
        page.use("io.css")
        rows = [(label, page.prose(text)) for label, text in self._rows]
        return page.template("io.html", rows=rows)
