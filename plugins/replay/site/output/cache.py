"""Results that are slow to work out, kept from one build to the next."""

import contextlib
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from replay.core.errors import ReplayError
from replay.core.files import write_atomic

_Result = TypeVar("_Result")


def digest(*parts: bytes | str) -> str:
    """A short name for this content."""
    hashed = hashlib.sha256()
    for part in parts:
        content = part if isinstance(part, bytes) else part.encode("utf-8", "surrogatepass")
        hashed.update(len(content).to_bytes(8) + content)
    return hashed.hexdigest()[:20]


@cache
def _own_code() -> str:
    """Another version of this package may work things out differently."""
    stats = [path.stat() for path in Path(__file__).parents[2].rglob("*.py")]
    return repr(sorted((stat.st_size, stat.st_mtime_ns) for stat in stats))


class Cache:
    """A folder that may be deleted or damaged at any time, or be read-only."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(
        self, slot: str, inputs: str, kind: type[_Result], make: Callable[[], _Result]
    ) -> _Result:
        """What `make` gives for these inputs. A slot keeps only its latest, so nothing piles up."""
        path, stamp = self.folder / digest(slot), digest(inputs, _own_code()).encode()
        with contextlib.suppress(OSError, msgspec.DecodeError):
            content = path.read_bytes()
            if content.startswith(stamp):
                return msgspec.msgpack.decode(content[len(stamp) :], type=kind)
        result = make()
        with contextlib.suppress(ReplayError):
            write_atomic(path, stamp + msgspec.msgpack.encode(result))
        return result
