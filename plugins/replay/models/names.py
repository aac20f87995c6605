"""Handing out names that differ from each other."""

import re
import unicodedata
from collections.abc import Iterable


def identifier(name: str) -> str:
    """ASCII letters, digits and underscores: safe as a file's name or a USD prim's."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.sub(r"[^A-Za-z0-9_]", "_", plain) or "_"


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
