"""How large a replay may be. The player holds the same limits."""

from replay.core.errors import ReplayError

MAX_FILE_BYTES = 200 * 2**20
MAX_VALUES = 100_000_000
"""Numbers that one recording may hold: 5,000 bodies for 2,800 frames, or 50 for 280,000."""
MAX_FRAMES = 1_000_000


class DamagedError(Exception):
    """A replay does not hold what it says. `reading.blaming` adds the name of the file."""


class TooLargeError(DamagedError):
    """A replay would unpack to more than the limits."""


def check_length(seconds: float, fps: float, values_per_frame: int = 0) -> int:
    """The frames that cover `seconds`, both ends included. Refuses a run that cannot be stored.

    Args:
        values_per_frame: Seven for each body and three for each particle, where that is known.
    """
    frames = round(min(seconds * fps, 1e18)) + 1
    most = min(MAX_FRAMES, MAX_VALUES // max(values_per_frame, 1))
    if frames <= most:
        return frames
    asked = f"{seconds:,g} seconds at {fps:,g} fps are {frames:,} frames"
    if most == MAX_FRAMES:
        raise ReplayError(f"{asked}, and a replay holds {most:,}. Lower the seconds or the fps.")
    raise ReplayError(
        f"{asked} of {values_per_frame:,} numbers, and a replay holds {MAX_VALUES:,} numbers: "
        f"{most:,} such frames. Lower the seconds, the fps or the number of bodies."
    )
