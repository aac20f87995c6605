"""Importing what only an extra installs."""

from importlib import import_module
from typing import Any

from replay.core.errors import ReplayError
from replay.core.installing import install_command
from replay.record import session


def require(module: str, extra: str, purpose: str) -> Any:
    """Import `module`, or say which extra brings it."""
    try:
        return import_module(module)
    except ImportError as error:
        # In a build, what is wrong with a model is stored and shown on its page.
        command = install_command(extra, public=session.active is not None)
        raise ReplayError(
            f"{purpose} needs {module}, which cannot be imported ({error}). "
            f"Install it with: {command}"
        ) from None


def require_mujoco() -> Any:
    return require("mujoco", "mujoco", "Opening a model file")
