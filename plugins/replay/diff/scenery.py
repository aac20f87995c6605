"""Changes to what a variant is made of: its bodies, shapes, joints and all else that is drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from replay.data.common_types import STATIC, Joint
from replay.data.geometry import Floats, Mesh
from replay.diff.changes import Other
from replay.diff.matching import match
from replay.diff.tolerance import agree
from replay.diff.tracks import VariantPair, lengths
from replay.format.schema import StoredGeometry, StoredShape, StoredVariant

_MESH_ROUNDING = 2e-4
_WORDS = {"color": "colour", "pose": "place", "anchor": "place"}
_SHAPE = ("kind", "size", "pose", "mesh", "color", "material", "layer")
_JOINT = ("kind", "anchor", "axis")
_DEFORMABLE = ("radius", "triangles", "edges", "uvs", "color", "material")


def come_and_gone(subject: str, old: Sequence[str], new: Sequence[str]) -> Iterator[Other]:
    """The names that only one side has."""
    matched = match(old, new)
    if matched.added:
        yield Other(subject, "added", tuple(new[index] for index in matched.added))
    if matched.removed:
        yield Other(subject, "removed", tuple(old[index] for index in matched.removed))


def _parts(
    subject: str,
    old: Sequence[tuple[str, object]],
    new: Sequence[tuple[str, object]],
    fields: Sequence[str],
    tolerance: float,
) -> Iterator[Other]:
    names = [name for name, _ in old], [name for name, _ in new]
    yield from come_and_gone(subject, *names)
    changed = defaultdict(list)
    for i, j in match(*names).pairs:
        for field in fields:
            limit = 0 if field == "color" else tolerance
            if not agree(getattr(old[i][1], field), getattr(new[j][1], field), limit):
                changed[_WORDS.get(field, field)].append(names[1][j])
    for field, which in changed.items():
        yield Other(subject, f"changed in {field}", tuple(which))


def _named(
    parts: Sequence[StoredShape | Joint], geometry: StoredGeometry, shared: set[str]
) -> list[tuple[str, object]]:
    """Those on bodies that both sides have, since a new body's shapes go without saying."""
    named: list[tuple[str, object]] = []
    for part in parts:
        body = "the world" if part.body == STATIC else geometry.bodies[part.body]
        if part.body == STATIC or body in shared:
            named.append((part.name or f"{part.kind} of {body or part.body}", part))
    return named


def _measures(mesh: Mesh) -> Floats:
    """Its bounds, and the mean and spread of its surface: lengths that no reordering changes."""
    corners = mesh.vertices[mesh.triangles]
    middles, sides = corners.mean(axis=1), np.diff(corners, axis=1)
    areas = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) + 1e-30
    mean = np.average(middles, axis=0, weights=areas)
    spread = np.sqrt(np.average((middles - mean) ** 2, axis=0, weights=areas))
    return np.array([corners.min(axis=(0, 1)), corners.max(axis=(0, 1)), mean, spread])


def with_old_mesh_names(pair: VariantPair, a: StoredGeometry, b: StoredGeometry) -> StoredGeometry:
    """`b`, where a mesh that is only in another codec has the hash that it has in `a`."""
    shapes = list(b.shapes)
    for i, j in match(*([(s.name, s.body, s.kind) for s in g.shapes] for g in (a, b))).pairs:
        old, new = pair.old.shapes[i].mesh, pair.new.shapes[j].mesh
        if old and new and len(old.triangles) and len(new.triangles):
            apart = np.abs((_measures(old) - _measures(new)) * shapes[j].size).max()
            if apart < _MESH_ROUNDING:
                shapes[j] = replace(shapes[j], mesh=a.shapes[i].mesh)
    return replace(b, shapes=tuple(shapes))


def geometry_changes(a: StoredGeometry, b: StoredGeometry, tolerance: float) -> Iterator[Other]:
    """Bodies, shapes and joints, as they are stored, where a mesh or a texture is its hash."""
    yield from come_and_gone("body", a.bodies, b.bodies)
    shared = set(a.bodies) & set(b.bodies)
    shapes = _named(a.shapes, a, shared), _named(b.shapes, b, shared)
    yield from _parts("shape", *shapes, _SHAPE, tolerance)
    joints = _named(a.joints, a, shared), _named(b.joints, b, shared)
    yield from _parts("joint", *joints, _JOINT, tolerance)
    if a.centers and b.centers:
        pairs = match(a.bodies[: len(a.centers)], b.bodies[: len(b.centers)]).pairs
        moved = [b.bodies[j] for i, j in pairs if not agree(a.centers[i], b.centers[j], tolerance)]
        if moved:
            yield Other("body", "changed in centre of mass", tuple(moved))


def deformable_changes(old: StoredVariant, new: StoredVariant, tolerance: float) -> Iterator[Other]:
    """All but their motion."""
    ours, theirs = old.deformables, new.deformables
    soft = [(part.name, part) for part in ours], [(part.name, part) for part in theirs]
    yield from _parts("deformable", *soft, _DEFORMABLE, tolerance)
    for i, j in match((part.name for part in ours), (part.name for part in theirs)).pairs:
        before, after = (part.positions.columns // 3 for part in (ours[i], theirs[j]))
        if before != after:
            counts = f"{before} points", f"{after} points"
            yield Other("deformable", "changed", (theirs[j].name,), None, *counts)


def drawn_changes(pair: VariantPair, metres: float) -> Iterator[Other]:
    """What is drawn besides the bodies, and follows them unless it is all that the script shows."""
    old, new = pair.old, pair.new
    names = [marks.name for marks in old.marks], [marks.name for marks in new.marks]
    yield from come_and_gone("overlay", *names)
    if not np.array_equal(old.times, new.times):
        return
    changed = []
    for a, b in ((old.marks[i], new.marks[j]) for i, j in match(*names).pairs):
        alike = (a.kind, a.texts) == (b.kind, b.texts) and np.array_equal(a.counts, b.counts)
        if not alike or lengths(a.points, b.points).max(initial=0) > metres:
            changed.append(b.name)
    if changed:
        yield Other("overlay", "changed", tuple(changed))
    if old.awake is not None and new.awake is not None:
        pairs = match(old.bodies, new.bodies).pairs
        woken = [
            new.geometry.bodies[j] for i, j in pairs if (old.awake[:, i] != new.awake[:, j]).any()
        ]
        if woken:
            yield Other("body", "asleep at other times", tuple(woken))
    before, after = (side.recoloring.colors if side.recoloring else () for side in (old, new))
    if not np.array_equal(before, after):
        yield Other("colours", "changed during the run")
