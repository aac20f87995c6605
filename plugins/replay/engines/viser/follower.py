"""Cutting a server's messages, which carry no time, into frames."""

import threading
from typing import Any

from replay.capture.captured_run import DEFAULT_FPS, MAX_VALUES, CapturedRun
from replay.capture.state import CaptureState
from replay.engines.viser.drawing import drawn_run, is_drawn
from replay.engines.viser.graph import SceneGraph, Snapshot

_FEW = 3
"""A script may set a node this often between two sleeps, and still mean one frame."""

_CAMERA = {"SetCameraPosition": "position", "SetCameraLookAt": "look_at", "SetCameraFov": "fov"}


class SceneFollower:
    """A frame is what shows while the script sleeps. With no sleeps, a second change ends one."""

    def __init__(self, capture: CaptureState) -> None:
        self._capture, self._graph, self._lock = capture, SceneGraph(), threading.RLock()
        self._camera: dict[str, Any] = {}
        self._is_viewer = False
        self._clock_seen = capture.clock.elapsed
        self._begin()
        capture.windows += 1
        capture.clock.start()
        capture.clock.after_sleep.append(self._slept)

    def _begin(self) -> None:
        self._frames: list[tuple[float, Snapshot]] = []
        self._changed: set[tuple[str, str]] = set()
        self._untimed: list[Snapshot] = []
        self._time, self._numbers, self._repeats = 0.0, 0, 0

    @property
    def _is_recording(self) -> bool:
        has_room = self._numbers <= MAX_VALUES and not self._capture.records_itself()
        return has_room and self._time <= self._capture.seconds + 0.5 / self._capture.fps

    def take(self, message: Any) -> None:
        """The script has sent this."""
        kind = type(message).__name__.removesuffix("Message")
        with self._lock:
            if kind in _CAMERA and not self._frames:
                self._camera[_CAMERA[kind]] = getattr(message, _CAMERA[kind])
            if (change := self._graph.change_by(kind, message)) is None:
                return
            what, node = change
            if not self._is_viewer and node and node.visible and is_drawn(node.content):
                # viser makes its own axes and hides them at once, so those must not count.
                self._is_viewer = message.name != "/WorldAxes" or what == "visible"
                if self._is_viewer:
                    self._capture.viewers.append(self._finish)
            if threading.current_thread() is not threading.main_thread():
                self._capture.clock.driver = threading.current_thread()
            if (message.name, what) in self._changed:
                self._end_untimed_frame()
            self._changed.add((message.name, what))
            self._graph.put(message.name, node)

    def _keep(self, snapshot: Snapshot) -> None:
        self._frames.append((self._time, snapshot))
        self._numbers += sum(content.numbers for content, _ in snapshot.values())
        self._capture.ending.postpone()

    def _end_untimed_frame(self) -> None:
        self._changed.clear()
        if not (self._is_viewer and self._is_recording):
            self._capture.overrun(1 / DEFAULT_FPS)
            return
        self._repeats += 1
        self._untimed.append(self._graph.snapshot())
        while self._repeats > _FEW and self._untimed:
            self._keep(self._untimed.pop(0))
            self._time += 1 / DEFAULT_FPS

    def _slept(self) -> None:
        passed = self._capture.clock.elapsed - self._clock_seen
        self._clock_seen += passed
        self.wait(passed)

    def wait(self, seconds: float) -> None:
        """The scene stays on show for this long."""
        with self._lock:
            if not (self._is_viewer and (self._changed or self._frames)):
                return
            # Half a wait early is on time, or waits a little short of a frame would lose half.
            due = self._frames[-1][0] + 1 / self._capture.fps if self._frames else 0
            if self._changed and self._time + min(seconds, 1 / self._capture.fps) / 2 >= due:
                if self._is_recording:
                    self._keep(self._graph.snapshot())
                self._changed.clear()
            else:  # What has changed is still to be kept, and may change again with no new frame.
                self._changed = {("", "")} if self._changed else set()
            self._time += seconds
            self._untimed, self._repeats = [], 0

    def _finish(self) -> list[CapturedRun]:
        with self._lock:
            if self._changed and self._is_recording:
                self._keep(self._graph.snapshot())
            frames = self._frames
            self._begin()
        return (
            [drawn_run(frames, self._graph.root, self._camera, self._capture.fps)] if frames else []
        )
