"""Record a physics script, and read a recording back."""

from replay import standalone as _standalone
from replay.errors import ReplayError
from replay.format import load
from replay.recorder import Recorder
from replay.recording import Recording
from replay.scene import Scene
from replay.tracks import Variant
from replay.variant_run import Run

__all__ = ["Recorder", "Recording", "ReplayError", "Run", "Scene", "Variant", "load"]

_standalone.adopt()
