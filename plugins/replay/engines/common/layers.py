"""What every adapter does alike with its shapes: their layers, and what is left out."""

from collections.abc import Sized

from replay.core.wording import some_of
from replay.data.common_types import Joint, Vec3
from replay.data.geometry import Geometry, Shape
from replay.data.header import Note
from replay.data.tracks import Deformable

SITES = "sites"
TENDONS = "tendons"
COLLISION = "collision"
"""What the engine's own viewer hides at first."""

_FEW_SHAPES = 100


def keeps_hidden(overlays: frozenset[str], shapes: Sized, meshes: bool) -> bool:
    """Whether to record what the viewer hides: if asked to, or if it weighs next to nothing."""
    return COLLISION in overlays or (not meshes and len(shapes) <= _FEW_SHAPES)


def assemble(
    bodies: list[str],
    shapes: list[Shape],
    joints: list[Joint],
    centers: list[Vec3],
    parts: list[Deformable],
) -> Geometry:
    """A geometry whose collision layer, if it or its deformable `parts` have one, starts off."""
    layers = {shape.layer for shape in shapes} | {part.layer for part in parts}
    hidden = (COLLISION,) if COLLISION in layers else ()
    return Geometry(tuple(bodies), tuple(shapes), tuple(joints), tuple(centers), hidden)


def unfollowed(names: list[str]) -> Note:
    """The note for what a script changes in its model, other than a solid's colour or form."""
    return Note(
        "undrawn",
        f"the script changes {some_of(names, 3)} in the model during the run, which is not drawn. "
        "A shape's pose, size and colour can change; to hide one, set its opacity to 0.",
    )
