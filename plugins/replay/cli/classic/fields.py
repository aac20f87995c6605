"""The TOML files of a classic tutorial site."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from replay.core.errors import ReplayError
from replay.core.text import read_text

_File = TypeVar("_File")


class ClassicParam(Struct, frozen=True):
    name: str
    text: str = ""


class ClassicMetric(Struct, frozen=True):
    """One chart, with maybe a second as `alt`; or a list of them as `charts`."""

    key: str | None = None
    multi: tuple[str, ...] = ()
    label: str | None = None
    unit: str | None = None
    log: bool = False
    scene: str | int | None = None
    alt: "ClassicMetric | None" = None
    charts: "tuple[ClassicMetric, ...]" = ()


class Consideration(Struct, frozen=True):
    term: str
    text: str


class Concept(Struct, frozen=True):
    name: str
    what: str = ""
    eq: str = ""
    here: str = ""
    consider: tuple[Consideration, ...] = ()


class Timing(Struct, frozen=True):
    """The words around a cost table. Its numbers are in the recording."""

    group: str = ""
    scene: str = ""
    per: str = "step"
    rounds: int | None = None
    notes: dict[str, str] = {}


class ClassicPage(Struct, frozen=True):
    """NAME.toml, beside NAME.py."""

    id: str
    title: str
    about: str = ""
    look: tuple[str, ...] = ()
    try_: tuple[str, ...] = field(default=(), name="try")
    param: ClassicParam | None = None
    metric: ClassicMetric | None = None
    spacing: tuple[float, float, float] = (0, 0.6, 0)
    speed: float | None = None
    fit: str | None = None
    concept: Concept | None = None
    timing: Timing | None = None
    notify_flag: str = ""
    update_route: str = ""
    allow_dropped_rows: bool = False


class Group(Struct, frozen=True):
    name: str
    tutorials: tuple[str, ...] = ()


class Planned(Struct, frozen=True):
    title: str
    text: str = ""


class Index(Struct, frozen=True):
    """index.toml."""

    group: tuple[Group, ...] = ()
    planned: tuple[Planned, ...] = ()


class CostRow(Struct, frozen=True):
    label: str
    ms_per_step: float
    worlds: int = 1
    ms_per_frame: float | None = None
    substeps: int = 1
    spread: float | None = None


class CostTable(Struct, frozen=True):
    gpu: str = "a GPU"
    rows: tuple[CostRow, ...] = ()


class StoredCosts(Struct, frozen=True):
    """The part of recordings/ID.json that the page text needs."""

    timing: CostTable | None = None


def _unknown(given: Any, kept: Any, path: str = "") -> Iterator[str]:
    if isinstance(given, dict):
        for key, value in given.items():
            yield from _unknown(value, kept[key], f"{path}{key}.") if key in kept else [path + key]
    elif isinstance(given, list):
        for pair in zip(given, kept, strict=True):
            yield from _unknown(*pair, path)


def read_toml(path: Path, kind: type[_File]) -> tuple[_File, list[str]]:
    """The file's content, and the dotted names of the fields that `kind` has no place for."""
    try:
        given = tomllib.loads(read_text(path))
        content = msgspec.convert(given, kind)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ReplayError(f"{path}: {error}. Mend it, and import again.") from None
    return content, list(dict.fromkeys(_unknown(given, msgspec.to_builtins(content))))
