"""The small types that a packed replay and an unpacked one share.

They stand apart so that a build, which reads only packed ones, need not import the rest.
"""

from typing import Literal

from replay.data.header import Positive, Record

Vec3 = tuple[float, float, float]
Pose = tuple[float, float, float, float, float, float, float]
Color = tuple[float, float, float, float]
ShapeKind = Literal["plane", "sphere", "capsule", "cylinder", "cone", "ellipsoid", "box", "mesh"]
Projection = Literal["uv", "planar", "cube"]
MarkKind = Literal["points", "lines", "arrows", "triangles", "labels"]

IDENTITY: Pose = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0)
STATIC = -1
"""The body of a shape that never moves."""


class Joint(Record, frozen=True):
    """A joint's place and axis, in the frame of the body that it moves."""

    body: int
    kind: Literal["hinge", "slide", "ball"]
    anchor: Vec3
    axis: Vec3
    name: str = ""


class RunEvent(Record, frozen=True):
    """Something that happened in a run, at a frame."""

    frame: int
    text: str


class WeightedPoint(Record, frozen=True):
    """A point in a body's frame, and its share in a mean of such points."""

    body: int
    point: Vec3
    weight: float


class ModelCamera(Record, frozen=True):
    """A camera that a model names. It looks along its own -z, with y up.

    Attributes:
        pose: In the frame of `body`.
        fov: In degrees, from bottom to top.
        tracks: The mean of these points is added to its position.
        aims: It turns to the mean of these points, and stays upright.
    """

    name: str
    pose: Pose
    fov: Positive
    body: int = STATIC
    tracks: tuple[WeightedPoint, ...] = ()
    aims: tuple[WeightedPoint, ...] = ()


class Camera(Record, frozen=True):
    """A point of view in MuJoCo's terms: degrees, looking along `azimuth`, down if negative."""

    azimuth: float | None = None
    elevation: float | None = None
    distance: Positive | None = None
    target: Vec3 | None = None
    fov: Positive | None = None
