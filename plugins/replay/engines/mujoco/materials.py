"""MuJoCo's colours, materials and textures, as its own renderer applies them."""

from dataclasses import replace
from typing import Any

import mujoco
import numpy as np

from replay.data.geometry import Floats, Image, Material, Shape
from replay.engines.common.textures import encode

_DEFAULT_RGBA = (0.5, 0.5, 0.5, 1.0)
_COLOR_ROLES = [int(mujoco.mjtTextureRole.mjTEXROLE_RGB), int(mujoco.mjtTextureRole.mjTEXROLE_RGBA)]
# Before 3.12 a 2D texture was projected along z onto every primitive, and UVs ignored texrepeat.
_PRIMITIVES_HAVE_UVS = tuple(map(int, mujoco.mj_versionString().split(".")[:2])) >= (3, 12)


def colors(model: Any, rgba: Floats, materials: Any) -> Floats:
    """Each object's own colour, else its material's. NaN where the author chose neither."""
    chosen: Floats = np.array(rgba, dtype=float)
    unset = (rgba == _DEFAULT_RGBA).all(axis=1)
    chosen[unset] = np.vstack([model.mat_rgba, np.full(4, np.nan)])[materials[unset]]
    return chosen.clip(0, 1, out=chosen)


class Materials:
    """The materials of one model."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._images: dict[int, Image] = {}
        self._used: set[int] = set()

    def _texture(self, material: int) -> int:
        if material < 0:
            return -1
        return next((int(t) for t in self._model.mat_texid[material, _COLOR_ROLES] if t >= 0), -1)

    def is_textured(self, material: int) -> bool:
        """Whether the material has a colour texture."""
        return self._texture(material) >= 0

    def _is_cube(self, texture: int) -> bool:
        return bool(self._model.tex_type[texture] != int(mujoco.mjtTexture.mjTEXTURE_2D))

    def takes_uvs(self, material: int) -> bool:
        """Whether a mesh's UVs make any difference under this material."""
        return self.is_textured(material) and not self._is_cube(self._texture(material))

    def _image(self, texture: int) -> Image:
        if texture not in self._images:
            model = self._model
            shape = [
                int(n[texture]) for n in (model.tex_height, model.tex_width, model.tex_nchannel)
            ]
            pixels = model.tex_data[model.tex_adr[texture] :][: np.prod(shape)].reshape(shape)
            self._images[texture] = encode(pixels, self._is_cube(texture))
        return self._images[texture]

    def finish(self, material: int) -> Material:
        """The material without its texture."""
        model = self._model
        self._used.add(material)
        roughness = float(model.mat_roughness[material])
        shininess, specular = model.mat_shininess[material], model.mat_specular[material]
        if roughness < 0 and not shininess == specular == 0.5:
            roughness = float(np.clip(1 - np.sqrt(max(shininess * specular, 0)), 0.15, 1))
        return Material(
            roughness=roughness if roughness >= 0 else None,
            metallic=max(float(model.mat_metallic[material]), 0.0),
            emission=float(model.mat_emission[material]),
        )

    def by_uvs(self, material: int) -> Material:
        """The material of a surface that has UVs of its own."""
        x, y = self._model.mat_texrepeat[material].tolist() if _PRIMITIVES_HAVE_UVS else (1, 1)
        image = self._image(self._texture(material))
        return replace(self.finish(material), texture=image, repeat=(x, y))

    def of_shape(self, material: int, shape: Shape, size: Floats) -> Material | None:
        """The material as it lies on `shape`, whose size in MuJoCo is `size`."""
        if material < 0:
            return None
        if not self.is_textured(material):
            finish = self.finish(material)
            return None if finish == Material() else finish
        textured = self.by_uvs(material)
        mapped = shape.mesh is not None and shape.mesh.uvs is not None
        if mapped and not _PRIMITIVES_HAVE_UVS:
            return textured
        uniform = bool(self._model.mat_texuniform[material])
        halves = {"sphere": [0, 0, 0], "capsule": [0, 0, 1], "cylinder": [0, 0, 1]}
        size = size[halves.get(shape.kind, [0, 1, 2])]
        endless, size = not size[:2].all(), np.where(size > 0, size, 1.0)
        if self._is_cube(self._texture(material)):
            # A primitive is textured at unit size and then stretched, unless texuniform is set.
            stretched = not uniform and shape.kind not in ("mesh", "plane")
            x, y = size[2] / size[:2] if stretched else (1, 1)
            return replace(textured, projection="cube", repeat=(float(x), float(y)))
        repeat = self._model.mat_texrepeat[material] * (size[:2] if uniform else 1)
        if mapped or (_PRIMITIVES_HAVE_UVS and shape.kind != "mesh" and not endless):
            return replace(textured, repeat=(float(repeat[0]), float(repeat[1])))
        x, y = repeat / size[:2] / 2
        return replace(textured, projection="planar", repeat=(float(x), float(y)))

    def with_other_maps(self) -> list[str]:
        """The materials in use that have a normal, roughness or other map that is not drawn."""
        others = np.delete(self._model.mat_texid, _COLOR_ROLES, axis=1)
        return [self._model.mat(i).name for i in sorted(self._used) if others[i].max() >= 0]
