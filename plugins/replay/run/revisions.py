"""Fixes to what is recorded, and which older recordings each of them makes stale."""

import re
from collections.abc import Callable, Iterator

from replay.format import ReplayFile
from replay.run.private import has_secrets

REVISION = 1
"""Raise it with each fix, and add the fix below."""

_UNSEEN_READS = re.compile(
    r"\b(?:h5py|netCDF4|zarr|pyarrow|read_parquet|cv2|joblib|ray|ctypes|cffi|subprocess|docopt"
    r"|r?glob|iglob|listdir|scandir|iterdir|exists|is_?file|readlink|environ|getenv"
    r"|FileNotFoundError|OSError|ImportError)\b|(?<!description=)__doc__|\.\./(?:\.\w|Library)"
)

Code = Callable[[], str]
"""Gives the text of the project's Python files that the run read."""

_FIXES: tuple[tuple[int, str, Callable[[ReplayFile, Code], object]], ...] = (
    (1, "it holds the values under env", lambda file, _: file.run and has_secrets(file.run)),
    (1, "not all that it reads was seen", lambda _, code: _UNSEEN_READS.search(code())),
)


def outdated(file: ReplayFile, code: Code) -> Iterator[str]:
    """Why this release might record something else from the same inputs."""
    for revision, what, applies in _FIXES:
        if file.revision < revision and applies(file, code):
            yield f"an older mkdocs-replay made it, and {what}"
