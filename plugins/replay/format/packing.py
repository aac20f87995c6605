"""A `Recording` to a `ReplayFile`."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from msgspec.structs import replace

from replay.data.common_types import IDENTITY, STATIC, Joint, ModelCamera
from replay.data.geometry import Floats, Geometry, Material, Shape
from replay.data.header import Setting
from replay.data.recording import Recording
from replay.data.spool import blocks
from replay.data.tracks import Deformable, Marks, Reshaping, Variant
from replay.format import codec, schema
from replay.format.asset_packer import AssetPacker
from replay.format.assets import asset_bytes, asset_name
from replay.format.fields import converted
from replay.format.meshes import UV_STEP
from replay.format.outlines import with_outlines
from replay.format.schema import StoredShape

_Kind = TypeVar("_Kind")
_DIGITS = {"pose": 9, "anchor": 9, "axis": 9, "size": 7, "radius": 7, "repeat": 7, "color": 4}
_COLOR_STEP = 1 / 255
_STEPS_PER_RADIUS = 200
_STEPS_PER_SCENE = 4000


def _short(value: Any, digits: int) -> Any:
    """Drop the digits that only lengthen the file. Adding 0.0 turns -0.0 into 0.0."""
    if isinstance(value, tuple | list | np.ndarray):
        return tuple(_short(number, digits) for number in value)
    return None if value is None else float(f"{value:.{digits}g}") + 0.0


def _stored(source: object, kind: type[_Kind], **given: Any) -> _Kind:
    short = {
        name: _short(getattr(source, name), n) for name, n in _DIGITS.items() if hasattr(kind, name)
    }
    return converted(source, kind, **short | given)


def _span(track: Floats) -> float:
    # Along the frames first: NumPy is slow to reduce rows of three.
    ends = [(b.min(axis=0).min(axis=0), b.max(axis=0).max(axis=0)) for b in blocks(track)]
    return float(np.ptp(ends, axis=(0, 1)).max())


def position_step(variant: Variant) -> float:
    """0.1 mm, or finer where the scene or its smallest moving body is tiny."""
    radii: dict[int, float] = {}
    for shape in variant.shapes:
        if shape.body != STATIC and not shape.layer:
            radii[shape.body] = max(radii.get(shape.body, 0.0), shape.radius)
    tracks = [variant.poses[..., :3], *(part.positions for part in variant.deformables)]
    with np.errstate(invalid="ignore", over="ignore"):
        spans = [_span(track) for track in tracks if track.size]
    scene = max([*spans, *(2 * radius for radius in radii.values())], default=0.0)
    steps = [scene / _STEPS_PER_SCENE, *(radius / _STEPS_PER_RADIUS for radius in radii.values())]
    return float(f"{min([codec.POSITION_STEP, *(step for step in steps if step > 0)]):.3g}")


class _Packer:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self.assets = AssetPacker(recording.variants)
        self.geometries: list[schema.StoredGeometry] = []

    def _material(self, material: Material | None) -> schema.StoredMaterial | None:
        if material is None:
            return None
        given = {name: getattr(material, name) for name in ("roughness", "metallic", "emission")}
        finish = {name: round(float(x), 3) for name, x in given.items() if x is not None}
        texture = material.texture and self.assets.image(material.texture)
        return _stored(material, schema.StoredMaterial, texture=texture, **finish)

    def _shape(self, shape: Shape) -> StoredShape:
        mesh = shape.mesh and self.assets.meshes[shape.mesh]
        material = self._material(shape.material)
        stored = _stored(shape, StoredShape, body=int(shape.body), mesh=mesh, material=material)
        # A default is left out of the file only if it is the very same object.
        return replace(stored, pose=IDENTITY) if stored.pose == IDENTITY else stored

    def _geometry(self, geometry: Geometry) -> int:
        shapes, centers = tuple(map(self._shape, geometry.shapes)), _short(geometry.centers, 9)
        joints = tuple(_stored(joint, Joint) for joint in geometry.joints)
        cameras = tuple(_stored(camera, ModelCamera) for camera in geometry.cameras)
        parts = {"shapes": shapes, "joints": joints, "centers": centers, "cameras": cameras}
        stored = converted(geometry, schema.StoredGeometry, **parts)
        if stored not in self.geometries:
            self.geometries.append(stored)
        return self.geometries.index(stored)

    def _points(self, points: Floats, step: float) -> schema.Track:
        return codec.pack_exact(points) if self._recording.exact else codec.pack_grid(points, step)

    def _poses(self, poses: Floats, step: float) -> schema.Track:
        return codec.pack_exact(poses) if self._recording.exact else codec.pack_poses(poses, step)

    def _reshaping(self, reshaping: Reshaping, step: float) -> schema.StoredReshaping:
        poses, sizes = self._poses(reshaping.poses, step), codec.pack_floats(reshaping.sizes)
        return schema.StoredReshaping(reshaping.shapes, poses, sizes)

    def _deformable(self, part: Deformable, step: float) -> schema.StoredDeformable:
        return schema.StoredDeformable(
            part.name,
            self._points(part.positions, step),
            _short(part.radius, 7),
            None if part.triangles is None else codec.pack_grid(part.triangles),
            None if part.edges is None else codec.pack_grid(part.edges),
            None if part.uvs is None else codec.pack_grid(part.uvs, UV_STEP),
            _short(part.color, 4),
            self._material(part.material),
            part.layer,
        )

    def _marks(self, marks: Marks, step: float) -> schema.StoredMarks:
        # The same marks in every frame move smoothly, so they are predicted along time.
        steady = len(marks.points) > 0 and np.ptp(marks.counts) == 0
        points = marks.points.reshape(len(marks.counts), -1) if steady else marks.points
        counts = None if steady else codec.pack_grid(marks.counts)
        colors = None if marks.colors is None else codec.pack_grid(marks.colors, _COLOR_STEP)
        texts: dict[str, int] = {}
        indices = np.array([texts.setdefault(text, len(texts)) for text in marks.texts])
        return _stored(
            marks,
            schema.StoredMarks,
            points=self._points(points, step),
            counts=counts,
            colors=colors,
            texts=tuple(texts),
            text_indices=codec.pack_grid(indices) if texts else None,
        )

    def variant(self, variant: Variant) -> schema.StoredVariant:
        step, frames = position_step(variant), len(variant.times)
        recoloring, drift = variant.recoloring, variant.drift
        regular = np.allclose(variant.times, np.arange(frames) / self._recording.fps, 0, 1e-9)
        return _stored(
            variant,
            schema.StoredVariant,
            geometry=self._geometry(variant.geometry),
            frames=frames,
            poses=self._poses(variant.poses, step),
            metrics={name: codec.pack_series(series) for name, series in variant.metrics.items()},
            times=None if regular else codec.pack_floats(variant.times, codec.MAX_BITS),
            awake=None if variant.awake is None else codec.pack_grid(variant.awake),
            deformables=tuple(self._deformable(part, step) for part in variant.deformables),
            marks=tuple(self._marks(marks, step) for marks in variant.marks),
            recoloring=recoloring
            and schema.StoredRecoloring(
                recoloring.shapes, codec.pack_grid(recoloring.colors, _COLOR_STEP)
            ),
            drift=drift and schema.StoredDrift(drift.identical, codec.pack_floats(drift.distance)),
            reshaping=variant.reshaping and self._reshaping(variant.reshaping, step),
        )


def pack(recording: Recording) -> schema.ReplayFile:
    """Pack a recording, with its assets inside. `with_settings` adds the runs of a sweep."""
    packer = _Packer(recording)
    assets, variants = packer.assets, tuple(map(packer.variant, recording.variants))
    return converted(
        recording,
        schema.ReplayFile,
        settings=(),
        format="mkdocs-replay",
        version=schema.VERSION,
        draco=assets.needs_draco,
        preview=assets.preview,
        figures=tuple(map(assets.image, recording.figures)),
        attachments={name: assets.attachment(each) for name, each in recording.attachments.items()},
        geometries=tuple(packer.geometries),
        variants=variants,
        assets=assets.assets,
    )


def with_settings(
    default: schema.ReplayFile, others: Sequence[schema.ReplayFile]
) -> schema.ReplayFile:
    """Join the runs of a sweep into one replay, in which they share their meshes and textures."""
    assets, settings, sources = dict(default.assets), [], dict(default.sources)
    for other in others:
        assets |= other.assets
        sources = other.sources | sources
        asset = schema.SettingAsset(replace(other, assets={}, sources={}, run=None))
        name = asset_name(asset_bytes(asset))
        assets[name] = asset
        settings.append(Setting(other.values, name, other.facts))
    joined = replace(
        default,
        version=schema.VERSION,
        draco=any(file.draco for file in (default, *others)),
        assets=assets,
        settings=tuple(settings),
        sources=dict(sorted(sources.items())),
    )
    return with_outlines(joined, assets.get) if others else joined
