"""Telling an engine's objects apart without importing the engine."""

from typing import Any

from replay.record.versions import DISTRIBUTIONS


def kinds_of(value: Any) -> list[tuple[str, str]]:
    """The package and name of the value's class, then those of its bases."""
    return [(kind.__module__.partition(".")[0], kind.__name__) for kind in type(value).__mro__]


def described(value: Any) -> str:
    """What a value is, for a message: "a newton.State"."""
    if value is None:
        return "None"
    package, name = kinds_of(value)[0]
    return f"a {package}.{name}" if package in DISTRIBUTIONS else f"a {name}"
