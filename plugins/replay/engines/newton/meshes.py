"""Newton's meshes and textures."""

from dataclasses import replace
from typing import Any

import newton
import numpy as np

from replay.data.geometry import Floats, Material, Mesh
from replay.engines.common.surfaces import make_mesh
from replay.engines.common.textures import encode


def textured(texture: Any, uvs: Floats | None) -> tuple[Material | None, Floats | None]:
    """A material for an image's path or array, and the UVs in our terms. Nones without both."""
    if texture is None or uvs is None:
        return None, None
    pixels = newton.utils.normalize_texture(newton.utils.load_texture(texture))
    if pixels is None:
        return None, None
    # Newton's v runs from the bottom of the image.
    return Material(encode(pixels)), np.asarray(uvs) * (1, -1) + (0, 1)


def finished(material: Material | None, roughness: Any, metallic: Any) -> Material | None:
    """The material with this finish, if one is given."""
    if roughness is None and not metallic:
        return material
    rough = None if roughness is None else float(roughness)
    return replace(material or Material(), roughness=rough, metallic=float(metallic or 0))


def convert(source: Any, signs: Floats | None = None) -> tuple[Mesh, Material | None]:
    """A `newton.Mesh`, mirrored along the axes whose sign is -1."""
    vertices, normals, uvs = source.vertices, source.normals, source.uvs
    triangles = source.indices.reshape(-1, 3)
    if normals is not None and normals.shape != vertices.shape:
        normals = None
    if signs is not None:
        vertices, normals = vertices * signs, None if normals is None else normals * signs
        triangles = triangles[:, ::-1] if signs.prod() < 0 else triangles
    if uvs is not None:
        transform = np.array(source.texture_transform)
        uvs = uvs @ transform[:, :2].T + transform[:, 2] if len(uvs) == len(vertices) else None
    material, uvs = textured(source.texture, uvs)
    material = finished(material, source.roughness, source.metallic)
    return make_mesh(vertices, triangles, uvs, normals), material


def terrain(source: Any) -> Any:
    """A `newton.Heightfield` as the `newton.Mesh` that Newton draws for it."""
    heights = source.min_z + source.data * (source.max_z - source.min_z)
    return newton.Mesh.create_heightfield(
        heights.T, 2 * source.hx, 2 * source.hy, ground_z=source.min_z, compute_inertia=False
    )
