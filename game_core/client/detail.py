"""Gives up detail when frames run late, and tries taking it back when they have been on time a while."""

from game_core.view.stage import FULL_DETAIL

LATE_MS = 22.0  # between two frames; a 50 Hz display is still on time
AWAY_MS = 500.0  # a gap this long is a hidden tab or a stall, and says nothing about drawing
WINDOW_FRAMES = 45
MOST_LATE_FRAMES = 11  # in one window
FIRST_PATIENCE = 12  # calm windows before detail comes back; doubled each time, so it never seesaws


class DetailGovernor:
    def __init__(self) -> None:
        self.level = FULL_DETAIL
        self.automatic = True
        self._previous = 0.0
        self._frames = self._late = self._calm_windows = 0
        self._patience = FIRST_PATIENCE

    def choose(self, level: int | None) -> None:
        """Hold the player's chosen level, or adapt if there is none."""
        self.automatic = level is None
        self.level = FULL_DETAIL if level is None else level

    def watch(self, now: float) -> int:
        """Note one frame, and return the level to draw it at."""
        self._late += LATE_MS < now - self._previous < AWAY_MS
        self._previous = now
        self._frames += 1
        if self._frames == WINDOW_FRAMES:
            if self.automatic:
                self._judge_window()
            self._frames = self._late = 0
        return self.level

    def _judge_window(self) -> None:
        self._calm_windows = self._calm_windows + 1 if self._late <= 1 else 0
        if self._late > MOST_LATE_FRAMES:
            self.level = max(0, self.level - 1)
        elif self._calm_windows >= self._patience and self.level < FULL_DETAIL:
            self.level += 1
            self._calm_windows = 0
            self._patience *= 2
