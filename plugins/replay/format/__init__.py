"""The replay file: its schema, its codec, and reading and writing it."""

from replay.format.packing import pack, with_settings
from replay.format.reading import load, read, read_whole
from replay.format.schema import ReplayFile
from replay.format.writing import dumps, write

__all__ = ["ReplayFile", "dumps", "load", "pack", "read", "read_whole", "with_settings", "write"]
