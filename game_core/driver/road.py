"""What a driver sees. Lengths along the road are in digits, and offsets are positive to the right."""

from math import floor
from operator import attrgetter
from typing import Any, NamedTuple

from game_core.sim.fight_advice import is_good_moment
from game_core.sim.laser_race import has_lasers
from game_core.sim.pieces import ROAD_KINDS
from game_core.sim.race import Race
from game_core.sim.sight import leaves_sight

DIGITS_SEEN = 4  # how far ahead pieces and drones are listed


class Piece(NamedTuple):
    kind: str  # pad, barrier, ramp, sand, ice or narrow
    ahead: float  # to its start; below 0 while the runner is on it
    lane: int  # -1 is left, 0 the centre and 1 right
    offset: float  # of its lane's middle


class Drone(NamedTuple):
    kind: str  # scout, weaver or carrier
    ahead: float
    offset: float
    armour: int  # locks that it takes


class Gunship(NamedTuple):
    kind: str  # picket, bulwark, skimmer, shutter or flagship
    points: int  # hits that it has yet to take
    exposed: bool  # whether a volley that is fired now lands on open hatches
    shield: float | None  # its offset
    marked: tuple[int, ...]  # the lanes that it is about to strike
    strike_in: int | None  # ticks


def _reading(path: str) -> Any:
    return property(attrgetter(f"_race.{path}"))


class Road:
    """One moment of a race. It never changes, so a driver may keep it to compare with a later one."""

    __slots__ = ("_race",)

    tick = _reading("tick")
    distance = _reading("runner.distance")
    offset = _reading("runner.offset")
    speed = _reading("runner.speed")
    surge = _reading("runner.surge")
    airborne = _reading("runner.airborne")
    off_road = _reading("runner.off_road")
    length = _reading("course.length")
    mode = _reading("mode")
    time_ms = _reading("time_ms")

    def __init__(self, race: Race) -> None:
        self._race = race.copy()

    def bend(self, ahead: float = 0) -> float:
        """The curvature so many digits on, from -4 (hard left) to 4 (hard right)."""
        return self._race.course.curvature(self._race.runner.distance + ahead)

    def edge(self, ahead: float = 0) -> float:
        """The offset of the right edge so many digits on. The left edge mirrors it."""
        return self._race.course.edge(self._race.runner.distance + ahead)

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """Those that are not yet passed or shot open, nearest first."""
        course, runner = self._race.course, self._race.runner
        here = runner.distance
        seen = (
            Piece(each.kind.name, each.start - here, each.lane, course.lane_centre(each.lane, digit + 0.5))
            for digit in range(floor(here), floor(here) + DIGITS_SEEN + 1)
            for each in course.pieces_on.get(digit, ())
            if each.kind in ROAD_KINDS and each not in runner.cleared
            if here < each.end and each.start < here + DIGITS_SEEN
        )
        return tuple(sorted(seen, key=attrgetter("ahead")))

    @property
    def drones(self) -> tuple[Drone, ...]:
        """Those that can still take a lock, nearest first."""
        race, here = self._race, self._race.runner.distance
        if not has_lasers(race):
            return ()
        seen = (
            Drone(drone.kind.name, drone.distance - here, drone.offset(here), drone.kind.armour)
            for drone in (*race.in_sight, *race.drones[race.next_drone :])
            if drone.distance < here + DIGITS_SEEN and here < leaves_sight(drone) and not drone.barrier
        )
        return tuple(sorted(seen, key=attrgetter("ahead")))

    @property
    def locks(self) -> int:
        return len(self._race.locks) if has_lasers(self._race) else 0

    @property
    def lapse_in(self) -> int | None:
        """Ticks until the oldest lock is lost."""
        race = self._race
        return race.locks[0].lapses_at - race.tick if has_lasers(race) and race.locks else None

    @property
    def gunship(self) -> Gunship | None:
        if (fight := self._race.fight) is None:
            return None
        strike_in = fight.strikes_at - fight.age if fight.marked else None
        points, exposed = len(fight.standing), is_good_moment(fight)
        return Gunship(fight.ship.name, points, exposed, fight.shield_offset, fight.marked, strike_in)

    def after(self, buttons: int, ticks: int = 1) -> "Road":
        """The road as it would be after holding `buttons` for so many ticks."""
        later = Road(self._race)
        step = later._race.step
        for _ in range(ticks):
            step(buttons)
        return later

    def __repr__(self) -> str:
        runner = f"distance={self.distance:.2f} offset={self.offset:.1f} speed={self.speed:.1f}"
        return f"<road tick={self.tick} {runner} bend(0)={self.bend():.1f}>"


def readings(road: Road) -> dict[str, Any]:
    """All that `road` holds, by what a driver writes after `road.` to read it."""
    names = [name for name, member in vars(Road).items() if isinstance(member, property)]
    bends = {f"bend({ahead})": road.bend(ahead) for ahead in range(DIGITS_SEEN)}
    return {name: getattr(road, name) for name in names} | bends | {"edge(0)": road.edge()}
