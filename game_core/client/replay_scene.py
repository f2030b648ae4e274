"""Watching a recorded lap, which can be paused, scrubbed, slowed down and sped up.

It steps a real race with the recorded buttons, so it shows exactly what the player saw.
"""

from game_core.client.clock import LONGEST_CATCH_UP, TICK_MS, shown_ms
from game_core.client.seat import Seat
from game_core.play.recording import Recording
from game_core.sim.race import TICKS_PER_SECOND
from game_core.sim.ships import SHIPS
from game_core.view.explosion import EXPLOSION_TICKS
from game_core.view.view_state import ViewState

REPORT_TICKS = 6  # how often the page's scrub bar is told the position
WARM_UP_TICKS = 24  # replayed before the tick that is jumped to, so that laser trails are there


class ReplayScene:
    audible = True
    first_tick = 0

    def __init__(self, seat: Seat, lap: Recording) -> None:
        self.seat = seat
        self.lap = lap
        self.rate = 1.0  # 0 is paused
        self._previous_frame: float | None = None
        self._has_ships = any(piece.kind in SHIPS for piece in lap.race_at(0).course.pieces)
        self.seek(self.first_tick)

    def seek(self, tick: int) -> None:
        tick = max(0, min(tick, self.lap.ticks))
        self.race = self.lap.race_at(max(0, tick - (EXPLOSION_TICKS if self._has_ships else WARM_UP_TICKS)))
        self.view = ViewState(self.race)
        self._position = float(tick)  # in ticks; the race is at the first whole tick from here
        self.seat.stage.begin(self.race)
        self._catch_up(audible=False)

    def frame(self, now: float) -> None:
        elapsed = now - (now if self._previous_frame is None else self._previous_frame)
        self._previous_frame = now
        reported = self.race.tick // REPORT_TICKS
        self._position += min(elapsed / TICK_MS, LONGEST_CATCH_UP) * self.rate
        if self._position >= len(self.lap.buttons):
            self.reach_end()
        self._catch_up(self.audible and self.rate == 1)
        if self.race.tick // REPORT_TICKS != reported:
            self.report()
        self.compose()
        self.seat.stage.draw(self.view)

    def reach_end(self) -> None:
        self.seek(self.first_tick)

    def report(self) -> None:
        self.seat.notify({"type": "position", "tick": min(self.race.tick, self.lap.ticks)})

    def compose(self) -> None:
        view, race = self.view, self.race
        view.blend = 1 - (race.tick - self._position)
        view.seconds = self._position / TICKS_PER_SECOND
        view.time_ms = shown_ms(race)
        view.buttons = self.lap.buttons[race.tick - 1] if 0 < race.tick <= self.lap.ticks else 0

    def _catch_up(self, audible: bool) -> None:
        while self.race.tick < self._position:
            self.seat.step(self.race, self.lap.buttons[self.race.tick], audible)


class DemoScene(ReplayScene):
    """The lap that plays behind the menus, with no sound and no HUD."""

    audible = False
    first_tick = 2 * TICKS_PER_SECOND  # past the start gate, at speed, with a volley on its way

    def report(self) -> None:
        """It has no scrub bar to keep up to date."""

    def compose(self) -> None:
        super().compose()
        self.view.hud = False
