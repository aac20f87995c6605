"""viser's scenes, through which Pinocchio and others draw."""

from typing import TYPE_CHECKING

from replay.record.engine import Engine

if TYPE_CHECKING:
    from replay.capture.state import CaptureState


class Viser(Engine):
    name = extra = "viser"
    files_are_seen = True
    chatter = r"╭─+ viser .*\n(?:│.*\n)*╰.*\n|\(viser\) Server stopped\n"

    def capture(self, capture: "CaptureState") -> None:
        from replay.engines.viser.server import install

        install(capture)
