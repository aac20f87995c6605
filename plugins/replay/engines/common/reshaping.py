"""Following shapes that a script moves on their body, or resizes."""

from collections.abc import Sequence

import numpy as np

from replay.data.geometry import Floats, Shape
from replay.data.tracks import Reshaping


def reshaping(shapes: Sequence[Shape], first: Floats, now: Floats) -> Reshaping | None:
    """The `shapes` whose form, a row of pose and size, is `now` not what it was at `first`.

    A shape may have been moved to its world's place, or trimmed to it, so it takes the difference.
    """
    changed = np.flatnonzero((now != first).any(axis=1)).tolist()
    if not changed:
        return None
    drawn = np.array([(*shapes[index].pose, *shapes[index].size) for index in changed])
    drawn += now[changed] - first[changed]
    return Reshaping(tuple(changed), drawn[:, :7], drawn[:, 7:].clip(0))
