"""Pictures to bytes and back."""

import base64
import io

import numpy as np
from PIL import Image


def png(pixels):
    stream = io.BytesIO()
    Image.fromarray(np.asarray(pixels, dtype=np.uint8)).save(stream, "PNG")
    return stream.getvalue()


def decode_png(content):
    return np.asarray(Image.open(io.BytesIO(content)).convert("RGBA")).astype(int)


def decode_data_url(url):
    """What a canvas gives, as rows × columns × RGBA."""
    return decode_png(base64.b64decode(url.partition(",")[2]))
