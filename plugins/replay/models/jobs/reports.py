"""What the jobs tell a page. Reading it needs no engine."""

from msgspec import Struct

from replay.models.convert.report import ConversionNote
from replay.models.terms import Terms
from replay.models.urdf.repairs import Repair

INLINE = "<xml>"
"""The file name, beside mkdocs.yml, of a model that is written in the page."""


class Verdict(Struct, frozen=True, omit_defaults=True):
    """Why a model does not compile, or else MuJoCo's warnings. The page knows the block's line."""

    refusal: str = ""
    warnings: tuple[str, ...] = ()


class LabReport(Verdict, frozen=True):
    """For a `lab` or `model` block. A package's model has its files attached, if they are small.

    Attributes:
        balanced: Whether only an impossible inertia is refused. The rest is then of the model
            with its moments balanced, which the inspector can show.
        keyframes: Their names, which may be empty.
        sites: The names of those that have one.
        trees: For each body but the world, which of the world's children it hangs from.
        parents: For each of those, the one above it, or -1 for the world.
        masses: For each of those, in kg.
        opening: "started" if the scene shows the lab's `setup` and controls, and "live" if only
            a browser can run those.
        problems: What went wrong in them.
        floor: The height of the floor that a floating URDF is given.
    """

    balanced: bool = False
    keyframes: tuple[str, ...] = ()
    sites: tuple[str, ...] = ()
    trees: tuple[int, ...] = ()
    parents: tuple[int, ...] = ()
    masses: tuple[float, ...] = ()
    opening: str = ""
    problems: tuple[str, ...] = ()
    repairs: tuple[Repair, ...] = ()
    floor: float | None = None


class CardReport(Verdict, frozen=True):
    """For a catalogue's card.

    Attributes:
        size: Of all its files, in bytes.
        features: The keys of those that it uses.
        terms: For a model in a package, which may not be installed where the site is built.
        title: Its name in the Menagerie, and `kind` its category there.
    """

    format: str = ""
    files: int = 0
    size: int = 0
    bodies: int = 0
    freedoms: int = 0
    actuators: int = 0
    mass: float = 0.0
    features: tuple[str, ...] = ()
    repairs: tuple[Repair, ...] = ()
    terms: Terms | None = None
    title: str = ""
    kind: str = ""


class Download(Struct, frozen=True, omit_defaults=True):
    """One conversion, to the file `name`. Its `files` are attached, unless it says why not.

    `notes` is None if the conversion could not be made.
    """

    format: str
    name: str
    files: tuple[str, ...] = ()
    lacking: str = ""
    notes: tuple[ConversionNote, ...] | None = None


class DownloadsReport(Struct, frozen=True, omit_defaults=True):
    downloads: tuple[Download, ...] = ()
