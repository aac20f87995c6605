"""Heavy meshes, compressed with Draco on a grid of our choosing."""

import base64
import math
import zlib

import DracoPy
import numpy as np

from replay.data.geometry import Mesh
from replay.format import integers
from replay.format.limits import DamagedError
from replay.format.meshes import UV_STEP
from replay.format.schema import DracoAsset
from replay.format.unpacker import Unpacker

_STEP = 1e-4  # Rounding to it moves a vertex by at most 0.087 mm.
_FEWEST_STEPS = 2**9  # Across a small mesh, which would lose its form on the common grid.
_MAX_BITS = 22  # Draco rounds in float32.
_NORMAL_BITS = 9
_BYTES_PER_VALUE = 8
_HEADER_BYTES = 1024


def fine_step(mesh: Mesh, scale: float) -> float:
    """The grid that keeps every vertex within 0.1 mm, when the mesh is drawn at up to `scale`.

    It halves as `scale` doubles, so that copies of about one size share an asset.
    """
    extent = np.ptp(mesh.vertices, axis=0).max() if len(mesh.vertices) else 0
    needed = max(scale, _FEWEST_STEPS * _STEP / extent) if 0 < extent < math.inf else 1
    return _STEP / 2.0 ** math.ceil(math.log2(needed))


def compress(mesh: Mesh, step: float, uv_step: float = UV_STEP) -> DracoAsset | None:
    """`mesh`, rounded to these steps. None if Draco cannot hold it so."""
    parts = [part for part in (mesh.vertices, mesh.uvs, mesh.normals) if part is not None]
    if not len(mesh.triangles) or not all(np.isfinite(part).all() for part in parts):
        return None
    # The origin is on the grid too, so that the parts of one surface still meet.
    cells = np.rint(np.asarray(mesh.vertices, float) / step)
    origin = cells.min(axis=0)
    cells -= origin
    corners = cells[mesh.triangles]
    triangles = mesh.triangles[(corners != np.roll(corners, 1, axis=1)).any(axis=2).all(axis=1)]
    bits = int(cells.max()).bit_length()
    uv_bits = 1 if mesh.uvs is None else int(np.ptp(mesh.uvs) / uv_step + 1).bit_length()
    if not len(triangles) or max(bits, uv_bits) > _MAX_BITS:
        return None
    # With whole numbers and this range, Draco's own grid is ours and it rounds nothing again.
    data = DracoPy.encode(
        cells.astype(np.float32),
        triangles.astype(np.uint32),
        quantization_bits=bits,
        quantization_range=2**bits - 1,
        quantization_origin=[0, 0, 0],
        compression_level=10,
        tex_coord=None if mesh.uvs is None else np.asarray(mesh.uvs, float),
        tex_coord_quantization_bits=uv_bits,
        normals=None if mesh.normals is None else np.asarray(mesh.normals, float),
        normal_quantization_bits=_NORMAL_BITS,
    )
    x, y, z = map(int, origin)
    # zlib is there for its checksum: a decoder must never be handed damaged data.
    text = base64.b64encode(zlib.compress(data)).decode("ascii")
    return DracoAsset(len(triangles), (x, y, z), step, mesh.crease, text)


def decompress(asset: DracoAsset, unpacker: Unpacker) -> Mesh:
    """Undo `compress`. Vertices and triangles come back in another order."""
    values = 9 * asset.triangles
    unpacker.reserve(values)
    data = integers.inflated(asset.data, _HEADER_BYTES + values * _BYTES_PER_VALUE).tobytes()
    try:
        decoded = DracoPy.decode(data)
    except (DracoPy.FileTypeException, DracoPy.EncodingFailedException, ValueError):
        raise DamagedError("a mesh's data is corrupt") from None
    if not isinstance(decoded, DracoPy.DracoMesh) or len(decoded.faces) > asset.triangles:
        raise DamagedError("a mesh is not the size that it states")
    vertices = (np.asarray(decoded.points, float) + asset.origin) * asset.step
    triangles = np.asarray(decoded.faces, np.int64)
    return Mesh(vertices, triangles, decoded.tex_coord, decoded.normals, asset.crease)
