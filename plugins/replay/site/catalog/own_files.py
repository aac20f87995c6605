"""A model's own files on its page: those that are text to read, and all of them in a zip."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from replay.core.files import read_bytes
from replay.data.quantities import file_size
from replay.freshness.hashes import stamp
from replay.models.names import Names, identifier
from replay.site.output.archive import zipped
from replay.site.output.cache import digest
from replay.site.page import Page

_TEXT_SUFFIXES = (".xml", ".mjcf", ".urdf", ".xacro", ".yaml", ".mtl")
_LEVELS_UP = 3


@dataclass(frozen=True)
class _FileLink:
    name: str
    size: str
    url: str


def _laid_out(files: Sequence[Path], root: Path) -> dict[str, Path]:
    """By their paths in the zip, which keep the model's own layout and none of this machine's."""
    main = files[0]
    near = [f for f in main.parents[:_LEVELS_UP] if f not in root.parents] or [main.parent]
    above = (folder for folder in main.parents if not root.is_relative_to(folder))
    # A URDF's package:// paths start with the name of its package.
    package = next((folder for folder in above if (folder / "package.xml").is_file()), None)
    inside = [file for file in files if file.is_relative_to(package or near[-1])]
    top = package.parent if package else Path(os.path.commonpath([f.parent for f in inside]))
    others = Names(any_case=True)
    return {
        file.relative_to(top).as_posix()
        if file in inside
        else f"{others.claim('elsewhere')}/{file.name}": file
        for file in files
    }


def render(page: Page, files: Sequence[Path], stem: str, notice: str) -> Markup:
    """`files` starts with the model's own. `notice` goes into the zip as its LICENSE."""
    named = _laid_out([Path(os.path.normpath(file)) for file in files], page.plan.project.root)

    def pack() -> bytes:
        licence = {"LICENSE": notice.encode()} if notice else {}
        return zipped({name: read_bytes(path) for name, path in named.items()} | licence)

    def readable(name: str, path: Path) -> _FileLink:
        # As .txt a browser shows it and runs nothing in it. The mark tells it the encoding.
        content = b"\xef\xbb\xbf" + read_bytes(path).removeprefix(b"\xef\xbb\xbf").rstrip(b"\0")
        address = f"catalog/{digest(content)}/{identifier(path.stem)}{path.suffix}.txt"
        return _FileLink(name, file_size(path.stat().st_size), page.publish(address, content))

    state = digest(repr([(name, stamp(path)) for name, path in named.items()]), notice)
    archive = page.build.cache.get(f"own files {files[0]}", state, bytes, pack)
    name = f"{identifier(stem)}.zip"
    url = page.publish(f"downloads/{digest(archive)}/{name}", archive)
    texts = [
        readable(name, path)
        for index, (name, path) in enumerate(named.items())
        if not index or path.suffix.lower() in _TEXT_SUFFIXES
    ]
    page.use("downloads.css")
    whole = _FileLink(name, file_size(len(archive)), url)
    return page.template("own-files.html", texts=texts, archive=whole, count=len(named))
