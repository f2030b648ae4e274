"""A lap replayed once and remembered, so that ghosts, splits and scrubbing are only look-ups."""

from array import array
from bisect import bisect_left
from functools import lru_cache

from game_core.formats.inputs import unpack_inputs
from game_core.formats.run_file import Run
from game_core.play.fight_log import FightLog, log_tick
from game_core.play.replay import lap_time, race_of
from game_core.sim import events
from game_core.sim.buttons import LEFT, RIGHT
from game_core.sim.fight import FIRST_POINT_ID
from game_core.sim.laser_race import has_lasers
from game_core.sim.pieces import Piece
from game_core.sim.race import Race, passing_ms

RUN_OUT_TICKS = 150  # how long a recording coasts on past the line
RUN_OUT_OFFSET = 30  # and how near the middle of the road it comes to rest
KEYFRAME_TICKS = 120  # a jump in time replays at most this many ticks
KEPT_RECORDINGS = 14  # ten ghosts, and the laps being compared with them


class Trail:
    """Where a runner has been. Entry `n` of each track is the state after `n` ticks."""

    def __init__(self) -> None:
        self.distance, self.offset, self.speed, self.surge, self.flown = (array("d") for _ in range(5))

    @property
    def ticks(self) -> int:
        return len(self.distance) - 1

    def add(self, race: Race) -> None:
        runner = race.runner
        self.distance.append(runner.distance)
        self.offset.append(runner.offset)
        self.speed.append(runner.speed)
        self.surge.append(runner.surge)
        self.flown.append(runner.flown)

    def tick_at(self, distance: float) -> int:
        """The first tick that ends at or beyond `distance`, counted from 0."""
        return bisect_left(self.distance, distance, 1, self.ticks) - 1

    def ms_at(self, distance: float) -> int:
        """When the runner passed `distance`. At the finish line this is the lap's time."""
        tick = self.tick_at(distance)
        return passing_ms(tick, self.distance[tick], self.distance[tick + 1], distance)


class Recording(Trail):
    """The trail of a whole lap. `buttons[n]` is what tick `n` pressed."""

    ticks = 0  # as far as the finish, though the trail coasts on

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run
        self.buttons = bytearray(unpack_inputs(run.inputs))
        self.ticks = len(self.buttons)
        self.touched: dict[int, tuple[Piece, ...]] = {}  # by tick, for the ticks on which pieces acted
        self.volleys: dict[int, int] = {}  # the size of each, by the ticks that had run once it was fired
        self.locks = 0  # made on drones and barriers in the whole lap, whether fired or not
        self.fights: list[FightLog] = []
        self._keyframes: list[Race] = []

        race = race_of(run)
        self.course = race.course
        self.physics = race.physics
        self.fires = race.fires
        for buttons in self.buttons:
            self._remember(race)
            race.step(buttons)
            if race.runner.touched:
                self.touched[race.tick - 1] = race.runner.touched
            for event in race.events:
                if event.kind == events.LOCK:
                    self.locks += (event.drone_id or 0) < FIRST_POINT_ID
                elif event.kind == events.FIRE:
                    self.volleys[race.tick] = event.number
            if race.ships and has_lasers(race):
                log_tick(self.fights, race)
            if race.time_ms is not None:
                break
        self._finish(race)

    def _finish(self, race: Race) -> None:
        self.time_ms = lap_time(race, self.run)
        for _ in range(RUN_OUT_TICKS):
            self.buttons.append(run_out(race))
            self._remember(race)
            race.step(self.buttons[-1])

    def _remember(self, race: Race) -> None:
        if race.tick % KEYFRAME_TICKS == 0:
            self._keyframes.append(race.copy())
        self.add(race)

    def pieces_taken(self) -> list[Piece]:
        """In order: the pads, sand and ice that it ran on, its ramps, and the barriers that it hit."""
        return list(dict.fromkeys(piece for pieces in self.touched.values() for piece in pieces))

    def race_at(self, tick: int) -> Race:
        """A fresh race, as this one stood after `tick` ticks."""
        race = self._keyframes[tick // KEYFRAME_TICKS].copy()
        for buttons in self.buttons[race.tick : tick]:
            race.step(buttons)
        return race


class PartRecording(Recording):
    """A lap that may stop short of the line, as a driver's does when it fails. It has no `time_ms`."""

    def _finish(self, race: Race) -> None:
        self.ticks = race.tick
        self.buttons[race.tick :] = [0]
        self._remember(race)


@lru_cache(maxsize=KEPT_RECORDINGS)
def record(run: Run) -> Recording:
    """The recording of `run`, made once however often the same ghosts are asked for."""
    return Recording(run)


def run_out(race: Race) -> int:
    """The buttons for a runner past the finish: ease off, and come back to the middle of the road."""
    offset = race.runner.offset
    return LEFT if offset > RUN_OUT_OFFSET else RIGHT if offset < -RUN_OUT_OFFSET else 0
