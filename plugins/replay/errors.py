"""The one exception that users meet, and help in wording it."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_CHOICES = 12


class ReplayError(Exception):
    """A mistake that the user can mend. It is shown as its message, with no traceback."""


def did_you_mean(name: str, choices: Iterable[str], intro: str = "Choose from") -> str:
    """Word the nearest choice and the valid ones: `Did you mean "a"? Choose from: a, b.`"""
    names = list(choices)
    if not names:
        return f"{intro}: nothing."
    nearest = get_close_matches(name, names, n=1)
    guess = f'Did you mean "{nearest[0]}"? ' if nearest else ""
    rest = len(names) - _MOST_CHOICES
    more = f" and {rest} more" if rest > 0 else ""
    return f"{guess}{intro}: {', '.join(names[:_MOST_CHOICES])}{more}."
