"""A folder for each engine, and all that another package needs to add one."""

from typing import TYPE_CHECKING

from replay.core.lazy import on_first_use
from replay.record.engine import Engine

if TYPE_CHECKING:
    from replay.capture.state import CaptureState
    from replay.record.adapter import Adapter, Options, Sample
else:
    __getattr__ = on_first_use(
        "replay",
        Adapter="record.adapter",
        CaptureState="capture.state",
        Options="record.adapter",
        Sample="record.adapter",
    )

__all__ = ["Adapter", "CaptureState", "Engine", "Options", "Sample"]
