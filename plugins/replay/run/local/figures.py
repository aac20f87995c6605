"""Matplotlib with no display, and the figures that a script drew."""

import functools
import io
import os
import sys
from collections.abc import Callable
from typing import Any

from replay.core.errors import ReplayError
from replay.core.import_hooks import when_imported
from replay.data.geometry import Image

MAX_FIGURES = 24
_LARGEST_SVG = 300_000
_FILE_BACKENDS = ("agg", "cairo", "pdf", "pgf", "ps", "svg")


class Figures:
    """Keeps each figure that is shown, saved to a file, or left open, if `keep` says so."""

    def __init__(self, *, keep: bool) -> None:
        self._keep = keep
        self._images: list[Image] = []
        self._saved: dict[Any, int] = {}
        self._savefig: Any = None
        self._receiver: Callable[[Image], None] | None = None
        os.environ["MPLBACKEND"] = "agg"
        when_imported("matplotlib.figure", self._patch_figure)
        when_imported("matplotlib.pyplot", self._patch_pyplot)

    def _patch_figure(self, module: Any) -> None:
        self._savefig = module.Figure.savefig

        @functools.wraps(self._savefig)
        def savefig(figure: Any, fname: Any, *args: Any, **keywords: Any) -> None:
            self._savefig(figure, fname, *args, **keywords)
            if self._keep and isinstance(fname, str | os.PathLike):
                self._saved[figure] = self._add(self._draw(figure))

        module.Figure.savefig = savefig
        module.Figure.show = lambda figure, warn=True: None

    def _patch_pyplot(self, pyplot: Any) -> None:
        switch = pyplot.switch_backend

        def show(*_: Any, block: bool | None = None, **__: Any) -> None:
            # A window that blocks has been closed by the time that the script goes on.
            if block or self._receiver or (block is None and not pyplot.isinteractive()):
                self.take_open()
                pyplot.close("all")

        pyplot.switch_backend = lambda name: switch(
            name if str(name).lower() in _FILE_BACKENDS else "agg"
        )
        pyplot.show = show
        pyplot.pause = pyplot.waitforbuttonpress = lambda *_, **__: None
        pyplot.ginput = lambda *_, **__: []

    def _draw(self, figure: Any) -> Image:
        def render(kind: str, **options: Any) -> bytes:
            content = io.BytesIO()
            self._savefig(figure, content, format=kind, bbox_inches="tight", dpi=150, **options)
            return content.getvalue()

        # With no date, version or random ids, the same figure gives the same bytes.
        with sys.modules["matplotlib"].rc_context({"svg.hashsalt": "replay"}):
            svg = render("svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
            if len(svg) <= _LARGEST_SVG:
                return Image(media_type="image/svg+xml", content=svg)
            return Image(media_type="image/png", content=render("png", metadata={"Software": None}))

    def _add(self, image: Image) -> int:
        contents = [kept.content for kept in self._images]
        if image.content in contents:
            return contents.index(image.content)
        if len(contents) == MAX_FIGURES:
            raise ReplayError(
                f"a page shows at most {MAX_FIGURES} figures of a script. Draw fewer."
            )
        self._images.append(image)
        return len(contents)

    def send_to(self, receiver: Callable[[Image], None]) -> None:
        """From now on, hand each figure over as it is shown, and close it, as a notebook does."""
        self._keep, self._receiver = False, receiver

    def show(self, figure: Any) -> None:
        """Hand this one over."""
        if self._receiver and (figure.axes or figure.texts or figure.images):
            self._receiver(self._draw(figure))
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close(figure)

    def take_open(self) -> None:
        """Keep the figures that are open. Matplotlib closes them as Python exits."""
        pyplot = sys.modules.get("matplotlib.pyplot")
        if pyplot is None or not (self._keep or self._receiver):
            return
        for figure in map(pyplot.figure, pyplot.get_fignums()):
            if self._receiver:
                self.show(figure)
                continue
            if not (figure.axes or figure.texts or figure.images):
                continue
            if figure in self._saved:  # Saved and then shown, it is one figure.
                self._images[self._saved.pop(figure)] = self._draw(figure)
            else:
                self._add(self._draw(figure))

    def all(self) -> tuple[Image, ...]:
        """The figures in order, once the script has ended."""
        return tuple(self._images)
