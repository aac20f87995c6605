"""Reading a Jupyter notebook, without the outputs that were saved in it."""

import re
import warnings
from pathlib import Path
from typing import Any

from msgspec import Struct, ValidationError, convert

from replay.core.files import shown
from replay.core.text import SourceLocation, decode

SUFFIX = ".ipynb"
MAX_BYTES = 100 * 2**20
_CELL = re.compile(r"(?<=\.ipynb):cell \d+$", re.IGNORECASE)


class CellMetadata(Struct, frozen=True, omit_defaults=True):
    """The part that counts here. `replay` holds keys for players, and `cellView` is Colab's."""

    tags: tuple[str, ...] = ()
    replay: dict[str, Any] = {}
    cellView: str = ""


class Cell(Struct, frozen=True, omit_defaults=True):
    """`number` counts all cells from 1, as Jupyter does. A piece of one has a `line`."""

    cell_type: str
    source: str
    number: int = 0
    line: int = 1
    metadata: CellMetadata = CellMetadata()
    attachments: dict[str, dict[str, str]] = {}

    @property
    def is_code(self) -> bool:
        """Whether it has anything to run."""
        return self.cell_type == "code" and bool(self.source.strip())

    @property
    def code(self) -> str:
        """Its source, without the blank lines around it."""
        return self.source.strip("\n").rstrip()

    @property
    def folded_as(self) -> str:
        """The title that its code is folded under, if it is: a form's in Colab."""
        title = re.match(r"\s*# ?@title +([^{\n]+)", self.source)
        is_folded = self.has_tag("hide-input") or self.metadata.cellView == "form"
        return "" if not is_folded else title[1].strip() if title else "Code"

    def has_tag(self, tag: str) -> bool:
        """Tools spell their tags with - or with _."""
        return any(given.replace("_", "-") == tag for given in self.metadata.tags)

    def place(self, notebook: object) -> SourceLocation:
        """Its first line, which a message gives as "NAME.ipynb:cell 3:1"."""
        return SourceLocation(f"{notebook}:cell {self.number}", self.line)


def is_notebook(name: str | Path) -> bool:
    """Whether this is the name of a notebook."""
    return str(name).lower().endswith(SUFFIX)


def file_of(place: str) -> str:
    """The notebook that a cell's place names, or else the name as it is."""
    return _CELL.sub("", place)


def split_front_matter(cells: list[Cell]) -> tuple[Cell | None, list[Cell]]:
    """The first cell, if it holds YAML between lines of ---, and the others."""
    if cells and cells[0].cell_type != "code" and re.match(r"---[ \t]*\n\w+:", cells[0].source):
        return cells[0], cells[1:]
    return None, cells


def cells_in(content: bytes, path: Path) -> list[Cell]:
    """The cells of the notebook at `path`, in any version of the format."""
    import nbformat  # It is slow to import, and a site may have no notebook.

    place = SourceLocation(shown(path))
    if len(content) > MAX_BYTES:
        raise place.error(f"it is over {MAX_BYTES // 2**20} MB. Clear its outputs, and save it.")
    try:
        with warnings.catch_warnings(action="ignore"):
            # Not `nbformat.reads`, which would spend its time validating outputs.
            read = nbformat.reader.reads(decode(content, path))
            notebook = nbformat.convert(read, 4)
        language = notebook.metadata.get("kernelspec", {}).get("language", "python")
        numbered = (
            {**cell, "number": number, "source": re.sub(r"\r\n?", "\n", cell.source)}
            for number, cell in enumerate(notebook.cells, 1)
        )
        cells = convert(list(numbered), list[Cell])
    except (ValueError, nbformat.ValidationError, ValidationError, AttributeError, TypeError) as e:
        line = getattr(e.__cause__, "lineno", 0)
        why = "it is not valid JSON" if line else str(e).partition("\n")[0]
        raise SourceLocation(place.file, line).error(
            f"this is no notebook that can be read: {why}. Restore it from version control, "
            "or save it again in Jupyter."
        ) from None
    if not str(language).lower().startswith("python"):
        raise place.error(f"only Python is run, and this notebook is in {language}. Move it.")
    return cells
