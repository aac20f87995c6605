"""Finding the setting of a sweep, or the cell of a table, that an author names in text."""

import math
import re
from collections.abc import Mapping

from replay.core.errors import ReplayError, did_you_mean
from replay.data.header import Fact, Param, Scalar
from replay.data.quantities import quantity
from replay.record.sweeps import describe
from replay.site.recordings.summary import Summary

CELL = re.compile(r"(?P<table>.+?)\[(?P<row>[^]]+)\](?:\.(?P<name>.+)|\[(?P<column>[^]]+)\])")
"""`volleys[2].through`, `cost[Euler].median` or `grid[2][0]`."""
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def _unquoted(text: str) -> str:
    return re.sub(r"""\A(["'])(.*)\1\Z""", r"\2", text.strip())


def _value(param: Param, text: str, source: str) -> Scalar:
    for value in param.values:
        if str(value) in (text, _unquoted(text)) or value is _TRUTHS.get(text.lower()):
            return value
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    # The script's 0.30000000000000004 or 1 / 240 cannot be typed in full.
    numbers = (value for value in param.values if not isinstance(value, str))
    if near := [value for value in numbers if math.isclose(value, number, rel_tol=1e-4)]:
        return min(near, key=lambda value: abs(value - number))
    listed = ", ".join(f"{v:.6g}" if isinstance(v, float) else str(v) for v in param.values)
    raise ReplayError(f"{source} is not recorded with {param.name}={text}. It has: {listed}.")


def setting_index(summary: Summary, texts: Mapping[str, str], source: str) -> int:
    """The place in `summary.headers` of the setting with these values, and the rest at default."""
    params, values = {p.name: p for p in summary.header.params}, dict(summary.header.values)
    for name, text in texts.items():
        if name not in params:
            choices = did_you_mean(name, params, "It has")
            raise ReplayError(f'"{name}" is not a parameter of {source}. {choices}')
        values[name] = _value(params[name], text, source)
    for index, header in enumerate(summary.headers):
        if header.values == values:
            return index
    raise ReplayError(f"{source} holds no run with {describe(values)}. Record all its settings.")


def column_index(table: Fact, name: str, title: str) -> int:
    """A column by its name, in any case if that leaves no doubt, or by its number from 0."""
    names = [column.name for column in table.columns]
    folded = [index for index, each in enumerate(names) if each.casefold() == name.casefold()]
    if name in names or len(folded) == 1:
        return names.index(name) if name in names else folded[0]
    if name.isdecimal() and int(name) < len(names):
        return int(name)
    choices = did_you_mean(name, (each or str(i) for i, each in enumerate(names)), "It has")
    raise ReplayError(f'the table "{title}" has no column "{name}". {choices}')


def cell_of(table: Fact, cell: re.Match[str]) -> Fact:
    """One cell as a fact. Its row is a number from 0, or the text that the row starts with."""
    title, rows, row = cell["table"], table.value, cell["row"].strip()
    if not isinstance(rows, tuple):
        raise ReplayError(f'"{title}" is one value, and no table. Write its name alone.')
    index = column_index(table, _unquoted(cell["name"] or cell["column"]), title)
    firsts = [str(each[0]) if each else "" for each in rows]
    if re.fullmatch(r"-?\d+", row):
        if not -len(rows) <= int(row) < len(rows):
            raise ReplayError(f'the table "{title}" has rows 0 to {len(rows) - 1}, and no {row}.')
        found = rows[int(row)]
    elif firsts.count(_unquoted(row)) == 1:
        found = rows[firsts.index(_unquoted(row))]
    else:
        choices = did_you_mean(_unquoted(row), firsts, "They start with")
        raise ReplayError(f'"{row}" does not name one row of the table "{title}". {choices}')
    column, value = table.columns[index], found[index] if index < len(found) else None
    label = f"{table.label or title}: {column.name or f'column {index}'}"
    if index and found:
        label += f" for {quantity(found[0], table.columns[0].unit, table.columns[0].digits)}"
    return Fact(value, column.unit, column.digits, label, (), table.hardware, table.rounds)


def is_number(fact: Fact | None) -> bool:
    """Whether it has a place on an axis, as true and false do too."""
    return fact is not None and isinstance(fact.value, int | float)
