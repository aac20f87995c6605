"""viser's points, lines and arrows as marks, each in the frame of its node."""

import numpy as np

from replay.data.common_types import MarkKind
from replay.data.geometry import Floats
from replay.engines.common.drawings import Strokes
from replay.engines.viser.graph import Content
from replay.engines.viser.solids import scale_of

KINDS = frozenset(
    {
        "PointCloud",
        "LineSegments",
        "Arrow",
        "CatmullRomSpline",
        "CubicBezierSpline",
        "CameraFrustum",
    }
)
_STEPS = np.linspace(0, 1, 9)[:, None, None]


def _bezier(starts: Floats, first: Floats, second: Floats, ends: Floats) -> Floats:
    t, s = _STEPS, 1 - _STEPS
    points = s**3 * starts + 3 * s**2 * t * first + 3 * s * t**2 * second + t**3 * ends
    return np.stack([points[:-1], points[1:]], axis=2).reshape(-1, 2, 3)


def _through(points: Floats, closed: bool) -> Floats:
    """A uniform Catmull-Rom spline."""
    ring = np.pad(points, ((1, 1 + closed), (0, 0)), "wrap" if closed else "edge")
    tangents = (ring[2:] - ring[:-2]) / 6
    starts, ends = ring[1:-2], ring[2:-1]
    return _bezier(starts, starts + tangents[:-1], ends - tangents[1:], ends)


def _frustum(fov: float, aspect: float) -> Floats:
    """Of volume 1/3 at a scale of 1, as viser sizes it."""
    y = np.tan(fov / 2)
    corners = np.array([[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]]) * (y * aspect, y, 1)
    corners /= np.cbrt(y * y * aspect / 3)
    sides = np.stack([corners, np.roll(corners, 1, axis=0)], axis=1)
    return np.vstack([sides, np.stack([corners * 0, corners], axis=1)])


def strokes_of(content: Content) -> Strokes:
    """All that a node draws."""
    props, radius = content.props, 0.0
    points = np.array(props.get("points", ()), float)
    kind: MarkKind = "lines"
    match content.kind:
        case "PointCloud":
            kind, points, radius = "points", points.reshape(-1, 1, 3), props["point_size"] / 2
        case "Arrow":
            kind, radius = "arrows", props["shaft_radius"]
        case "CatmullRomSpline":
            points = _through(points, props["closed"])
        case "CubicBezierSpline":
            controls = props["control_points"]
            points = _bezier(points[:-1], controls[0::2], controls[1::2], points[1:])
        case "CameraFrustum":
            points = _frustum(props["fov"], props["aspect"])
    if props.get("thickness_units") == "world":
        radius = props["thickness"] / 2
    rgb = np.array(props.get("colors", props.get("color")), float) / 255
    rgb = rgb.mean(axis=1) if rgb.ndim == 3 else rgb.reshape(-1, 3)  # A line has one at each end.
    rgb = rgb if len(rgb) == len(points) else rgb[:1]
    return Strokes(
        kind, points * scale_of(content), np.column_stack([rgb, np.ones(len(rgb))]), radius
    )
