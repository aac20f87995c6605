"""The unversioned JSON that the Steel tutorial site's `replay.py` helper writes."""

import base64
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Struct

from replay.data.common_types import STATIC, Pose, ShapeKind, Vec3
from replay.data.drift import with_drift
from replay.data.geometry import Floats, Geometry, Ints, Mesh, Shape
from replay.data.header import Note, Positive, RunSpec
from replay.data.recording import Recording
from replay.data.tracks import Deformable, Variant
from replay.format import limits
from replay.format.limits import DamagedError, TooLargeError
from replay.format.unpacker import Unpacker

_Count = Annotated[int, Meta(ge=0)]
_KINDS: dict[int, tuple[ShapeKind, int]] = {  # The kind, and how many of the sizes it uses.
    1: ("plane", 2),
    3: ("sphere", 1),
    4: ("capsule", 2),
    5: ("ellipsoid", 3),
    6: ("cylinder", 2),
    7: ("box", 3),
    8: ("mesh", 3),
    9: ("cone", 2),
    10: ("mesh", 3),
}


class _Shape(Struct):
    b: int
    x: Pose
    t: int
    s: Vec3
    v: list[float] | None = None
    i: list[int] | None = None


class _Particles(Struct):
    count: _Count
    frames: str
    radius: float | list[float] | None = None
    tris: list[int] | None = None


class _Variant(Struct):
    label: str
    bodies: _Count
    frames: Annotated[int, Meta(ge=1)]
    poses: str | None = None
    shapes: list[_Shape] = []
    fps: Positive | None = None
    ghost: bool | None = False
    slot: _Count | None = None
    scene: str | int | None = None
    metric: list[dict[str, float | bool | None] | None] | None = None
    awake: list[Any] | None = None
    particles: _Particles | None = None
    overflow: Any = False


class _ClassicFile(Struct):
    fps: Positive
    variants: list[_Variant]
    script: str | None = None
    script_sha256: str | None = None
    newton_commit: str | None = None
    newton_version: str | None = None
    warp_version: str | None = None
    gpu: str | None = None


def _floats(data: str, *shape: int) -> Floats:
    try:
        return np.frombuffer(base64.b64decode(data), dtype="<f4").reshape(shape).copy()
    except ValueError:
        raise DamagedError("a track does not fit its frames or bodies") from None


def _triangles(corners: list[int], vertices: int) -> Ints:
    if len(corners) % 3 or not all(0 <= corner < vertices for corner in corners):
        raise DamagedError("a mesh names a vertex that it does not have")
    return np.array(corners, dtype=np.int64).reshape(-1, 3)


def _shape(stored: _Shape, bodies: int) -> Shape | None:
    if stored.t not in _KINDS:
        return None
    if stored.b >= bodies or not np.all(np.isfinite([*stored.x, *stored.s, *(stored.v or ())])):
        raise DamagedError("a shape has no body, or no finite size and place")
    kind, sizes = _KINDS[stored.t]
    mesh = None
    if kind == "mesh":
        if not stored.v or not stored.i:
            return None
        if len(stored.v) % 3:
            raise DamagedError("a mesh's vertices do not come in threes")
        vertices = np.array(stored.v).reshape(-1, 3)
        mesh = Mesh(vertices, _triangles(stored.i, len(vertices)))
    x, y, z = (size if axis < sizes else 0.0 for axis, size in enumerate(stored.s))
    return Shape(kind, (x, y, z), max(stored.b, STATIC), stored.x, mesh=mesh)


def _metrics(stored: _Variant, budget: Unpacker) -> dict[str, Floats]:
    metrics: dict[str, Floats] = {}
    for frame, row in enumerate((stored.metric or [])[: stored.frames]):
        for name, value in (row or {}).items():
            if name not in metrics:
                budget.reserve(stored.frames)
                metrics[name] = np.full(stored.frames, np.nan)
            if value is not None:
                metrics[name][frame] = value
    return metrics


def _particles(stored: _Particles, frames: int) -> Deformable:
    positions = _floats(stored.frames, frames, stored.count, 3)
    triangles = _triangles(stored.tris, stored.count) if stored.tris else None
    radius = float(np.nan_to_num(np.median(stored.radius or 0.0), posinf=0.0))
    return Deformable("particles", positions, radius, triangles)


def _variant(stored: _Variant, index: int, fps: float, budget: Unpacker) -> Variant:
    if stored.frames > limits.MAX_FRAMES:
        raise TooLargeError(f"a variant has more than {limits.MAX_FRAMES:,} frames")
    budget.reserve(stored.frames * (7 * stored.bodies + 1))
    poses = _floats(stored.poses or "", stored.frames, stored.bodies, 7)
    shapes = (_shape(shape, stored.bodies) for shape in stored.shapes)
    try:
        awake = np.array(stored.awake, bool).reshape(poses.shape[:2]) if stored.awake else None
    except ValueError:
        raise DamagedError('"awake" does not fit its frames or bodies') from None
    return Variant(
        label=stored.label,
        geometry=Geometry(
            tuple(f"body {body}" for body in range(stored.bodies)), tuple(filter(None, shapes))
        ),
        times=np.arange(stored.frames) / (stored.fps or fps),
        poses=poses,
        metrics=_metrics(stored, budget),
        slot=index if stored.slot is None else stored.slot,
        ghost=bool(stored.ghost),
        scene=None if stored.scene is None else str(stored.scene),
        awake=awake,
        deformables=(_particles(stored.particles, stored.frames),) if stored.particles else (),
    )


def convert(document: dict[str, Any]) -> Recording:
    """The recording in a parsed classic file."""
    file, budget = msgspec.convert(document, _ClassicFile, strict=False), Unpacker()
    variants, notes = [], []
    for index, stored in enumerate(file.variants):
        variants.append(_variant(stored, index, file.fps, budget))
        if stored.overflow:
            notes.append(Note("overflow", "the solver dropped constraint rows", stored.label))
        if missed := len(stored.shapes) - len(variants[-1].shapes):
            text = f"{missed} of its shapes have an unknown type or no mesh, and are not drawn"
            notes.append(Note("undrawn", text, stored.label))
    versions = {"newton": file.newton_version, "warp": file.warp_version}
    return Recording(
        fps=file.fps,
        device=file.gpu or "cpu",
        engines={name: version for name, version in versions.items() if version},
        commits={"newton": file.newton_commit} if file.newton_commit else {},
        run=RunSpec(script=file.script) if file.script else None,
        sources={file.script: file.script_sha256} if file.script and file.script_sha256 else {},
        notes=tuple(notes),
        variants=with_drift(variants),
    )
