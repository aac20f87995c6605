"""What the runs of this package tell a page. Reading it needs no engine."""

from msgspec import Struct

from replay.models.convert.report import ConversionNote

VERSION = "1"
"""Part of each job, since our own code is no input of a run. Raise it when a job changes."""

MAX_STORED = 3_000_000
"""Compressed bytes of one model's downloads. As text, they must fit in a run's output."""


class Terms(Struct, frozen=True, omit_defaults=True):
    """Whose a model is, and under which licence.

    Attributes:
        licence: Its SPDX name, where that could be told.
        text: The whole of the licence, where a file holds it.
    """

    licence: str = ""
    text: str = ""
    credit: str = ""


class EntryReport(Struct, frozen=True, omit_defaults=True):
    """A model as MuJoCo compiled it.

    Attributes:
        refusal: Why it does not compile.
        size: Of all its files, in bytes.
        features: The keys of those that it uses.
        terms: For a model in a package, which may not be installed where the site is built.
    """

    refusal: str = ""
    format: str = ""
    files: int = 0
    size: int = 0
    bodies: int = 0
    freedoms: int = 0
    actuators: int = 0
    mass: float = 0.0
    features: tuple[str, ...] = ()
    terms: Terms | None = None


class Download(Struct, frozen=True, omit_defaults=True):
    """One conversion.

    Attributes:
        name: Of the converted file.
        files: For each file of the result, its place in the report's `contents`.
        lacking: Why there are no files.
        notes: None if the conversion could not be made.
        rounded: Whether each OBJ is stored as a replay's `MeshAsset`.
    """

    format: str
    name: str
    files: dict[str, int] = {}
    lacking: str = ""
    notes: tuple[ConversionNote, ...] | None = None
    rounded: bool = False


class DownloadsReport(Struct, frozen=True, omit_defaults=True):
    """A model's conversions. They share their meshes, so `contents` has each file once."""

    downloads: tuple[Download, ...] = ()
    contents: tuple[str, ...] = ()
