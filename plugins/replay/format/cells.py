"""A notebook's recording holds the variants of all its cells. Each player gets only its own."""

from msgspec.structs import replace

from replay.data.header import CellOutput, Header
from replay.format.assets import settings_in
from replay.format.limits import DamagedError
from replay.format.public import for_player
from replay.format.schema import ReplayFile


def output_at(header: Header, cell: int, index: int) -> CellOutput | None:
    """One output of one cell, if the run has it. At another setting it may not."""
    outputs = header.cells[cell].outputs if cell < len(header.cells) else ()
    return outputs[index] if index < len(outputs) else None


def _selected(file: ReplayFile, cell: int, index: int) -> ReplayFile:
    player = output_at(file, cell, index) or CellOutput("player")
    if max(player.variants, default=-1) >= len(file.variants):
        raise DamagedError("a cell plays a variant that does not exist")
    chosen = [file.variants[number] for number in player.variants]
    slots = sorted({variant.slot for variant in chosen})
    geometries = sorted({variant.geometry for variant in chosen})
    metrics = {name for variant in chosen for name in variant.metrics}
    variants = tuple(
        replace(
            variant,
            label=variant.label.removeprefix(player.text),
            slot=slots.index(variant.slot),
            geometry=geometries.index(variant.geometry),
        )
        for variant in chosen
    )
    return replace(
        file,
        variants=variants,
        geometries=tuple(file.geometries[number] for number in geometries),
        quantities={name: how for name, how in file.quantities.items() if name in metrics},
        notes=player.notes,
    )


def player_file(whole: ReplayFile, cell: int, index: int) -> ReplayFile:
    """The replay for one output of one cell, at every setting. `whole` has its assets inside."""
    from replay.format.packing import with_settings

    others = [_selected(each, cell, index) for each in settings_in(whole)]
    return for_player(with_settings(_selected(whole, cell, index), others))
