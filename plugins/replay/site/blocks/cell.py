"""A cell of code on a notebook's page, with what it gave. `tutorials/notebook.py` writes these."""

import re
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from replay.core.ipynb import Cell
from replay.core.safe_html import safe_html
from replay.data.header import CellOutput, Header
from replay.freshness.content_hash import cell_digest
from replay.site.block import Block
from replay.site.notebooks.players import cell_player
from replay.site.output.templating import following
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings.stored_run import StoredRun
from replay.site.recordings.summary import SettingSummary
from replay.site.rendering.figures import printable, publish_figure
from replay.site.rendering.highlighting import highlight
from replay.site.rendering.maths import render_formula
from replay.site.source.block_source import BlockSource
from replay.site.source.tutorial import Tutorial
from replay.site.tutorials.reading import embedding_of


def _position(cell: Cell, code: Sequence[Cell], header: Header) -> int | None:
    """Where the run has this cell. A stale one may have had other cells."""
    if len(code) == len(header.cells):
        return code.index(cell)
    digests = [result.digest for result in header.cells]
    return digests.index(own) if (own := cell_digest(cell)) in digests else None


def _maths(page: Page, text: str) -> Markup | None:
    tex = re.fullmatch(r"\$\$?([^$]+)\$\$?", text)
    html, result = render_formula(page, tex[1] if tex else text, True)
    return None if result.error else html


def _shown(page: Page, run: StoredRun, output: CellOutput, figures: Sequence[str]) -> Markup:
    names = (figures[index] for index in output.figures if index < len(figures))
    pictures = [publish_figure(page, run, name) for name in names]
    html = _maths(page, output.text) if output.kind == "maths" else None
    if output.kind == "html":
        html = Markup(safe_html(output.text, [str(picture["src"]) for picture in pictures]))
    text = printable(output.text)
    return page.template(
        "cell-output.html", kind=output.kind, html=html, text=text, pictures=pictures
    )


def _outputs(page: Page, tutorial: Tutorial, cell: Cell, position: int) -> Iterator[Markup]:
    """Its players, and between them all else, which follows the setting on show."""
    whole = embedding_of(tutorial)
    assert whole is not None
    run = page.run(whole.source)
    assert run.summary is not None
    settings = [SettingSummary(run.summary.header, run.summary.figures), *run.summary.others]

    def stretches(header: Header) -> list[list[CellOutput]]:
        found: list[list[CellOutput]] = [[]]
        for output in header.cells[position].outputs if position < len(header.cells) else ():
            if output.kind == "player":
                found.append([])
            else:
                found[-1].append(output)
        return found

    if cell.has_tag("remove-output"):
        return
    outputs = run.summary.header.cells[position].outputs
    players = [index for index, output in enumerate(outputs) if output.kind == "player"]
    for number, index in enumerate([*players, None]):
        default, *others = (
            Markup("\n").join(
                _shown(page, run, output, setting.figures)
                for stretch in stretches(setting.header)[number : number + 1]
                for output in stretch
            )
            for setting in settings
        )
        if default or any(others):
            attributes = following(run.name, others if set(others) - {default} else [])
            yield page.template("cell-outputs.html", attributes=attributes, content=default)
        if index is not None:
            label = f"{tutorial.title}, cell {cell.number}"
            player = cell_player(page, whole, (position, index), cell).player(page, label)
            yield page.template("figure.html", title="", player=player, caption="", claims="")


class NotebookCell(Block):
    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._fence = fence

    def render(self, page: Page) -> str:
        tutorial = page.plan.tutorials.get(page.uri)
        code = tutorial.notebook.code if tutorial and tutorial.notebook else []
        cell = next((cell for cell in code if (str(cell.number),) == self._fence.options), None)
        if tutorial is None or cell is None:
            raise self._fence.place.error('this is the plugin\'s own block. Did you mean "replay"?')
        page.use("replay.css", "notebook.css")
        summary = page.run(tutorial.job).summary if tutorial.job else None
        position = _position(cell, code, summary.header) if summary else None
        state, outputs = "run", []
        if summary and position is not None:
            state = summary.header.cells[position].state
            outputs = list(_outputs(page, tutorial, cell, position))
        if state == "offline":
            name = page.plan.settings.name_of(tutorial.script)
            page.warn(
                "its download failed, so the page lacks what it gives. With a network, run "
                f"`replay record --force {tutorial.name}`.",
                cell.place(name),
            )
        html = highlight(page, cell.code, "python", f"{tutorial.script} {cell.number}")
        return page.template("cell.html", cell=cell, code=html, state=state, outputs=outputs)
