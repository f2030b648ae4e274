"""Turns the display's frames, at whatever rate, into ticks at exactly 60 a second, or fewer as an assist."""

from math import floor

from game_core.sim.race import TICKS_PER_SECOND, Race

TICK_MS = 1000 / TICKS_PER_SECOND
LONGEST_CATCH_UP = TICKS_PER_SECOND  # ticks; a longer stall is skipped rather than raced blind
# Ticks fall this part of a tick before the frames of a 60 Hz display, so jitter never gives one
# frame two ticks and the next none.
HEAD_START = 0.25
GAP_REFRESH_TICKS = 6  # the gap to a ghost changes no faster than it can be read


def shown_ms(race: Race) -> int:
    """What the HUD's clock reads: the time so far, and after the line the lap's."""
    return race.tick * 1000 // TICKS_PER_SECOND if race.time_ms is None else race.time_ms


class Clock:
    """Starts with the first frame it is shown. Times are the page's, in milliseconds.

    After its first `lead_in` ticks, which are a countdown's, it runs at `speed` per cent.
    """

    def __init__(self, speed: int = 100, lead_in: int = 0) -> None:
        self.stretch = 100 / speed
        self._lead_in = lead_in
        self._origin: float | None = None
        self._ticks = 0
        self.blend = 1.0  # how far the latest frame was past the latest tick, from 0 to 1
        self.skipped = False  # whether the latest frame gave up on catching up

    def ticks_due(self, now: float) -> list[float]:
        """The time of each tick that has fallen due since the previous frame."""
        if self._origin is None:
            self._origin = now - HEAD_START * TICK_MS
        elapsed = (now - self._origin) / TICK_MS
        elapsed = min(elapsed, self._lead_in) + max(0, elapsed - self._lead_in) / self.stretch
        due = floor(elapsed)
        self.blend = elapsed - due
        self.skipped = due - self._ticks > LONGEST_CATCH_UP
        if self.skipped:
            self._ticks = due - 1
        times = []
        while self._ticks < due:
            self._ticks += 1
            delay = max(0, self._ticks - self._lead_in) * (self.stretch - 1)
            times.append(self._origin + (self._ticks + delay) * TICK_MS)
        return times
