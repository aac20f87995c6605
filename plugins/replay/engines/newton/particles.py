"""What is made of particles in Newton: cloth, soft bodies, grains, and their skins."""

from dataclasses import dataclass, replace
from typing import Any

import newton
import numpy as np
from numpy.typing import NDArray

from replay.core.wording import free_name
from replay.data.geometry import Floats, Ints
from replay.data.header import Note
from replay.data.tracks import Deformable, Marks
from replay.data.transforms import as_rgba
from replay.engines.common import layers
from replay.engines.common.surfaces import join_corners
from replay.engines.newton import meshes
from replay.engines.newton.colors import is_default
from replay.engines.newton.layout import Layout, column

NAME = "particles"
"""Of the first part, which a script's own `particles=` takes the place of."""

_NOWHERE = np.empty((0, 3))
_MAX_LOOKS = 32


@dataclass(frozen=True, eq=False)
class _ParticlePart:
    look: Deformable
    rows: Ints
    emitted: bool = False  # Its particles become active as the run goes on.


def _alike(values: Floats) -> list[NDArray[np.bool_]]:
    """Masks of the rows (from 0 to 1) that are equal, or nearly so if there are many kinds."""
    for levels in (1e6, 16, 8, 4, 2, 1):
        kinds, kind = np.unique(np.rint(values * levels), axis=0, return_inverse=True)
        if len(kinds) <= _MAX_LOOKS:
            break
    return [kind.ravel() == each for each in dict.fromkeys(kind.ravel().tolist())]


def _under_skins(model: Any) -> NDArray[np.bool_]:
    """The particles of each cloth or soft body that has a visual mesh to be seen in its place."""
    bound = np.zeros(model.particle_count, dtype=bool)
    for skin in model.deformable_visual_meshes:
        parents, kind = skin.parent.numpy(), skin.kind.name
        if kind == "PARTICLE":
            bound[parents] = True
        elif kind in ("TRIANGLE", "TETRAHEDRON"):
            elements = model.tri_indices if kind == "TRIANGLE" else model.tet_indices
            bound[elements.numpy().reshape(len(elements), -1)[parents]] = True
    for family in ("surface", "volume"):
        ends = (column(model, f"{family}_particle_{end}") for end in ("start", "end"))
        for start, end in zip(*ends, strict=True):
            bound[start:end] = bound[start:end].any()
    return bound


class Particles:
    """Draws the particles of the kept worlds.

    Attributes:
        notes: What could not be drawn.
    """

    def __init__(self, model: Any, layout: Layout, overlays: frozenset[str]) -> None:
        self._model, self._layout = model, layout
        self._world = column(model, "particle_world")
        self._parts: list[_ParticlePart] = []
        self._skins: list[tuple[Deformable, Any]] = []
        self.notes: list[Note] = []
        kept = layout.keeps(self._world)
        triangles = column(model, "tri_indices", 3).reshape(-1, 3)
        shown, covered = kept[triangles].all(axis=1), _under_skins(model)[triangles].all(axis=1)
        self._add_surfaces(triangles, shown & ~covered, "")
        if layers.COLLISION in overlays:
            self._add_surfaces(triangles, shown & covered, layers.COLLISION)
        kept[triangles] = kept[column(model, "tet_indices")] = False
        self._add_balls(np.flatnonzero(kept))
        for skin in model.deformable_visual_meshes:
            if layout.keeps(skin.world):
                self._add_skin(skin)
        self._visuals = newton.geometry.DeformableVisuals(model) if self._skins else None

    @property
    def looks(self) -> list[Deformable]:
        """All the parts, with no positions."""
        return [part.look for part in self._parts] + [look for look, _ in self._skins]

    def _name(self, wanted: str = NAME) -> str:
        return free_name(wanted, [look.name for look in self.looks])

    def _add_surfaces(self, triangles: Ints, chosen: NDArray[np.bool_], layer: str) -> None:
        if not chosen.any():
            return
        both = [self._model.tri_color.numpy(), self._model.tri_opacity.numpy()]
        colors, triangles = np.clip(np.column_stack(both), 0, 1)[chosen], triangles[chosen]
        for group in _alike(colors):
            mean = colors[group].mean(axis=0, dtype=float)
            unchosen = is_default(mean[:3], "TRI") and mean[3] == 1
            color = None if unchosen else as_rgba(mean)
            joined, (rows,) = join_corners(triangles[group])
            look = Deformable(self._name(), _NOWHERE, triangles=joined, color=color, layer=layer)
            self._parts.append(_ParticlePart(look, rows))

    def _active(self) -> NDArray[np.bool_]:
        flags = column(self._model, "particle_flags")
        return np.asarray((flags & int(newton.ParticleFlags.ACTIVE)) != 0)

    def _add_balls(self, rows: Ints) -> None:
        if not len(rows):
            return
        radii, active = self._model.particle_radius.numpy()[rows], self._active()[rows]
        for group in _alike(radii / (radii.max() or 1)):
            look = Deformable(self._name(), _NOWHERE, float(np.median(radii[group])))
            self._parts.append(_ParticlePart(look, rows[group], emitted=not active[group].all()))

    def _add_skin(self, skin: Any) -> None:
        name = self._name(skin.label or "skin")
        material, uvs = meshes.textured(
            skin.texture, None if skin.uvs is None else skin.uvs.numpy()
        )
        if skin.texture is not None and material is None:
            self.notes.append(
                Note("undrawn", f'the texture of "{name}" is unreadable, or has no UVs.')
            )
        look = Deformable(
            name,
            _NOWHERE,
            triangles=skin.indices.numpy().reshape(-1, 3).copy(),
            uvs=uvs,
            color=(1.0, 1.0, 1.0, 1.0) if material else None,
            material=material,
        )
        self._skins.append((look, skin))

    def _placed(self, part: _ParticlePart, positions: Floats) -> Deformable:
        placed = self._layout.points(positions[part.rows], self._world[part.rows])
        return replace(part.look, positions=placed)

    def given(self, positions: Floats) -> Deformable:
        """The look for a script's own positions: the model's, if there is one for each particle."""
        if self._parts and len(positions) == self._model.particle_count:
            return self._placed(self._parts[0], positions)
        radii = column(self._model, "particle_radius")
        radius = float(np.median(radii)) if len(radii) else 0.0
        return Deformable(NAME, self._layout.points(positions), radius)

    def draw(self, state: Any) -> tuple[list[Deformable], list[Marks]]:
        """All the parts, as they are in `state`."""
        parts, marks, positions = [], [], column(state, "particle_q", 3)
        for part in self._parts:
            placed = self._placed(part, positions)
            if part.emitted:
                points = placed.positions[self._active()[part.rows], None]
                marks.append(
                    Marks(placed.name, "points", np.array([len(points)]), points, placed.radius)
                )
            else:
                parts.append(placed)
        if self._visuals is not None:
            self._visuals.update(state)
            for look, skin in self._skins:
                points = self._layout.points(self._visuals.get_points(skin).numpy(), skin.world)
                parts.append(replace(look, positions=points))
        return parts, marks
