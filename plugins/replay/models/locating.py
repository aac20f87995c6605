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

_IN_PACKAGE = re.compile(r"(?:(?:package|model)://+([^/]+)|(?:file://)?\$\(find ([^)]+)\))/+(.*)")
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
        self._included: dict[Path, None] = {}
        self.found: dict[Path, None] = {}
        self.missing: dict[tuple[Path, ...], Missing] = {}

    def find(
        self, name: str, node: Node, folders: Sequence[Path], *, by_last_part: bool = False
    ) -> Path | None:
        """The file that `node` calls `name`. `by_last_part` also tries it without its folders."""
        places = self._places(name, node.file, folders, by_last_part)
        if path := self._first(places):
            return path
        tried = tuple(dict.fromkeys(Path(os.path.normpath(place)) for place in places))
        self.missing.setdefault(tried, Missing(name, node.place, tried))
        return None

    def find_beside(self, name: str, file: Path) -> Path | None:
        """A material or a picture that `file` names. A model opens without it."""
        spellings = dict.fromkeys([name, unquote(name)])
        return self._first(
            [p for n in spellings for p in self._places(n, file, [file.parent], True)]
        )

    def include(self, *paths: Path) -> None:
        """These are part of the model's text, so it may name the packages that they lie in."""
        self._included |= dict.fromkeys(filter(None, map(_existing, paths)))
        self.found |= self._included

    def package_folder(self, package: str, start: Path) -> Path:
        """For xacro's `$(find)`, which does not tell what is wanted there."""
        folders = list(filter(Path.is_dir, self._package_folders(package, start)))
        # The last resort is the model's own folder, unless that is the usual one in a package.
        if (
            folders[0] == start
            and start.name != package
            and start.name in ("urdf", "xacro", "robots")
        ):
            return start.parent
        return folders[0]

    def _places(
        self, name: str, file: Path, folders: Sequence[Path], by_last_part: bool
    ) -> list[Path]:
        text = name.strip().replace("\\", "/")
        if match := _IN_PACKAGE.match(text):
            roots = self._package_folders(match[1] or match[2], file.parent)
            places = [root / match[3] for root in roots]
        else:
            text = unquote(text.removeprefix("file://")) if text.startswith("file://") else text
            places = [folder / text for folder in folders]
            # As PyBullet does, a URDF's path may also start from a folder above it.
            places += [folder / text for folder in file.parents[1:_LEVELS_UP] if by_last_part]
        return places + [folder / Path(text).name for folder in folders if by_last_part]

    def _first(self, places: Sequence[Path]) -> Path | None:
        for look in (_existing, _in_any_case):
            if path := next(filter(None, map(look, places)), None):
                self.found[path] = None
                return path
        return None

    def _package_folders(self, package: str, start: Path) -> Iterator[Path]:
        if package in self._packages:
            yield self._packages[package].absolute()
            return
        above = [start, *start.parents]
        near = dict.fromkeys([*above, *(f for file in self._included for f in file.parents)])
        yield from (folder for folder in near if package in (folder.name, _ros_name(folder)))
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
