"""A finished replay that a page names."""

from pathlib import Path

from msgspec import Struct


class ReplayFileRef(Struct, frozen=True):
    """A replay file that a page shows as it is. `given` is its path as the author wrote it.

    With `script`, it is a classic recording that stands in for a run of that.
    """

    name: str
    path: Path
    given: str
    origin: str
    script: Path | None = None
