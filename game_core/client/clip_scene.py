"""Making a video of a replay. The page asks for each frame in turn, and takes as long over it as it needs.

The frames come from a second seat, with a stage and a draw list of its own, so the replay on screen is as it
was afterwards.
"""

from typing import NamedTuple

from game_core.client.clock import GAP_REFRESH_TICKS
from game_core.client.ghosts import ghost_poses
from game_core.client.replay_scene import WARM_UP_TICKS, ReplayScene
from game_core.client.seat import Seat
from game_core.client.songs import Songs
from game_core.client.sounds import Sounds
from game_core.clips.highlights import Excerpt
from game_core.play.recording import Recording
from game_core.sim.race import TICKS_PER_SECOND
from game_core.view.draw_list import DrawList
from game_core.view.track import Track

SOUND_FLOATS = 4  # in a draw list: the opcode, the cue and two numbers


class TimedCue(NamedTuple):
    seconds: float  # from the clip's start
    cue: int
    a: float
    b: float


class ClipReplay(ReplayScene):
    """A replay with ghosts, which is moved by `draw_tick` and not by a clock."""

    audible = False

    def __init__(self, seat: Seat, lap: Recording) -> None:
        super().__init__(seat, lap)
        self.ghosts: list[Recording] = []  # the gap is measured to the first

    def draw_tick(self, tick: int) -> bytes:
        """The packed draw commands for the race as it stood after `tick` ticks."""
        if not 0 <= tick - self.race.tick <= WARM_UP_TICKS:
            self.seek(tick)
        self._position = tick
        self._catch_up(audible=False)
        self.compose()
        out = self.seat.out
        out.clear()
        self.seat.stage.draw(self.view)
        return out.pending.tobytes()

    def compose(self) -> None:
        super().compose()
        self.view.buttons = None
        self.view.ghosts = ghost_poses(self.ghosts, self.race.tick)
        self.view.gap_ms = self._gap() if self.ghosts else None

    def _gap(self) -> int | None:
        lap, ghost = self.lap, self.ghosts[0]
        if self.race.time_ms is not None:
            return lap.time_ms - ghost.time_ms
        distance = lap.distance[self.race.tick - self.race.tick % GAP_REFRESH_TICKS]
        return lap.ms_at(distance) - ghost.ms_at(distance) if distance else None


class ClipScene:
    """Stands in for the replay on screen while a clip is being made of it."""

    def __init__(self, seat: Seat, watched: ReplayScene) -> None:
        self.watched = watched
        unseen = Seat(DrawList(), notify=lambda event: None)
        unseen.stage.scenery = seat.stage.scenery
        unseen.stage.reduced_motion = seat.stage.reduced_motion
        self.replay = ClipReplay(unseen, watched.lap)

    def frame(self, now: float) -> None:
        """The screen keeps its last picture, which leaves the device's time to the clip."""


def timed_cues(lap: Recording, track: Track, excerpt: Excerpt) -> list[TimedCue]:
    """Everything that is heard during an excerpt of a lap."""
    out = DrawList()
    sounds, songs = Sounds(out), Songs(out)
    race = lap.race_at(max(0, excerpt.start - WARM_UP_TICKS))  # so that what was under way is not announced
    cues = []
    while race.tick < excerpt.end - 1:
        race.step(lap.buttons[race.tick])
        sounds.observe(race)
        if race.tick >= excerpt.start:
            seconds = (race.tick - excerpt.start) / TICKS_PER_SECOND
            songs.follow(race, track)
            for at in range(0, len(out.pending), SOUND_FLOATS):
                _, cue, a, b = out.pending[at : at + SOUND_FLOATS]
                cues.append(TimedCue(seconds, int(cue), float(a), float(b)))
        out.clear()
    return cues
