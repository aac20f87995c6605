"""What cells print and display, as data that tells nothing of this machine."""

import base64
import io
import os
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from replay.core.safe_html import safe_html
from replay.data.geometry import Image
from replay.data.header import CellOutput
from replay.run.output import tidy, without_secrets

MAX_LETTERS = 100_000
_MEDIA_TYPES: tuple[Any, ...] = ("image/png", "image/jpeg", "image/webp", "image/svg+xml")
_INLINE_PICTURE = re.compile(r"data:(image/(?:png|jpeg|webp));base64,([\w+/=\s]+)")
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]{6,}")
_PLACEHOLDER = re.compile("<(temp|python|user)>")


class Outputs:
    """Gathers them in order. All that this process or its children print goes to `log` from now.

    Attributes:
        current: Those of the cell that is running.
        pictures: Those of all cells, each once.
    """

    def __init__(self, log: Path, root: Path, env: Mapping[str, str]) -> None:
        self.current: list[CellOutput] = []
        self.pictures: list[Image] = []
        self._root, self._env = root, env
        self._clears_next = False
        sys.stdout.flush()
        with log.open("ab") as file:
            os.dup2(file.fileno(), 1)
        self._log = log.open("rb")

    def _public(self, text: str) -> str:
        return _ADDRESS.sub("", tidy(without_secrets(text, self._env), self._root))

    def _public_markup(self, text: str) -> str:
        return _PLACEHOLDER.sub(r"&lt;\1&gt;", self._public(text))

    def clean(self, text: str) -> str:
        """Without secrets, paths and addresses, and without the middle if it is very long."""
        text, half = self._public(text), MAX_LETTERS // 2
        return text if len(text) <= MAX_LETTERS else f"{text[:half]}\n…\n{text[-half:]}"

    def _append(self, output: CellOutput) -> None:
        if self._clears_next:
            self.clear()
        self.current.append(output)

    def flush(self) -> None:
        """Take in what has been printed."""
        sys.stdout.flush()
        if text := self.clean(self._log.read().decode("utf-8", "replace")).strip("\n"):
            self._append(CellOutput("text", text))

    def add(self, output: CellOutput) -> None:
        """Add it after what has been printed so far."""
        self.flush()
        self._append(output)

    def clear(self, wait: bool = False) -> None:
        """As IPython's `clear_output`."""
        if wait:
            self.flush()
        else:
            sys.stdout.flush()
            self.current[:] = []
            if not self._clears_next:
                self._log.read()
        self._clears_next = wait

    def end_cell(self) -> list[CellOutput]:
        """Those of the cell, which is through."""
        self.flush()
        done, self.current, self._clears_next = self.current, [], False
        return done

    def _keep(self, picture: Image) -> int:
        contents = [kept.content for kept in self.pictures]
        if picture.content in contents:
            return contents.index(picture.content)
        self.pictures.append(picture)
        return len(contents)

    def picture(self, picture: Image) -> None:
        """Add a picture."""
        self.add(CellOutput("picture", figures=(self._keep(picture),)))

    def film(self, frames: Iterable[Any], fps: float) -> None:
        """Add an animated picture."""
        import mediapy
        import PIL.Image

        first, *rest = (PIL.Image.fromarray(mediapy.to_uint8(frame)) for frame in frames)
        content = io.BytesIO()
        first.save(content, "WEBP", save_all=True, append_images=rest, duration=round(1000 / fps))
        self.picture(Image(content.getvalue(), "image/webp"))

    def _html(self, html: str) -> None:
        figures: list[int] = []

        def take_out(found: re.Match[str]) -> str:
            kind: Any = found[1]
            figures.append(self._keep(Image(base64.b64decode(found[2]), kind)))
            return f"figure-{len(figures) - 1}"

        text = safe_html(self._public_markup(_INLINE_PICTURE.sub(take_out, html)))
        if figures or re.sub("<[^>]*>", "", text).strip():
            self.add(CellOutput("html", text, tuple(figures)))
        else:
            self.add(CellOutput("omitted"))

    def display(self, data: Mapping[str, Any]) -> None:
        """Add the richest form of an object that a page can show with no script."""
        kind = next((kind for kind in _MEDIA_TYPES if kind in data), None)
        if kind == "image/svg+xml":
            self.picture(Image(self._public_markup(data[kind]).encode(), kind))
        elif kind is not None:
            given = data[kind]
            self.picture(
                Image(given if isinstance(given, bytes) else base64.b64decode(given), kind)
            )
        elif "text/html" in data:
            self._html(data["text/html"])
        elif "text/latex" in data:
            self.add(CellOutput("maths", self.clean(data["text/latex"]).strip()))
        elif "text/markdown" in data:
            self._html(MarkdownIt("js-default").render(data["text/markdown"]))
        elif any(name.startswith("application/") and name != "application/json" for name in data):
            self.add(CellOutput("omitted"))  # A widget, or a script.
        elif "text/plain" in data:
            self.add(CellOutput("text", self.clean(data["text/plain"])))
