"""Checking the facts and parameters that a script declares."""

import math
import sys
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from numbers import Integral, Real
from types import TracebackType
from typing import Any

import numpy as np

from replay.core.errors import ReplayError
from replay.data.arrays import to_numpy
from replay.data.header import MAX_DIGITS, Claim, Column, Fact, Param, Scalar

_BY_NAME = " Give the choices names, and look the chosen one up in a dict."
_MAX_WHOLE_DIGITS = 4000  # Python and JSON readers refuse to convert many more.

false_claim_sites: dict[Claim, TracebackType] = {}
"""Where each was made. A recording holds no lines, because a new comment moves them."""


def _plain(value: Any, what: str, advice: str = "") -> Scalar:
    value = to_numpy(value)
    if getattr(value, "size", None) == 1 and hasattr(value, "item"):
        value = value.item()
    if isinstance(value, Real | Decimal) and not isinstance(value, int | float):
        is_huge = value == value and sys.float_info.max < abs(value) < math.inf  # type: ignore[operator]
        value = int(value) if is_huge or isinstance(value, Integral) else float(value)  # type: ignore[arg-type]
    if isinstance(value, int) and value.bit_length() * math.log10(2) > _MAX_WHOLE_DIGITS:
        raise ReplayError(f"{what} has over {_MAX_WHOLE_DIGITS} digits. Keep its logarithm.")
    for kind in (bool, int, float, str):
        if isinstance(value, kind):
            plain: Scalar = kind(value)
            return plain
    raise ReplayError(
        f"{what} must be a number, a truth value or text, not {type(value).__name__}.{advice}"
    )


def as_text(value: object) -> str:
    """A unit or a label, where None is as good as none."""
    return "" if value is None else str(value)


def _cell(value: Any, what: str) -> Scalar | None:
    plain = None if value is None else _plain(value, what)
    if isinstance(plain, float) and not math.isfinite(plain):  # JSON has neither.
        return None if math.isnan(plain) else "∞" if plain > 0 else "−∞"
    return plain


def _digits(digits: Any, what: str) -> int | None:
    if digits is None:
        return None
    if not (isinstance(digits, Integral) and 1 <= int(digits) <= MAX_DIGITS):
        raise ReplayError(f"{what}: digits counts significant digits, from 1 to {MAX_DIGITS}.")
    return int(digits)


def _table(
    what: str, rows: Sequence[Any], columns: Sequence[str] | None, unit: Any, digits: Any
) -> tuple[tuple[tuple[Scalar | None, ...], ...], tuple[Column, ...]]:
    if all(isinstance(row, Mapping) for row in rows):
        columns = list(columns or dict.fromkeys(key for row in rows for key in row))
        rows = [[row.get(column) for column in columns] for row in rows]
    if not rows or not all(
        isinstance(row, list | tuple) or getattr(row, "ndim", 0) for row in rows
    ):
        raise ReplayError(
            f"{what} must be one value, or a list of rows. Give each value a fact of its own, or "
            "put them in [ ] as a table's only row."
        )
    names = [str(column) for column in columns or [""] * len(rows[0])]
    if any(len(row) != len(names) for row in rows):
        raise ReplayError(f"{what}: every row must have {len(names)} values, one for each column.")
    for given in (unit, digits):
        for name in given.keys() - set(names) if isinstance(given, Mapping) else ():
            raise ReplayError(f'{what} has no column "{name}". It has: {", ".join(names)}.')
    described = tuple(
        Column(
            name,
            as_text(unit.get(name) if isinstance(unit, Mapping) else unit),
            _digits(digits.get(name) if isinstance(digits, Mapping) else digits, what),
        )
        for name in names
    )
    return tuple(tuple(_cell(cell, f"a cell of {what}") for cell in row) for row in rows), described


def make_fact(
    name: str, value: Any, unit: Any, digits: Any, label: str, columns: Sequence[str] | None
) -> Fact:
    """The fact as it is stored. `Recorder.fact` explains the arguments."""
    what, value = f'the fact "{name}"', to_numpy(value)
    dimensions = getattr(value, "ndim", 0)
    several = dimensions == 2 or (dimensions == 1 and len(value) != 1)
    if several or isinstance(value, list | tuple | Mapping):
        rows, described = _table(what, list(value), columns, unit, digits)
        return Fact(rows, label=label, columns=described)
    return Fact(_cell(value, what), as_text(unit), _digits(digits, what), label)


def make_claim(text: Any, holds: Any, always: bool) -> Claim:
    """The claim as it is stored."""
    if isinstance(holds, str) and not isinstance(text, str):
        raise ReplayError(f'the sentence comes first: rec.claim("{holds}", test).')
    verdict = np.asarray(to_numpy(holds))
    if verdict.dtype != bool or verdict.size != 1:
        raise ReplayError(
            f'the claim "{text}" needs one True or False. Compare the value with something, '
            "and use .all() on an array."
        )
    claim = Claim(str(text), bool(verdict.item()), bool(always))
    if not claim.holds:
        frame = sys._getframe(2)  # That of the caller of `Recorder.claim`.
        false_claim_sites[claim] = TracebackType(None, frame, frame.f_lasti, frame.f_lineno)
    return claim


def make_param(
    name: str, default: Any, values: Iterable[Any] | None, label: str, unit: str
) -> Param:
    """The parameter as it is stored, with its default among its values."""
    what = f'a value of the parameter "{name}"'
    start = _plain(default, what, _BY_NAME)
    listed = [_plain(value, what, _BY_NAME) for value in (() if values is None else values)]
    numbers = {value for value in (start, *listed) if not isinstance(value, str)}
    if not all(abs(value) <= sys.float_info.max for value in numbers):
        raise ReplayError(f"{what} must be finite.")
    if len(set(map(float, numbers))) < len(numbers):
        raise ReplayError(
            f'two values of the parameter "{name}" differ only past their 15th digit, where a '
            "browser cannot tell them apart. Give them as text, and convert that with int()."
        )
    # A range such as linspace(0, 1, 11) holds 0.30000000000000004 where the author means 0.3.
    listed = [
        start
        if isinstance(value, float)
        and isinstance(start, int | float)
        and math.isclose(value, start, rel_tol=1e-12)
        else value
        for value in listed
    ]
    if start not in listed:
        listed.append(start)
        if not any(isinstance(value, str) for value in listed):
            listed.sort()
    return Param(name, start, tuple(dict.fromkeys(listed)), label, unit)


def parse_value(param: Param, text: str) -> Scalar:
    """The value that `--set name=text` means, of the same type as the parameter's own."""
    for value in param.values:
        if str(value) == text or (isinstance(value, bool) and str(value).lower() == text.lower()):
            return value
    if isinstance(param.default, str):
        return text
    if isinstance(param.default, bool):
        raise ReplayError(f"--set {param.name}={text}: give true or false.")
    whole = all(isinstance(value, int) for value in param.values)
    try:
        number = int(text) if whole and text.lstrip("+-").isdigit() else float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ReplayError(f"--set {param.name}={text}: give a number, such as {param.default}.")
    return number
