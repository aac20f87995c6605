"""Whether two values agree within the tolerance."""

import math
from typing import TypeGuard


def is_number(value: object) -> TypeGuard[float]:
    """Whether the tolerance applies to it."""
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e308


def agree(old: object, new: object, tolerance: float) -> bool:
    """The tolerance is relative for numbers above 1. Tuples agree if all their parts do."""
    if isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        return all(agree(a, b, tolerance) for a, b in zip(old, new, strict=True))
    if is_number(old) and is_number(new):
        return abs(new - old) <= tolerance * max(1, abs(old)) < math.inf
    return type(old) is type(new) and old == new
