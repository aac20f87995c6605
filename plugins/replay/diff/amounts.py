"""The numbers of a report."""

import math
import re

from replay.data.header import MAX_DIGITS, Scalar
from replay.data.quantities import number, quantity, unit
from replay.diff.changes import Gap
from replay.diff.document import Line, Quoted
from replay.diff.statements import is_number

NOTHING = "–"
_BLOWN_UP = "not finite"
_PLAIN_UNIT = re.compile(r"(?:[^\W_]|[°%/·⁻\u00a0]){0,20}")
_DIGITS = 3


def amount(value: Scalar | None, written_unit: str = "", digits: int | None = None) -> Line:
    """A value with its unit. Words, and a unit that could be taken for markup, are quoted."""
    if isinstance(value, str):
        return [Quoted(value)]
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ["not a number"]
    if value in (math.inf, -math.inf):
        return ["∞" if value > 0 else "−∞"]
    if _PLAIN_UNIT.fullmatch(unit(written_unit)):
        return [quantity(value, written_unit, digits)]
    return [f"{number(value, digits)} ", Quoted(written_unit)]


def telling_digits(old: Scalar | None, new: Scalar | None, digits: int | None = None) -> int | None:
    """The author's digits, or as many more as it takes to tell the two apart."""
    finite = all(is_number(value) for value in (old, new))
    if not finite or old == new or number(old, digits) != number(new, digits):
        return digits
    more = range((digits or 4) + 1, MAX_DIGITS)
    return next((count for count in more if number(old, count) != number(new, count)), MAX_DIGITS)


def difference(old: Scalar | None, new: Scalar | None, written_unit: str) -> Line:
    """Such as "+0.25 m (+12%)"."""
    if old is None or new is None or not (is_number(old) and is_number(new)):
        return [NOTHING]
    whole = isinstance(old, int) and isinstance(new, int)
    by = int(new) - int(old) if whole else float(new) - float(old)
    sign = "+" * (by > 0)
    line = [sign, *amount(by, written_unit, None if whole else _DIGITS)]
    share = 100 * by / abs(float(old)) if old else math.inf
    return [*line, f" ({sign}{number(share, 2)}%)"] if 0.01 <= abs(share) < 1000 else line


def seconds(time: float | None) -> Line:
    """A moment of a run."""
    return [NOTHING] if time is None else amount(round(time, 4), "s")


def metres(distance: float | None) -> Line:
    """A distance, in millimetres where it is small."""
    if distance is None:
        return [NOTHING]
    if math.isinf(distance):
        return [_BLOWN_UP]
    return amount(*((distance * 1000, "mm") if distance < 0.1 else (distance, "m")), _DIGITS)


def degrees(radians: float | None) -> Line:
    """An angle."""
    if radians is None:
        return [NOTHING]
    return [_BLOWN_UP] if math.isinf(radians) else amount(math.degrees(radians), "deg", _DIGITS)


def farthest(gap: Gap | None, name: str | None, *, angle: bool = False) -> Line:
    """Such as "0.25 m, `ball` at 1 s"."""
    if gap is None:
        return [NOTHING]
    size = degrees(gap.greatest) if angle else metres(gap.greatest)
    return [*size, ": ", Quoted(name or ""), " at ", *seconds(gap.at)]
