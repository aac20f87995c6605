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
MarkKind = Literal["points", "lines", "arrows", "triangles"]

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


class Camera(Record, frozen=True):
    """A point of view in MuJoCo's terms: degrees, looking along `azimuth`, down if negative."""

    azimuth: float | None = None
    elevation: float | None = None
    distance: Positive | None = None
    target: Vec3 | None = None
    fov: Positive | None = None
