"""What a comparison finds. `replay diff --json` prints these as they stand."""

from typing import Literal

from msgspec import Struct

from replay.data.header import Scalar

Values = dict[str, Scalar]
Status = Literal["changed", "added", "removed", "within", "same"]


class Gap(Struct, frozen=True):
    """Where two tracks part.

    Attributes:
        first: The time at which they first differ by more than the tolerance.
        greatest: In the track's unit. Infinite where only one of them is a number.
        at: The time of that.
    """

    first: float
    greatest: float
    at: float


class Motion(Struct, frozen=True):
    """A variant's bodies and points.

    Attributes:
        first: When they first diverge, by either measure.
        distance: In metres, and `body` is the one that is farthest off.
        angle: In radians, and `turned` is the body that is turned most.
    """

    variant: str
    first: float
    distance: Gap | None = None
    body: str | None = None
    angle: Gap | None = None
    turned: str | None = None


class Metric(Struct, frozen=True):
    """A variant's metric. `old` and `new` are its values where they are farthest apart."""

    variant: str
    name: str
    unit: str
    gap: Gap
    old: float
    new: float


class FactChange(Struct, frozen=True):
    """A fact, or with `cell` the row and column of one that is a table."""

    name: str
    change: Literal["changed", "added", "removed"]
    old: Scalar | None
    new: Scalar | None
    old_unit: str = ""
    unit: str = ""
    digits: int | None = None
    cell: tuple[str, str] | None = None


class Other(Struct, frozen=True):
    """Any other change.

    Attributes:
        subject: Such as "variant", "body" or "shape".
        change: Such as "added", or "size changed".
        names: Which ones.
    """

    subject: str
    change: str
    names: tuple[str, ...] = ()
    variant: str | None = None
    old: str | None = None
    new: str | None = None


class SettingDiff(Struct, frozen=True):
    """One run of a script: at its defaults, or at another setting of its sweep."""

    values: Values
    default: bool
    motion: tuple[Motion, ...] = ()
    facts: tuple[FactChange, ...] = ()
    metrics: tuple[Metric, ...] = ()
    others: tuple[Other, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.motion or self.facts or self.metrics or self.others)

    @property
    def distance(self) -> float:
        """The greatest of any body or point."""
        return max((each.distance.greatest for each in self.motion if each.distance), default=0)


class Moved(Struct, frozen=True):
    """An engine's version, or the device. None where the run did not use that engine."""

    old: str | None
    new: str | None


class RunDiff(Struct, frozen=True):
    """One recording.

    Attributes:
        status: "within" differs by no more than the tolerance. "same" was recorded again.
        was: Its old name, if it had another.
        inputs: The files that differ between the two runs.
        gpu_libraries: What it computed with, if both runs were on a GPU.
        settings: Only those that changed.
    """

    name: str
    source: str
    status: Status
    was: str | None = None
    inputs: tuple[str, ...] = ()
    engines: dict[str, Moved] = {}
    device: Moved | None = None
    gpu_libraries: tuple[str, ...] | None = None
    settings: tuple[SettingDiff, ...] = ()

    @property
    def counts(self) -> bool:
        """Whether it is past the tolerance."""
        return self.status not in ("within", "same")

    @property
    def leading(self) -> SettingDiff | None:
        """The setting to tell of in full: the one that readers see first, or the farthest off."""
        return max(self.settings, key=lambda s: (s.default, s.distance), default=None)


class Problem(Struct, frozen=True):
    """Why a recording could not be compared."""

    name: str
    message: str


class Diff(Struct, frozen=True):
    """A whole comparison.

    Attributes:
        identical: How many recordings are the same file on both sides.
        stale: The recordings that are missing, or older than their inputs.
    """

    old: str
    new: str
    tolerance: float
    recordings: tuple[RunDiff, ...] = ()
    identical: int = 0
    stale: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()

    @property
    def changed(self) -> bool:
        """Whether anything is past the tolerance."""
        return any(run.counts for run in self.recordings)
