"""Recording renderers in place of `warp.render`'s, which write a USD file or open a window."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from typing import Any

import numpy as np

from replay.capture.captured_run import FASTEST_FPS, CapturedRun
from replay.capture.patches import nothing
from replay.capture.state import CaptureState
from replay.core.errors import ReplayError
from replay.data.tracks import Deformable
from replay.engines.common.drawn_run import TURNS, DrawnRun
from replay.engines.common.offscreen import open_offscreen
from replay.engines.warp.scene import WarpScene
from replay.record.adapter import Sample

_DRAWING = [name for name in vars(WarpScene) if name[0] != "_" and name != "place_solids"]
_MAX_IDLE_TURNS = 1000


def _as_particles(samples: list[Sample]) -> list[Sample]:
    """Points whose number and look never change are particles, which pack better than marks."""
    looks = [
        {
            (m.name, len(m.points), m.color)
            for m in s.marks
            if m.kind == "points" and m.colors is None
        }
        for s in samples
    ]
    steady = {name for name, _, _ in set.intersection(*looks)}
    return [
        replace(
            sample,
            marks=tuple(marks for marks in sample.marks if marks.name not in steady),
            deformables=sample.deformables
            + tuple(
                Deformable(m.name, m.points[:, 0], m.radius, color=m.color)
                for m in sample.marks
                if m.name in steady
            ),
        )
        for sample in samples
    ]


class _RecordingRenderer:
    """`asked` has the arguments of Warp's own class, by name."""

    capture: CaptureState
    real_class: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        bound = inspect.signature(self.real_class).bind(*args, **kwargs)
        bound.apply_defaults()
        self.asked = bound.arguments
        self.up_axis, self.fps = self.asked["up_axis"].upper(), float(self.asked["fps"])
        self.time, self._elapsed, self._interval = 0.0, 0.0, 1 / self.fps
        self._last: float | None = None
        self._pending = False
        self._drawn = DrawnRun("", self.capture.session.fps or FASTEST_FPS)
        self._scene = WarpScene(self._drawn.drawings, up := "XYZ".index(self.up_axis))
        self._drawn.turn = TURNS.get(up)
        self.capture.viewers.append(self._runs)

    def _forward(self, method: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        """Let Warp's own renderer know of a call."""

    def _is_over(self) -> bool:
        return self._elapsed > self.capture.seconds - self._interval / 2 or self._drawn.run.full

    def _commit(self, time: float) -> None:
        over, self._pending = self._is_over() and self._last is not None, False
        if self._last is not None:  # A clock that stands still or starts again keeps its pace.
            self._interval = time - self._last if time > self._last else self._interval
            self._elapsed += self._interval
        self._last = time
        if over or self.capture.records_itself():
            self.capture.overrun(self._interval)
        else:
            self._scene.place_solids()
            self._drawn.commit(self._elapsed, Sample(np.empty((0, 7)), notes=(*self._scene.notes,)))
            self.capture.ending.postpone()

    def begin_frame(self, time: float | None = None, t: float | None = None) -> None:
        if self._pending:  # USD needs no `end_frame`.
            self._commit(self.time)
        given = t if time is None else time
        self.time, self._pending = self.clock_time if given is None else float(given), True
        self._forward("begin_frame", (self.time,), {})

    def end_frame(self) -> None:
        self._commit(self.time)

    @property
    def clock_time(self) -> float:
        """The time of a window that keeps its frame rate."""
        return 0.0 if self._last is None else self._elapsed + 1 / self.fps

    def _runs(self) -> list[CapturedRun]:
        drawn = self._drawn
        if not self._is_over() and (self._pending or self._last is None):
            self._commit(self.time)
        if not (drawn.run.samples and drawn.run.values):  # It drew nothing.
            return []
        run = drawn.finished(samples=_as_particles(drawn.run.samples))
        drawn.restart()
        self._elapsed = 0.0
        return [run]


class _UsdRenderer(_RecordingRenderer):
    """Writes its file only in a real run."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stage = self.asked["stage"]
        writes = self.capture.writes(stage if isinstance(stage, str) else "")
        self._writer = self.real_class(*args, **kwargs) if writes else None
        self._shapes: dict[str, Any] = {}

    @cached_property
    def stage(self) -> Any:
        if self._writer or not isinstance(self.asked["stage"], str):
            return self._writer.stage if self._writer else self.asked["stage"]
        return import_module("pxr.Usd").Stage.CreateInMemory()

    def _forward(self, method: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        if self._writer is not None:
            _call(self._writer, self._shapes, method, args, kwargs)

    def save(self) -> bool:
        return True if self._writer is None else bool(self._writer.save())


class _OpenGLRenderer(_RecordingRenderer):
    """Opens no window. Pixels, and whatever else it lacks, come from Warp's own, offscreen."""

    register_input_processor = register_key_press_callback = update = nothing
    paused = has_exit = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.screen_width, self.screen_height = (
            self.asked[f"screen_{s}"] for s in ("width", "height")
        )
        self.render_2d_callbacks: list[Any] = []
        self.render_3d_callbacks: list[Any] = []
        self._calls: dict[Any, tuple[str, tuple[Any, ...], dict[str, Any]]] = {}
        self._shapes: dict[str, Any] = {}
        self._idle_turns = 0

    def _forward(self, method: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        first = kwargs.get("name", next(iter(args), None))
        self._calls[method, first if isinstance(first, str) else None] = method, args, kwargs

    @cached_property
    def _offscreen(self) -> Any:
        asked = self.asked | {"headless": True}
        return open_offscreen(lambda: self.real_class(**asked), "Warp's own OpenGLRenderer, which")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._offscreen, name)

    def get_pixels(self, *args: Any, **kwargs: Any) -> Any:
        if not import_module("warp").is_cuda_available():  # Its buffers are pinned by the driver.
            raise ReplayError(
                "get_pixels() needs CUDA, as Warp's own OpenGLRenderer draws nothing without it. "
                "Record this on a GPU, or pass the `args` that leave the pixels out."
            )
        real, calls, self._calls = self._offscreen, self._calls, {}
        for call in calls.values():
            _call(real, self._shapes, *call)
        real.end_frame()
        return real.get_pixels(*args, **kwargs)

    def end_frame(self) -> None:
        self._idle_turns = 0
        super().end_frame()

    def is_running(self) -> bool:
        self._idle_turns += 1
        done = self._is_over() or self._idle_turns > _MAX_IDLE_TURNS
        return not (self.has_exit or (done and self.capture.closes_window()))

    def close(self) -> None:
        self.has_exit = True

    clear = save = close


def _call(real: Any, shapes: dict[str, Any], method: str, args: Any, kwargs: Any) -> None:
    """Call Warp's own renderer. We know a shape by its name, and `shapes` has what that does."""
    if method == "add_shape_instance":
        bound = inspect.signature(real.add_shape_instance).bind(*args, **kwargs)
        bound.arguments["shape"] = shapes[bound.arguments["shape"]]
        args, kwargs = bound.args, bound.kwargs
    result = getattr(real, method)(*args, **kwargs)
    if method.startswith("render_") and method != "render_ground":
        shapes[args[0] if args else kwargs["name"]] = result


def _drawing(name: str) -> Callable[..., Any]:
    def method(renderer: _RecordingRenderer, *args: Any, **kwargs: Any) -> Any:
        renderer._forward(name, args, kwargs)
        return getattr(renderer._scene, name)(*args, **kwargs)

    return method


def install(capture: CaptureState, render: Any) -> None:
    """Replace both renderers of the module `warp.render`."""
    for name, ours in (("UsdRenderer", _UsdRenderer), ("OpenGLRenderer", _OpenGLRenderer)):
        members: dict[str, Any] = {method: _drawing(method) for method in _DRAWING}
        members |= {"capture": capture, "real_class": getattr(render, name)}
        capture.patches.set(render, name, type(name, (ours,), members))
