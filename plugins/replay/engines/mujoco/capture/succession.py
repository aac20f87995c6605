"""One `MjData` after another as the frames of one run, as `mjx.get_data` gives them."""

from typing import Any

from replay.capture.captured_run import FEW_RUNS
from replay.record.adapter import Sample


def pose_of(data: Any) -> bytes:
    """All of a data that places its bodies."""
    return b"".join(array.tobytes() for array in (data.qpos, data.mocap_pos, data.mocap_quat))


class Succession:
    """Tells such frames from a few datas that are shown in turn, each a run of its own.

    Attributes:
        first: By id, the first few datas, each with the pose and the sample that it came with.
    """

    def __init__(self) -> None:
        self.first: dict[int, tuple[Any, bytes, Sample]] = {}
        self._scenes: list[Any] = []
        self._keeps_scene = False

    def add(self, data: Any, scene: Any, sample: Sample) -> None:
        """`data` was shown in `scene`."""
        if len(self.first) <= FEW_RUNS:
            self.first.setdefault(id(data), (data, pose_of(data), sample))
        if scene not in self._scenes:
            self._scenes = [*self._scenes[-FEW_RUNS:], scene]

    def goes_on_in(self, scene: Any) -> bool:
        """Whether a new data in `scene` is the next frame. Another renderer starts another run."""
        known = scene in self._scenes
        self._keeps_scene |= known
        return known or not self._keeps_scene

    def is_one_of_few(self, data: Any) -> bool:
        """Whether `data` is among several that could each be a variant."""
        return 1 < len(self.first) <= FEW_RUNS and id(data) in self.first

    def has_changed(self, data: Any) -> bool:
        """Whether `data` has been given another pose since it was first shown."""
        return id(data) in self.first and self.first[id(data)][1] != pose_of(data)
