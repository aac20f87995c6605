"""How far two runs of a variant are apart, frame by frame."""

import math

import numpy as np

from replay.data.geometry import Flags, Floats
from replay.data.tracks import Variant
from replay.diff.changes import Gap, Metric, Motion
from replay.diff.matching import match
from replay.format import schema

_SAME_TIME = 1e-6
_FEWEST_SHARED = 0.1


def rounding(track: schema.Track) -> tuple[float, float]:
    """The most by which storing it moved a point, in metres, and turned a body, in radians."""
    step = 0.0 if isinstance(track, schema.FloatTrack) else track.step
    turn = track.turn if isinstance(track, schema.PoseTrack) else 0.0
    return math.sqrt(3) / 2 * step, 2 * math.sqrt(3) * turn


class SharedTimes:
    """The times at which two runs are compared, and how to read each run at them.

    Those are the times at which both have a frame. With hardly any, the new run is interpolated.
    """

    def __init__(self, old: Floats, new: Floats) -> None:
        frames = np.flatnonzero((old >= new[0] - _SAME_TIME) & (old <= new[-1] + _SAME_TIME))
        before = np.searchsorted(new, old[frames] + _SAME_TIME, side="right") - 1
        late = old[frames] - new[before]
        shared = late <= _SAME_TIME
        if shared.sum() > max(1, _FEWEST_SHARED * min(len(frames), len(new))) or shared.all():
            frames, before, weights = frames[shared], before[shared], np.zeros(shared.sum())
        else:
            weights = np.where(shared, 0, late / np.append(np.diff(new), np.inf)[before])
        self.times, self.frames, self.before, self.weights = old[frames], frames, before, weights

    def both(self, old: Floats, new: Floats, *, turns: bool = False) -> tuple[Floats, Floats]:
        """A track of each run, at `times`."""
        ours, start = old[self.frames].astype(float), new[self.before].astype(float)
        if not self.weights.any():
            return ours, start
        end = new[np.minimum(self.before + 1, len(new) - 1)]
        if turns:
            end = end * np.where((start * end).sum(axis=-1, keepdims=True) < 0, -1, 1)
        weights = self.weights.reshape(-1, *[1] * (new.ndim - 1))
        return ours, np.where(weights > 0, start + weights * (end - start), start)

    def gap(self, apart: Floats, past: Flags) -> Gap | None:
        """Sum up a difference that is past the tolerance in these frames."""
        if not past.any():
            return None
        worst = int(np.where(past, apart, -1).argmax())
        first, at = (round(float(self.times[frame]), 9) for frame in (past.argmax(), worst))
        return Gap(first, float(apart[worst]), at)


def lengths(old: Floats, new: Floats) -> Floats:
    """Distances along the last axis. Where both runs blew up it is 0, and where one did, ∞."""
    with np.errstate(invalid="ignore", over="ignore"):
        apart = np.hypot.reduce(np.abs(new - old), axis=-1)
    sound = [np.isfinite(side).all(axis=-1) for side in (old, new)]
    found: Floats = np.where(sound[0] & sound[1], apart, np.where(sound[0] | sound[1], np.inf, 0))
    return found


def _angles(old: Floats, new: Floats) -> Floats:
    with np.errstate(invalid="ignore", over="ignore", divide="ignore"):
        old, new = (side / np.linalg.norm(side, axis=-1, keepdims=True) for side in (old, new))
    chord = np.minimum(lengths(old, new), lengths(old, -new))
    found: Floats = np.where(np.isinf(chord), np.inf, 4 * np.arcsin(np.minimum(chord / 2, 1)))
    return found


class VariantPair:
    """The old and the new run of one variant."""

    def __init__(self, old: Variant, new: Variant) -> None:
        self.old, self.new, self.clock = old, new, SharedTimes(old.times, new.times)

    def _bodies(self, columns: slice, *, turns: bool = False) -> tuple[list[str], Floats, Floats]:
        names = self.new.bodies
        pairs = match(self.old.bodies, names).pairs
        ours, theirs = [i for i, _ in pairs], [j for _, j in pairs]
        tracks = self.old.poses[:, ours, columns], self.new.poses[:, theirs, columns]
        return [names[j] or f"body {j}" for j in theirs], *self.clock.both(*tracks, turns=turns)

    def distances(self) -> tuple[list[str], Floats]:
        """The bodies and deformables that both have, and times × those distances."""
        names, *positions = self._bodies(slice(3))
        columns = [lengths(*positions)]
        ours, theirs = self.old.deformables, self.new.deformables
        for i, j in match((part.name for part in ours), (part.name for part in theirs)).pairs:
            if ours[i].positions.shape[1:] == theirs[j].positions.shape[1:]:
                apart = lengths(*self.clock.both(ours[i].positions, theirs[j].positions))
                columns.append(apart.max(axis=1, initial=0, keepdims=True))
                names.append(theirs[j].name)
        return names, np.hstack(columns)

    def angles(self) -> tuple[list[str], Floats]:
        """The bodies that both have, and times × how far each is turned from its counterpart."""
        names, *quaternions = self._bodies(slice(3, 7), turns=True)
        return names, _angles(*quaternions)

    def _farthest(
        self, names: list[str], apart: Floats, limit: float
    ) -> tuple[Gap | None, str | None]:
        worst = apart.max(axis=1, initial=0)
        gap = self.clock.gap(worst, worst > limit)
        return gap, names[int(apart[worst.argmax()].argmax())] if gap else None

    def motion(self, metres: float, radians: float) -> Motion | None:
        """Where they are farther apart than this, if anywhere."""
        distance, body = self._farthest(*self.distances(), metres)
        angle, turned = self._farthest(*self.angles(), radians)
        times = [gap.first for gap in (distance, angle) if gap]
        return Motion(self.new.label, min(times), distance, body, angle, turned) if times else None

    def is_reshaped(self, metres: float, radians: float) -> bool:
        """Whether shapes move on their bodies, or change size, in another way than before."""
        old, new = self.old.reshaping, self.new.reshaping
        if old is None or new is None or old.shapes != new.shapes:
            return old is not new
        both = self.clock.both
        apart = lengths(*both(old.poses[..., :3], new.poses[..., :3]))
        turned = _angles(*both(old.poses[..., 3:], new.poses[..., 3:], turns=True))
        grown = lengths(*both(old.sizes, new.sizes))
        return bool(((apart > metres) | (turned > radians) | (grown > metres)).any())

    def metric(self, name: str, unit: str, tolerance: float) -> Metric | None:
        """The same for a metric that both have."""
        old, new = self.clock.both(self.old.metrics[name], self.new.metrics[name])
        with np.errstate(invalid="ignore", over="ignore"):
            same = (old == new) | (np.isnan(old) & np.isnan(new))
            apart = np.where(same, 0, np.nan_to_num(np.abs(new - old), nan=np.inf, posinf=np.inf))
            past = np.isinf(apart) | (apart > tolerance * np.maximum(1, np.abs(old)))
        if (gap := self.clock.gap(apart, past)) is None:
            return None
        worst = np.where(past, apart, -1).argmax()
        return Metric(self.new.label, name, unit, gap, float(old[worst]), float(new[worst]))
