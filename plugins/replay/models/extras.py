"""Importing what only an extra installs."""

from importlib import import_module
from typing import Any

from replay.errors import ReplayError


def require(module: str, extra: str, purpose: str) -> Any:
    """Import `module`, or say which extra brings it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise ReplayError(
            f"{purpose} needs {module}, which cannot be imported ({error}). "
            f'Install it with: pip install "mkdocs-replay[{extra}]"'
        ) from None


def require_mujoco() -> Any:
    return require("mujoco", "mujoco", "Opening a model file")
