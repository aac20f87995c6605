"""Record a physics script, and read a recording back."""

from typing import TYPE_CHECKING

from replay.errors import ReplayError
from replay.lazy import on_first_use
from replay.run.flags import importing_script
from replay.run.watch_engines import watch_engines

if TYPE_CHECKING:
    from replay.capture.viewer_replay import ViewerReplay as ViewerReplay
    from replay.format import load
    from replay.models.convert import convert
    from replay.recorder import Recorder
    from replay.recording import Recording
    from replay.scene import Scene
    from replay.tracks import Variant
    from replay.variant_run import Run
else:
    __getattr__ = on_first_use(
        __name__,
        load="format",
        convert="models.convert",
        ViewerReplay="capture.viewer_replay",
        Recorder="recorder",
        Recording="recording",
        Scene="scene",
        Variant="tracks",
        Run="variant_run",
    )

# Not ViewerReplay, which needs Newton: `from replay import *` must work without it.
__all__ = ["Recorder", "Recording", "ReplayError", "Run", "Scene", "Variant", "convert", "load"]

watch_engines()

if _files := importing_script():
    from replay.standalone import adopt

    adopt(_files)
