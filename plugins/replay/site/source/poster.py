"""A still that a page asks for."""

from msgspec import Struct

from replay.record.job import Job
from replay.site.source.file_ref import ReplayFileRef


class Poster(Struct, frozen=True):
    """`attributes` are the player's. With no `time`, the player chooses it."""

    source: Job | ReplayFileRef
    attributes: tuple[tuple[str, str], ...]
    time: float | None
