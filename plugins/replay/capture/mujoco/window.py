"""A window that is never shown."""

from typing import TYPE_CHECKING, Any

from replay.capture.mujoco.view import View
from replay.capture.takes import DEFAULT_SECONDS, MOST_VARIANTS

if TYPE_CHECKING:
    from replay.capture.mujoco.follower import Follower


class Window:
    """A window that the script opened, and that closes when its run is over."""

    def __init__(
        self, follower: "Follower", model: Any = None, data: Any = None, view: View | None = None
    ) -> None:
        self.model, self.data, self.view = model, data, view
        self.played = 0.0
        self._follower, self._director = follower, follower.director
        self._opened_at = self._director.clock.elapsed
        self._open = True
        self._asked = False
        if (earlier := follower.episode_of(data)) and earlier.over:
            follower.end(data)
        follower.windows.append(self)
        self._director.windows += 1
        self._director.clock.start()

    def is_running(self) -> bool:
        """What the script is told."""
        return self._open and not (self.is_over() and self._director.closes_window())

    def is_over(self) -> bool:
        """Whether its data has run for the time asked, or has stood still as long."""
        director, episode = self._director, self._follower.episode_of(self.data)
        if not self._asked:
            self._asked = True
            director.check_window(self._follower.frame_rate(self.model))
        director.clock.tick()
        still = director.clock.elapsed - max(self._opened_at, episode.moved_at if episode else 0)
        return (
            (episode is not None and episode.over)
            or still > max(director.seconds, DEFAULT_SECONDS)
            or self.played > director.seconds * MOST_VARIANTS
        )

    def close(self) -> None:
        """Closing it again does nothing."""
        if self._open:
            self._open = False
            if self.view and not self.played and not self._follower.episode_of(self.data):
                self._follower.show(self.model, self.data, self.view)  # It was never synced.
            self._follower.windows.remove(self)
            self._director.windows -= 1
