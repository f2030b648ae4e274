"""Watching a live race over one racer's shoulder, a moment after it happens."""

from game_core.client.clock import TICK_MS, shown_ms
from game_core.client.ghosts import ghost_poses
from game_core.client.lap_scene import TICKS_PER_COUNT
from game_core.client.live_scene import COUNTS
from game_core.client.playhead import CUSHION
from game_core.client.replay_scene import WARM_UP_TICKS
from game_core.client.rivals import Rivals
from game_core.client.seat import Seat
from game_core.play.recording import Recording
from game_core.sim.race import Race
from game_core.view.view_state import ViewState


class SpectatorScene:
    def __init__(self, seat: Seat, start: Race, rivals: Rivals, go_at: float) -> None:
        self.seat = seat
        self.start = start
        self.rivals = rivals
        self.ghosts: list[Recording] = []  # medal runners
        self._go_at = go_at + CUSHION * TICK_MS
        self.follow(next(iter(rivals.by_number)))

    def follow(self, number: int) -> None:
        self.followed = self.rivals.by_number[number]
        self.race = self.start.copy()
        self.view = ViewState(self.race)
        self.seat.stage.begin(self.race)

    def frame(self, now: float) -> None:
        self.rivals.advance(now / TICK_MS)
        position = self.followed.playhead.position
        self._catch_up(position)
        view, race = self.view, self.race
        counts = (self._go_at - now) / TICK_MS / TICKS_PER_COUNT
        view.countdown = counts if 0 < counts <= COUNTS and not position else None
        view.blend = 1 - (race.tick - position)
        view.seconds = now / 1000
        view.time_ms = shown_ms(race)
        view.ghosts = self.rivals.poses(position, without=self.followed)
        view.ghosts += ghost_poses(self.ghosts, position, len(self.rivals.by_number))
        self.seat.stage.draw(view)

    def _catch_up(self, position: float) -> None:
        race, buttons = self.race, self.followed.buttons
        if position - race.tick > 2 * WARM_UP_TICKS:
            while race.tick < position - WARM_UP_TICKS:
                race.step(buttons[race.tick])
            self.seat.stage.begin(race)
        while race.tick < position:
            self.seat.step(race, buttons[race.tick])
