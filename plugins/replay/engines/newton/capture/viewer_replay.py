"""The viewer back end that a Newton script can construct itself."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from replay import format as replay_format
from replay.capture.captured_run import DEFAULT_SECONDS, assemble
from replay.core.errors import ReplayError
from replay.data.arrays import as_numbers
from replay.data.recording import Recording
from replay.engines.newton.capture.viewer import KeepingViewer
from replay.record import session, versions


class ViewerReplay(KeepingViewer):
    """A Newton viewer that records. Use it as any other, and `close()` it to save.

    Run alone, its script runs `--record OUT.json` and `--device D`, as with a `Recorder`.

    Args:
        output_path: A replay file to write on closing.
        seconds: `is_running()` turns false after this much simulated time. With no
            `num_frames` either, that is 10. A page's `seconds` key wins.
        num_frames: It also turns false after this many frames.
        fps: Keep no more than this many frames a second. A page's `fps` key wins.
        worlds: The worlds to keep, of a model that has many. By default, all that are visible.
    """

    def __init__(
        self,
        output_path: str | PathLike[str] | None = None,
        *,
        seconds: float | None = None,
        num_frames: int | None = None,
        fps: float | None = None,
        worlds: Iterable[int] | None = None,
    ) -> None:
        for name, value in (("seconds", seconds), ("num_frames", num_frames), ("fps", fps)):
            if value is not None and as_numbers(value, 1, name)[0] <= 0:
                raise ReplayError(f"{name} must be above 0, not {value}.")
        self._session = asked = session.current()
        self._output = None if output_path is None else Path(output_path)
        asked.device()
        super().__init__(
            asked.seconds or seconds or (None if num_frames else DEFAULT_SECONDS),
            num_frames,
            asked.fps or fps,
            asked.worlds if worlds is None else tuple(map(int, worlds)),
        )
        asked.recorders.append(self.recording)

    def recording(self) -> Recording:
        """All that has been shown so far."""
        runs = self._runs()
        if not runs:
            raise ReplayError(
                "the viewer was shown nothing. Call set_model(model), and then in each frame "
                "begin_frame(time), log_state(state) and end_frame()."
            )
        return assemble(runs, None)

    def close(self) -> None:
        """Finish and save. In a build the recording goes to `replays/`."""
        if self._closed:
            return
        super().close()
        recording = self.recording()
        self._session.save(recording)
        if self._output is not None:
            replay_format.write(replay_format.pack(versions.with_software(recording)), self._output)

    def _repr_html_(self) -> str | None:
        return self.recording()._repr_html_() if self.frame_count else None
