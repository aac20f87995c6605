"""For sphinx-gallery: a player under each block of an example that simulated.

The example is captured as sphinx-gallery runs it, so the player shows the very run that the page's
output and figures are from. The replay lies beside those figures, and is kept as long as they are.
"""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from replay import format as replay_format
from replay.capture.script import capturing
from replay.data.header import Param, Scalar
from replay.data.recording import Recording
from replay.record import registry, session, versions
from replay.run.claims import check_claims
from replay.run.local.notebook.players import NotebookCapture, Players


class _ExampleSession(session.Session):
    """One example, from `reset` to the next."""

    def __init__(self) -> None:
        super().__init__()
        self.real, self.count, self.hooks = True, 0, ExitStack()
        capture = NotebookCapture(self)
        self.players = Players(capture)
        self.hooks.callback(setattr, session, "active", session.active)
        session.active = self
        self.hooks.enter_context(capturing(self, wanted=False, state=capture))

    def device(self) -> str:
        gpus = filter(None, (engine.device() for engine in registry.imported()))
        return next((gpu for gpu, _ in gpus), "cpu")

    def value(self, param: Param) -> Scalar:
        return param.default

    def save(self, recording: Recording) -> None:
        check_claims(recording)


def stop(*_: object) -> None:
    """Give the engines back as they were."""
    if isinstance(session.active, _ExampleSession):
        session.active.hooks.close()


def reset(gallery_conf: dict[str, Any], fname: str | None, when: str) -> None:
    """One of `reset_modules`, which are called around each example that runs."""
    stop()
    if fname is not None and when == "before":
        _ExampleSession()


def scrape(block: object, block_vars: dict[str, Any], gallery_conf: dict[str, Any]) -> str:
    """One of `image_scrapers`, which are called after each block of code."""
    example = session.active
    if not isinstance(example, _ExampleSession) or (cut := example.players.cut()) is None:
        return ""
    example.count += 1
    (recording, is_captured), target = cut, Path(block_vars["target_file"])
    recording = versions.with_software(replace(recording, fps=float(recording.fps)))
    name = f"images/{target.stem}-{example.count}.scraped.json"
    replay_format.write(replay_format.pack(recording), target.parent / name)
    # An example draws its own charts, unless it has asked a Recorder for some.
    charts = "   :charts: false\n" if is_captured else ""
    return f"\n\n.. replay:: {name}\n{charts}\n"


def add_to(settings: dict[str, Any]) -> None:
    """Put both into sphinx-gallery's settings. They go by name, so that those can be pickled."""
    for key, name in (("image_scrapers", "scrape"), ("reset_modules", "reset")):
        given = settings[key] if isinstance(settings[key], tuple | list) else [settings[key]]
        others = (each for each in given if each not in ("sphinx_replay", f"{__name__}.{name}"))
        settings[key] = (*others, f"{__name__}.{name}")
    if settings["reset_modules_order"] == "after":
        settings["reset_modules_order"] = "both"
