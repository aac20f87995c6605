"""Copying between a type of `replay.data` and its stored form, whose fields have the same names."""

from typing import Any, TypeVar

_Kind = TypeVar("_Kind")


def converted(source: object, kind: type[_Kind], /, **given: Any) -> _Kind:
    """A `kind` with these fields. Each other one is that of `source`, where it has one."""
    names = getattr(kind, "__struct_fields__", None) or vars(kind)["__dataclass_fields__"]
    shared = {name: getattr(source, name) for name in names if hasattr(source, name)}
    return kind(**shared | given)
