"""A recording's meshes and textures as assets, with a preview where they are heavy."""

import base64
import zlib
from collections.abc import Sequence

from replay.data.geometry import Image, Mesh
from replay.data.tracks import Variant
from replay.format import schema
from replay.format.assets import asset_bytes, asset_name
from replay.format.meshes import pack_mesh

HEAVY_TRIANGLES = 20_000
"""Below this many in all, the decoder would weigh more than Draco saves."""
HEAVY_IMAGE_BYTES = 16_000
_LARGE_TRIANGLES = 100


class AssetPacker:
    """Packs the meshes and textures of these variants, and gathers any other asset.

    Attributes:
        meshes: The name of each mesh's asset.
        preview: The name of the asset that holds the stand-ins, if any are needed.
    """

    def __init__(self, variants: Sequence[Variant]) -> None:
        self.assets: dict[str, schema.Asset | None] = {}
        scales: dict[Mesh, float] = {}
        for shape in (shape for variant in variants for shape in variant.shapes):
            if shape.mesh is not None:
                scales[shape.mesh] = max(scales.get(shape.mesh, 0.0), *map(abs, shape.size))
        self.meshes: dict[Mesh, str] = {}
        stand_ins = self._heavy_meshes(scales) | self._heavy_textures(variants)
        self.needs_draco = bool(self.meshes)
        for mesh, scale in scales.items():
            self.meshes[mesh] = self.meshes.get(mesh) or self.add(pack_mesh(mesh, scale))
        self.preview = self.add(schema.PreviewAsset(stand_ins)) if stand_ins else None

    def add(self, asset: schema.Asset) -> str:
        """Keep `asset`, and return its name."""
        name = asset_name(asset_bytes(asset))
        self.assets[name] = asset
        return name

    def image(self, image: Image) -> str:
        """The same for a picture."""
        data = base64.b64encode(image.content).decode("ascii")
        return self.add(schema.ImageAsset(image.media_type, data))

    def attachment(self, content: bytes | Mesh) -> str:
        """The same for a file, or a mesh, that only the build reads."""
        if isinstance(content, bytes):
            return self.add(schema.FileAsset(base64.b64encode(zlib.compress(content)).decode()))
        from replay.format import draco

        is_large = len(content.triangles) > _LARGE_TRIANGLES
        compressed = draco.compress(content, draco.fine_step(content, 1)) if is_large else None
        return self.add(compressed or pack_mesh(content))

    def _heavy_meshes(self, scales: dict[Mesh, float]) -> dict[str, schema.StandIn]:
        if sum(len(mesh.triangles) for mesh in scales) <= HEAVY_TRIANGLES:
            return {}
        from replay.format import draco, preview  # Most runs never need these libraries.

        for mesh, scale in scales.items():
            if asset := draco.compress(mesh, draco.fine_step(mesh, scale)):
                self.meshes[mesh] = self.add(asset)
        distinct = {name: mesh for mesh, name in self.meshes.items()}
        coarse = preview.coarse_meshes({mesh: scales[mesh] for mesh in distinct.values()})
        return {name: asset for name, mesh in distinct.items() if (asset := coarse[mesh])}

    def _heavy_textures(self, variants: Sequence[Variant]) -> dict[str, schema.StandIn]:
        materials = (shape.material for variant in variants for shape in variant.shapes)
        textures = dict.fromkeys(each.texture for each in materials if each and each.texture)
        heavy = [texture for texture in textures if len(texture.content) > HEAVY_IMAGE_BYTES]
        if not heavy:
            return {}
        from replay.format.preview import small_image

        return {self.image(image): small for image in heavy if (small := small_image(image))}
