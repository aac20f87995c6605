"""Record a physics script, and read a recording back."""

from typing import TYPE_CHECKING

from replay.core import notebook
from replay.core.errors import ReplayError
from replay.core.lazy import on_first_use
from replay.run.flags import importing_script
from replay.run.watch_engines import watch_engines

if TYPE_CHECKING:
    from replay.data.recording import Recording
    from replay.data.tracks import Variant
    from replay.engines.newton.capture.viewer_replay import ViewerReplay as ViewerReplay
    from replay.format import load
    from replay.models.convert import convert
    from replay.record.recorder import Recorder
    from replay.record.run import Run
    from replay.record.scene import Scene
else:
    __getattr__ = on_first_use(
        __name__,
        load="format",
        convert="models.convert",
        ViewerReplay="engines.newton.capture.viewer_replay",
        Recorder="record.recorder",
        Recording="data.recording",
        Scene="record.scene",
        Variant="data.tracks",
        Run="record.run",
    )

# Not ViewerReplay, which needs Newton: `from replay import *` must work without it.
__all__ = ["Recorder", "Recording", "ReplayError", "Run", "Scene", "Variant", "convert", "load"]


def _notebook_html(recording: "Recording") -> str:
    from replay.export.page import notebook_html

    return notebook_html(recording)


notebook.to_html = _notebook_html
watch_engines()

if _files := importing_script():
    from replay.run.standalone import adopt

    adopt(_files)
