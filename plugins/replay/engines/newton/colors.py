"""Telling the colours that an author chose from those that Newton hands out."""

from typing import Any

import newton
import numpy as np
from numpy.typing import NDArray

from replay.data.geometry import Floats


def is_default(colors: Floats, name: str) -> NDArray[np.bool_]:
    """Which rows are the builder's default of this name. It keeps them in private constants."""
    default = getattr(newton.ModelBuilder, f"_DEFAULT_{name}_COLOR", np.nan)
    return np.asarray((np.abs(colors - default) < 1e-6).all(axis=-1))


def _from_palette(colors: Floats, worlds: NDArray[np.integer]) -> NDArray[np.bool_]:
    """A shape takes the palette's next colour, counted in the builder that it was first added to.

    So a colour of the palette is the author's own only where it is out of turn.
    """
    palette = np.array(getattr(newton.ModelBuilder, "_SHAPE_COLOR_PALETTE", [[np.nan] * 3])) / 255
    matches = (np.abs(colors[:, None] - palette) < 1e-6).all(axis=2)
    found, turn = matches.any(axis=1), matches.argmax(axis=1)
    follows = found[1:] & found[:-1] & (np.diff(turn) % len(palette) == 1)
    index = np.arange(len(colors))
    _, starts, world = np.unique(worlds, return_index=True, return_inverse=True)
    in_turn = turn == 0
    for count in (index, index - starts[world]):
        in_turn |= turn == count % len(palette)
    in_turn[1:] |= follows
    in_turn[:-1] |= follows
    return np.asarray(found & in_turn)


class ShapeColors:
    """The colours of all of a model's shapes, which a script may change as it runs."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._first = self._read()
        rgb = self._first[:, :3]
        worlds = model.shape_world.numpy() if model.shape_count else np.empty(0, int)
        self._unchosen = _from_palette(rgb, worlds) | is_default(rgb, "GROUND_PLANE")

    def _read(self) -> Floats:
        if not self._model.shape_count:
            return np.empty((0, 4))
        parts = [self._model.shape_color.numpy(), self._model.shape_opacity.numpy()]
        colors: Floats = np.column_stack(parts).astype(float).clip(0, 1)
        return colors

    def now(self) -> Floats:
        """shapes × 4, with NaN for an opaque shape whose colour nobody chose."""
        colors = self._read()
        colors[self._unchosen & (colors == self._first).all(axis=1) & (colors[:, 3] == 1)] = np.nan
        return colors
