"""Record a physics script, and read a recording back."""

from typing import TYPE_CHECKING

from replay.core import notebook
from replay.core.errors import ReplayError
from replay.core.lazy import on_first_use
from replay.record import registry, session
from replay.record.engine import Engine

if TYPE_CHECKING:
    from replay.data.recording import Recording
    from replay.data.tracks import Variant
    from replay.engines.newton.capture.viewer_replay import ViewerReplay as ViewerReplay
    from replay.format import load
    from replay.models.convert.conversion import convert
    from replay.models.spec import load_spec
    from replay.record.adapter import Adapter
    from replay.record.recorder import Recorder
    from replay.record.run import Run
    from replay.record.scene import Scene
else:
    __getattr__ = on_first_use(
        __name__,
        load="format",
        convert="models.convert.conversion",
        load_spec="models.spec",
        ViewerReplay="engines.newton.capture.viewer_replay",
        Adapter="record.adapter",
        Recorder="record.recorder",
        Recording="data.recording",
        Scene="record.scene",
        Variant="data.tracks",
        Run="record.run",
    )

# Not ViewerReplay, which needs Newton: `from replay import *` must work without it.
__all__ = ["Recorder", "Recording", "ReplayError", "Run", "Scene", "Variant", "convert", "load"]
__all__ += ["Adapter", "Engine", "load_spec"]


def _standalone() -> session.Session:
    from replay.run.standalone import StandaloneSession

    return StandaloneSession()


def _notebook_html(recording: "Recording") -> str:
    from replay.export.page import notebook_html

    return notebook_html(recording)


session.make_default, notebook.to_html = _standalone, _notebook_html
# A script may capture a graph, or make a model, well before it makes its `Recorder`.
registry.when_imported(lambda engine: engine.watch())
