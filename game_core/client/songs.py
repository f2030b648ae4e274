"""Decides which song goes with a race. The page plays it, unless the player has chosen a station."""

from game_core.sim.course import LINES_PER_DIGIT
from game_core.sim.race import Race
from game_core.view.codes import Cue
from game_core.view.draw_list import DrawList
from game_core.view.track import Track


class Songs:
    def __init__(self, out: DrawList) -> None:
        self._out = out
        self._asked_for: tuple[int, bool] | None = None

    def follow(self, race: Race, track: Track) -> None:
        """Ask for a song when it changes. It follows the state alone, so a jump in a replay finds it too."""
        theme, following, share = track.themes_at(race.runner.distance * LINES_PER_DIGIT)
        song = (following if share else theme, race.time_ms is None and race.fight is not None)
        if song != self._asked_for:
            self._asked_for = song
            self._out.sound(Cue.SONG, *song)
