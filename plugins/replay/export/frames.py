"""Pictures of a replay, drawn by the player itself in a headless browser."""

import base64
import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PIL import Image

from replay.core.errors import ReplayError
from replay.data.header import Scalar
from replay.export.page import render
from replay.format import ReplayFile

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_TIMEOUT_MS = 300_000
_COLUMN_PX = 850
"""Labels keep the size that they have in a page this wide, up to twice as large."""


@dataclass(frozen=True)
class Look:
    """How a replay is drawn.

    Attributes:
        size: Width and height, in pixels.
        attributes: Those of `<replay-player>`, such as `camera` and `layout`.
        values: The setting of a sweep, where it is not the default.
    """

    size: tuple[int, int]
    attributes: Mapping[str, object] = field(default_factory=dict)
    values: Mapping[str, Scalar] = field(default_factory=dict)
    charts: bool = False
    dark: bool = False
    transparent: bool = False


class Frames:
    """A replay that is open in a player.

    Attributes:
        still: The time for one picture: that which the player opens at, or else a third of the way.
        speed: Seconds of the replay to a second of video.
    """

    def __init__(self, page: "Page", look: Look) -> None:
        self._page, self._look = page, look
        opened = page.evaluate("values => show(values)", dict(look.values))
        if "error" in opened:
            raise ReplayError(f"the player cannot draw this replay. {opened['error']}")
        self.duration: float = opened["duration"]
        self.still: float = opened["start"] or self.duration / 3
        self.speed: float = opened["speed"]

    def at(self, time: float) -> Image.Image:
        """The picture at this time of the replay, in RGBA."""
        given = [time, self._look.size, self._look.transparent]
        address = self._page.evaluate("given => frameAt(...given)", given)
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGBA")


@contextmanager
def open_frames(browser: "Browser", file: ReplayFile, look: Look) -> Iterator[Frames]:
    """Open `file`, which holds its assets, for as long as its pictures are wanted."""
    from playwright.sync_api import Error

    width, height = look.size
    scale = min(max(max(width, height) / _COLUMN_PX, 1), 2)
    attributes = {**look.attributes, "height": None, "autoplay": "false"}
    if not look.charts:
        attributes["charts"] = "[]"
    html = render("frames.html", file=file, attributes=attributes, size=look.size, scale=scale)
    try:
        with browser.new_context(
            viewport={"width": round(width / scale) + 1, "height": round(height / scale) + 1},
            device_scale_factor=scale,
            color_scheme="dark" if look.dark else "light",
        ) as context:
            context.set_default_timeout(_TIMEOUT_MS)
            page = context.new_page()
            page.set_content(html)
            yield Frames(page, look)
    except Error as error:
        raise ReplayError(f"the browser failed: {error.message.splitlines()[0]}") from None
