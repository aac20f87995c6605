"""What to write for a classic site's folder, and what cannot be carried over."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgspec

from replay.cli.classic.fields import ClassicPage, Index, StoredCosts, read_toml
from replay.cli.classic.pages import SPEEDS, gallery_page, tutorial_page
from replay.core.errors import ReplayError, gather
from replay.core.files import read_bytes
from replay.site.tutorials.classic import is_page_text, is_slug

_HELPERS = ("replay.py", "source_hash.py")


@dataclass(frozen=True)
class SiteImport:
    """The text of each new file, and remarks that each start with a file's path."""

    files: dict[Path, str]
    remarks: list[str]


def _remarks_on(text: ClassicPage, unknown: list[str], has_costs: bool) -> Iterator[str]:
    for name in unknown:
        yield f'"{name}" has no place on our pages, and is left out.'
    if text.speed is not None and not SPEEDS[0] <= text.speed <= SPEEDS[1]:
        yield f'"speed" is brought within {SPEEDS[0]:g} and {SPEEDS[1]:g}, which the player plays.'
    if text.fit not in (None, "end"):
        yield f'"fit" can only be "end", so "{text.fit}" is left out.'
    if text.allow_dropped_rows:
        yield (
            '"allow_dropped_rows" is left out, so the page tells readers of the dropped rows. '
            "rec.variant(..., unstable=True) says that they are meant."
        )
    if text.timing:
        state = "is now fixed text" if has_costs else "has no numbers, as no recording holds them"
        yield f'the "timing" table {state}. rec.timing measures one at each recording.'


def _tutorial(path: Path, text: ClassicPage, unknown: list[str], index: Index) -> SiteImport:
    listed = [(name, group.name) for group in index.group for name in group.tutorials]
    places = ({"group": g, "order": n} for n, (name, g) in enumerate(listed, 1) if name == text.id)
    keys: dict[str, object] = dict(next(places, {}))
    remarks = [f'index.toml lacks "{text.id}", so it has no group.'] if listed and not keys else []
    recording, costs = path.parent / "recordings" / f"{text.id}.json", None
    if recording.is_file():
        try:
            costs = msgspec.json.decode(read_bytes(recording), type=StoredCosts).timing
            keys["recording"] = f"recordings/{recording.name}"
        except msgspec.DecodeError as error:
            remarks.append(f"{recording.name} cannot be read, and is not played: {error}.")
    remarks += _remarks_on(text, unknown, bool(costs and costs.rows))
    page = tutorial_page(text, keys, costs)
    return SiteImport({path.with_suffix(".md"): page}, [f"{path}: {line}" for line in remarks])


def _check_ids(texts: dict[Path, ClassicPage]) -> None:
    first: dict[str, Path] = {}
    for path, text in texts.items():
        if not is_slug(text.id):
            raise ReplayError(f'{path}: the id "{text.id}" may hold only letters, digits, _ and -.')
        if (other := first.setdefault(text.id.casefold(), path)) != path:
            raise ReplayError(f'{path}: {other.name} has the id "{text.id}" too. Change one.')


def _leftovers(folder: Path, stems: set[str]) -> Iterator[str]:
    for path in sorted(folder.iterdir()):
        if path.name in _HELPERS:
            yield f"{path}: delete this. The `replay` package takes its place."
        elif path.stem in stems or path.name[0] in "_.":
            continue
        elif path.suffix == ".py":
            yield f"{path}: this has no page text. It gets a page unless a tutorial imports it."
        elif path.suffix == ".toml" and is_page_text(path):
            yield f"{path}: there is no {path.stem}.py, so this gets no page."
        elif path.suffix == ".md" and path.stem not in ("README", "index"):
            yield f"{path}: this is on no page. Move it into the docs folder."


def convert_folder(folder: Path) -> SiteImport:
    """Read every file first, so that a mistake in one leaves nothing half done."""
    folder = Path(os.path.normpath(folder))
    beside = (path for path in sorted(folder.glob("*.toml")) if path.with_suffix(".py").is_file())
    paths = [path for path in beside if is_page_text(path)]
    if not paths:
        raise ReplayError(
            f"{folder}: no script here has a TOML file of page text beside it. Name the folder "
            "that holds NAME.py and NAME.toml."
        )
    read = dict(zip(paths, gather(partial(read_toml, p, ClassicPage) for p in paths), strict=True))
    _check_ids({path: text for path, (text, _) in read.items()})
    listing = folder / "index.toml"
    index, unknown = read_toml(listing, Index) if listing.is_file() else (Index(), [])
    ids = {text.id for text, _ in read.values()}
    absent = [name for group in index.group for name in group.tutorials if name not in ids]

    parts = [_tutorial(path, text, left, index) for path, (text, left) in read.items()]
    files = {path: text for part in parts for path, text in part.files.items()}
    if index.planned:
        files[folder / "index.md"] = gallery_page(index)
    remarks = [remark for part in parts for remark in part.remarks]
    remarks += (f'{listing}: "{name}" has no place here, and is left out.' for name in unknown)
    remarks += (f'{listing}: no tutorial has the id "{name}".' for name in absent)
    return SiteImport(files, [*remarks, *_leftovers(folder, {path.stem for path in paths})])
