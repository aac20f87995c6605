"""What a script draws beside its model. As in a window, it stays until it is replaced."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from replay.core.errors import ReplayError
from replay.data.arrays import as_array
from replay.data.common_types import Color, MarkKind
from replay.data.geometry import Floats, Ints, Material, Shape


def rows(value: Any, width: int, what: str) -> Floats:
    """A copy of a Warp array, or of anything like one, as rows of `width`."""
    array = as_array(value, what)
    if array.size % width:
        raise ReplayError(f"{what} must come {width} numbers to a row, not as {array.shape}.")
    return array.reshape(-1, width)


def _each(values: Floats | None, count: int) -> Floats | None:
    """One row for all, or one for each. Scripts often pass a buffer that is longer."""
    if values is None or not (len(values) == 1 or len(values) >= count):
        return None
    return values if len(values) == 1 else values[:count]


def _rgba(colors: Any, what: str) -> Floats | None:
    if colors is None:
        return None
    rgb = rows(colors, 3, f'the colours of "{what}"')
    return np.column_stack([rgb, np.ones(len(rgb), dtype=rgb.dtype)])


@dataclass(frozen=True, eq=False)
class Strokes:
    """Points, lines or arrows: marks × points of a mark × 3."""

    kind: MarkKind
    points: Floats
    colors: Floats | None
    radii: Floats | float


@dataclass(frozen=True, eq=False)
class Surface:
    """A mesh in the world's frame."""

    points: Floats
    triangles: Ints
    uvs: Floats | None = None
    color: Color | None = None
    material: Material | None = None


@dataclass(frozen=True, eq=False)
class Instances:
    """Copies of one form. `poses`, `scales` and `colors` have a row for each."""

    form: Shape
    poses: Floats
    scales: Floats
    colors: Floats


@dataclass
class Drawings:
    """All that is on show, by name. A copy of the three dictionaries is a snapshot."""

    strokes: dict[str, Strokes] = field(default_factory=dict)
    surfaces: dict[str, Surface] = field(default_factory=dict)
    instances: dict[str, Instances] = field(default_factory=dict)

    def stroke(self, name: str, kind: MarkKind, ends: list[Any], colors: Any, radii: Any) -> None:
        """Replace a set of marks. With no colours it keeps those that it had."""
        before = self.strokes.pop(name, None)
        if any(end is None for end in ends):
            return
        each = [rows(end, 3, f'"{name}"') for end in ends]
        count = min(map(len, each))
        tints = before.colors if colors is None and before else _rgba(colors, name)
        sizes = None if radii is None else _each(as_array(radii, "radii").ravel(), count)
        points = np.stack([end[:count] for end in each], axis=1)
        if count:
            self.strokes[name] = Strokes(
                kind, points, _each(tints, count), 0.0 if sizes is None else sizes
            )

    def instance(
        self, name: str, form: Shape, xforms: Any, scales: Any, colors: Any, opacities: Any
    ) -> None:
        """Replace a batch. What is not given stays as it was."""
        before, poses = self.instances.get(name), rows(xforms, 7, f'the transforms of "{name}"')

        def filled(given: Floats | None, old: Floats | None, default: Any) -> Floats:
            chosen = _each(old if given is None else given, len(poses))
            return np.array(
                np.broadcast_to(default if chosen is None else chosen, (len(poses), len(default)))
            )

        sizes = None if scales is None else rows(scales, 3, f'the scales of "{name}"')
        tints = filled(_rgba(colors, name), before.colors if before else None, (0.7, 0.7, 0.7, 1))
        alphas = None if opacities is None else rows(opacities, 1, "opacities")
        tints[:, 3:] = filled(alphas, before.colors[:, 3:] if before else None, (1.0,))
        sizes = filled(sizes, before.scales if before else None, (1.0, 1.0, 1.0))
        self.instances[name] = Instances(form, poses, sizes, np.clip(tints, 0, 1))


def surface_of(name: str, points: Any, indices: Any, color: Color | None = None) -> Surface:
    """A checked copy of a mesh."""
    vertices = rows(points, 3, f'the points of "{name}"')
    triangles = rows(indices, 3, f'the indices of "{name}"').astype(np.int64)
    if triangles.size and not 0 <= triangles.min() <= triangles.max() < len(vertices):
        raise ReplayError(f'the indices of "{name}" name a point that it does not have.')
    return Surface(vertices, triangles, color=color)
