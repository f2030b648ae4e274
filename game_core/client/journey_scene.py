"""A run of a Journey: the player's own lap, which also ends when its clock runs out."""

from game_core.client.lap_scene import LapScene
from game_core.client.seat import Seat
from game_core.journey.journey import Journey
from game_core.journey.race import JourneyRace
from game_core.view.journey_hud import URGENT_MS

LAST_STRIDE = 0.1  # digits; more than a tick can cover


class JourneyScene(LapScene):
    race: JourneyRace

    def __init__(self, seat: Seat, journey: Journey) -> None:
        super().__init__(seat, JourneyRace(journey))

    def compose(self) -> None:
        super().compose()
        self.view.journey = self.race
        if self._stopped_short:
            self.view.blend = 1.0

    @property
    def _stopped_short(self) -> bool:
        """A runner who is out of time must not coast over the finish line."""
        race = self.race
        return bool(race.outcome and race.time_ms is None and race.runner.distance > self.end - LAST_STRIDE)

    def _step(self, buttons: int) -> None:
        if not self._stopped_short:
            super()._step(buttons)

    def _race(self, buttons: int) -> None:
        race, cue = self.race, self.seat.sounds.cue
        row = race.row
        super()._race(buttons)
        if self.phase != "racing":
            return
        if race.outcome:
            cue("split", 1)  # its falling notes
            self._finish(self.view.time_ms)
        elif race.row != row:
            cue("go")
            cue("pass", race.row - 1)
        elif race.time_left_ms <= URGENT_MS and race.time_left_ms % 1000 == 0:
            cue("count")
