"""Meshes that are heavy enough to be compressed, of forms that a formula gives."""

import numpy as np

from replay.data.geometry import Mesh


def torus(major=0.5, minor=0.2, around=180, across=60, shaded=False):
    """Round z, with 2 × around × across triangles. `shaded` adds UVs, with seams, and normals."""
    u, v = (part.ravel() for part in np.mgrid[0 : 1 : (around + 1) * 1j, 0 : 1 : (across + 1) * 1j])
    a, b = 2 * np.pi * (u % 1), 2 * np.pi * (v % 1)
    ring = np.column_stack([np.cos(a), np.sin(a), 0 * a])
    normals = ring * np.cos(b)[:, None] + np.outer(np.sin(b), [0, 0, 1])
    grid = np.arange(len(u)).reshape(around + 1, across + 1)
    quads = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
    triangles = quads[..., [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    shading = (np.column_stack([u, v]), normals) if shaded else ()
    return Mesh(major * ring + minor * normals, triangles, *shading)


def off_torus(points, major=0.5, minor=0.2):
    """How far each point is from that surface."""
    return np.abs(np.hypot(np.hypot(*points[:, :2].T) - major, points[:, 2]) - minor)


def volume(mesh):
    """Positive if the triangles run anticlockwise from outside."""
    return np.linalg.det(mesh.vertices[mesh.triangles]).sum() / 6
