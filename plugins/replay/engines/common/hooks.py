"""Wrapping an engine's functions, to learn what it keeps no record of. None changes a result."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

_MARK = "_replay_hook"


def is_hooked(function: Any) -> bool:
    """Whether this is one of our wrappers, and not merely a decorator over one."""
    return getattr(function, _MARK, None) is function


def hook(owner: Any, name: str, around: Callable[..., Any]) -> None:
    """Send calls of a module's function or a class's method to `around(real, *arguments)`."""
    real = getattr(owner, name, None)
    if real is None or is_hooked(real):
        return

    @wraps(real)
    def hooked(*args: Any, **kwargs: Any) -> Any:
        return around(real, *args, **kwargs)

    setattr(hooked, _MARK, hooked)
    setattr(owner, name, hooked)
    # The script may have imported the function by name before it imported replay.
    script = getattr(sys.modules.get("__main__"), "__dict__", {})
    script.update({alias: hooked for alias, value in script.items() if value is real})
