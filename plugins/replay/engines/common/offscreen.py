"""An engine's own pyglet window, opened with no display."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from replay.core.errors import ReplayError


def open_offscreen(make: Callable[[], Any], needed: str) -> Any:
    """What `make` gives. `needed` says what the script needs it for, and names it."""
    try:
        import_module("pyglet").options["headless"] = sys.platform == "linux"
        return make()
    except Exception as error:  # A missing library shows as almost any error.
        raise ReplayError(
            f"it needs {needed} does not open offscreen here. Run `pip install pyglet`, and on "
            "Debian or Ubuntu `apt-get install libegl1 libgl1 libglu1-mesa libgl1-mesa-dri`. "
            f"({error})"
        ) from None
