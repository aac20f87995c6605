"""The one exception that users meet, and help in wording and gathering it."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any

from replay.core.wording import some_of

_MAX_CHOICES = 100  # Above any list of keys. A scene can have thousands of bodies.


class ReplayError(Exception):
    """A mistake that the user can mend. It is shown as its message, with no traceback."""


def did_you_mean(name: str, choices: Iterable[str], intro: str = "Choose from") -> str:
    """Word the nearest choice and the valid ones: `Did you mean "a"? Choose from: a, b.`"""
    names = list(choices)
    if not names:
        return f"{intro}: nothing."
    nearest = get_close_matches(name, names, n=1)
    guess = f'Did you mean "{nearest[0]}"? ' if nearest else ""
    return f"{guess}{intro}: {some_of(names, _MAX_CHOICES)}."


def gather(steps: Iterable[Callable[[], Any]]) -> list[Any]:
    """Take every step, even after one has failed, and raise all their mistakes as one."""
    results, mistakes = [], []
    for step in steps:
        try:
            results.append(step())
        except ReplayError as error:
            mistakes.append(str(error))
    if mistakes:
        raise ReplayError("\n".join(mistakes))
    return results
