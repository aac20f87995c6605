"""A model's licence and credit, as far as its files or its package state them. None is guessed."""

import re
from collections.abc import Iterable, Iterator
from email.utils import parseaddr
from importlib import metadata
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from replay.core.distributions import find
from replay.core.files import read_bytes
from replay.core.paths import locate
from replay.core.text import read_text

LICENCE_FILES = "[LlCc][IiOo][CcPp][EeYy][NnIi][SsCcNn][EeGg]*"
"""A glob for LICENSE, LICENCE and COPYING, in any case and with any ending."""

_SPDX = re.compile(r"SPDX-License-Identifier:\s*([\w.+-]+(?: (?:OR|AND|WITH) [\w.+-]+)*)")
_IN_README = re.compile(r"^licen[sc]e: *([\w.+-]+(?: [\d.]+)?) *$", re.I | re.M)
_UPSTREAM = re.compile(r"^upstream:.*?(https?://[^\s)]+)", re.I | re.M)
_COPYRIGHT = re.compile(r"^\W*(Copyright:? (?:\([cC]\) |© )?\d{4}.*?)[\s.]*(?:-->.*)?$", re.M)
_NO_CREDIT = re.compile("Free Software Foundation|\ufffd")  # Not the author, or not legible.
_OPENING = re.compile(r"\s*(?:<\?.*?\?>\s*)?((?:<!--.*?-->\s*)*)", re.DOTALL)
_MAX_PREAMBLE = 250
_BSD = "redistribution and use in source and binary forms"
# How each licence begins. The short ones must also end in time, or they have terms added.
_WORDINGS = {
    "Apache-2.0": r"apache license,? version 2\.0",
    "MIT": r"permission is hereby granted, free of charge.{0,700}shall be included in all.{0,600}$",
    "": rf"{_BSD}.{{0,900}}advertising materials",
    "BSD-3-Clause-Clear": rf"{_BSD}.{{0,1000}}no express or implied licenses.{{0,900}}$",
    "BSD-3-Clause": rf"{_BSD}.{{0,800}}endorse or promote.{{0,900}}$",
    "BSD-2-Clause": rf"{_BSD}.{{0,1250}}$",
    "MPL-2.0": r"mozilla public license,? v(ersion|\.) 2\.0",
    "LGPL-2.1": r"gnu lesser general public license version 2\.1",
    "LGPL-3.0": r"gnu lesser general public license version 3",
    "AGPL-3.0": r"gnu affero general public license version 3",
    "GPL-2.0": r"gnu general public license version 2",
    "GPL-3.0": r"gnu general public license version 3",
    "CC-BY-NC-SA-4.0": r"attribution-noncommercial-sharealike 4\.0",
    "CC-BY-NC-4.0": r"attribution-noncommercial 4\.0",
    "CC-BY-SA-4.0": r"attribution-sharealike 4\.0",
    "CC-BY-4.0": r"attribution 4\.0 international",
    "CC0-1.0": r"cc0 1\.0",
}


class Terms(Struct, frozen=True, omit_defaults=True):
    """Whose a model is, and under which licence.

    Attributes:
        licence: Its name, where that is known.
        text: The whole of it, where a file has that.
        of_package: Whether these are only its package's, which need not cover another's model.
    """

    licence: str = ""
    text: str = ""
    credit: str = ""
    of_package: bool = False

    @property
    def notice(self) -> str:
        """What goes with a copy of the model."""
        return "\n\n".join(filter(None, (self.credit, self.text)))


def licence_name(text: str) -> str:
    """The licence that a text is. Nothing for one that only mentions it further down."""
    if tag := _SPDX.search(text):
        return tag[1].removesuffix("--")
    plain = " ".join(_COPYRIGHT.sub("", text).lower().split())
    starts = {name: m.start() for name, sign in _WORDINGS.items() if (m := re.search(sign, plain))}
    name = min(starts, key=starts.__getitem__, default="")
    return name if name and starts[name] <= _MAX_PREAMBLE else ""


def folders_up(model: Path, top: Path) -> Iterator[Path]:
    """Where the model's licence may be: up to `top` or its own checkout, else one level up."""
    inside = model.is_relative_to(top)
    for level, folder in enumerate(model.parents):
        yield folder
        if folder == top or (folder / ".git").exists() or (level and not inside):
            return


def _stated(folders: Iterable[Path]) -> Terms:
    """By the nearest folder that has a licence file, or a README with a line "license: NAME"."""
    for folder in folders:
        files = (file for file in sorted(folder.glob(LICENCE_FILES)) if file.is_file())
        text, readme = next(map(read_text, files), ""), folder / "README.md"
        about = (
            read_bytes(readme).decode(errors="ignore").replace("\r", "") if readme.is_file() else ""
        )
        if line := _IN_README.search(about):
            upstream = _UPSTREAM.search(about)
            return Terms(line[1], text or about, f"Taken from {upstream[1]}" if upstream else "")
        if text:
            return Terms(licence_name(text), text)
    return Terms()


def _with_own_header(model: Path, terms: Terms, origin: str = "") -> Terms:
    """The file's opening comment comes before all else."""
    opening = _OPENING.match(read_bytes(model).decode("utf-8-sig", "replace"))
    comment = opening[1] if opening else ""
    if own := licence_name(comment):
        terms = Terms(own, terms.text if own == terms.licence else "", terms.credit)
    holders = _COPYRIGHT.findall(comment) or _COPYRIGHT.findall(terms.text)
    parts = [origin, terms.credit, *(line for line in holders[:3] if not _NO_CREDIT.search(line))]
    return replace(terms, credit=" ".join(f"{part.rstrip('.')}." for part in parts if part))


def terms_in_folder(model: Path, top: Path) -> Terms:
    """The terms of a model among the author's files."""
    return _with_own_header(model, _stated(folders_up(model, top)))


def terms_in_menagerie(model: Path, licence: str) -> Terms:
    """`licence` is the registry's."""
    stated = Terms(licence, _stated([model.parent]).text)
    return _with_own_header(model, stated, "From the MuJoCo Menagerie")


def terms_in_package(model: Path, package: str) -> Terms:
    """The terms of a model that a package installs."""
    top = next(filter(model.is_relative_to, locate(package)), model.parent)
    terms = _stated(folders_up(model, top))
    # The second is slow.
    distribution = find(package) or find(*metadata.packages_distributions().get(package, ()))
    if distribution is None:
        return _with_own_header(model, terms, f"From the package {package}")
    about = distribution.metadata
    (author, *_) = about.get_all("Author") or about.get_all("Author-email") or [""]
    author = parseaddr(author)[0] if "@" in author else author
    if not terms.text:
        own = (file for file in distribution.files or () if file.parts[0].endswith(".dist-info"))
        terms = _stated(sorted({Path(str(file.locate())).parent for file in own}))
        (stated, *_) = about.get_all("License-Expression") or [terms.licence]
        terms = Terms(stated, terms.text, of_package=True)
    origin = f"From the package {distribution.name}" + (f", by {author}" if author else "")
    return _with_own_header(model, terms, origin)
