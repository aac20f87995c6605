"""An author's data to typed keys, with a message in the author's terms for each mistake.

msgspec's own conversion stops at the first mistake, knows no lines, and refuses `title: 2024`.
"""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from replay.core.errors import did_you_mean, gather
from replay.site.source.yaml_nodes import YamlNode

_Target = TypeVar("_Target")
_LISTS = (types.ListType, types.VarTupleType, types.TupleType)
_MAPPINGS = (types.StructType, types.DictType)
_BOUNDS = (("gt", "above"), ("ge", "at least"), ("lt", "below"), ("le", "at most"))
_NAMES: dict[type, str] = {
    types.BoolType: "true or false",
    types.IntType: "a whole number",
    types.FloatType: "a number",
    types.StrType: "text",
    types.ListType: "a list",
    types.VarTupleType: "a list",
    types.StructType: "keys with values",
    types.DictType: "keys with values",
}

_type_info: Callable[[Any], types.Type] = cache(types.type_info)


class Keys(msgspec.Struct, frozen=True, kw_only=True):
    """The keys that a block takes, as typed fields. `convert` fills them in."""


def convert(data: YamlNode, target: type[_Target], what: str = "this block") -> _Target:
    """`data` as `target`, which messages call `what`. One ReplayError names every mistake."""
    converted: _Target = _convert(data, _type_info(target), what)
    return converted


def _describe(kind: types.Type) -> str:
    if isinstance(kind, types.LiteralType):
        return f"one of {', '.join(map(str, kind.values))}"
    if isinstance(kind, types.TupleType):
        return f"a list of {len(kind.item_types)} values"
    limits = [(words, getattr(kind, bound, None)) for bound, words in _BOUNDS]
    within = " and ".join(f"{words} {limit:g}" for words, limit in limits if limit is not None)
    return f"{_NAMES.get(type(kind), 'a value')} {within}".strip()


def _within(number: float, kind: types.IntType | types.FloatType) -> bool:
    return (
        abs(number) < 1e300
        and (kind.gt is None or number > kind.gt)
        and (kind.ge is None or number >= kind.ge)
        and (kind.lt is None or number < kind.lt)
        and (kind.le is None or number <= kind.le)
    )


def _fits(data: YamlNode, kind: types.Type) -> bool:
    if isinstance(kind, types.AnyType | types.CustomType):
        return True
    if data.is_mapping:
        return isinstance(kind, _MAPPINGS)
    if data.is_list:
        if isinstance(kind, types.TupleType):
            return len(list(data)) == len(kind.item_types)
        return isinstance(kind, _LISTS)
    value = data.value
    if value is None:
        return isinstance(kind, (types.NoneType, *_MAPPINGS))
    if isinstance(kind, types.IntType | types.FloatType):
        if isinstance(value, bool | str) or not _within(value, kind):
            return False
        return isinstance(kind, types.FloatType) or value == math.floor(value)
    if isinstance(kind, types.LiteralType):
        return data.text in kind.values or value in kind.values
    return isinstance(kind, types.StrType) or (
        isinstance(kind, types.BoolType) and isinstance(value, bool)
    )


def _choose(data: YamlNode, kind: types.Type, what: str) -> types.Type:
    given = kind.types if isinstance(kind, types.UnionType) else (kind,)
    kinds = [each.type if isinstance(each, types.Metadata) else each for each in given]
    # Anything can be read as text, so that is tried last; and nothing is None before it is {}.
    kinds.sort(key=lambda k: (isinstance(k, types.StrType), not isinstance(k, types.NoneType)))
    for each in kinds:
        if _fits(data, each):
            return each
    wanted = [each for each in kinds if not isinstance(each, types.NoneType)]
    if len(wanted) == 1 and isinstance(wanted[0], types.LiteralType) and data.text:
        choices = did_you_mean(data.text, map(str, wanted[0].values))
        raise data.error(f'{what} cannot be "{data.text}". {choices}')
    found = f'"{data.text}"' if data.text else "empty"
    if data.is_list or data.is_mapping:
        found = f"a list of {len(list(data))}" if data.is_list else "keys with values"
    raise data.error(f"{what} must be {' or '.join(map(_describe, wanted))}, not {found}.")


def _struct(data: YamlNode, kind: types.StructType, what: str) -> Any:
    fields = {field.encode_name: field for field in kind.fields}

    def entry(key: YamlNode, value: YamlNode) -> tuple[str, Any]:
        if (field := fields.get(key.text)) is None:
            choices = did_you_mean(key.text, fields, "It takes")
            raise key.error(f'"{key.text}" is not a key of {what}. {choices}')
        return field.name, _convert(value, field.type, f'"{key.text}"')

    given = dict(gather(partial(entry, key, value) for key, value in data.items()))
    if lacking := [name for name, f in fields.items() if f.required and f.name not in given]:
        names = " and ".join(f'"{name}"' for name in lacking)
        raise data.error(f"{what} lacks {names}. Add what is missing.")
    return kind.cls(**given)


def _convert(data: YamlNode, kind: types.Type, what: str) -> Any:
    kind = _choose(data, kind, what)
    if isinstance(kind, types.StructType):
        return _struct(data, kind, what)
    if isinstance(kind, types.DictType):
        return {k.text: _convert(v, kind.value_type, f'"{k.text}"') for k, v in data.items()}
    if isinstance(kind, _LISTS):
        entries = list(data)
        if isinstance(kind, types.TupleType):
            kinds = kind.item_types
        else:
            kinds = (kind.item_type,) * len(entries)
        pairs = zip(entries, kinds, strict=True)
        items = gather(partial(_convert, *pair, f"an entry of {what}") for pair in pairs)
        return items if isinstance(kind, types.ListType) else tuple(items)
    if isinstance(kind, types.CustomType):
        return data
    if isinstance(kind, types.StrType) or data.text in getattr(kind, "values", ()):
        return data.text
    value = data.plain()
    if isinstance(kind, types.FloatType):
        return float(value)
    return int(value) if isinstance(kind, types.IntType) else value
