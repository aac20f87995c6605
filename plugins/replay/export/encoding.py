"""Pictures to the bytes of a PNG, a GIF or a video."""

import io
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise

from PIL import Image, PngImagePlugin

from replay.core.errors import ReplayError
from replay.core.installing import install_command

# Each container's codec, and settings that keep text and thin lines sharp.
_CODECS = {
    "mp4": ("libx264", {"crf": "18"}),
    "webm": ("libvpx-vp9", {"crf": "24", "b": "0", "cpu-used": "4"}),
}
FORMATS = ("mp4", "webm", "gif", "png")
GIF_TICK_S = 0.01
"""A GIF counts its delays in these."""


def png(picture: Image.Image, description: str = "") -> bytes:
    """One picture. The description is stored as plain text."""
    notes = PngImagePlugin.PngInfo()
    if description:
        notes.add_text("Description", description)
    picture.save(out := io.BytesIO(), "png", optimize=True, pnginfo=notes)
    return out.getvalue()


def animation(pictures: Iterable[Image.Image], kind: str, fps: float) -> bytes:
    """An `mp4`, `webm` or `gif` with one frame for each picture."""
    opaque = (picture.convert("RGB") for picture in pictures)
    return _gif(opaque, fps) if kind == "gif" else _video(opaque, kind, fps)


def _gif(pictures: Iterable[Image.Image], fps: float) -> bytes:
    first, *rest = (picture.quantize(dither=Image.Dither.NONE) for picture in pictures)
    # Each delay is rounded so that the errors do not add up.
    ends = [round(n / fps / GIF_TICK_S) for n in range(len(rest) + 2)]
    delays = [round(1000 * GIF_TICK_S * (b - a)) for a, b in pairwise(ends)]
    duration = delays if rest else delays[0]
    first.save(out := io.BytesIO(), "gif", append_images=rest, duration=duration, loop=0)
    return out.getvalue()


def _video(pictures: Iterable[Image.Image], kind: str, fps: float) -> bytes:
    try:
        import av
    except ImportError:
        raise ReplayError(f"video needs an encoder. Run: {install_command('export')}") from None
    codec, options = _CODECS[kind]
    with av.open(out := io.BytesIO(), "w", format=kind) as container:
        stream = container.add_stream(codec, Fraction(fps).limit_denominator(1001), options)
        assert isinstance(stream, av.VideoStream)
        stream.pix_fmt = "yuv420p"
        # Untagged, players would take the colours for another standard's, and shift them.
        stream.codec_context.colorspace = av.video.reformatter.Colorspace.ITU709
        for number, picture in enumerate(pictures):
            if number == 0:
                stream.width, stream.height = picture.size
            frame = av.VideoFrame.from_image(picture)  # type: ignore[no-untyped-call]
            container.mux(stream.encode(frame.reformat(format="yuv420p", dst_colorspace="ITU709")))
        container.mux(stream.encode())
    return out.getvalue()
