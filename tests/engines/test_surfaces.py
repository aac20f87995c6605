"""Meshes and textures weigh no more than their looks need."""

import io

import numpy as np
import pytest
from PIL import Image

from replay.data.transforms import face_normals
from replay.engines.common.surfaces import make_mesh, unit
from replay.engines.common.textures import encode
from support.engines import pixels_of

pytestmark = pytest.mark.engine


def tube(sides):
    """Each corner of an open prism, and its triangles."""
    angles = np.arange(sides)[:, None] + np.array([0, 1, 1, 0, 1, 0])
    angles = (angles % sides).ravel() * 2 * np.pi / sides
    corners = np.column_stack([np.cos(angles), np.sin(angles), np.tile([0, 0, 1, 0, 1, 1], sides)])
    return corners, np.arange(len(corners)).reshape(-1, 3)


@pytest.mark.parametrize("sides", [4, 6, 12, 48])
def test_normals_that_follow_from_a_crease_angle_are_not_stored(sides):
    corners, triangles = tube(sides)
    smooth = make_mesh(corners, triangles, normals=corners * (1, 1, 0))
    flat = make_mesh(corners, triangles, normals=face_normals(corners, triangles).repeat(3, axis=0))
    assert smooth.normals is not None or smooth.crease > 360 / sides
    assert flat.normals is None and (flat.crease < 360 / sides or sides == 48)
    assert sides < 12 or smooth.normals is None


def test_normals_of_the_authors_own_are_kept():
    corners, triangles = tube(24)
    leaning = corners * (1, 1, 0) + (0, 0, 1)
    assert np.allclose(make_mesh(corners, triangles, normals=leaning).normals, unit(leaning))


def test_a_smooth_surface_is_never_passed_off_as_facets():
    corners, triangles = tube(48)
    cone = corners * (0.5, 0.5, 1) + corners * (0.5, 0.5, 0) * (1 - corners[:, 2:]) + (0, 0, 1)
    mesh = make_mesh(
        np.vstack([corners, cone]),
        np.vstack([triangles, triangles + len(corners)]),
        normals=np.vstack([corners * (1, 1, 0), corners * (1, 1, 0) + (0, 0, 0.5)]),
    )
    assert mesh.normals is not None or mesh.crease > 360 / 48


def test_equal_arrays_are_converted_once_and_copied():
    corners, triangles = tube(4)
    mesh = make_mesh(corners, triangles)
    assert make_mesh(corners.copy(), triangles.copy()) is mesh
    corners[:] = 0
    assert mesh.vertices.any() and make_mesh(corners, triangles) is not mesh


def test_a_photograph_becomes_a_smaller_jpeg():
    y, x = np.mgrid[:600, :2048]
    grain = np.random.default_rng(0).integers(0, 12, (600, 2048, 3))
    image = encode((np.stack([x // 9, y // 3, (x + y) // 12], axis=2) + grain).astype(np.uint8))
    assert (image.media_type, pixels_of(image).shape) == ("image/jpeg", (300, 1024, 3))
    assert len(image.content) < 40_000


@pytest.mark.parametrize("channels", [1, 2, 3, 4])
def test_a_small_texture_is_exact(channels):
    pixels = np.random.default_rng(0).integers(0, 255, (16, 16, channels), dtype=np.uint8)
    wanted = Image.fromarray(pixels.squeeze()).convert("RGBA")
    assert (
        Image.open(io.BytesIO(encode(pixels).content)).convert("RGBA").tobytes() == wanted.tobytes()
    )
