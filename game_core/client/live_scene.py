"""The player's lap in a live race. It keeps to the room's clock, and reports its buttons as it goes.

There is no pause. Ticks that the page misses are run with nothing held, so the lap loses that
time, and it is practice as a solo lap would be. Nothing that the network does reaches the lap.
"""

from typing import TYPE_CHECKING

from game_core.client.clock import HEAD_START, LONGEST_CATCH_UP, TICK_MS
from game_core.client.ghosts import ghost_poses
from game_core.client.lap_scene import TICKS_PER_COUNT, LapScene
from game_core.client.rivals import Rivals
from game_core.client.seat import Seat
from game_core.sim.race import TICKS_PER_SECOND, Race

if TYPE_CHECKING:
    from game_core.client.notifications import PhaseChanged

COUNTS = 3
REPORT_TICKS = 6  # ten messages a second
ABANDONED_TICKS = 5 * TICKS_PER_SECOND  # with no button held for this long, nobody is driving


class LiveScene(LapScene):
    def __init__(self, seat: Seat, start: Race, rivals: Rivals, go_at: float, driven: str = "") -> None:
        """`go_at` is on the frame clock. `driven` is how the lap began, if the page was loaded again."""
        super().__init__(seat, start)
        self.rivals = rivals
        self._driven = bytes(int(digit, 16) for digit in driven)
        self._counts_at = go_at - COUNTS * TICKS_PER_COUNT * TICK_MS
        self._ticks = 0  # since the first count
        self._reported = 0
        self._unseen = False
        self._first_frame = True
        self.count_down(COUNTS)
        self.clock.ticks_due(self._counts_at)  # a clock starts with the first time it is shown

    @property
    def being_driven(self) -> bool:
        return self.phase == "racing" and any(self.pressed[-ABANDONED_TICKS:])

    def frame(self, now: float) -> None:
        times = self.clock.ticks_due(now)
        if self.clock.skipped:
            self._run_missed(round((times[0] - self._counts_at) / TICK_MS + HEAD_START) - 1 - self._ticks)
        self._first_frame = False
        for time in times:
            self._tick(self.seat.controls.read(time))
        if len(self.pressed) - self._reported >= REPORT_TICKS:
            self._report()
        self.rivals.advance(now / TICK_MS)
        self.compose()
        self.seat.stage.draw(self.view)

    def compose(self) -> None:
        super().compose()
        view = self.view
        if not self._ticks:
            view.countdown = None
        ticks = max(0.0, self.race.tick - 1 + view.blend)
        racers = len(self.rivals.by_number) + 1  # medal runners are labelled after them
        view.ghosts = self.rivals.poses(ticks) + ghost_poses(self.ghosts, ticks, racers)

    def _gap(self, time_ms: int, distance: float) -> None:
        """The room's standings give the gaps."""

    def _report(self) -> None:
        """Give the page the latest buttons, to send to the room."""
        first, self._reported = self._reported, len(self.pressed)
        buttons = "".join(f"{held:x}" for held in self.pressed[first:])
        practice = self.practice is not None
        self.seat.notify(
            {
                "type": "inputs",
                "first": first,
                "buttons": buttons,
                "practice": practice,
                "assisted": self.assisted,
            }
        )

    def _run_missed(self, ticks: int) -> None:
        if self.phase != "finished" and ticks - self._countdown_ticks >= LONGEST_CATCH_UP:
            self.practice = self.practice or ("joined_late" if self._first_frame else "slow")
        self._unseen = True
        for _ in range(ticks):
            if self.phase not in ("countdown", "racing"):
                break
            self._tick(0)
        self._unseen = False
        self.seat.stage.begin(self.race)

    def _tick(self, buttons: int) -> None:
        self._ticks += 1
        super()._tick(buttons)

    def _with_assists(self, buttons: int) -> int:
        """What was driven before the page was loaded again has had its assists."""
        tick = len(self.pressed)
        return self._driven[tick] if tick < len(self._driven) else super()._with_assists(buttons)

    def _step(self, buttons: int) -> None:
        if self._unseen:
            self.race.step(buttons)
        else:
            super()._step(buttons)

    def _enter(self, notification: "PhaseChanged") -> None:
        if notification["type"] == "finished":
            self._report()  # the room needs the last ticks, and whether the lap is practice
        super()._enter(notification)
