"""The replay file: its schema, its codec, and reading and writing it."""

from typing import TYPE_CHECKING

from replay.core.lazy import on_first_use
from replay.format.reading import load, read, read_whole
from replay.format.schema import ReplayFile
from replay.format.writing import dumps, write

if TYPE_CHECKING:
    from replay.format.packing import pack, with_settings
else:
    __getattr__ = on_first_use(__name__, pack="packing", with_settings="packing")

__all__ = ["ReplayFile", "dumps", "load", "pack", "read", "read_whole", "with_settings", "write"]
