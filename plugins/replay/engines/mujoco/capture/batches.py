"""Runs that were stepped out of our sight, by MJX or `mujoco.rollout`, and come as arrays."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from replay.capture.captured_run import MAX_RUNS, MAX_VALUES, CapturedRun
from replay.capture.state import CaptureState
from replay.engines.common.worlds import pick_worlds
from replay.engines.mujoco.adapter import MujocoAdapter
from replay.engines.mujoco.capture.episode import Episode, model_name
from replay.engines.mujoco.host_state import HostState
from replay.record.adapter import Options


@dataclass(eq=False)
class _Batch:
    """`during` has the episodes of `mj_step` that were under way as it began, with their times."""

    model: Any
    count: int
    during: list[tuple[Episode, float]]
    latest: HostState

    def __post_init__(self) -> None:
        self.start, self.states = self.end, [self.latest]
        self.timestep: float = self.model.opt.timestep
        self.room: int = MAX_VALUES // (7 * self.model.nbody * self.latest.count) * 2

    @property
    def end(self) -> float:
        return self.latest.time or 0.0

    def distance(self, state: HostState) -> float:
        gaps = (
            state.fields[n] - self.latest.fields[n] for n in ("qpos", "qvel") if n in state.fields
        )
        return float(np.nan_to_num(sum(np.abs(gap).sum() for gap in gaps), nan=np.inf))


class Batches:
    """Sorts states into runs. Turning them into frames waits until the script has ended."""

    def __init__(self, capture: CaptureState) -> None:
        self._capture = capture
        self._batches: list[_Batch] = []
        self.episodes: dict[int, Episode] = {}

    def worlds(self, count: int) -> list[int]:
        """Those to keep of a batch. A script may have batches of several sizes."""
        asked = [world for world in self._capture.session.worlds or () if world < count]
        return pick_worlds(asked or None, count)[0]

    def _continued(self, model: Any, count: int, before: HostState) -> _Batch | None:
        """The run that a step from `before` goes on. Several may be stepped in turn."""
        time, frame = before.time or 0.0, 1 / self._capture.fps
        found = [
            batch
            for batch in reversed(self._batches)
            if batch.model is model and batch.count == count
            if -1e-9 <= time - batch.end < frame + batch.timestep
        ]
        # A run that was seen at this very time must have been in this very state.
        found = [b for b in found if time > b.end or (time > b.start and not b.distance(before))]
        return (
            min(found, key=lambda b: b.distance(before))
            if len(found) > 1
            else next(iter(found), None)
        )

    def add(self, model: Any, count: int, before: HostState, states: list[HostState]) -> None:
        """`states` are the frames that follow `before`, in a batch of `count` worlds."""
        capture, batch = self._capture, self._continued(model, count, before)
        if batch is None and len(self._batches) < MAX_RUNS:
            during = [(each, each.time) for each in self.episodes.values() if each.stepped]
            self._batches.append(batch := _Batch(model, count, during, before))
        passed, kept = ((states or [before])[-1].time or 0.0) - (before.time or 0.0), False
        if batch is None:
            capture.overflowed = True
        else:
            passed = ((states or [before])[-1].time or 0.0) - batch.end
            last = batch.start + capture.seconds + batch.timestep / 2
            room = batch.room - len(batch.states)
            wanted = [state for state in states if (state.time or 0.0) <= last][: max(room, 0)]
            batch.states += wanted
            batch.latest, kept = (states or [batch.latest])[-1], bool(wanted) or not states
        if kept:
            capture.ending.postpone()
        else:
            capture.overrun(passed)

    def _without_plans(self) -> list[_Batch]:
        """A planner tries many short batches from the states of the one run that it steers."""
        batches = self._batches
        longest = max(batches, key=lambda batch: batch.end - batch.start)

        def looks_ahead(batch: _Batch) -> bool:
            inside = longest.start < batch.start < longest.end
            return inside or any(0 < time < episode.time for episode, time in batch.during)

        plans = [batch for batch in batches if looks_ahead(batch)]
        if len(plans) < 2:
            return batches
        self._capture.overflowed = False
        steered = any(time < episode.time for plan in plans for episode, time in plan.during)
        return [] if steered else [longest]

    def finish(self) -> list[tuple[Any, CapturedRun]]:
        """End the runs so far, and give each with its model."""
        if not self._batches:
            return []
        capture, batches = self._capture, self._without_plans()
        pick_worlds(capture.session.worlds, max(batch.count for batch in self._batches))
        # A lone step is there to compile the function.
        batches = [batch for batch in batches if len(batch.states) > 1] or batches[:1]
        self._batches = []
        runs: list[CapturedRun] = []
        for batch in batches:
            if not capture.has_room(runs):
                break
            adapter = MujocoAdapter(batch.model, Options(auto_metrics=True))
            adapter.settled = True
            adapter.notes += pick_worlds(None, batch.count)[1] * (not capture.session.worlds)
            runs.append(run := CapturedRun(model_name(batch.model), adapter, capture.fps))
            for state in batch.states:
                if not run.full:
                    time = (state.time or 0.0) - batch.start
                    run.keep(adapter.sample(state), time, 0.75 * batch.timestep)
        return [(batch.model, run) for batch, run in zip(batches, runs, strict=False)]
