"""The meshes that trimesh reads, as ours."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from replay.data.geometry import Material, Mesh
from replay.engines.common.surfaces import make_mesh
from replay.engines.common.textures import encode
from replay.models.mesh_files import joined


def _picture(piece: Any) -> Any:
    material = getattr(piece.visual, "material", None)
    picture = getattr(material, "baseColorTexture", None) or getattr(material, "image", None)
    # For a material with no picture, trimesh makes up one of two pixels by two.
    return picture if picture and picture.size != (2, 2) else None


def textured_mesh(pieces: Sequence[Any], *, textures: bool = True) -> tuple[Mesh, Material | None]:
    """One mesh of them all, with the first texture that any has."""
    whole, each = joined(list(pieces)), [getattr(piece.visual, "uv", None) for piece in pieces]
    if not textures or all(uvs is None for uvs in each):
        return make_mesh(whole.vertices, whole.triangles), None
    uvs = np.zeros((len(whole.vertices), 2))
    starts = np.cumsum([0, *(len(piece.vertices) for piece in pieces)])
    for start, own in zip(starts, each, strict=False):
        if own is not None:
            uvs[start : start + len(own)] = own * (1, -1) + (0, 1)
    picture = next(filter(None, map(_picture, pieces)), None)
    material = Material(encode(np.asarray(picture.convert("RGB")))) if picture else None
    return make_mesh(whole.vertices, whole.triangles, uvs), material
