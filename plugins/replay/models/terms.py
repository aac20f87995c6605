"""A model's licence and credit: from its opening comment, the nearest licence file, its package."""

import re
from collections.abc import Iterable, Iterator
from email.utils import parseaddr
from importlib import metadata
from pathlib import Path

from msgspec import Struct

from replay.core.files import read_bytes
from replay.core.text import read_text

LICENCE_FILES = "[LlCc][IiOo][CcPp][EeYy][NnIi][SsCcNn][EeGg]*"
"""A glob for LICENSE, LICENCE and COPYING, in any case and with any ending."""

_SPDX = re.compile(r"SPDX-License-Identifier:\s*([\w.+-]+(?: (?:OR|AND|WITH) [\w.+-]+)*)")
_COPYRIGHT = re.compile(
    r"^\W*(Copyright:? (?:\([cC]\) |© )?\d{4}.*?)[\s.]*(?:-->.*)?$", re.MULTILINE
)
_NO_CREDIT = re.compile("Free Software Foundation|\ufffd")  # Not the author, or not legible.
_OPENING = re.compile(r"\s*(?:<\?.*?\?>\s*)?((?:<!--.*?-->\s*)*)", re.DOTALL)
_BSD = "redistribution and use in source and binary forms"
_SIGNS = {
    "Apache-2.0": r"apache license,? version 2\.0",
    "MIT": r"permission is hereby granted, free of charge.{0,700}shall be included in all",
    "BSD-3-Clause-Clear": rf"{_BSD}.{{0,1200}}no express or implied licenses",
    "BSD-3-Clause": rf"{_BSD}.{{0,1200}}endorse or promote",
    "BSD-2-Clause": _BSD,
    "MPL-2.0": r"mozilla public license,? v(ersion|\.) 2\.0",
    "LGPL": r"gnu lesser general public license",
    "AGPL": r"gnu affero general public license",
    "GPL": r"gnu general public license",
    "CC-BY-NC-SA-4.0": r"attribution-noncommercial-sharealike 4\.0",
    "CC-BY-NC-4.0": r"attribution-noncommercial 4\.0",
    "CC-BY-SA-4.0": r"attribution-sharealike 4\.0",
    "CC-BY-4.0": r"attribution 4\.0 international",
    "CC0-1.0": r"cc0 1\.0",
}


class Terms(Struct, frozen=True, omit_defaults=True):
    """A licence's SPDX name, where that is known; its whole text; and whose the model is."""

    licence: str = ""
    text: str = ""
    credit: str = ""


def licence_name(text: str) -> str:
    """The licence that a text is or refers to, or nothing. Licences cite others further down."""
    if tag := _SPDX.search(text):
        return tag[1].removesuffix("--")
    plain = " ".join(text.lower().split())
    starts = {name: m.start() for name, sign in _SIGNS.items() if (m := re.search(sign, plain))}
    return min(starts, key=starts.__getitem__, default="")


def _licence_text(folders: Iterable[Path]) -> str:
    files = (file for folder in folders for file in sorted(folder.glob(LICENCE_FILES)))
    return next((read_text(file) for file in files if file.is_file()), "")


def folders_up(model: Path, top: Path) -> Iterator[Path]:
    """Where the model's licence may be: up to `top` or its own checkout, else one level up."""
    inside = model.is_relative_to(top)
    for level, folder in enumerate(model.parents):
        yield folder
        if folder == top or (folder / ".git").exists() or (level and not inside):
            return


def _terms(model: Path, text: str, licence: str = "", origin: str = "") -> Terms:
    opening = _OPENING.match(read_bytes(model).decode("utf-8-sig", "replace"))
    comment = opening[1] if opening else ""
    licence = licence or licence_name(text)
    if (own := licence_name(comment)) and own != licence:
        licence, text = own, ""
    holders = _COPYRIGHT.findall(comment) or _COPYRIGHT.findall(text)
    parts = [origin, *(line for line in holders[:3] if not _NO_CREDIT.search(line))]
    return Terms(licence, text, " ".join(f"{p}." for p in parts if p))


def terms_in_folder(model: Path, top: Path) -> Terms:
    """The terms of a model among the author's files."""
    return _terms(model, _licence_text(folders_up(model, top)))


def _distribution(package: str) -> metadata.Distribution | None:
    try:
        return metadata.distribution(package)
    except metadata.PackageNotFoundError:  # Slow, so it is the second resort.
        names = metadata.packages_distributions().get(package)
        return metadata.distribution(names[0]) if names else None


def terms_in_package(model: Path, package: str) -> Terms:
    """The terms of a model that a package installs. A licence nearer to the model wins."""
    top = next((folder for folder in model.parents if folder.name == package), model.parent)
    text, distribution = _licence_text(folders_up(model, top)), _distribution(package)
    if distribution is None:
        return _terms(model, text, origin=f"From the package {package}")
    about = distribution.metadata
    (author, *_) = about.get_all("Author") or about.get_all("Author-email") or [""]
    author = parseaddr(author)[0] if "@" in author else author
    origin = f"From the package {distribution.name}" + (f", by {author}" if author else "")
    if text:
        return _terms(model, text, origin=origin)
    own = (file for file in distribution.files or () if file.parts[0].endswith(".dist-info"))
    folders = sorted({Path(str(file.locate())).parent for file in own})
    (stated, *_) = about.get_all("License-Expression") or [""]
    return _terms(model, _licence_text(folders), stated, origin.rstrip("."))
