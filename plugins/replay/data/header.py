"""What a recording says about itself. These records are stored just as they stand here."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Scalar = bool | int | float | str
Positive = Annotated[float, Meta(gt=0)]
MAX_DIGITS = 17
"""Significant digits that tell any two floats apart."""
AssetName = Annotated[str, Meta(pattern="^[0-9a-f]{20}$", max_length=20)]


class Record(Struct, frozen=True, omit_defaults=True):
    """Immutable data whose default values are left out of the file."""


class Waypoint(Record, frozen=True, forbid_unknown_fields=True):
    """Where a dragged body is at a time: at `pos`, or at `offset` from where it began."""

    time: Annotated[float, Meta(ge=0)]
    pos: tuple[float, float, float] | None = None
    offset: tuple[float, float, float] | None = None
    quat: tuple[float, float, float, float] | None = None


class RunSpec(Record, frozen=True):
    """Everything asked for that changes a run. Paths are relative to the project's root."""

    script: str | None = None
    module: str | None = None
    model: str | None = None
    args: tuple[str, ...] = ()
    cwd: str | None = None
    env: dict[str, str] = {}
    seconds: Positive | None = None
    fps: Positive | None = None
    keyframe: int | str | None = None
    device: str | None = None
    inputs: tuple[str, ...] = ()
    worlds: tuple[int, ...] | None = None
    allow_errors: bool = False
    mocap: dict[str, tuple[Waypoint, ...]] = {}

    @property
    def source(self) -> str:
        """The script, module or model that is run."""
        return self.script or self.module or self.model or ""


class Column(Record, frozen=True):
    """One column of a fact that is a table."""

    name: str
    unit: str = ""
    digits: int | None = None


class Fact(Record, frozen=True):
    """A measured value, or rows of them under `columns`. None stands for "not a number".

    A cost table has the `hardware` that it was timed on, and its number of `rounds`.
    """

    value: Scalar | tuple[tuple[Scalar | None, ...], ...] | None
    unit: str = ""
    digits: int | None = None
    label: str = ""
    columns: tuple[Column, ...] = ()
    hardware: str = ""
    rounds: int = 0

    def __float__(self) -> float:
        if isinstance(self.value, tuple):
            raise TypeError("this fact is a table; read its rows from .value")
        if isinstance(self.value, str):
            return float(self.value.replace("∞", "inf").replace("−", "-"))
        return float("nan" if self.value is None else self.value)


class Claim(Record, frozen=True):
    """A sentence that the script checked."""

    text: str
    holds: bool
    always: bool = False


class Param(Record, frozen=True):
    """A parameter that the script is recorded at, once for each of `values`."""

    name: str
    default: Scalar
    values: tuple[Scalar, ...]
    label: str = ""
    unit: str = ""


class Setting(Record, frozen=True):
    """A run at other values of the parameters. `asset` holds its whole replay."""

    values: dict[str, Scalar]
    asset: AssetName
    facts: dict[str, Fact] = {}


class Quantity(Record, frozen=True):
    """How a metric is named on an axis."""

    label: str = ""
    unit: str = ""


class Note(Record, frozen=True):
    """Something that went wrong in a run, or that could not be drawn."""

    kind: Literal["diverged", "non-finite", "overflow", "undrawn", "truncated", "repaired"]
    text: str
    variant: str | None = None
    frame: int | None = None
    intended: bool = False

    def __str__(self) -> str:
        place = [f'variant "{self.variant}"'] if self.variant is not None else []
        place += [f"frame {self.frame}"] if self.frame is not None else []
        return f"{', '.join(place)}: {self.text}" if place else self.text


class Lookups(Record, frozen=True):
    """What a run learned of its surroundings, besides the content of its `sources`.

    Attributes:
        missing: Files that it looked for in vain.
        folders: Folders that it found, and did not list.
        listings: For each glob, such as "data/*", a hash of the names that matched.
        links: For each symbolic link that it followed by hand, a hash of the target.
        rewritten: Files that it looked for and then wrote, with the hashes that it left them with.
        variables: The environment variables that its own code read, and whether each was set.
        unseen: Where not all reads could be seen, one hash of all the project's data files.
    """

    missing: tuple[str, ...] = ()
    folders: tuple[str, ...] = ()
    listings: dict[str, str] = {}
    links: dict[str, str] = {}
    rewritten: dict[str, str] = {}
    variables: dict[str, bool] = {}
    unseen: str = ""


class CellOutput(Record, frozen=True):
    """One thing that a notebook's cell printed or displayed.

    Attributes:
        text: For a player of captured runs, what their labels start with.
        figures: Indices into the recording's. HTML names the first of them "figure-0".
        variants: Indices into the recording's, for a player; `notes` and `speed` are its own.
    """

    kind: Literal["text", "error", "html", "maths", "picture", "player", "omitted"]
    text: str = ""
    figures: tuple[Annotated[int, Meta(ge=0)], ...] = ()
    variants: tuple[Annotated[int, Meta(ge=0)], ...] = ()
    notes: tuple[Note, ...] = ()
    speed: Positive | None = None


class CellResult(Record, frozen=True):
    """What came of a notebook's cell of code.

    Attributes:
        digest: A hash of its code.
        state: "setup" was run without its installing, and "colab" without its calls to Colab.
            "offline" could not download, and "blocked" needs what such a cell makes.
    """

    digest: str
    state: Literal["run", "setup", "colab", "skipped", "offline", "blocked"] = "run"
    outputs: tuple[CellOutput, ...] = ()


class Header(Record, frozen=True, kw_only=True):
    """All of a recording that can be read without unpacking a track.

    Attributes:
        fps: Frames per simulated second.
        device: "cpu", or the name of the GPU.
        engines: Each engine's version, by name.
        commits: The commit of each engine that is a development build.
        packages: The version of each other package that the run imported.
        revision: How many fixes to what is recorded the writer had.
        run: What was asked for.
        sources: For each file that the run read, the SHA-256 of the part that can change a run.
        lookups: What else the run found, or did not.
        outputs: The project's files that the run wrote.
        undone: Whether those were put back as they were, because the run used a stand-in.
        facts: Measured values, by name.
        claims: The sentences that were checked.
        params: The parameters of the script.
        values: The parameters' values in this run.
        settings: The runs at all other values.
        quantities: Labels and units of metrics.
        notes: What went wrong, or could not be drawn.
        output: What the script printed, where a page shows it.
        cells: For a notebook, the result of each cell of code.
        result: What a job of our own found out. `record.results` writes and reads it.
    """

    fps: Positive
    device: str = "cpu"
    engines: dict[str, str] = {}
    commits: dict[str, str] = {}
    packages: dict[str, str] = {}
    revision: int = 0
    run: RunSpec | None = None
    sources: dict[str, str] = {}
    lookups: Lookups | None = None
    outputs: tuple[str, ...] = ()
    undone: bool = False
    facts: dict[str, Fact] = {}
    claims: tuple[Claim, ...] = ()
    params: tuple[Param, ...] = ()
    values: dict[str, Scalar] = {}
    settings: tuple[Setting, ...] = ()
    quantities: dict[str, Quantity] = {}
    notes: tuple[Note, ...] = ()
    output: str | None = None
    cells: tuple[CellResult, ...] = ()
    result: dict[str, Any] | None = None
