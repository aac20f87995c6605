"""The shapes of a Newton model."""

from dataclasses import replace
from typing import Any

import newton
import numpy as np

from replay.data.common_types import ShapeKind
from replay.data.geometry import Floats, Shape
from replay.data.header import Note
from replay.data.transforms import as_pose, as_vec3
from replay.engines.common import layers
from replay.engines.newton import meshes
from replay.engines.newton.layout import Layout, column

_GEO = newton.GeoType
# Each primitive, and what turns Newton's scale into its size.
_PRIMITIVES: dict[int, tuple[ShapeKind, tuple[float, float, float]]] = {
    _GEO.PLANE: ("plane", (0.5, 0.5, 0)),
    _GEO.SPHERE: ("sphere", (1, 0, 0)),
    _GEO.CAPSULE: ("capsule", (1, 1, 0)),
    _GEO.CYLINDER: ("cylinder", (1, 1, 0)),
    _GEO.CONE: ("cone", (1, 1, 0)),
    _GEO.ELLIPSOID: ("ellipsoid", (1, 1, 1)),
    _GEO.BOX: ("box", (1, 1, 1)),
}


def form_of(geo_type: int, scale: Any, source: Any = None) -> Shape | None:
    """The kind, size, mesh and material of a shape. None for a kind that cannot be drawn."""
    size = np.array([*np.ravel(scale), 0, 0][:3], dtype=float)
    if geo_type == _GEO.CYLINDER and size[2] > 0:
        radius, half, barrel = size
        source = newton.Mesh.create_cylinder(
            radius, half, up_axis=newton.Axis.Z, barrel_radius=barrel, compute_inertia=False
        )
        size = np.ones(3)
    elif geo_type in _PRIMITIVES:
        kind, factors = _PRIMITIVES[geo_type]
        return Shape(kind, as_vec3(np.maximum(size, 0) * factors))
    elif isinstance(source, newton.Heightfield):
        source = meshes.terrain(source)
    if not isinstance(source, newton.Mesh):
        return None
    mesh, material = meshes.convert(source, np.sign(size) if size.min() < 0 else None)
    return Shape("mesh", as_vec3(np.abs(size)), mesh=mesh, material=material)


def _sources(model: Any) -> list[Any]:
    """`shape_source` does not follow `select_body_variants`, and nothing public does."""
    sources = list(model.shape_source)
    if getattr(model, "_has_variant_rows", False):
        held = model._shape_variant_shape.numpy()
        for row in model._variant_row_shapes.numpy():
            sources[row] = model._variant_shape_source[held[row]] if held[row] >= 0 else None
    return sources


class NewtonSolids:
    """The shapes of the kept worlds, as the model has them: uncoloured, and on its own bodies.

    Attributes:
        shapes: By their row in the model.
        notes: What could not be drawn.
    """

    def __init__(self, model: Any, layout: Layout, overlays: frozenset[str]) -> None:
        self._model = model
        self.shapes: dict[int, Shape] = {}
        self.notes: list[Note] = []
        self._made: dict[tuple[int, int, bytes], Shape | None] = {}
        types, flags = column(model, "shape_type"), column(model, "shape_flags")
        scales, poses = column(model, "shape_scale", 3), column(model, "shape_transform", 7)
        bodies, sources = column(model, "shape_body"), _sources(model)
        self._kept = layout.keeps(column(model, "shape_world"))
        kept = self._kept & (types != _GEO.NONE)
        visible = (flags & int(newton.ShapeFlags.VISIBLE)) != 0
        site = (flags & int(newton.ShapeFlags.SITE)) != 0
        hidden = kept & ~visible & ~site
        heavy = not np.isin(types[hidden], list(_PRIMITIVES)).all()
        hidden &= layers.keeps_hidden(overlays, np.flatnonzero(hidden), heavy)
        shown = kept & (visible | (site & (layers.SITES in overlays)))
        for row in np.flatnonzero(shown | hidden).tolist():
            if form := self._form(row, int(types[row]), scales[row], sources[row]):
                self.shapes[row] = replace(
                    form,
                    body=max(int(bodies[row]), -1),
                    pose=as_pose(poses[row]),
                    name=self._label(row),
                    layer=layers.SITES if site[row] else layers.COLLISION if hidden[row] else "",
                )
        self._first = self._read()
        self._factors = np.zeros((len(types), 3))
        for kind, (_, factors) in _PRIMITIVES.items():
            self._factors[types == kind] = factors
        self._cylinders = types == _GEO.CYLINDER
        self._meshes = ~np.isin(types, list(_PRIMITIVES))

    def _label(self, row: int) -> str:
        return str(self._model.shape_label[row] or f"shape {row}")

    def _form(self, row: int, geo_type: int, scale: Floats, source: Any) -> Shape | None:
        key = (geo_type, id(source), scale.tobytes())
        if key not in self._made:
            self._made[key] = form = form_of(geo_type, scale, source)
            if form is None:
                kind = _GEO(geo_type).name.lower()
                self._undrawn(f'the shape "{self._label(row)}" is a {kind}, which cannot be drawn.')
            elif getattr(source, "texture", None) is not None and not (
                form.material and form.material.texture
            ):
                self._undrawn(f'the texture of "{self._label(row)}" is unreadable, or has no UVs.')
        return self._made[key]

    def _undrawn(self, text: str) -> None:
        self.notes.append(Note("undrawn", text))

    def _read(self) -> Floats:
        model = self._model
        visible = column(model, "shape_flags") & int(newton.ShapeFlags.VISIBLE)
        poses, scales = column(model, "shape_transform", 7), column(model, "shape_scale", 3)
        kinds = [column(model, name) for name in ("shape_type", "shape_source_ptr")]
        return np.column_stack([poses, scales, visible, *kinds])

    def changed(self) -> bool:
        """Whether the script has moved, resized, shown or hidden a shape since it was read."""
        return not np.array_equal(self._read(), self._first)

    def forms(self) -> tuple[Floats, list[Note]]:
        """The pose and size of each of the model's shapes, and a note of other changes to any."""
        now, first = self._read(), self._first
        scales, was = now[:, 7:10], first[:, 7:10]
        # These would take another mesh: a changed barrel, a mirror image, another kind.
        barrels = self._cylinders & ((scales[:, 2] > 0) | (was[:, 2] > 0))
        remeshed = barrels & (scales != was).any(axis=1)
        remeshed |= self._meshes & ((scales < 0) != (was < 0)).any(axis=1)
        remeshed |= (now[:, 11:] != first[:, 11:]).any(axis=1)
        scales = np.where(remeshed[:, None], was, scales)
        sizes = np.where(self._meshes[:, None], np.abs(scales), scales.clip(0) * self._factors)
        rows = np.flatnonzero((remeshed | (now[:, 10] != first[:, 10])) & self._kept).tolist()
        names = [f'"{self._label(row)}"' for row in rows if row in self.shapes or now[row, 10]]
        return np.hstack([now[:, :7], sizes]), [layers.unfollowed(names)] if names else []
