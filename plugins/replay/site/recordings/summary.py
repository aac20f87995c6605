"""What a page needs to know of a recording, so that its tracks are unpacked only once."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from replay.data.header import Header, Scalar
from replay.data.quantities import number
from replay.format import load, read, read_whole
from replay.format.assets import settings_in
from replay.format.fields import converted
from replay.format.reading import blaming


class VariantSummary(Struct, frozen=True):
    """One variant. Of each metric it has the final, least and greatest value, as text."""

    label: str
    slot: int
    scene: str | None
    frames: int
    metrics: dict[str, tuple[str, ...]]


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
        seconds: The length of the longest variant.
        cameras: The names of the models' own cameras. None in format version 1, which kept none.
        others: The runs at the other settings of a sweep, in the order of `header.settings`.
    """

    header: Header
    variants: tuple[VariantSummary, ...]
    bodies: tuple[str, ...]
    layers: tuple[str, ...]
    assets: tuple[str, ...]
    figures: tuple[str, ...]
    seconds: float
    cameras: tuple[str, ...] | None
    others: tuple[SettingSummary, ...] = ()

    @property
    def headers(self) -> list[Header]:
        """Those of all settings, with the default's first."""
        return [self.header, *(other.header for other in self.others)]

    def in_scene(self, scene: str | None) -> list[VariantSummary]:
        """The variants of one scene, or all of them."""
        return [variant for variant in self.variants if scene in (None, variant.scene)]

    def metrics(self, scene: str | None = None) -> list[str]:
        """The metrics of those variants."""
        return list(dict.fromkeys(name for each in self.in_scene(scene) for name in each.metrics))


def summarize(path: Path, values: Mapping[str, Scalar] | None = None) -> Summary:
    """Unpack a whole replay, which also finds any damage, and keep what pages need.

    Args:
        values: The setting that `variants`, `bodies` and `layers` are of, if not the default.
    """
    import numpy as np  # A build that finds every summary in its cache never loads it.

    file, unpacked, variants, layers = read(path), load(path, values).variants, [], set()
    for each in unpacked:
        metrics = {
            name: tuple(number(float(x)) for x in (v[-1], np.fmin.reduce(v), np.fmax.reduce(v)))
            for name, v in each.metrics.items()
        }
        variants.append(VariantSummary(each.label, each.slot, each.scene, len(each.times), metrics))
        for parts in (each.shapes, each.marks, each.deformables):
            layers |= {part.layer for part in parts}
    with blaming(path):
        others = settings_in(read_whole(path)) if file.settings else []
    bodies = dict.fromkeys(name for each in unpacked for name in each.bodies)
    cameras = dict.fromkeys(camera.name for each in unpacked for camera in each.geometry.cameras)
    return Summary(
        header=converted(file, Header),
        variants=tuple(variants),
        bodies=tuple(bodies),
        layers=tuple(sorted(layers - {""})),
        assets=tuple(name for name, asset in file.assets.items() if asset is None),
        figures=file.figures,
        seconds=max((float(each.times[-1]) for each in unpacked), default=0),
        cameras=tuple(cameras) if file.version > 1 else None,
        others=tuple(SettingSummary(converted(other, Header), other.figures) for other in others),
    )
