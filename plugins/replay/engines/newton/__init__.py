"""The adapter for Newton."""

from typing import Any

from replay.engines.adapter import Adapter, Options
from replay.engines.newton.adapter import NewtonAdapter


def create(model: Any, options: Options) -> Adapter:
    """The adapter for a `newton.Model`."""
    return NewtonAdapter(model, options)
