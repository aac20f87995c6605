"""A notebook as one page that needs no site, for `replay view`."""

import base64
import mimetypes
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

from replay.core.files import read_bytes
from replay.core.ipynb import Cell, cells_in, split_front_matter
from replay.core.safe_html import safe_html
from replay.data.header import CellOutput
from replay.data.quantities import quantity
from replay.export.notebook_prose import prepared
from replay.export.page import templates
from replay.format import ReplayFile
from replay.format.cells import player_file
from replay.format.schema import ImageAsset
from replay.site.output.katex import typeset
from replay.site.output.publication import shipped
from replay.site.rendering.figures import printable
from replay.site.rendering.highlighting import tokens_of


class _CellRenderer:
    def __init__(self, path: Path, file: ReplayFile, scratch: Path) -> None:
        self._folder, self._file, self._scratch = path.parent, file, scratch
        self._templates = templates("replay.site")
        self._markdown = MarkdownIt().enable(["table", "strikethrough"])
        self._markdown.use(
            dollarmath_plugin,
            allow_space=False,
            allow_digits=False,
            double_inline=True,
            renderer=lambda tex, how: self._maths(tex, how["display_mode"]) or escape(tex),
        )

    def fill(self, template: str, /, **values: Any) -> Markup:
        return Markup(self._templates.get_template(template).render(values))

    def _maths(self, tex: str, display: bool) -> Markup | None:
        result = typeset(tex, display, self._scratch)
        return None if result.error else Markup(result.html)

    def prose(self, text: str) -> Markup:
        """With its facts filled in, and its pictures inside."""
        blocks = self._markdown.parse(text)
        for token in (token for block in blocks for token in block.children or ()):
            name = token.content.removeprefix("{fact}").strip()
            if token.type == "code_inline" and token.content.startswith("{fact}"):
                if (fact := self._file.facts.get(name)) and not isinstance(fact.value, tuple):
                    token.type, token.content = "text", quantity(fact.value, fact.unit, fact.digits)
            elif token.type == "image" and ":" not in (source := str(token.attrs["src"])):
                path, kind = self._folder / unquote(source), mimetypes.guess_type(source)[0]
                if kind and kind.startswith("image/") and path.is_file():
                    data = base64.b64encode(read_bytes(path)).decode()
                    token.attrs["src"] = f"data:{kind};base64,{data}"
        return Markup(self._markdown.renderer.render(blocks, self._markdown.options, {}))

    def _output(self, output: CellOutput, position: int, index: int) -> Markup:
        if output.kind == "player":
            file = player_file(self._file, position, index)
            return self.fill("view-player.html", file=file, output=output, cell=position + 1)
        assets = (self._file.assets[self._file.figures[number]] for number in output.figures)
        urls = [f"data:{a.media_type};base64,{a.data}" for a in assets if isinstance(a, ImageAsset)]
        html = self._maths(output.text.strip("$"), True) if output.kind == "maths" else None
        content = self.fill(
            "cell-output.html",
            kind=output.kind,
            html=Markup(safe_html(output.text, urls)) if output.kind == "html" else html,
            text=printable(output.text),
            pictures=[{"src": url} for url in urls],
        )
        return self.fill("cell-outputs.html", attributes={}, content=content)

    def code(self, cell: Cell, every: Sequence[Cell]) -> Markup:
        """The cell, which is one of `every` cell of code, with what it gave."""
        result = self._file.cells[position := every.index(cell)]
        outputs = [self._output(each, position, i) for i, each in enumerate(result.outputs)]
        code = self.fill("code.html", tokens=Markup(tokens_of(cell.code, "python")))
        return self.fill("cell.html", cell=cell, code=code, state=result.state, outputs=outputs)


def notebook_page(path: Path, file: ReplayFile, scratch: Path) -> str:
    """The page of the notebook at `path`, which has just been recorded as `file`."""
    title, cells = prepared(split_front_matter(cells_in(read_bytes(path), path))[1])
    renderer, code = _CellRenderer(path, file, scratch), [cell for cell in cells if cell.is_code]
    parts = [
        renderer.code(cell, code) if cell.is_code else renderer.prose(cell.source)
        for cell in cells
        if (cell.is_code or cell.cell_type == "markdown") and not cell.has_tag("remove-cell")
    ]
    sheets = map(shipped, ("replay.css", "code.css", "notebook.css", "notebook-view.css"))
    styles = Markup("\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets))
    values = {"title": title or path.name, "parts": parts, "styles": styles, "replays": [file]}
    return renderer.fill("view-notebook.html", framed=False, **values)
