"""A gunship's side of a fight: its pull on the runner, its strikes on lanes, its shield and its hatches.

It keeps its own clock, which starts when it arrives, and uses no chance.
`laser_race.py` has the runner's side.
"""

from game_core.sim import events
from game_core.sim.course import ROAD_EDGE, Course, lane_at
from game_core.sim.drones import LOCK_POINT, UNITS_PER_DIGIT, Drone
from game_core.sim.events import Event
from game_core.sim.runner import Runner
from game_core.sim.ships import Ship
from game_core.sim.sight import SIGHT_Y
from game_core.sim.volley import VolleyLaser

FIRST_POINT_ID = 10_000  # above every drone's
IDS_PER_SHIP = 100
ARRIVAL_TICKS = 60  # it flies in, and can be neither locked nor felt
LOCK_GAP = 18  # ticks between locks on it
PULL = 0.004  # share of the runner's speed that it takes each tick
PULL_OF_POINTS = 0.0015  # more while it is whole, and less with each point that breaks off
FIRST_MARK = 100  # ticks after it has arrived
WARNING_TICKS = 66  # from marking a lane to striking it: a 350 ms reaction, and three times the steering
STRUCK_SPEED = 0.6  # share of speed kept, as at a barrier
SHIELD_Y = 90.0  # plane units ahead of the runner
SHIELD_REACH = 42.0  # offset to each side of its lane's middle
LANE_WIDTH = ROAD_EDGE * 2.0 / 3.0


class Fight:
    __slots__ = ("age", "first_id", "locked_at", "marked", "ship", "standing", "strikes_at", "volleys")

    def __init__(self, ship: Ship, number: int) -> None:
        """`number` counts the ships before it in the lap."""
        self.ship = ship
        self.first_id = FIRST_POINT_ID + number * IDS_PER_SHIP
        self.age = -ARRIVAL_TICKS
        self.standing = tuple(range(self.first_id, self.first_id + len(ship.points)))  # its points' ids
        self.locked_at = 0  # its age at the latest lock
        self.marked: tuple[int, ...] = ()  # the lanes that it is about to strike
        self.strikes_at = 0  # its age when it will
        self.volleys = 0  # that have ended since it came

    @property
    def shield_offset(self) -> float | None:
        lanes = self.ship.shield_lanes
        return lanes[self.volleys % len(lanes)] * LANE_WIDTH if lanes else None

    @property
    def speed_kept(self) -> float:
        """The share of the runner's speed that its pull leaves each tick."""
        if self.age < 0:
            return 1.0
        return 1.0 - PULL - PULL_OF_POINTS * len(self.standing) / len(self.ship.points)

    def is_open(self, ticks_on: int = 0) -> bool:
        """Whether its points can be hit, now or so many ticks from now."""
        hatches, age = self.ship.hatches, self.age + ticks_on
        return not hatches or (
            age >= hatches.first and (age - hatches.first) % hatches.period < hatches.open_ticks
        )

    def point(self, point_id: int, runner: Runner) -> Drone:
        offset = self.ship.points[point_id - self.first_id]
        return Drone(point_id, LOCK_POINT, runner.distance + SIGHT_Y / UNITS_PER_DIGIT, offset)

    def attack(self, runner: Runner, course: Course) -> Event | None:
        """Run one tick: hold the runner back, and mark or strike."""
        self.age += 1
        if self.age < 0:
            return None
        runner.speed *= self.speed_kept
        lane = lane_at(runner.offset, course.edge(runner.distance))
        if self.marked and runner.airborne:  # there is no steering in the air, so the strike waits
            self.strikes_at += 1
        if self.marked and self.age == self.strikes_at:
            struck, self.marked = lane in self.marked, ()
            if struck:
                runner.speed *= STRUCK_SPEED
                runner.surge = 0.0
            return Event(events.STRUCK if struck else events.DODGED, None, runner.offset, 0.0, lane)
        marks, since = divmod(self.age - FIRST_MARK, self.ship.mark_period)
        if marks < 0 or since:
            return None
        self.marked, self.strikes_at = (lane,), self.age + WARNING_TICKS
        if self.ship.strikes_two_lanes:  # the free lane is always next to the runner's
            self.marked += (-lane or (1 if marks % 2 else -1),)
        return Event(events.MARK, None, runner.offset, 0.0, lane)

    def blocks(self, laser: VolleyLaser, from_x: float, from_y: float) -> Event | None:
        """The event, if the step that `laser` has just flown ended on the shield or on a shut hatch."""
        if from_y < SHIELD_Y <= laser.y and (middle := self.shield_offset) is not None:
            x = from_x + (laser.x - from_x) * (SHIELD_Y - from_y) / (laser.y - from_y)
            if abs(x - middle) <= SHIELD_REACH:
                return Event(events.SHIELDED, laser.drone_id, x, SHIELD_Y, laser.index + 1)
        if laser.hit and laser.drone_id >= FIRST_POINT_ID and not self.is_open():
            offset = self.ship.points[laser.drone_id - self.first_id]
            return Event(events.SHUT_OUT, laser.drone_id, offset, SIGHT_Y, laser.index + 1)
        return None

    def state(self) -> list[float]:
        return [self.age, self.locked_at, self.volleys, self.strikes_at, *self.marked, *self.standing]
