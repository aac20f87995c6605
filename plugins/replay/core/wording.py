"""Counts and lists in messages."""

from collections.abc import Container, Sequence
from itertools import chain, count


def counted(number: int, one: str, many: str = "") -> str:
    """Such as "1 file" or "3 files". `many` is a plural that takes more than an s."""
    return f"{number} {one if number == 1 else many or f'{one}s'}"


def some_of(names: Sequence[str], most: int) -> str:
    """A list that is cut short, such as "a, b and 3 more"."""
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest} more" if rest > 0 else "")


def free_name(name: str, taken: Container[str], joint: str = " ") -> str:
    """`name`, or the first of "name 2", "name 3" and so on that is not taken."""
    numbered = (f"{name}{joint}{number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)
