"""How large a replay may be. The player holds the same limits."""

MAX_FILE_BYTES = 200 * 2**20
MAX_VALUES = 100_000_000
"""Numbers that one recording may hold: 5,000 bodies for 2,800 frames, or 50 for 280,000."""
MAX_FRAMES = 1_000_000


class DamagedError(Exception):
    """A replay does not hold what it says. Whoever knows its path words this for the user."""


class TooLargeError(DamagedError):
    """A replay would unpack to more than the limits."""
