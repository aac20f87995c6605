"""A `Recording` to a `ReplayFile`."""

import base64
from collections.abc import Sequence
from typing import TypeVar, cast

import numpy as np
from msgspec.structs import replace

from replay.data.common_types import IDENTITY, STATIC
from replay.data.geometry import Floats, Geometry, Image, Material, Mesh, Shape
from replay.data.header import Header, Setting
from replay.data.recording import Recording
from replay.data.spool import blocks
from replay.data.tracks import Deformable, Marks, Reshaping, Variant
from replay.format import codec, schema
from replay.format.assets import asset_bytes, asset_name
from replay.format.meshes import UV_STEP, pack_mesh

_Numbers = TypeVar("_Numbers", bound=tuple[float, ...] | None)
_COLOR_STEP = 1 / 255
_STEPS_PER_RADIUS = 200
_STEPS_PER_SCENE = 4000


def _short(numbers: _Numbers, digits: int = 9) -> _Numbers:
    """Drop the digits that only lengthen the file. Adding 0.0 turns -0.0 into 0.0."""
    if numbers is None:
        return numbers
    return cast(_Numbers, tuple(float(f"{number:.{digits}g}") + 0.0 for number in numbers))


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
        self.assets: dict[str, schema.Asset | None] = {}
        self.geometries: list[schema.StoredGeometry] = []
        self._mesh_names: dict[Mesh, str] = {}
        self._scales: dict[Mesh, float] = {}
        for variant in recording.variants:
            for shape in variant.shapes:
                if shape.mesh is not None:
                    largest = self._scales.get(shape.mesh, 0.0)
                    self._scales[shape.mesh] = max(largest, *map(abs, shape.size))

    def _keep(self, asset: schema.Asset) -> str:
        name = asset_name(asset_bytes(asset))
        self.assets[name] = asset
        return name

    def image(self, image: Image) -> str:
        data = base64.b64encode(image.content).decode("ascii")
        return self._keep(schema.ImageAsset(image.media_type, data))

    def _mesh(self, mesh: Mesh) -> str:
        if mesh not in self._mesh_names:
            self._mesh_names[mesh] = self._keep(pack_mesh(mesh, self._scales[mesh]))
        return self._mesh_names[mesh]

    def _material(self, material: Material | None) -> schema.StoredMaterial | None:
        if material is None:
            return None
        return schema.StoredMaterial(
            None if material.texture is None else self.image(material.texture),
            material.projection,
            _short(material.repeat, 7),
            None if material.roughness is None else round(float(material.roughness), 3),
            round(float(material.metallic), 3),
            round(float(material.emission), 3),
        )

    def _shape(self, shape: Shape) -> schema.StoredShape:
        pose = _short(shape.pose)
        return schema.StoredShape(
            shape.kind,
            _short(shape.size, 7),
            int(shape.body),
            # A default is left out of the file only if it is the very same object.
            IDENTITY if pose == IDENTITY else pose,
            _short(shape.color, 4),
            shape.name,
            None if shape.mesh is None else self._mesh(shape.mesh),
            self._material(shape.material),
            shape.layer,
        )

    def _geometry(self, geometry: Geometry) -> int:
        stored = schema.StoredGeometry(
            geometry.bodies,
            tuple(map(self._shape, geometry.shapes)),
            tuple(
                replace(j, anchor=_short(j.anchor), axis=_short(j.axis)) for j in geometry.joints
            ),
            tuple(map(_short, geometry.centers)),
            geometry.hidden,
        )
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
            *_short((part.radius,), 7),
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
        return schema.StoredMarks(
            marks.name,
            marks.kind,
            self._points(points, step),
            None if steady else codec.pack_grid(marks.counts),
            *_short((marks.radius,), 7),
            _short(marks.color, 4),
            None if marks.colors is None else codec.pack_grid(marks.colors, _COLOR_STEP),
            marks.layer,
        )

    def variant(self, variant: Variant) -> schema.StoredVariant:
        step, frames = position_step(variant), len(variant.times)
        recoloring, drift = variant.recoloring, variant.drift
        regular = np.allclose(variant.times, np.arange(frames) / self._recording.fps, 0, 1e-9)
        return schema.StoredVariant(
            label=variant.label,
            slot=variant.slot,
            geometry=self._geometry(variant.geometry),
            frames=frames,
            digest=variant.digest,
            poses=self._poses(variant.poses, step),
            metrics={name: codec.pack_series(series) for name, series in variant.metrics.items()},
            times=None if regular else codec.pack_floats(variant.times, codec.MAX_BITS),
            ghost=variant.ghost,
            scene=variant.scene,
            color=_short(variant.color, 4),
            camera=variant.camera,
            awake=None if variant.awake is None else codec.pack_grid(variant.awake),
            deformables=tuple(self._deformable(part, step) for part in variant.deformables),
            marks=tuple(self._marks(marks, step) for marks in variant.marks),
            recoloring=schema.StoredRecoloring(
                recoloring.shapes, codec.pack_grid(recoloring.colors, _COLOR_STEP)
            )
            if recoloring
            else None,
            drift=schema.StoredDrift(drift.identical, codec.pack_floats(drift.distance))
            if drift
            else None,
            reshaping=self._reshaping(variant.reshaping, step) if variant.reshaping else None,
        )


def pack(recording: Recording) -> schema.ReplayFile:
    """Pack a recording, with its assets inside. `with_settings` adds the runs of a sweep."""
    packer = _Packer(recording)
    variants = tuple(map(packer.variant, recording.variants))
    header = {name: getattr(recording, name) for name in Header.__struct_fields__}
    header["settings"] = ()
    return schema.ReplayFile(
        **header,
        format="mkdocs-replay",
        version=1,
        exact=recording.exact,
        figures=tuple(map(packer.image, recording.figures)),
        geometries=tuple(packer.geometries),
        variants=variants,
        assets=packer.assets,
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
    return replace(
        default, assets=assets, settings=tuple(settings), sources=dict(sorted(sources.items()))
    )
