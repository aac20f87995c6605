"""A page that the site gains, for the builder to write out in its own language."""

from typing import Any

from msgspec import Struct

from replay.core.text import Passage
from replay.site.source.block_source import BlockSource


class Heading(Struct, frozen=True):
    """`text` is plain. `markup` is the same as an author wrote it, if one did."""

    text: str
    level: int = 2
    markup: Passage | None = None


Part = Heading | Passage | BlockSource


class Outline(Struct, frozen=True):
    """The page from top to bottom.

    Attributes:
        meta: Front matter for the theme. Its `title` and `description` are plain text.
    """

    parts: tuple[Part, ...]
    meta: dict[str, Any] = {}
