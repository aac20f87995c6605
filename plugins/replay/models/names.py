"""Names of a model, of its parts and of its keyframes."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from replay.core.errors import did_you_mean

FIRST_KEY = "*"
"""In place of a keyframe: the first, if the model has any."""


def identifier(name: str) -> str:
    """ASCII letters, digits and underscores: safe as a file's name or a USD prim's."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.sub(r"[^A-Za-z0-9_]", "_", plain) or "_"


def model_stem(given: str) -> str:
    """The file's name, or its folder's where that would be only "scene"."""
    path = PurePosixPath(given)
    return path.parent.name if path.stem == "scene" else path.stem


def key_index(names: Sequence[str], key: int | str | None) -> int | None:
    """A keyframe's place among those with these names, which may be empty. None if absent."""
    key = 0 if key == FIRST_KEY else key
    if key and key in names:
        return names.index(key)
    return int(str(key)) if str(key).isdecimal() and int(str(key)) < len(names) else None


def no_keyframe(names: Sequence[str], key: int | str) -> str:
    """What to say of a model that lacks it, after the model's name."""
    choices = [name or str(index) for index, name in enumerate(names)]
    advice = did_you_mean(str(key), choices, "Counted from 0, it has") if names else "It has none."
    return f'has no keyframe "{key}". {advice}'


class Names:
    """One namespace. With `any_case`, "Arm" and "arm" clash, as they do on some disks."""

    def __init__(self, taken: Iterable[str] = (), *, any_case: bool = False) -> None:
        self._key = str.lower if any_case else str
        self._taken = {self._key(name) for name in taken}

    def claim(self, wanted: str) -> str:
        """`wanted` if it is free, or else that with a number."""
        name, count = wanted, 1
        while self._key(name) in self._taken:
            count += 1
            name = f"{wanted}_{count}"
        self._taken.add(self._key(name))
        return name
