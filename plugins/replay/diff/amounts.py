"""The numbers of a report, as Markdown."""

import math
import re
from collections.abc import Callable

from replay.data.header import MAX_DIGITS, Scalar
from replay.data.quantities import number, quantity, unit
from replay.diff.changes import Gap
from replay.diff.markdown import NOTHING, code
from replay.diff.tolerance import is_number

_BLOWN_UP = "not finite"
_PLAIN_UNIT = re.compile(r"(?:[^\W_]|[°%/·⁻\u00a0]){0,20}")
_DIGITS = 3


def amount(value: Scalar | None, written_unit: str = "", digits: int | None = None) -> str:
    """A value with its unit. Words, and a unit that could be taken for markup, are quoted."""
    if isinstance(value, str):
        return code(value)
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return "not a number"
    if value in (math.inf, -math.inf):
        return "∞" if value > 0 else "−∞"
    if _PLAIN_UNIT.fullmatch(unit(written_unit)):
        return quantity(value, written_unit, digits)
    return f"{number(value, digits)} {code(written_unit)}"


def telling_digits(old: Scalar | None, new: Scalar | None, digits: int | None = None) -> int | None:
    """The author's digits, or as many more as it takes to tell the two apart."""
    finite = is_number(old) and is_number(new)
    if not finite or old == new or number(old, digits) != number(new, digits):
        return digits
    more = range((digits or 4) + 1, MAX_DIGITS)
    return next((count for count in more if number(old, count) != number(new, count)), MAX_DIGITS)


def difference(old: Scalar | None, new: Scalar | None, written_unit: str) -> str:
    """Such as "+0.25 m (+12%)"."""
    if not (is_number(old) and is_number(new)):
        return NOTHING
    by = new - old
    sign = "+" * (by > 0)
    text = sign + amount(by, written_unit, None if isinstance(by, int) else _DIGITS)
    share = 100 * by / abs(float(old)) if old else math.inf
    return f"{text} ({sign}{number(share, 2)}%)" if 0.01 <= abs(share) < 1000 else text


def seconds(time: float) -> str:
    """A moment of a run."""
    return amount(round(time, 4), "s")


def metres(distance: float) -> str:
    """A distance, in millimetres where it is small."""
    if math.isinf(distance):
        return _BLOWN_UP
    return amount(*((distance * 1000, "mm") if distance < 0.1 else (distance, "m")), _DIGITS)


def degrees(radians: float) -> str:
    """An angle."""
    return _BLOWN_UP if math.isinf(radians) else amount(math.degrees(radians), "deg", _DIGITS)


def farthest(gap: Gap | None, name: str | None, size: Callable[[float], str]) -> str:
    """Such as "0.25 m: `ball` at 1 s"."""
    return f"{size(gap.greatest)}: {code(name or '')} at {seconds(gap.at)}" if gap else NOTHING
