"""The players of a notebook's cells."""

import dataclasses
import json
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from msgspec import structs

from replay.core.ipynb import Cell
from replay.data.header import CellOutput
from replay.format import ReplayFile, read_whole
from replay.format.cells import player_file
from replay.format.reading import blaming
from replay.site.page import Page
from replay.site.player.embedding import Embedding
from replay.site.player.keys import PlayerKeys
from replay.site.recordings import stored_run
from replay.site.source.file_ref import ReplayFileRef
from replay.site.source.typed_keys import convert
from replay.site.source.yaml_nodes import YamlNode


@lru_cache(maxsize=1)  # All the players of a notebook are made in a row.
def _whole(path: Path, version: str) -> ReplayFile:
    return read_whole(path)


def players_in(page: Page, whole: Embedding) -> Iterator[tuple[int, int]]:
    """Each player of the notebook's run: its place among the cells of code, and in its output."""
    summary = page.run(whole.source).summary
    for cell, result in enumerate(summary.header.cells if summary else ()):
        yield from ((cell, i) for i, each in enumerate(result.outputs) if each.kind == "player")


def cell_player(
    page: Page, whole: Embedding, at: tuple[int, int], cell: Cell | None = None
) -> Embedding:
    """One of them, with the keys that the notebook has, and those of the cell's metadata."""
    run, (number, index) = page.run(whole.source), at
    assert run.summary is not None
    output: CellOutput = run.summary.header.cells[number].outputs[index]

    def make() -> ReplayFile:
        with blaming(run.path):
            return player_file(_whole(run.path, run.version), number, index)

    part = stored_run.part_of(run, f"{number + 1}-{index + 1}", make, page.build.cache)
    name = f"{run.name}/{part.part}"
    # The page says once that the run is stale, and not above each player.
    page.build.parts[name] = dataclasses.replace(part, state="current")
    # One that stands in for a film is as plain as that was.
    charts = False if output.text and whole.keys.charts is None else whole.keys.charts
    keys = structs.replace(whole.keys, charts=charts, speed=whole.keys.speed or output.speed)
    data = whole.data
    if cell and cell.metadata.replay:
        data = YamlNode.parse(json.dumps(cell.metadata.replay), cell.place(run.source))
        own = convert(data, PlayerKeys, 'the "replay" metadata of a cell')
        keys = structs.replace(keys, **{key: getattr(own, key) for key in cell.metadata.replay})
        data = data if "charts" in data or not keys.charts else whole.data
    return Embedding(ReplayFileRef(name, part.path, run.source, ""), keys, data)


def first_player(page: Page, whole: Embedding) -> Embedding | None:
    """The one that stands for the notebook in a gallery."""
    return next((cell_player(page, whole, at) for at in players_in(page, whole)), None)
