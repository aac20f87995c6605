"""The triangles of a USD file that a script refers to."""

from functools import cache

import numpy as np

from replay.core.errors import ReplayError
from replay.data.geometry import Mesh
from replay.engines.common.surfaces import make_mesh
from replay.models.extras import require


@cache
def mesh_of(path: str) -> Mesh | None:
    """All meshes under its default prim, in that prim's frame. None if there are none."""
    usd, geom = (require(f"pxr.{name}", "usd", "render_ref") for name in ("Usd", "UsdGeom"))
    try:
        stage = usd.Stage.Open(path)
    except RuntimeError:
        raise ReplayError(f'render_ref: "{path}" does not open as USD. Check the path.') from None
    root, frames = stage.GetDefaultPrim() or stage.GetPseudoRoot(), geom.XformCache()
    vertices, triangles, first = [], [], 0
    for prim in usd.PrimRange(root, usd.TraverseInstanceProxies()):
        mesh, time = geom.Mesh(prim), usd.TimeCode.EarliestTime()
        if not mesh or not (points := mesh.GetPointsAttr().Get(time)):
            continue
        counts = np.array(mesh.GetFaceVertexCountsAttr().Get(time))
        corners = np.array(mesh.GetFaceVertexIndicesAttr().Get(time))
        # Each polygon is a fan about its first corner.
        fans = np.maximum(counts - 2, 0)
        hubs = np.repeat(np.cumsum(counts) - counts, fans)
        spokes = hubs + np.arange(fans.sum()) - np.repeat(np.cumsum(fans) - fans, fans)
        faces = corners[np.column_stack([hubs, spokes + 1, spokes + 2])] + first
        matrix = np.array(frames.ComputeRelativeTransform(prim, root)[0])
        mirrored = (np.linalg.det(matrix) < 0) != (mesh.GetOrientationAttr().Get() == "leftHanded")
        triangles.append(faces[:, ::-1] if mirrored else faces)
        vertices.append(np.array(points) @ matrix[:3, :3] + matrix[3, :3])
        first += len(points)
    return make_mesh(np.vstack(vertices), np.vstack(triangles)) if vertices else None
