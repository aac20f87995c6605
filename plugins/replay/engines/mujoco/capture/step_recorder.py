"""Following each `MjData` that a script steps or shows."""

import sys
import threading
from collections.abc import Callable
from typing import Any, Protocol

import mujoco

from replay.capture.captured_run import CapturedRun
from replay.capture.state import CaptureState
from replay.engines.mujoco.capture.batches import Batches
from replay.engines.mujoco.capture.episode import Episode, engine_time, model_name
from replay.engines.mujoco.capture.mocap import MocapPaths, mocap_names
from replay.engines.mujoco.capture.succession import Succession
from replay.engines.mujoco.capture.view import View
from replay.record.adapter import Options
from replay.record.registry import adapter_for

_REFRESH = 1 / 60
"""How long a picture stays up when the script does not pace itself."""
_SHORTEST_HOLD = 2.5 * _REFRESH
"""Anything less is one pose seen through several cameras."""
_MAX_FALSE_STARTS = 16


class OpenWindow(Protocol):
    """A window, with the data on show in it and the seconds that it has played."""

    data: Any
    view: View | None
    played: float

    def close(self) -> None: ...


class StepRecorder:
    """Keeps an episode for each data, and starts another at each reset."""

    def __init__(self, capture: CaptureState) -> None:
        self.capture = capture
        self.windows: list[OpenWindow] = []
        self.mj_step = mujoco.mj_step  # The real one.
        self._episodes: dict[int, Episode] = {}
        self._runs: list[CapturedRun] = []
        self._still: CapturedRun | None = None
        self._shortest = 0.5 / capture.fps
        self._begun = 0
        self._on_trial: dict[int, tuple[float, float]] = {}
        self._posed: dict[int, Episode] = {}  # By model: the episode that a new data may go on.
        self.paused = 0
        self._is_full = False
        self.batches = Batches(capture)
        self.batches.episodes = self._episodes
        self._shown_only: dict[CapturedRun, Any] = {}
        capture.steppers.append(self.finish)

    def episode_of(self, data: Any) -> Episode | None:
        """The episode that `data` is in."""
        return self._episodes.get(id(data))

    def has_room(self) -> bool:
        """Whether another run would be kept."""
        runs = (run for run in self._runs if run.time >= self._shortest)
        self._is_full = self._is_full or not self.capture.has_room(list(runs))
        return not self._is_full

    def frame_rate(self, model: Any) -> float:
        """Frames a second of a model that is stepped."""
        fps = self.capture.fps
        return fps if model is None else float(min(fps, 1 / model.opt.timestep))

    def end(self, data: Any) -> None:
        """End the episode of `data`, which is about to be reset."""
        if episode := self._episodes.pop(id(data), None):
            episode.finish()
            if self._posed.get(id(episode.model)) is episode:
                del self._posed[id(episode.model)]
            # A lone frame is a snapshot, or a step to settle in. It is no run beside real ones.
            if episode.run and episode.time < self._shortest:
                self._runs.remove(episode.run)
                self._still = self._still or episode.run
            if episode.run and episode.time >= self._shortest and not episode.stepped:
                self._shown_only[episode.run] = episode.model

    def finish(self) -> list[CapturedRun]:
        """End every episode, and return the runs."""
        for window in list(self.windows):
            window.close()
        self._join_settled()
        for episode in list(self._episodes.values()):
            self.end(episode.data)
        runs, batches = self._runs, self.batches.finish()
        for model, batch in batches:  # Poses that were copied out of a batch only repeat it.
            copies = [run for run, shown in self._shown_only.items() if shown is model]
            batch.camera = next((run.camera for run in copies if run.camera), None)
            runs = [*(run for run in runs if run not in copies), batch]
        runs = runs or ([self._still] if self._still else [])
        self._runs, self._still, self._shown_only = [], None, {}
        self._begun, self._on_trial, self._is_full = 0, {}, False
        return runs

    def _window(self, data: Any) -> OpenWindow | None:
        return next((window for window in self.windows if window.data is data), None)

    def _lasts(self, data: Any, ahead: float) -> bool:
        """Whether `data`, `ahead` seconds from now, is more than one of many single steps."""
        now = engine_time(data)
        first, last = self._on_trial.get(id(data), (now, now))
        first = first if now > last else now
        self._on_trial[id(data)] = (first, now)
        return now + ahead - first >= self._shortest

    def _false_starts(self) -> int:
        return self._begun - sum(run.time >= self._shortest for run in self._runs)

    def _begin(self, model: Any, data: Any, view: View | None, ahead: float) -> Episode | None:
        capture, window, run = self.capture, self._window(data), None
        view = view or (window.view if window else None)
        if capture.stands_back():
            pass
        elif window is None and any(other.data is not None for other in self.windows):
            return None  # Beside the data on show, this is a planner's scratch copy.
        elif not self.has_room():
            pass
        elif view or window or self._false_starts() < _MAX_FALSE_STARTS or self._lasts(data, ahead):
            self._begun += 1
            overlays = view.overlays() if view else frozenset()
            # robosuite keeps its collision shapes in group 0, and never shows that by default.
            hidden = view.hidden_groups() if view else (0,) * ("robosuite" in sys.modules)
            options = Options(
                overlays, capture.session.worlds, auto_metrics=True, hidden_groups=hidden
            )
            run = CapturedRun(model_name(model), adapter_for(model, options), capture.fps)
            self._runs.append(run)
        if run is None and window is None:
            return None
        capture.clock.start()
        episode = Episode(model, data, run, capture.seconds, capture.clock.elapsed)
        episode.view = view
        if capture.session.mocap and isinstance(data, mujoco.MjData):
            capture.mocap_bodies.update(mocap_names(model))
            episode.mocap = MocapPaths(capture.session.mocap, model, data)
            episode.mocap.move(0.0)
        self._episodes[id(data)] = episode
        return episode

    def _current(
        self, model: Any, data: Any, view: View | None, ahead: float = 0
    ) -> Episode | None:
        episode = self._episodes.get(id(data))
        if episode is not None:
            rewound = episode.stepped and engine_time(episode.data) < episode.engine_time
            if episode.model is model and not rewound:
                return episode
            self.end(data)
        return self._begin(model, data, view, ahead)

    def _split(self, joined: Episode, succession: Succession) -> None:
        """Its datas turn out to be runs of their own."""
        del self._episodes[id(joined.data)], self._posed[id(joined.model)]
        self._runs = [run for run in self._runs if run is not joined.run]
        for data, _, sample in succession.first.values():
            if (episode := self._begin(joined.model, data, joined.view, 0)) and episode.run:
                episode.run.adapter.sample(data)
                episode.run.keep(sample, 0.0)
                episode.shown_at = self.capture.clock.elapsed

    def _hand_over(self, model: Any, data: Any, view: View) -> None:
        """If `data` is the next frame of the data that was last shown, give it that episode."""
        last = self._posed.get(id(model))
        if last is None or (succession := last.succession) is None:
            return
        if succession.has_changed(data) and succession.is_one_of_few(data):
            self._split(last, succession)
        elif id(data) in self._episodes:
            if succession.has_changed(data) and len(succession.first) == 1:
                del self._posed[id(model)]
        elif engine_time(data) < last.engine_time or not succession.goes_on_in(view.scene):
            self.end(last.data)
        else:
            if window := self._window(last.data):
                window.data = data
            self._episodes[id(data)] = self._episodes.pop(id(last.data))
            last.data = data

    def _join_settled(self) -> None:
        """Datas that each took a step in place of `mj_forward`, and were shown, are frames too."""
        stepped = [each for each in self._episodes.values() if each.stepped and each.run]
        settled = [(e, e.view) for e in stepped if e.time < self._shortest and e.view]
        if len(settled) > 1:
            for episode, _ in settled:
                self.end(episode.data)
            for episode, view in settled:
                self.show(episode.model, episode.data, view)

    def _before_step(self, model: Any, data: Any) -> None:
        last = self._posed.get(id(model))
        if last and last.succession and last.succession.is_one_of_few(data):
            self._split(last, last.succession)
        elif last and last.data is data:
            del self._posed[id(model)]

    def _account(self, episode: Episode, recorded: bool, seconds: float) -> None:
        episode.moved_at = self.capture.clock.elapsed
        if self.windows and (window := self._window(episode.data)):
            window.played += seconds
        if recorded:
            self.capture.ending.postpone()
        else:
            self.capture.overrun(seconds)

    def step(self, model: Any, data: Any, advance: Callable[[int], Any], count: int = 1) -> None:
        """Take `count` steps by calling `advance`, in as many parts as there are frames due."""
        if self.capture.session.real:  # A script that times its steps must not time us.
            self.capture.clock.leave_out(lambda go: self._step(model, data, go, count), advance)
        else:
            self._step(model, data, advance, count)

    def _step(self, model: Any, data: Any, advance: Callable[[int], Any], count: int) -> None:
        clock, ahead = self.capture.clock, count * model.opt.timestep
        if self._posed:
            self._before_step(model, data)
        episode = self._current(model, data, None, ahead)
        if episode is None:
            advance(count)
            if not self.windows and id(model) not in self._posed:
                clock.reach(clock.elapsed + ahead)
            self.capture.overrun(ahead)
            return
        clock.driver = threading.current_thread()
        episode.engine_time = engine_time(episode.data)
        if not episode.stepped:
            episode.stepped = True
            episode.capture()
        while count > 0:
            part = 1 if count == 1 else min(count, episode.steps_to_next_frame())
            recorded = episode.run is not None and not episode.over
            advance(part)
            count -= part
            passed = episode.after_steps(part)
            # One step behind, or a loop that steps until it has caught up would never leave off.
            clock.reach(episode.began_at + episode.time - model.opt.timestep)
            self._account(episode, recorded, passed)

    def show(self, model: Any, data: Any, view: View) -> None:
        """The script looks at `data`. If it has moved without a step, that is a frame."""
        clock = self.capture.clock
        if self._window(data) is None and (blank := self._window(None)):
            blank.data = data
        if clock.is_driver():
            if id(data) not in self._episodes and engine_time(data) > 0:
                self._join_settled()
            self._hand_over(model, data, view)
        new = id(data) not in self._episodes
        if new and engine_time(data) > 0 and self._is_stepped(model):
            return  # A copy of a state that is recorded already.
        episode = self._current(model, data, view) if clock.is_driver() else self.episode_of(data)
        if episode is None:
            return
        episode.view = view
        if episode.run and episode.run.camera is None:
            episode.run.camera = view.camera(model, data)
        if clock.is_driver():
            self._shown(episode)
        if new and episode.run:
            episode.succession, self._posed[id(model)] = Succession(), episode
        if episode.succession and episode.run and not episode.stepped:
            episode.succession.add(data, view.scene, episode.run.samples[-1])

    def _is_stepped(self, model: Any) -> bool:
        runs = (each for each in self._episodes.values() if each.stepped and each.run)
        return not self.windows and any(r.model is model and r.time > _REFRESH for r in runs)

    def redraw(self, scene: Any) -> None:
        """The script has finished drawing in `scene`."""
        for episode in list(self._episodes.values()):
            if episode.view and episode.view.scene is scene and self.capture.clock.is_driver():
                episode.redraw()

    def _shown(self, episode: Episode) -> None:
        clock, before = self.capture.clock, episode.shown_at
        if before is None:
            episode.moved_by_hand()
            episode.moved_at = clock.elapsed
            if episode.stepped:
                episode.redraw()
            else:
                episode.capture()
        else:
            if clock.elapsed - before < 1e-3 and engine_time(episode.data) == episode.engine_time:
                (clock.refresh if self.windows else clock.reach)(before + _REFRESH)
            passed = clock.elapsed - before
            if episode.mocap and not episode.stepped:
                episode.mocap.move(clock.elapsed - episode.began_at)
            if episode.moved_by_hand():
                clock.driver = threading.current_thread()
                held, start = before - episode.moved_at, episode.time
                recorded = episode.run is not None and not episode.over
                episode.posed(held if held > _SHORTEST_HOLD else 0.0, passed)
                self._account(episode, recorded, episode.time - start)
            else:
                self.capture.overrun(min(passed, 1.0))
        episode.shown_at = clock.elapsed
