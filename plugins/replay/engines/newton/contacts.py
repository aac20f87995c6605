"""Newton's contact points and forces, which it keeps outside the state."""

from typing import Any

import newton
import numpy as np

from replay.core.errors import ReplayError
from replay.data.common_types import IDENTITY
from replay.data.geometry import Floats
from replay.data.tracks import Marks
from replay.data.transforms import move, rotate
from replay.engines.common.contacts import contact_points, force_arrows
from replay.engines.newton.layout import Layout, column
from replay.record.registry import described

_RADII_PER_WEIGHT = 3
_DOT_PER_RADIUS = 0.12
_TOUCHING_PER_RADIUS = 0.05
_GRAVITY = 9.81


class Contacts:
    """Draws the contacts of the kept worlds, at a scale that suits bodies of these `radii`."""

    def __init__(self, model: Any, layout: Layout, radii: list[float]) -> None:
        self._model, self._layout = model, layout
        self._radius = float(np.median(radii or [0.1]))
        # The heaviest body's weight is an arrow somewhat longer than the largest shape is wide.
        weight = _GRAVITY * (column(model, "body_mass").max(initial=0) or 1)
        self._metres_per_newton = _RADII_PER_WEIGHT * max(radii, default=0.1) / weight

    def _rigid(self, contacts: Any, poses: Floats, forces: Floats | None) -> tuple[Floats, Floats]:
        count = min(int(contacts.rigid_contact_count.numpy()[0]), contacts.rigid_contact_max)

        def pair(field: str) -> Any:
            return np.stack([column(contacts, f"rigid_contact_{field}{i}")[:count] for i in (0, 1)])

        shapes = pair("shape")
        bodies = self._model.shape_body.numpy()[shapes]
        frames = np.vstack([poses, IDENTITY])[bodies]
        normals = contacts.rigid_contact_normal.numpy()[:count]
        # Newton also lists pairs that are merely near, within the shapes' gap.
        inner = move(frames, pair("point"))
        gaps = ((inner[1] - inner[0]) * normals).sum(axis=1) - pair("margin").sum(axis=0)
        # A force is that on the first shape. Show the one on the later body: a floor pushes up.
        loads = np.zeros((count, 3)) if forces is None else forces[:count, :3]
        loads = loads * np.where(bodies[0] > bodies[1], 1, -1)[:, None]
        touching = (gaps < _TOUCHING_PER_RADIUS * self._radius) | loads.any(axis=1)
        world = self._model.shape_world.numpy()[shapes].max(axis=0)
        shown = touching & (shapes >= 0).all(axis=0) & self._layout.keeps(world)
        surface = (inner + rotate(frames, pair("offset"))).mean(axis=0)
        return self._layout.points(surface[shown], world[shown]), loads[shown]

    def draw(self, source: Any, poses: Floats) -> tuple[Marks, ...]:
        """`source` is a `newton.Contacts`, or a solver's observables, which have the forces too."""
        forces = getattr(source, "contact_f", None)
        contacts = source if forces is None else source.contacts
        if not isinstance(contacts, newton.Contacts):
            raise ReplayError(
                f"run.contacts() was given {described(source)}. It needs the newton.Contacts, "
                "or the solver's observables with CONTACT_F among them."
            )
        points: Floats = np.empty((0, 3))
        loads = points
        if contacts.rigid_contact_max and self._model.shape_count:
            points, loads = self._rigid(contacts, poses, None if forces is None else forces.numpy())
        dots = contact_points(points, _DOT_PER_RADIUS * self._radius)
        arrows = force_arrows(points, self._layout.directions(loads) * self._metres_per_newton)
        return (dots,) if forces is None else (dots, arrows)
