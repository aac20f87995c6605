"""An engine's pixels as an image that is light enough for a page."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow

from replay.data.geometry import Image
from replay.engines.common.reuse import by_content

LONGEST_SIDE = 1024
LONGEST_CUBE_SIDE = 512
_LIGHT_BYTES = 24_000  # Below this, being lossless is worth more than the bytes.


def _fitted(pixels: NDArray[np.uint8], longest: int) -> Pillow.Image:
    picture = Pillow.fromarray(pixels)
    picture.thumbnail((longest, longest), Pillow.Resampling.LANCZOS)
    return picture


def _saved(picture: Pillow.Image, kind: str, **options: Any) -> bytes:
    stream = io.BytesIO()
    picture.save(stream, kind, **options)
    return stream.getvalue()


def _lightest(picture: Pillow.Image) -> Image:
    if picture.mode == "RGBA":
        return Image(_saved(picture, "PNG"))
    colors = picture.getcolors(256)
    png = _saved(picture.quantize(len(colors)) if colors else picture, "PNG")
    if len(png) > _LIGHT_BYTES:
        jpeg = _saved(picture, "JPEG", quality=85, optimize=True)
        if len(jpeg) < len(png) / 2:
            return Image(jpeg, "image/jpeg")
    return Image(png)


@by_content
def encode(pixels: NDArray[np.uint8], cube: bool = False) -> Image:
    """Encode rows × columns × channels, top row first.

    A cube map is six squares stacked from the top, or one square for all its sides.
    """
    pixels = np.atleast_3d(pixels)
    if pixels.shape[2] < 3:
        pixels = pixels[..., [0, 0, 0, 1][: pixels.shape[2] + 2]]
    if pixels.shape[2] == 4 and pixels[..., 3].min() == 255:
        pixels = pixels[..., :3]
    if not cube:
        return _lightest(_fitted(pixels, LONGEST_SIDE))
    # Each side is shrunk alone, so that none bleeds into the next.
    sides = np.split(pixels, len(pixels) // pixels.shape[1])
    fitted = [np.asarray(_fitted(side, LONGEST_CUBE_SIDE)) for side in sides]
    return _lightest(Pillow.fromarray(np.vstack(fitted * (6 // len(fitted)))))
