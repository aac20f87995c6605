"""The files that an MJCF or a URDF brings in. MuJoCo opens them in C, where no hook sees it.

This reads tags with patterns, because MuJoCo takes files that an XML parser refuses, and lists
every place where some version of MuJoCo would look. Those that hold no file do no harm.
"""

import html
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_TAG = re.compile(r"""<([\w:]+)((?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))+)""")
_ATTRIBUTE = re.compile(r"""([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")

_Tag = tuple[str, dict[str, str], Path]
_Found = dict[str, Path]


def _text(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8", "surrogateescape") if path.is_file() else ""
    except OSError:
        return ""


def _first_found(places: Iterable[Path]) -> Iterator[Path]:
    for place in places:
        yield place
        if os.path.isfile(place):  # noqa: PTH113
            return


def _is_new(path: Path, found: _Found) -> bool:
    """Add it. A file that includes itself is MuJoCo's to report, and must not hang us."""
    real = os.path.realpath(path)
    new = real not in found
    found.setdefault(real, path)
    return new


def _tags(text: str, folder: Path, top: Path, found: _Found) -> Iterator[_Tag]:
    """Each tag with its attributes and its file's folder, through all includes."""
    for tag in _TAG.finditer(_COMMENT.sub("", text)):
        pairs = _ATTRIBUTE.findall(tag[2])
        attributes = {name: html.unescape(double or single) for name, double, single in pairs}
        if tag[1] != "include":
            yield tag[1], attributes, folder
            continue
        name = attributes.get("file", "").replace("\\", "/")
        for path in _first_found([top / name, folder / name]):
            if _is_new(path, found):
                yield from _tags(_text(path), path.parent, top, found)


def asset_places(name: str, top: Path, folder: Path, subfolder: str, strip: bool) -> list[Path]:
    """Where an asset may be, for a model in `top` whose file in `folder` names it."""
    name, subfolder = name.replace("\\", "/"), subfolder.replace("\\", "/")
    whole, bare = top / subfolder / name, top / subfolder / name.rpartition("/")[2]
    places = [bare] if strip else [whole, folder / name, folder / subfolder / name]
    return list(_first_found(places))


def _subfolder(tag: str, compiler: Mapping[str, str]) -> str:
    own = compiler.get("texturedir" if tag == "texture" else "meshdir")
    return compiler.get("assetdir", "") if own is None else own


def _collect(text: str, top: Path, found: _Found) -> None:
    tags = list(_tags(text, top, top, found))
    compiler = {k: v for tag, given, _ in tags if tag == "compiler" for k, v in given.items()}
    for tag, attributes, folder in tags:
        for key, name in attributes.items():
            if not name or not key.startswith("file"):
                continue
            if tag == "model":
                for path in _first_found([top / name, folder / name]):
                    _collect_file(path, found)
                continue
            subfolder, strip = _subfolder(tag, compiler), compiler.get("strippath")
            # Whether a URDF's paths are stripped by default depends on MuJoCo's version.
            for stripped in (
                (False, True) if key == "filename" and not strip else (strip == "true",)
            ):
                for path in asset_places(name, top, folder, subfolder, stripped):
                    _is_new(path, found)


def _collect_file(path: Path, found: _Found) -> None:
    if _is_new(path, found) and path.suffix.lower() not in (".mjb", ".mjz", ".zip"):
        _collect(_text(path), path.parent, found)


def files_of(path: Path) -> list[Path]:
    """The model's file and all that it brings in, or looks for."""
    found: _Found = {}
    _collect_file(path.absolute(), found)
    return list(found.values())


def files_of_text(text: str) -> list[Path]:
    """The same for a model that is given as text, whose paths start at the working folder."""
    found: _Found = {}
    if "file" in text:
        _collect(text, Path.cwd(), found)
    return list(found.values())
