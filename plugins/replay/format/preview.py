"""Coarse meshes and small textures, which a player draws first and a gallery's card keeps."""

import base64
import io
from collections.abc import Mapping

import fast_simplification
import numpy as np
import PIL.Image

from replay.data.geometry import Floats, Image, Ints, Mesh
from replay.data.transforms import area
from replay.format.draco import compress
from replay.format.schema import DracoAsset, ImageAsset

TRIANGLES = 14_000
"""Of all the coarse meshes of a recording together."""

_FEWEST_TRIANGLES = 24
_STEPS_ACROSS = 1500  # Of the grid, across the whole model: under a pixel on a card.
_AREA_KEPT = 0.88
_CREASE = 50.0
_TEXELS = 96
_UV_STEP = 1 / _TEXELS
_MAX_UV_SAMPLES = 4000


def _with_flat_uvs(vertices: Floats, triangles: Ints, mesh: Mesh, uvs: Floats) -> Mesh:
    """Each triangle takes one texel, from the nearest of `mesh`, so that no seam is smeared."""
    known = mesh.triangles[:: -(-len(mesh.triangles) // _MAX_UV_SAMPLES)]
    theirs, ours = mesh.vertices[known].mean(axis=1), vertices[triangles].mean(axis=1)
    nearest = ((theirs * theirs).sum(axis=1) / 2 - ours @ theirs.T).argmin(axis=1)
    texels = np.repeat(uvs[known[nearest]].mean(axis=1), 3, axis=0)
    corners = np.arange(triangles.size).reshape(-1, 3)
    return Mesh(vertices[triangles.ravel()], corners, texels, crease=_CREASE)


def _simplified(mesh: Mesh, count: int) -> Mesh:
    # The simplifier needs a welded mesh, and its thresholds suit one of about unit size.
    places, welded = np.unique(mesh.vertices, axis=0, return_inverse=True)
    origin, size = places.min(axis=0), np.ptp(places, axis=0).max()
    whole = (places - origin) / size, welded.ravel()[mesh.triangles]
    # Made to go too far, it eats thin parts away, and that shows in the area.
    for target in (count, 2 * count, 4 * count):
        unit, triangles = whole
        if target < len(triangles):
            unit, triangles = fast_simplification.simplify(*whole, target_count=target, agg=5)
        if area(unit, triangles) > _AREA_KEPT * area(*whole):
            break
    vertices = unit.clip(0, 1) * size + origin
    if mesh.uvs is None:
        return Mesh(vertices, triangles, crease=_CREASE)
    return _with_flat_uvs(vertices, triangles, mesh, mesh.uvs)


def coarse_meshes(scales: Mapping[Mesh, float]) -> dict[Mesh, DracoAsset | None]:
    """A stand-in for each mesh, given the largest scale that it is drawn at."""
    areas = {m: area(m.vertices, m.triangles) * scale**2 for m, scale in scales.items()}
    # Large parts get more triangles, and so do those that needed many.
    shares = {mesh: (own * len(mesh.triangles)) ** (1 / 3) for mesh, own in areas.items()}
    total, size = sum(shares.values()), float(np.sqrt(sum(areas.values())))
    coarse = {}
    for mesh, scale in scales.items():
        count = max(_FEWEST_TRIANGLES, round(TRIANGLES * shares[mesh] / (total or 1)))
        count = count if mesh.uvs is None else count // 2  # A textured triangle shares no vertex.
        extent = float(np.ptp(mesh.vertices, axis=0).max())
        step = min(size / _STEPS_ACROSS / (scale or 1) or extent, extent / 64)
        simple = _simplified(mesh, count) if count < len(mesh.triangles) else mesh
        plain = Mesh(simple.vertices, simple.triangles, simple.uvs, crease=simple.crease)
        coarse[mesh] = compress(plain, float(f"{step:.3g}"), _UV_STEP)
    return coarse


def small_image(image: Image) -> ImageAsset | None:
    """The texture at a fraction of its size. None where that would save little."""
    try:
        with PIL.Image.open(io.BytesIO(image.content)) as picture:
            # The six faces of a cube, which are stacked, must stay square.
            width = min(_TEXELS, picture.width)
            height = min(6 * _TEXELS, max(1, round(picture.height * width / picture.width)))
            small = picture.convert("RGBA").resize((width, height), PIL.Image.Resampling.BOX)
    except OSError:
        return None
    small.save(content := io.BytesIO(), "WEBP", quality=70)
    if content.tell() > len(image.content) / 2:
        return None
    return ImageAsset("image/webp", base64.b64encode(content.getvalue()).decode("ascii"))
