"""When each frame of a run is shown."""

import numpy as np

from replay.data.geometry import Flags, Floats

_NO_TIME = 1e-12
_INSTANT = 1e-6


def frame_times(clock: Floats, moved: Flags, fps: float) -> Floats:
    """Seconds since the first frame. Whatever the engine stepped keeps its length.

    A run whose clock never advances is posed by hand, and its frames are 1 / fps apart.

    Args:
        clock: The engine's time in each frame; NaN where it has none.
        moved: For each frame, whether it differs from the one before.
    """
    with np.errstate(invalid="ignore"):
        gaps = np.diff(clock)
    stepped = np.isfinite(gaps) & (gaps > _NO_TIME)
    if not stepped.any():
        return np.arange(len(clock)) / fps
    if stepped.all():
        elapsed: Floats = clock - clock[0]
        return elapsed
    stood = np.abs(gaps) <= _NO_TIME
    usual = float(np.median(gaps[stepped]))
    # Without a step, a frame that was posed by hand takes 1 / fps, and a repeat takes no time.
    # Across a reset the run goes on at its usual pace.
    gaps = np.select([stepped, stood], [gaps, moved[1:] / fps], usual)
    times = np.concatenate([[0.0], np.cumsum(gaps)])
    # Stored times must rise, so a repeat comes an instant later. It delays no other frame.
    ramp = np.arange(len(times)) * max(min(_INSTANT, usual / 1000), times[-1] * 2**-32)
    rising: Floats = np.maximum.accumulate(times - ramp) + ramp
    return rising
