"""Which buttons each tick gets.

The page reports every change with the time it happened, and a tick reads the buttons as they were at
its own time. So a press lands on the same tick at 30 Hz as at 240, and after a stall too.
"""

from collections import deque

REMEMBERED_CHANGES = 256  # menus read none, so old ones must fall away


class Controls:
    def __init__(self) -> None:
        self._changes: deque[tuple[float, int]] = deque(maxlen=REMEMBERED_CHANGES)
        self._held = 0

    def change(self, time: float, buttons: int) -> None:
        self._changes.append((time, buttons))

    def read(self, time: float) -> int:
        """The buttons held at `time`, and any that were tapped since the previous reading."""
        changes = self._changes
        tapped = 0
        while changes and changes[0][0] <= time:
            buttons = changes.popleft()[1]
            tapped |= buttons & ~self._held
            self._held = buttons
        return self._held | tapped
