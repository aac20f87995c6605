"""A `ReplayFile` to a `Recording`, checking all that the schema cannot."""

import base64
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from replay.data.geometry import Geometry, Image, Material, Mesh, Shape
from replay.data.header import Header
from replay.data.recording import Recording
from replay.data.tracks import (
    POINTS_PER_MARK,
    Deformable,
    Drift,
    Marks,
    Recoloring,
    Reshaping,
    Variant,
)
from replay.format import limits, schema
from replay.format.limits import DamagedError, TooLargeError
from replay.format.meshes import unpack_mesh
from replay.format.unpacker import Unpacker

_Asset = TypeVar("_Asset", bound=schema.Asset)


class _Reader:
    def __init__(self, file: schema.ReplayFile, find: Callable[[str], schema.Asset]) -> None:
        self._file, self._find = file, find
        self._tracks = Unpacker()
        self._meshes: dict[str, Mesh] = {}
        self._images: dict[str, Image] = {}
        self._geometries = [self._geometry(stored) for stored in file.geometries]

    def _asset(self, name: str, kind: type[_Asset]) -> _Asset:
        asset = self._find(name)
        if not isinstance(asset, kind):
            raise DamagedError(f"asset {name} is of the wrong kind")
        return asset

    def image(self, name: str) -> Image:
        if name not in self._images:
            asset = self._asset(name, schema.ImageAsset)
            try:
                self._images[name] = Image(base64.b64decode(asset.data), asset.media_type)
            except ValueError:
                raise DamagedError(f"picture {name} is corrupt") from None
        return self._images[name]

    def _mesh(self, name: str) -> Mesh:
        if name not in self._meshes:
            self._meshes[name] = unpack_mesh(self._asset(name, schema.MeshAsset), self._tracks)
        return self._meshes[name]

    def _material(self, stored: schema.StoredMaterial | None) -> Material | None:
        if stored is None:
            return None
        texture = None if stored.texture is None else self.image(stored.texture)
        finish = (stored.roughness, stored.metallic, stored.emission)
        return Material(texture, stored.projection, stored.repeat, *finish)

    def _shape(self, stored: schema.StoredShape) -> Shape:
        if (stored.kind == "mesh") != (stored.mesh is not None):
            raise DamagedError("a shape's kind and its mesh disagree")
        mesh = None if stored.mesh is None else self._mesh(stored.mesh)
        place = (stored.kind, stored.size, stored.body, stored.pose)
        material = self._material(stored.material)
        return Shape(*place, stored.color, stored.name, mesh, material, stored.layer)

    def _geometry(self, stored: schema.StoredGeometry) -> Geometry:
        owners = [shape.body for shape in stored.shapes] + [joint.body for joint in stored.joints]
        if max(owners, default=-1) >= len(stored.bodies):
            raise DamagedError("a shape or joint is on a body that does not exist")
        shapes = tuple(map(self._shape, stored.shapes))
        return Geometry(stored.bodies, shapes, stored.joints, stored.centers, stored.hidden)

    def _deformable(self, stored: schema.StoredDeformable, frames: int) -> Deformable:
        tracks = self._tracks
        positions = tracks.floats(stored.positions, frames, stored.positions.columns // 3, 3)
        count, triangles, edges = positions.shape[1], stored.triangles, stored.edges
        return Deformable(
            stored.name,
            positions,
            stored.radius,
            None if triangles is None else tracks.integers(triangles, -1, 3, below=count),
            None if edges is None else tracks.integers(edges, -1, 2, below=count),
            None if stored.uvs is None else tracks.floats(stored.uvs, count, 2),
            stored.color,
            self._material(stored.material),
            stored.layer,
        )

    def _marks(self, stored: schema.StoredMarks, frames: int) -> Marks:
        points = self._tracks.floats(stored.points, -1, POINTS_PER_MARK[stored.kind], 3)
        if stored.counts is None:
            self._tracks.reserve(frames)
            counts = np.full(frames, len(points) // frames)
        else:
            counts = self._tracks.integers(stored.counts, frames)
        if counts.sum() != len(points):
            raise DamagedError(f'the counts of "{stored.name}" do not add up')
        colors = self._tracks.floats(stored.colors, len(points), 4) if stored.colors else None
        look = (stored.radius, stored.color, colors, stored.layer)
        return Marks(stored.name, stored.kind, counts, points, *look)

    def _recoloring(
        self, stored: schema.StoredRecoloring | None, frames: int, shapes: int
    ) -> Recoloring | None:
        if stored is None:
            return None
        if max(stored.shapes, default=-1) >= shapes:
            raise DamagedError("a colour is for a shape that does not exist")
        colors = self._tracks.floats(stored.colors, frames, len(stored.shapes), 4)
        return Recoloring(stored.shapes, colors)

    def _reshaping(
        self, stored: schema.StoredReshaping | None, frames: int, shapes: int
    ) -> Reshaping | None:
        if stored is None:
            return None
        if max(stored.shapes, default=-1) >= shapes:
            raise DamagedError("a pose is for a shape that does not exist")
        poses = self._tracks.floats(stored.poses, frames, len(stored.shapes), 7)
        sizes = self._tracks.floats(stored.sizes, frames, len(stored.shapes), 3)
        return Reshaping(stored.shapes, poses, sizes)

    def variant(self, stored: schema.StoredVariant) -> Variant:
        if stored.geometry >= len(self._geometries):
            raise DamagedError(f'variant "{stored.label}" has no geometry')
        if stored.frames > limits.MAX_FRAMES:
            raise TooLargeError(f"a variant has more than {limits.MAX_FRAMES:,} frames")
        geometry, frames, floats = (
            self._geometries[stored.geometry],
            stored.frames,
            self._tracks.floats,
        )
        bodies, drift = len(geometry.bodies), stored.drift
        kind = np.float32 if self._file.exact else np.float64
        poses = floats(stored.poses, frames, bodies, 7, dtype=kind)
        times = floats(stored.times, frames) if stored.times else np.arange(frames) / self._file.fps
        if not (np.all(np.isfinite(times)) and np.all(np.diff(times) > 0)):
            raise DamagedError(f'the times of variant "{stored.label}" do not rise')
        return Variant(
            label=stored.label,
            geometry=geometry,
            times=times,
            poses=poses,
            metrics={name: floats(track, frames) for name, track in stored.metrics.items()},
            slot=stored.slot,
            ghost=stored.ghost,
            scene=stored.scene,
            color=stored.color,
            camera=stored.camera,
            awake=floats(stored.awake, frames, bodies) != 0 if stored.awake else None,
            deformables=tuple(self._deformable(part, frames) for part in stored.deformables),
            marks=tuple(self._marks(marks, frames) for marks in stored.marks),
            recoloring=self._recoloring(stored.recoloring, frames, len(geometry.shapes)),
            reshaping=self._reshaping(stored.reshaping, frames, len(geometry.shapes)),
            drift=Drift(drift.identical, floats(drift.distance, -1)) if drift else None,
            digest=stored.digest,
        )


def unpack(file: schema.ReplayFile, find: Callable[[str], schema.Asset]) -> Recording:
    """Unpack a replay, asking `find` for each asset by name."""
    reader = _Reader(file, find)
    return Recording(
        **{name: getattr(file, name) for name in Header.__struct_fields__},
        variants=tuple(map(reader.variant, file.variants)),
        figures=tuple(map(reader.image, file.figures)),
        exact=file.exact,
    )
