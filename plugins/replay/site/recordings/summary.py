"""What a page needs to know of a recording, so that its tracks are unpacked only once."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from replay.data.header import Header
from replay.data.quantities import number

if TYPE_CHECKING:
    from replay.data.tracks import Variant
    from replay.format import ReplayFile


class Extremes(Struct, frozen=True, array_like=True):
    """A metric's last value, and its least and greatest ones, as they are shown."""

    final: str
    least: str
    greatest: str


class VariantSummary(Struct, frozen=True):
    """One variant, without its tracks."""

    label: str
    slot: int
    scene: str | None
    frames: int
    metrics: dict[str, Extremes]


class SettingSummary(Struct, frozen=True):
    """What the script said and drew at another setting."""

    header: Header
    figures: tuple[str, ...]


class Summary(Struct, frozen=True):
    """A recording, without its tracks.

    Attributes:
        bodies: The names of the bodies of all variants.
        layers: The overlays that were recorded.
        assets: The files in `assets/` that it needs.
        figures: The asset of each figure that the script drew.
        others: The runs at the other settings of a sweep, in the order of `header.settings`.
    """

    header: Header
    variants: tuple[VariantSummary, ...]
    bodies: tuple[str, ...]
    layers: tuple[str, ...]
    assets: tuple[str, ...]
    figures: tuple[str, ...]
    others: tuple[SettingSummary, ...] = ()

    @property
    def headers(self) -> list[Header]:
        """Those of all settings, with the default's first."""
        return [self.header, *(other.header for other in self.others)]

    def metrics(self, scene: str | None = None) -> list[str]:
        """The metrics of all variants, or of those in one scene."""
        chosen = (each for each in self.variants if scene in (None, each.scene))
        return list(dict.fromkeys(name for each in chosen for name in each.metrics))


def _variant(variant: "Variant") -> VariantSummary:
    import numpy as np

    metrics = {}
    for name, values in variant.metrics.items():
        extremes = values[-1], np.fmin.reduce(values), np.fmax.reduce(values)
        metrics[name] = Extremes(*(number(float(value)) for value in extremes))
    return VariantSummary(variant.label, variant.slot, variant.scene, len(variant.times), metrics)


def _layers(file: "ReplayFile") -> set[str]:
    layers = {shape.layer for geometry in file.geometries for shape in geometry.shapes}
    for variant in file.variants:
        layers.update(part.layer for part in variant.marks)
        layers.update(part.layer for part in variant.deformables)
    return layers - {""}


def _header(file: "ReplayFile") -> Header:
    return Header(**{name: getattr(file, name) for name in Header.__struct_fields__})


def summarize(path: Path) -> Summary:
    """Unpack a whole replay, which also finds any damage, and keep what pages need."""
    from replay.format import load, read, read_whole
    from replay.format.reading import blaming
    from replay.record.sweeps import settings_in

    file, recording = read(path), load(path)
    with blaming(path):
        others = settings_in(read_whole(path)) if file.settings else []
    bodies = dict.fromkeys(name for geometry in file.geometries for name in geometry.bodies)
    return Summary(
        header=_header(file),
        variants=tuple(map(_variant, recording.variants)),
        bodies=tuple(bodies),
        layers=tuple(sorted(_layers(file))),
        assets=tuple(name for name, asset in file.assets.items() if asset is None),
        figures=file.figures,
        others=tuple(SettingSummary(_header(other), other.figures) for other in others),
    )
