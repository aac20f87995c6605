"""Numbers and units, set as they are in print. All of it is plain text."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache

from replay.data.header import MAX_DIGITS, Scalar

_DEFAULT_DIGITS = 4
_RAISED = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")
_THIN, _UNBROKEN = "\u202f", "\u00a0"
_SPELLED = {"deg": "°", "degC": "°C", "ohm": "Ω", "um": "µm", "us": "µs"}
_SIZES = ((10**9, "GB"), (10**6, "MB"), (10**3, "kB"), (1, "B"))


def _grouped(digits: str) -> str:
    whole, point, fraction = digits.partition(".")
    return (f"{int(whole):,}".replace(",", _THIN) if len(whole) > 4 else whole) + point + fraction


def number(value: Scalar | None, digits: int | None = None) -> str:
    """A value to `digits` significant digits.

    With none given, a whole number is exact, and any other has up to four.
    """
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or isinstance(value, str):
        return "–" if value is None else value
    if isinstance(value, float) and not math.isfinite(value):
        return "–" if math.isnan(value) else "∞" if value > 0 else "−∞"
    if value == 0:
        return "0"
    # From the shortest text of the float, so that 0.125 and 2.675 round as a reader would.
    size = abs(Decimal(repr(value)))
    sign = "−" if value < 0 else ""
    if digits is None and isinstance(value, int):
        return sign + _grouped(str(abs(value)))
    digits = digits and min(max(digits, 1), MAX_DIGITS)  # A replay file may say anything.
    size = Context(digits or _DEFAULT_DIGITS, ROUND_HALF_UP).plus(size)
    power = size.adjusted()
    size = size.quantize(Decimal(1).scaleb(power - digits + 1)) if digits else size.normalize()
    if -4 <= power < 6:
        return sign + _grouped(f"{size:f}")
    times = f"{_THIN}×{_THIN}10{str(power).translate(_RAISED)}"
    return f"{sign}{size.scaleb(-power):f}{times}"


@cache
def unit(written: str) -> str:
    """`kg*m^2/s^2` as kg·m²/s²."""
    powers = r"(?:\^|\*\*)(?:[{(]([-−+]?\d+)[})]|([-−+]?\d+)(?![.\d]))"
    text = re.sub(powers, lambda power: (power[1] or power[2]).translate(_RAISED), written.strip())
    text = re.sub(r"[A-Za-z]+", lambda word: _SPELLED.get(word[0], word[0]), text)
    return re.sub(r" *(?<!\*)\*(?!\*) *", "·", text).replace(" ", _UNBROKEN)


def quantity(value: Scalar | None, written_unit: str = "", digits: int | None = None) -> str:
    """A value with its unit, which a line never breaks between."""
    symbol = "" if value is None else unit(written_unit)
    close = symbol in ("", "%") or (symbol.startswith("°") and symbol[1:2] not in ("C", "F"))
    return f"{number(value, digits)}{'' if close else _UNBROKEN}{symbol}"


def file_size(size: int) -> str:
    """A number of bytes, as 840 B, 2.4 kB or 31 MB."""
    scale, symbol = next((s, u) for s, u in _SIZES if size >= 0.995 * s or s == 1)
    return quantity(size if scale == 1 else size / scale, symbol, None if scale == 1 else 2)
