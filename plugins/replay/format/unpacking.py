"""A `ReplayFile` to a `Recording`, checking all that the schema cannot."""

import base64
from functools import cache
from typing import TypeVar

import numpy as np

from replay.data.geometry import Geometry, Image, Material, Mesh, Shape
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
from replay.format.assets import Find
from replay.format.fields import converted
from replay.format.integers import inflated
from replay.format.limits import DamagedError, TooLargeError
from replay.format.meshes import unpack_mesh
from replay.format.unpacker import Unpacker

_Asset = TypeVar("_Asset", bound=schema.Asset)


class _Reader:
    def __init__(self, file: schema.ReplayFile, find: Find, meshes: dict[str, Mesh]) -> None:
        self._file, self._find, self._meshes = file, find, meshes
        self._tracks = Unpacker()
        self.image = cache(self._decode_image)
        self._geometries = [self._geometry(stored) for stored in file.geometries]

    def _asset(self, name: str, kind: type[_Asset]) -> _Asset:
        asset = self._find(name)
        if not isinstance(asset, kind):
            raise DamagedError(f"asset {name} is missing, or of the wrong kind")
        return asset

    def _decode_image(self, name: str) -> Image:
        asset = self._asset(name, schema.ImageAsset)
        try:
            return Image(base64.b64decode(asset.data), asset.media_type)
        except ValueError:
            raise DamagedError(f"picture {name} is corrupt") from None

    def attachment(self, name: str) -> bytes | Mesh:
        if isinstance(asset := self._find(name), schema.FileAsset):
            return inflated(asset.data, limits.MAX_FILE_BYTES).tobytes()
        return self._mesh(name)

    def _mesh(self, name: str) -> Mesh:
        if name not in self._meshes:
            self._meshes[name] = self._decode_mesh(name)
        return self._meshes[name]

    def _decode_mesh(self, name: str) -> Mesh:
        if isinstance(asset := self._find(name), schema.DracoAsset):
            from replay.format.draco import decompress

            return decompress(asset, self._tracks)
        return unpack_mesh(self._asset(name, schema.MeshAsset), self._tracks)

    def _material(self, stored: schema.StoredMaterial | None) -> Material | None:
        if stored is None:
            return None
        return converted(stored, Material, texture=stored.texture and self.image(stored.texture))

    def _shape(self, stored: schema.StoredShape) -> Shape:
        if (stored.kind == "mesh") != (stored.mesh is not None):
            raise DamagedError("a shape's kind and its mesh disagree")
        mesh = stored.mesh and self._mesh(stored.mesh)
        return converted(stored, Shape, mesh=mesh, material=self._material(stored.material))

    def _geometry(self, stored: schema.StoredGeometry) -> Geometry:
        owners = [shape.body for shape in stored.shapes] + [joint.body for joint in stored.joints]
        if max(owners, default=-1) >= len(stored.bodies):
            raise DamagedError("a shape or joint is on a body that does not exist")
        return converted(stored, Geometry, shapes=tuple(map(self._shape, stored.shapes)))

    def _deformable(self, stored: schema.StoredDeformable, frames: int) -> Deformable:
        tracks = self._tracks
        positions = tracks.floats(stored.positions, frames, stored.positions.columns // 3, 3)
        count, triangles, edges = positions.shape[1], stored.triangles, stored.edges
        return converted(
            stored,
            Deformable,
            positions=positions,
            triangles=triangles and tracks.integers(triangles, -1, 3, below=count),
            edges=edges and tracks.integers(edges, -1, 2, below=count),
            uvs=stored.uvs and tracks.floats(stored.uvs, count, 2),
            material=self._material(stored.material),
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
        texts: tuple[str, ...] = ()
        if stored.text_indices:
            indices = self._tracks.integers(stored.text_indices, -1, below=len(stored.texts))
            texts = tuple(stored.texts[index] for index in indices)
        if stored.kind == "labels" and len(texts) != len(points):
            raise DamagedError(f'the counts of "{stored.name}" do not add up')
        return converted(stored, Marks, counts=counts, points=points, colors=colors, texts=texts)

    def _recoloring(self, stored: schema.StoredRecoloring, frames: int) -> Recoloring:
        colors = self._tracks.floats(stored.colors, frames, len(stored.shapes), 4)
        return Recoloring(stored.shapes, colors)

    def _reshaping(self, stored: schema.StoredReshaping, frames: int) -> Reshaping:
        poses = self._tracks.floats(stored.poses, frames, len(stored.shapes), 7)
        sizes = self._tracks.floats(stored.sizes, frames, len(stored.shapes), 3)
        return Reshaping(stored.shapes, poses, sizes)

    def variant(self, stored: schema.StoredVariant) -> Variant:
        if stored.geometry >= len(self._geometries):
            raise DamagedError(f'variant "{stored.label}" has no geometry')
        if stored.frames > limits.MAX_FRAMES:
            raise TooLargeError(f"a variant has more than {limits.MAX_FRAMES:,} frames")
        geometry, floats = self._geometries[stored.geometry], self._tracks.floats
        frames, bodies, drift = stored.frames, len(geometry.bodies), stored.drift
        for changes in (stored.recoloring, stored.reshaping):
            if changes and max(changes.shapes, default=-1) >= len(geometry.shapes):
                raise DamagedError("a colour or a pose is for a shape that does not exist")
        if not all(0 <= event.frame < frames for event in stored.events):
            raise DamagedError("an event is in a frame that does not exist")
        kind = np.float32 if self._file.exact else np.float64
        poses = floats(stored.poses, frames, bodies, 7, dtype=kind)
        times = floats(stored.times, frames) if stored.times else np.arange(frames) / self._file.fps
        if not (np.all(np.isfinite(times)) and np.all(np.diff(times) > 0)):
            raise DamagedError(f'the times of variant "{stored.label}" do not rise')
        return converted(
            stored,
            Variant,
            geometry=geometry,
            times=times,
            poses=poses,
            metrics={name: floats(track, frames) for name, track in stored.metrics.items()},
            awake=stored.awake and floats(stored.awake, frames, bodies) != 0,
            deformables=tuple(self._deformable(part, frames) for part in stored.deformables),
            marks=tuple(self._marks(marks, frames) for marks in stored.marks),
            recoloring=stored.recoloring and self._recoloring(stored.recoloring, frames),
            reshaping=stored.reshaping and self._reshaping(stored.reshaping, frames),
            drift=drift and Drift(drift.identical, floats(drift.distance, -1)),
        )


def unpack(file: schema.ReplayFile, find: Find, meshes: dict[str, Mesh] | None = None) -> Recording:
    """Unpack a replay, asking `find` for each asset by name. Several may share their `meshes`."""
    reader = _Reader(file, find, {} if meshes is None else meshes)
    return converted(
        file,
        Recording,
        variants=tuple(map(reader.variant, file.variants)),
        figures=tuple(map(reader.image, file.figures)),
        attachments={name: reader.attachment(asset) for name, asset in file.attachments.items()},
    )
