"""Two players on one screen. Each has a seat and a lap of their own, and sees the other as a ghost.

The lower time wins. A time is read from the player's own clock, so a slower game speed costs nothing, and it
begins when the first runner sets off, so it includes the wait for the other's head start.
Neither lap is reported to the page, which therefore cannot keep or post one.
"""

from math import ceil
from typing import TYPE_CHECKING

from game_core.client.clock import TICK_MS
from game_core.client.controls import Controls
from game_core.client.ghosts import ghost_poses
from game_core.client.lap_scene import TICKS_PER_COUNT, LapScene
from game_core.client.seat import Seat
from game_core.play.recording import Trail
from game_core.saved.versus import Contestant
from game_core.sim.race import MAX_TICKS, TICKS_PER_SECOND, Race
from game_core.view.codes import Op

if TYPE_CHECKING:
    from game_core.client.notifications import VersusChanged, VersusLapState

COUNTS = 3
GRACE_SECONDS = 30  # that a player has to finish, once the other has finished and can no longer be beaten


class VersusLap(LapScene):
    other: "VersusLap"

    def __init__(self, seat: Seat, start: Race, number: int, wait_seconds: int) -> None:
        super().__init__(seat, start)
        self.number = number
        self.wait_ms, self._wait_ticks = wait_seconds * 1000, wait_seconds * TICKS_PER_SECOND
        self.last_tick = MAX_TICKS - 1  # by `ticks`; a lap that is still going then has no time
        self.time_ms: int | None = None
        self.count_down(COUNTS)
        self._countdown_ticks += self._wait_ticks
        self.restart_clock()
        self.trail = Trail()  # by `ticks` too
        for _ in range(self._wait_ticks + 1):
            self.trail.add(self.race)

    @property
    def ticks(self) -> int:
        """Since the first runner set off, on this player's clock."""
        return max(0, self._wait_ticks - self._countdown_ticks) + self.race.tick

    def state(self) -> "VersusLapState":
        running = self.phase != "finished"
        waits = running and self._wait_ticks and self._countdown_ticks
        left = ceil((self.last_tick - self.ticks) / TICKS_PER_SECOND)
        return {
            "time_ms": self.time_ms,
            "wait_ms": self.wait_ms,
            "starts_in": ceil(self._countdown_ticks / TICKS_PER_SECOND) if waits else None,
            "seconds_left": left if running and left <= GRACE_SECONDS else None,
        }

    def restart_clock(self) -> None:
        self._set_going()

    def advance(self, now: float) -> None:
        for time in self.clock.ticks_due(now):
            if self.ticks >= self.last_tick:
                self.phase = "finished"
            self._tick(self.seat.controls.read(time))

    def compose(self) -> None:
        """The ghost is where the other was at this time, or as far as they have got on a slower clock."""
        super().compose()
        view, other = self.view, self.other
        view.time_ms = int(self.ticks * TICK_MS)
        if self._countdown_ticks > COUNTS * TICKS_PER_COUNT:
            view.countdown = None
        ticks = min(self.ticks + view.blend, other.trail.ticks + other.clock.blend) - 1
        view.ghosts = ghost_poses([other.trail], max(0, ticks), other.number)

    def _count(self) -> None:
        if self._countdown_ticks > COUNTS * TICKS_PER_COUNT:
            self._countdown_ticks -= 1
        else:
            super()._count()

    def _step(self, buttons: int) -> None:
        super()._step(buttons)
        if self.race.tick <= MAX_TICKS:
            self.trail.add(self.race)

    def _gap(self, time_ms: int, distance: float) -> int | None:
        """At the last place that both have reached."""
        mark = min(distance, self.other.trail.distance[-1])
        return self.trail.ms_at(mark) - self.other.trail.ms_at(mark) if mark else None

    def _finish(self, time_ms: int) -> None:
        self.phase, self.time_ms = "finished", self.wait_ms + time_ms
        beaten_at = max(self.ticks, self.other.ticks)
        self.other.last_tick = min(self.other.last_tick, beaten_at + GRACE_SECONDS * TICKS_PER_SECOND)


class VersusScene:
    """It is the scene of the page's own seat, whose stage it lends to the first player."""

    def __init__(self, seat: Seat, start: Race, players: list[Contestant], controls: list[Controls]) -> None:
        self.seat = seat
        self.laps: list[VersusLap] = []
        longest = max(player.head_start for player in players)
        for number, player in enumerate(players):
            own = Seat(seat.out, lambda _: None)
            own.controls, own.assists = controls[number], player.assists
            if number:
                own.stage.show_like(seat.stage)
            else:
                own.stage = seat.stage
                own.sounds.warns = seat.sounds.warns  # warnings for both could not be told apart
            self.laps.append(VersusLap(own, start, number, longest - player.head_start))
        first, second = self.laps
        first.other, second.other = second, first
        self._paused = False
        self._held_ms = 0.0  # of the count before a paused race goes on
        self._now = 0.0
        self._told: VersusChanged | None = None
        self._tell()

    def pause(self) -> None:
        self._paused = True
        self.seat.sounds.hush()
        self._tell()

    def resume(self) -> None:
        """A count comes first, so that the player who did not press the button is ready too."""
        if self._paused:
            self._paused = False
            self._held_ms = COUNTS * TICKS_PER_COUNT * TICK_MS if any(lap.ticks for lap in self.laps) else 0.0
            for lap in self.laps:
                lap.restart_clock()  # which then starts with the first frame after the count
            self._tell()

    def end(self) -> None:
        """Stop waiting for whoever has not finished."""
        self._paused, self._held_ms = False, 0.0
        for lap in self.laps:
            lap.phase = "finished"
        self._tell()

    def frame(self, now: float) -> None:
        if self._held_ms and not self._paused:
            self._count_back_in(now)
        self._now = now
        first, second = self.laps
        # There is one wind and one turbo tone, so they go to the first player who is still racing.
        first.seat.sounds.sustains = first.phase != "finished"
        second.seat.sounds.sustains = not first.seat.sounds.sustains
        if not (self._paused or self._held_ms):
            for lap in self.laps:
                lap.advance(now)
            for lap in self.laps:
                lap.compose()
        second.seat.stage.show_like(self.seat.stage)
        first.seat.stage.draw(first.view)
        self.seat.out.add(Op.NEXT_VIEW)
        second.seat.stage.draw(second.view)
        self._tell()

    def _count_back_in(self, now: float) -> None:
        self._held_ms = max(0.0, self._held_ms - (now - self._now))
        for lap in self.laps:
            lap.seat.controls.read(now)  # so that what was tapped in the menu is not pressed in the race
            lap.view.countdown = self._held_ms / TICK_MS / TICKS_PER_COUNT

    def _tell(self) -> None:
        phases = {lap.phase for lap in self.laps}
        counting = phases == {"countdown"} or self._held_ms
        going = "paused" if self._paused else "countdown" if counting else "racing"
        state: VersusChanged = {
            "type": "versus",
            "phase": "finished" if phases == {"finished"} else going,
            "laps": [lap.state() for lap in self.laps],
        }
        if state != self._told:
            self._told = state
            self.seat.notify(state)
