"""Notices a player whose laps keep going badly, so that the page can offer assists."""

from game_core.campaign.cups import shipped_solution
from game_core.sim.race import TICKS_PER_SECOND, Race

BAD_LAPS = 3  # in a row
# A lap has gone badly after this long off the road, finished or not. A long crawl counts as a second one.
OFF_ROAD_TICKS = (5 * TICKS_PER_SECOND, 30 * TICKS_PER_SECOND)


class Struggle:
    def __init__(self) -> None:
        self.bad_laps = 0
        self._off_road = 0  # ticks of this lap

    def begin_lap(self) -> None:
        self._off_road = 0

    def tick_off_road(self) -> None:
        self._off_road += 1
        self.bad_laps += self._off_road in OFF_ROAD_TICKS

    def finish_lap(self, race: Race) -> None:
        """One that kept to the road has still gone badly if it misses a campaign course's bronze."""
        if race.time_ms is not None and self._off_road < OFF_ROAD_TICKS[0]:
            solution = shipped_solution(race.course.text, race.mode)
            self.bad_laps = self.bad_laps + 1 if solution and race.time_ms > solution.medals.bronze else 0
