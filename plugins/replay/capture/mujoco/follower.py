"""Following each `MjData` that a script steps or shows."""

import threading
from collections.abc import Callable
from typing import Any

from replay.capture.director import Director
from replay.capture.mujoco.episode import Episode, engine_time
from replay.capture.mujoco.view import View
from replay.capture.mujoco.window import Window
from replay.capture.takes import MOST_VARIANTS, Take
from replay.engines import adapter_for
from replay.engines.adapter import Options

_REFRESH = 1 / 60
"""How long a picture stays up when the script does not pace itself."""
_SHORTEST_HOLD = 2.5 * _REFRESH
"""Anything less is one pose seen through several cameras."""
_MOST_FALSE_STARTS = 16


class Follower:
    """Keeps an episode for each data, and starts another at each reset."""

    def __init__(self, director: Director, mj_step: Callable[..., None]) -> None:
        self.director = director
        self.windows: list[Window] = []
        self._mj_step = mj_step
        self._episodes: dict[int, Episode] = {}
        self._takes: list[Take] = []
        self._still: Take | None = None
        self._shortest = 0.5 / director.fps
        self._begun = 0
        self._on_trial: dict[int, tuple[float, float]] = {}
        director.follower = self

    def episode_of(self, data: Any) -> Episode | None:
        """The episode that `data` is in."""
        return self._episodes.get(id(data))

    def end(self, data: Any) -> None:
        """End the episode of `data`, which is about to be reset."""
        if episode := self._episodes.pop(id(data), None):
            episode.finish()
            # A lone frame is a snapshot, or a step to settle in. It is no run beside real ones.
            if episode.take and episode.time < self._shortest:
                self._takes.remove(episode.take)
                self._still = self._still or episode.take

    def finish(self) -> list[Take]:
        """End every episode, and return the takes."""
        for window in list(self.windows):
            window.close()
        for episode in list(self._episodes.values()):
            self.end(episode.data)
        return self._takes or ([self._still] if self._still else [])

    def _window(self, data: Any) -> Window | None:
        return next((window for window in self.windows if window.data is data), None)

    def _lasts(self, data: Any, ahead: float) -> bool:
        """Whether `data`, `ahead` seconds from now, is more than one of many single steps."""
        now = engine_time(data)
        first, last = self._on_trial.get(id(data), (now, now))
        first = first if now > last else now
        self._on_trial[id(data)] = (first, now)
        return now + ahead - first >= self._shortest

    def _begin(self, model: Any, data: Any, view: View | None, ahead: float) -> Episode | None:
        director, window, take = self.director, self._window(data), None
        view = view or (window.view if window else None)
        runs = sum(take.time >= self._shortest for take in self._takes)
        if director.stands_back():
            pass
        elif window is None and any(other.data is not None for other in self.windows):
            return None  # Beside the data on show, this is a planner's scratch copy.
        elif runs >= MOST_VARIANTS:
            director.overflowed = True
        elif view or window or self._begun - runs < _MOST_FALSE_STARTS or self._lasts(data, ahead):
            self._begun += 1
            overlays = view.overlays() if view else frozenset()
            options = Options(overlays, director.session.worlds, auto_metrics=True)
            name = model.names.partition(b"\0")[0].decode(errors="replace")
            name = "" if name == "MuJoCo Model" else name
            take = Take(name, adapter_for(model, options), director.fps)
            self._takes.append(take)
        if take is None and window is None:
            return None
        director.clock.start()
        episode = Episode(model, data, take, director.seconds, director.clock.elapsed)
        episode.view = view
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

    def _account(self, episode: Episode, recorded: bool, seconds: float) -> None:
        episode.moved_at = self.director.clock.elapsed
        if self.windows and (window := self._window(episode.data)):
            window.played += seconds
        if recorded:
            self.director.ending.postpone()
        else:
            self.director.overrun(seconds)

    def step(self, model: Any, data: Any, advance: Callable[[int], Any], count: int = 1) -> None:
        """Take `count` steps by calling `advance`, in as many parts as there are frames due."""
        clock, ahead = self.director.clock, count * model.opt.timestep
        episode = self._current(model, data, None, ahead)
        if episode is None:
            advance(count)
            if not self.windows:
                clock.reach(clock.elapsed + ahead)
            self.director.overrun(ahead)
            return
        clock.driver = threading.current_thread()
        episode.engine_time = engine_time(episode.data)
        if not episode.stepped:
            episode.stepped = True
            episode.capture()
        while count > 0:
            part = 1 if count == 1 else min(count, episode.steps_to_next_frame())
            recorded = episode.take is not None and not episode.over
            advance(part)
            count -= part
            passed = episode.after_steps(part)
            # One step behind, or a loop that steps until it has caught up would never leave off.
            clock.reach(episode.began_at + episode.time - model.opt.timestep)
            self._account(episode, recorded, passed)

    def let_run(self, model: Any, data: Any) -> None:
        """Step as MuJoCo's own viewer does, until the time is up."""
        window = Window(self, model, data)
        while window.is_running():
            episode = self.episode_of(data)
            count = episode.steps_to_next_frame() if episode else 1
            self.step(model, data, lambda part: self._mj_step(model, data, part), count)
        window.close()

    def show(self, model: Any, data: Any, view: View) -> None:
        """The script looks at `data`. If it has moved without a step, that is a frame."""
        clock = self.director.clock
        if self._window(data) is None and (blank := self._window(None)):
            blank.data = data
        episode = self._current(model, data, view) if clock.is_driver() else self.episode_of(data)
        if episode is None:
            return
        episode.view = view
        if episode.take and episode.take.camera is None:
            episode.take.camera = view.camera(model, data)
        if clock.is_driver():
            self._shown(episode)

    def redraw(self, scene: Any) -> None:
        """The script has finished drawing in `scene`."""
        for episode in list(self._episodes.values()):
            if episode.view and episode.view.scene is scene and self.director.clock.is_driver():
                episode.redraw()

    def _shown(self, episode: Episode) -> None:
        clock, before = self.director.clock, episode.shown_at
        moved = episode.moved_by_hand()
        if before is None:
            episode.moved_at = clock.elapsed
            if episode.stepped:
                episode.redraw()
            else:
                episode.capture()
        else:
            if clock.elapsed - before < 1e-3 and engine_time(episode.data) == episode.engine_time:
                clock.reach(before + _REFRESH)
            passed = clock.elapsed - before
            if moved:
                clock.driver = threading.current_thread()
                held, start = before - episode.moved_at, episode.time
                recorded = episode.take is not None and not episode.over
                episode.posed(held if held > _SHORTEST_HOLD else 0.0, passed)
                self._account(episode, recorded, episode.time - start)
            else:
                self.director.overrun(min(passed, 1.0))
        episode.shown_at = clock.elapsed
