"""Finding the files that a model names."""

import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, shown
from replay.core.paths import locate
from replay.core.wording import counted
from replay.models.xml_tree import Node

_IN_PACKAGE = re.compile(r"(?:(?:package|model)://([^/]+)|(?:file://)?\$\(find ([^)]+)\))/+(.*)")
_LEVELS_UP = 3


@dataclass(frozen=True)
class Missing:
    """A file that is not there. `place` is the file and line that name it."""

    name: str
    place: str
    tried: tuple[Path, ...]


def refuse_missing(model: Path, missing: Collection[Missing]) -> None:
    """Name all the files that a model lacks, if there are any."""
    if not missing:
        return
    lines = [f"{shown(model)}: {counted(len(missing), 'file is', 'files are')} missing."]
    for file in missing:
        lines.append(f'  {file.place}: "{file.name}" was looked for at:')
        lines.extend(f"    {shown(path)}" for path in file.tried)
    lines.append("Put each in one of those places, or mend its path.")
    if any(_IN_PACKAGE.match(file.name) for file in missing):
        lines.append("For a package elsewhere, add the folder above it to ROS_PACKAGE_PATH.")
    raise ReplayError("\n".join(lines))


class Locator:
    """Looks for files, and remembers those that it found and those that it did not."""

    def __init__(self, packages: Mapping[str, Path]) -> None:
        self._packages = packages
        self.found: dict[Path, None] = {}
        self.missing: dict[tuple[Path, ...], Missing] = {}

    def find(
        self, name: str, node: Node, folders: Sequence[Path], *, by_last_part: bool = False
    ) -> Path | None:
        """The file that `node` calls `name`. `by_last_part` also tries it without its folders."""
        text = name.strip().replace("\\", "/")
        if match := _IN_PACKAGE.match(text):
            roots = self._package_folders(match[1] or match[2], node.file.parent)
            places = [root / match[3] for root in roots]
        else:
            if text.startswith("file://"):
                text = unquote(text.removeprefix("file://"))
            places = [folder / text for folder in folders]
        if by_last_part:
            places += [folder / Path(text).name for folder in folders]
        for exact in (True, False):
            for place in places:
                if path := _existing(place) if exact else _in_any_case(place):
                    self.found[path] = None
                    return path
        tried = tuple(dict.fromkeys(Path(os.path.normpath(place)) for place in places))
        self.missing.setdefault(tried, Missing(name, node.place, tried))
        return None

    def _package_folders(self, package: str, start: Path) -> Iterator[Path]:
        if package in self._packages:
            yield self._packages[package].absolute()
            return
        above = [start, *start.parents]
        yield from (folder for folder in above if package in (folder.name, _ros_name(folder)))
        for variable, below in (("ROS_PACKAGE_PATH", ""), ("AMENT_PREFIX_PATH", "share")):
            for entry in filter(None, os.environ.get(variable, "").split(os.pathsep)):
                folder = Path(entry, below).absolute()
                yield folder if folder.name == package else folder / package
        yield from (folder / package for folder in above[:_LEVELS_UP])
        yield from locate(package)
        # A download's folder is seldom named as its package is.
        yield from above[: _LEVELS_UP - 1]


def _existing(path: Path) -> Path | None:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return None
    tidy = Path(os.path.normpath(path))
    return tidy if tidy.exists() and tidy.samefile(path) else path.resolve()


def _in_any_case(path: Path) -> Path | None:
    """A model made on Windows or macOS may say "base.stl" for "Base.STL"."""
    found = Path(path.anchor)
    try:
        for part in path.parts[1:]:
            if (found / part).exists():
                found /= part
            else:
                (found,) = (item for item in found.iterdir() if item.name.lower() == part.lower())
    except (OSError, ValueError):
        return None
    return _existing(found)


def _ros_name(folder: Path) -> str | None:
    manifest = _existing(folder / "package.xml")
    name = manifest and re.search(rb"<name>\s*([\w-]+)\s*</name>", read_bytes(manifest))
    return name[1].decode() if name else None
