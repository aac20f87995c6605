"""Samples of a Newton model, in one world or many."""

from dataclasses import replace
from typing import Any

import newton
import numpy as np
from numpy.typing import NDArray

from replay.core.errors import ReplayError
from replay.data.arrays import as_rows
from replay.data.common_types import STATIC
from replay.data.geometry import Floats, Geometry
from replay.data.header import Note
from replay.data.tracks import Deformable, Marks
from replay.data.transforms import as_rgba, as_vec3
from replay.engines.common import layers, worlds
from replay.engines.common.reshaping import reshaping
from replay.engines.newton import scenery
from replay.engines.newton.clock import RunClock
from replay.engines.newton.colors import ShapeColors
from replay.engines.newton.contacts import Contacts
from replay.engines.newton.joints import joints
from replay.engines.newton.layout import Layout, column
from replay.engines.newton.metrics import NewtonMetrics
from replay.engines.newton.particles import Particles
from replay.engines.newton.shapes import NewtonSolids
from replay.record.adapter import Adapter, Options, Sample
from replay.record.registry import described

_TENDONS = Note("undrawn", "Newton's tendons are not drawn. Draw them with run.lines().")
_UNMET = {
    "contacts": "Newton's state has no contacts. Call run.contacts(contacts) after run.frame().",
    "forces": "Newton's state has no contact forces. Ask the solver's observables for "
    "CONTACT_F, and call run.contacts(observables) after run.frame().",
}


class NewtonAdapter(Adapter):
    """Reads a `newton.Model` and its states.

    Attributes:
        layout: Where the worlds go.
        bodies: The rows of `body_q` that are recorded.
    """

    counts_steps = True

    def __init__(self, model: Any, options: Options) -> None:
        self._model, self._options = model, options
        kept, self._picking = worlds.pick_worlds(options.worlds, max(model.world_count, 1))
        self.layout = self._stacked = Layout.stacked(model, kept)
        body_world = column(model, "body_world")
        self.bodies = np.flatnonzero(self.layout.keeps(body_world))
        self._body_world = body_world[self.bodies]
        self._names = [label or f"body {row}" for row, label in enumerate(model.body_label)]
        self._metrics = NewtonMetrics(model, kept[0], self._names) if options.auto_metrics else None
        self._colors, self._clock = ShapeColors(model), RunClock()
        self._unmet = set(options.overlays & _UNMET.keys())
        self._body_q: Floats | None = None
        self._posed: Any = None
        self._solids = NewtonSolids(model, self._stacked, options.overlays)
        super().__init__(self._arrange(model))
        self.device = model.device.name if model.device.is_cuda else "cpu"
        self.quantities = self._metrics.quantities if self._metrics else {}

    def _arrange(self, state: Any) -> Geometry:
        """Lay the worlds out as they are in `state`."""
        model, overlays, solids = self._model, self._options.overlays, self._solids.shapes
        grid = None
        if self._options.offsets is not None:
            self.layout = self._stacked.at(self._options.offsets)
        else:
            grid = scenery.grid_for(model, state, self._stacked, solids)
            self.layout = self._stacked if grid is None else self._stacked.spread(grid)
        shapes, self._rows = scenery.place(model, self.layout, solids, grid)
        self._textured = np.array([bool(s.material and s.material.texture) for s in shapes], bool)
        # The last place stands for the world, which is the body -1.
        places = np.full(model.body_count + 1, STATIC)
        places[self.bodies] = np.arange(len(self.bodies))
        self._particles = Particles(model, self.layout, overlays)
        radii = [shape.radius for shape in shapes if shape.body != STATIC and not shape.layer]
        self._contacts = Contacts(model, self.layout, radii)
        self._notes = [*self._picking, *self._solids.notes, *self._particles.notes]
        self._notes += [_TENDONS] if model.tendon_count else []
        self._unfollowed: list[Note] = []
        self._static = np.array([shape.body == STATIC for shape in shapes], bool)
        self._first_forms = self._forms()
        centers = column(model, "body_com", 3)[self.bodies] if "com" in overlays else []
        return layers.assemble(
            [self._names[row] for row in self.bodies],
            [
                replace(shape, body=int(places[shape.body]), color=as_rgba(color))
                for shape, color in zip(shapes, self._shape_colors().tolist(), strict=True)
            ],
            list(joints(model, places)) if "joints" in overlays else [],
            [as_vec3(center) for center in centers],
            self._particles.looks,
        )

    def _shape_colors(self) -> Floats:
        colors = self._colors.now()[self._rows]
        colors[self._textured & np.isnan(colors[:, 0])] = 1  # Leave the texture untinted.
        return colors

    def _forms(self) -> Floats:
        """Each recorded shape's pose and size now, with the static ones upright."""
        forms, notes = self._solids.forms()
        forms, self._unfollowed = forms[self._rows], self._unfollowed or notes
        forms[self._static, :7] = self._stacked.poses(forms[self._static, :7])
        return forms

    def _check(self, state: Any) -> None:
        if not isinstance(state, newton.State):
            raise ReplayError(
                f"the state is {described(state)}, and a newton.Model needs a newton.State, "
                "from model.state()."
            )
        for what, count in (("bodies", "body_count"), ("particles", "particle_count")):
            if (found := getattr(state, count)) != (wanted := getattr(self._model, count)):
                raise ReplayError(
                    f"the state is of another model: it has {found} {what}, not {wanted}. "
                    "Pass a state that was made from this variant's model."
                )

    def sample(self, state: Any) -> Sample:
        self._check(state)
        if self._body_q is None:  # Scripts often adjust the model until their first frame.
            if self._solids.changed():
                self._solids = NewtonSolids(self._model, self._stacked, self._options.overlays)
            self.geometry = self._arrange(state)
        reshaped = None
        if self._solids.changed():
            reshaped = reshaping(self.geometry.shapes, self._first_forms, self._forms())
        self._body_q = body_q = column(state, "body_q", 7).astype(np.float32)
        parts, marks = self._particles.draw(state)
        time, troubles = self._clock.read(state)
        return Sample(
            self.layout.poses(body_q[self.bodies], self._body_world),
            time,
            deformables=tuple(parts),
            marks=tuple(marks),
            colors=self._shape_colors(),
            metrics=self._metrics.read(state) if self._metrics else {},
            notes=(*self._notes, *self._unfollowed, *troubles),
            reshaping=reshaped,
        )

    def posed(self, state: Any) -> Sample:
        sample = self.sample(state if isinstance(state, newton.State) else self._copy_of(state))
        assert self._body_q is not None
        return replace(sample, body_q=self._body_q[self.bodies])

    def _copy_of(self, state: Any) -> Any:
        """A state of the model, with the positions that some other object has."""
        poses = self._body_rows(state, self._model.body_count)
        own = self._posed = self._posed or self._model.state()
        if len(poses):
            own.body_q.assign(poses)
        if getattr(state, "particle_q", None) is not None and own.particle_count:
            own.particle_q.assign(as_rows(state.particle_q, 3, "particle_q"))
        return own

    def particles(self, positions: Floats) -> Deformable:
        return self._particles.given(positions)

    def contacts(self, source: Any) -> tuple[Marks, ...]:
        poses = column(self._model, "body_q", 7) if self._body_q is None else self._body_q
        drawn = self._contacts.draw(source, poses)
        self._unmet -= {marks.layer for marks in drawn}
        return drawn

    def kept(self, flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
        return flags[self.bodies] if len(flags) == self._model.body_count else flags

    def final_notes(self) -> list[Note]:
        return [Note("undrawn", _UNMET[overlay]) for overlay in sorted(self._unmet)]
