"""What a run printed and drew, fit for a page."""

import base64
import re
import struct

import msgspec

from replay.core.files import read_bytes
from replay.format import read
from replay.format.schema import ImageAsset
from replay.run.output import as_on_a_terminal
from replay.site.page import Page
from replay.site.recordings.stored_run import StoredRun

_SUFFIXES = {"image/png": "png", "image/jpeg": "jpg", "image/webp": "webp", "image/svg+xml": "svg"}


def printable(output: str) -> str:
    """Without control characters."""
    return re.sub(r"[\x00-\x08\x0b-\x1f]", "", as_on_a_terminal(output)).strip("\n")


def _size(picture: bytes) -> dict[str, int]:
    """In CSS pixels, which keeps the page still while the picture loads."""
    if picture.startswith(b"\x89PNG"):
        size = struct.unpack(">II", picture[16:24])
    elif points := re.search(rb'<svg [^>]*width="([\d.]+)pt" height="([\d.]+)pt"', picture):
        size = tuple(round(float(length) * 4 / 3) for length in points.groups())
    else:
        return {}
    return {"width": size[0], "height": size[1]}


def publish_figure(page: Page, run: StoredRun, name: str) -> dict[str, object]:
    """Put a picture of the run into the site, and return the attributes of its element."""
    asset = None if run.summary and name in run.summary.assets else read(run.path).assets[name]
    if not isinstance(asset, ImageAsset):
        asset = msgspec.json.decode(read_bytes(run.asset(name)), type=ImageAsset)
    content = base64.b64decode(asset.data)
    url = page.publish(f"figures/{name}.{_SUFFIXES[asset.media_type]}", content)
    return {"src": url, **_size(content)}
