"""What changes through a run, frame by frame."""

from dataclasses import dataclass, field

from replay.data.common_types import Camera, Color, MarkKind, RunEvent
from replay.data.geometry import Flags, Floats, Geometry, Ints, Material, Shape

POINTS_PER_MARK: dict[MarkKind, int] = {
    "points": 1,
    "lines": 2,
    "arrows": 2,
    "triangles": 3,
    "labels": 1,
}


@dataclass(frozen=True, eq=False)
class Deformable:
    """A fixed number of moving points: a surface with `triangles`, rods with `edges`, else balls.

    Attributes:
        positions: frames × points × 3, in the world's frame.
        radius: Of the balls or rods; 0 draws them as dots or hairlines.
    """

    name: str
    positions: Floats
    radius: float = 0.0
    triangles: Ints | None = None
    edges: Ints | None = None
    uvs: Floats | None = None
    color: Color | None = None
    material: Material | None = None
    layer: str = ""


@dataclass(frozen=True, eq=False)
class Marks:
    """Points, lines, arrows, triangles or labels, whose number changes from frame to frame.

    Attributes:
        counts: How many there are in each frame.
        points: marks × points of a mark × 3, frame after frame. An arrow is its tail, then its tip.
        radius: In metres; 0 leaves it to the player.
        colors: marks × 4, where they differ from one another.
        texts: For labels, that of each.
    """

    name: str
    kind: MarkKind
    counts: Ints
    points: Floats
    radius: float = 0.0
    color: Color | None = None
    colors: Floats | None = None
    layer: str = ""
    texts: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Recoloring:
    """The shapes whose colour changes, and their colours: frames × shapes × 4."""

    shapes: tuple[int, ...]
    colors: Floats


@dataclass(frozen=True, eq=False)
class Reshaping:
    """The shapes that move on their body, or change size.

    Attributes:
        poses: frames × shapes × 7, each in its body's frame, in place of `Shape.pose`.
        sizes: frames × shapes × 3, in place of `Shape.size`.
    """

    shapes: tuple[int, ...]
    poses: Floats
    sizes: Floats


@dataclass(frozen=True, eq=False)
class Drift:
    """How far a ghost is from the solid run in its slot, judged before any rounding.

    Attributes:
        distance: In each frame that both have, the greatest distance between twin bodies or points.
    """

    identical: bool
    distance: Floats


@dataclass(frozen=True, eq=False)
class Variant:
    """One run of one model.

    Attributes:
        times: Seconds since the first frame.
        poses: frames × bodies × 7.
        metrics: One value a frame, by name; NaN where there is none.
        slot: The variant's place in the row.
        ghost: Whether it is drawn over the solid run in its slot.
        scene: The group that a chart can pick it by.
        awake: frames × bodies, where bodies can sleep.
        digest: A hash of all positions before rounding: equal for bit-identical runs.
    """

    label: str
    geometry: Geometry
    times: Floats
    poses: Floats
    metrics: dict[str, Floats] = field(default_factory=dict)
    slot: int = 0
    ghost: bool = False
    scene: str | None = None
    color: Color | None = None
    camera: Camera | None = None
    awake: Flags | None = None
    deformables: tuple[Deformable, ...] = ()
    marks: tuple[Marks, ...] = ()
    recoloring: Recoloring | None = None
    reshaping: Reshaping | None = None
    drift: Drift | None = None
    digest: str = ""
    events: tuple[RunEvent, ...] = ()

    @property
    def bodies(self) -> list[str]:
        """The bodies' names, in the order of `poses`."""
        return list(self.geometry.bodies)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """All that is fixed to the bodies, or to the world."""
        return self.geometry.shapes
