"""Reading a notebook once for each change, and laying its cells out as a page."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import msgspec

from replay.core.files import read_bytes, write_changed
from replay.core.ipynb import Cell, cells_in, split_front_matter
from replay.core.text import Passage
from replay.site.output.cache import Cache, digest
from replay.site.plan import Plan
from replay.site.source.block_source import BlockSource
from replay.site.source.notebook import Notebook
from replay.site.source.outline import Part
from replay.site.tutorials.public_text import public_keys

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def _public(plan: Plan, cells: Sequence[Cell], name: str) -> bytes:
    """Saved outputs may hold paths and secrets, and Colab keeps its users' names in metadata."""
    import nbformat

    written = []
    for cell in cells:
        kept = {"cell_type": cell.cell_type, "id": f"cell-{cell.number}", "source": cell.source}
        fields = kept | {"metadata": msgspec.to_builtins(cell.metadata)}
        if cell.cell_type == "code":
            fields |= {"outputs": [], "execution_count": None}
        elif cell.cell_type == "markdown":
            clean = partial(public_keys, root=plan.project.root)
            fields["source"] = plan.syntax.with_keys(Passage(cell.source, cell.place(name)), clean)
            fields |= {"attachments": cell.attachments} if cell.attachments else {}
        written.append(fields)
    top = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": _KERNEL}}
    notebook = nbformat.from_dict(top | {"cells": written})
    return f"{nbformat.v4.writes(notebook)}\n".encode("utf-8", "replace")


def _parsed(plan: Plan, path: Path, content: bytes) -> Notebook:
    from replay.export.notebook_prose import opening_of, prepared

    front, cells = split_front_matter(cells_in(content, path))
    title, shown = prepared(cells)
    public = _public(plan, cells, plan.settings.name_of(path))
    return Notebook(tuple(shown), title, opening_of(shown), front, public)


def read_notebook(plan: Plan, path: Path) -> Notebook:
    """nbformat takes longer to import than a small site takes to build, hence the cache."""
    content, cache = read_bytes(path), Cache(plan.project.cache / "site")
    parse = partial(_parsed, plan, path, content)
    return cache.get(f"notebook {path}", digest(content), Notebook, parse)


def public_copy(plan: Plan, path: Path, notebook: Notebook) -> Path:
    """The file that is published in the notebook's place."""
    copy = plan.project.cache / "site" / "notebooks" / digest(str(path)) / path.name
    write_changed(copy, notebook.public)
    return copy


def _with_page_links(plan: Plan, text: str) -> str:
    """A link to a notebook beside this one leads to its page."""

    def page(found: re.Match[str]) -> str:
        is_tutorial = (plan.settings.tutorials / f"{found[1]}.ipynb").is_file()
        return f"]({found[1]}{plan.syntax.suffixes[0]}" if is_tutorial else found[0]

    return re.sub(r"\]\((?:\./)?([^\W_][^/()\s:]*)\.ipynb(?=[)#])", page, text)


def parts_of(plan: Plan, notebook: Notebook, name: str) -> Iterator[Part]:
    """Its prose, and a block for each cell of code."""
    for cell in (cell for cell in notebook.cells if not cell.has_tag("remove-cell")):
        if cell.is_code:
            yield BlockSource(f"replay-cell {cell.number}", "", cell.place(name))
        elif cell.cell_type == "markdown" and cell.source.strip():
            yield Passage(_with_page_links(plan, cell.source), cell.place(name))
