"""A batch for Laser Run. It locks as the game does, but flies no lasers: hits land on a typical schedule.

That is a tick or two out, so the search keeps off the very edge, and starts again from the real race
once a volley is in the air, or whenever the two part.
"""

from typing import ClassVar, NamedTuple

import numpy as np

from game_core.sim.buttons import ACCELERATE, FIRE
from game_core.sim.drones import Drone
from game_core.sim.events import HIT
from game_core.sim.laser_race import LaserRace
from game_core.sim.runner import ROAD_EDGE, SPEED_PER_DIGIT
from game_core.sim.sight import SIGHT_REACH, enters_sight, leaves_sight
from game_core.sim.targets import MAX_LOCKS
from game_core.sim.volley import hit_boost
from server.solver.arrays import Flags, Floats, Ints
from server.solver.batch import Batch, Grain
from server.solver.batch_barriers import Barriers

FIRST_HIT = 27  # ticks after firing, typically
HIT_GAP = 4  # ticks between hits, typically
SURE_FLIGHT = 16  # ticks before the runner reaches a barrier by which its laser must have left
LOCK_WORTH = 0.6  # of a hit in a full volley; a lock in hand may yet lapse or go in a small volley
WORTH_FIRING = 4  # locks; fewer are fired only when they would be wasted
LAST_DIGITS = 4  # before the finish, where any volley is worth trying
TOO_CLOSE = 3  # offset from the edge
CLOSE_CALL = 0.01  # digits charged for each step that ends within TOO_CLOSE
MOST_CHANCES = 60  # one bit each in `taken`; more than a horizon holds
CRUISE = 40 / SPEED_PER_DIGIT  # digits a tick, with some surge


class Chance(NamedTuple):
    """One lock to be had: the runner's distances between which, and the offsets at each end."""

    start: float
    end: float
    offsets: tuple[float, float]
    reach: float
    barrier: int  # its bit in `Barriers`, or 0 for a drone


class LaserBatch(Batch[LaserRace]):
    TRUSTED: ClassVar[int] = 150
    WEIGHT: ClassVar[float] = 4.5  # there are far more kinds of runner to keep than in Time Attack

    def __init__(self, race: LaserRace) -> None:
        super().__init__(race)
        self.laser_rules = rules = race.laser_rules
        self.boosts = [hit_boost(size, rules) for size in range(MAX_LOCKS + 1)]  # by the volley's size
        self.tick = race.tick
        self.has_surge = True
        self.buttons |= FIRE * race.fire_held
        self.barriers = Barriers(race)
        self.held: Ints = np.array([self.barriers.held])  # bits of the barriers ahead that are locked
        self.shot: Ints = np.array([self.barriers.shot])  # and of those that will be gone in time
        self.chances = _chances(race, self.barriers)
        self.taken: Ints = np.array([0])
        self.locks: Ints = np.array([len(race.locks)])
        self.lapse: Ints = np.array([race.locks[0].lapses_at if race.locks else 0])  # of the oldest lock
        self.charge: Floats = np.array([race.charge])
        self.volleys = race.volleys
        self.landing = _landing(race)  # of the lasers that are already in the air, so the same for everyone
        self.hits_due: Ints = np.array([0])  # of a volley that is only imagined
        self.boost: Floats = np.zeros(1)
        self.next_hit: Ints = np.array([0])

    def choices(self) -> tuple[Ints, Ints]:
        runners, buttons = super().choices()
        armed = (self.locks > 0) & (self.hits_due == 0) & (self.buttons & FIRE == 0)
        due = (armed & (self.lapse - self.tick < 2 * HIT_GAP))[runners]
        worthwhile = armed & ((self.locks >= WORTH_FIRING) | (self.distance > self.length - LAST_DIGITS))
        fire = due | (worthwhile | ((self.held != 0) & (self.buttons & FIRE == 0)))[runners]
        return np.append(runners[~due], runners[fire]), np.append(buttons[~due], buttons[fire] | FIRE)

    def run(self, buttons: Ints, ticks: int) -> None:
        firing = np.flatnonzero(buttons & FIRE)
        if self.barriers.ahead and len(firing):
            self._shoot_barriers(firing)
        self.hits_due[firing] += self.locks[firing]
        self.boost[firing] = np.take(self.boosts, self.locks[firing])
        self.next_hit[firing] = self.tick + 1 + FIRST_HIT
        self.locks[firing] = 0
        self.trail: list[tuple[Floats, Floats]] = []  # the distances and offsets after each tick
        super().run(buttons, ticks)
        self._lock(*map(np.array, zip(*self.trail, strict=True)))
        edge = (
            self.pieces.edge(self.distance, self.pieces.kinds_near(self.distance))
            if self.pieces
            else ROAD_EDGE
        )
        self.penalty += CLOSE_CALL * (np.abs(self.offset) > edge - TOO_CLOSE)
        self._drop_passed_barriers()

    def feed_surge(self) -> None:
        flow = self.charge * self.laser_rules.charge_flow
        self.charge -= flow
        self.surge = np.minimum(self.surge * self.physics.surge_decay + flow, self.physics.max_surge)

    def still_stands(self, runners: Ints, cells: Ints) -> Flags:
        intact: Flags = self.shot[runners] & self.barriers.bit_in_cell[cells] == 0
        return intact

    def move(self, push: Floats) -> None:
        super().move(push)
        self.tick += 1
        self.trail.append((self.distance, self.offset.copy()))
        if self.tick in self.landing:
            self.charge += self.landing[self.tick]
        hit = np.flatnonzero((self.next_hit <= self.tick) & (self.hits_due > 0))
        self.charge[hit] += self.boost[hit]
        self.hits_due[hit] -= 1
        self.next_hit[hit] += HIT_GAP

    def _lock(self, distances: Floats, offsets: Floats) -> None:
        """Make the locks of a whole step at once. Both arrays have a row for each of its ticks."""
        first, last = distances[0], distances[-1]
        nearest, furthest = first.min(), last.max()
        for bit, (start, end, (entry, leaving), reach, barrier) in enumerate(self.chances):
            if start <= furthest and end >= nearest:
                able = (self.taken & 1 << bit == 0) & (self.locks < MAX_LOCKS)
                level = np.flatnonzero(able & (last >= start) & (first <= end))
                along = distances.take(level, axis=1)
                target = entry if entry == leaving else np.interp(along, (start, end), (entry, leaving))
                aimed = np.abs(offsets.take(level, axis=1) - target) <= reach
                locking = level[(aimed & (along >= start) & (along <= end)).any(axis=0)]
                oldest = locking[self.locks[locking] == 0]
                self.lapse[oldest] = self.tick + 1 - len(distances) + self.laser_rules.lock_ticks
                self.locks[locking] += 1
                self.taken[locking] |= 1 << bit
                if barrier:
                    self.held[locking] |= barrier

    def _shoot_barriers(self, firing: Ints) -> None:
        """A barrier counts as shot only if even the last laser of the volley would be in time."""
        firing = firing[self.held[firing] != 0]
        held = self.held[firing]
        ticks = SURE_FLIGHT + self.laser_rules.launch_gap * (self.locks[firing] - 1)
        reached = self.distance[firing] + ticks * (self.speed + self.surge)[firing] / SPEED_PER_DIGIT
        anyone = int(np.bitwise_or.reduce(held))
        for drone in self.barriers.ahead:
            if bit := self.barriers.bits[drone.id] & anyone:
                self.shot[firing] |= (held & bit) * (reached < drone.distance)
        self.held[firing] = 0

    def _drop_passed_barriers(self) -> None:
        """A lock on a barrier lapses as it is reached."""
        if not self.barriers.ahead:
            return
        anyone, furthest = int(np.bitwise_or.reduce(self.held | self.shot)), self.distance.max()
        for drone in self.barriers.ahead:
            if drone.distance <= furthest and (bit := self.barriers.bits[drone.id] & anyone):
                passed = (self.distance >= drone.distance) * bit
                self.locks -= self.held & passed != 0
                self.held &= ~passed
                self.shot &= ~passed

    def score(self) -> Floats:
        in_the_air = (self.charge + self.hits_due * self.boost) * self.worth(after=FIRST_HIT // 2)
        lock_worth = LOCK_WORTH * self.boosts[MAX_LOCKS] * self.worth(after=2 * FIRST_HIT)
        return super().score() + in_the_air + self.locks * lock_worth

    def traits(self, grain: Grain) -> list[Floats]:
        traits = [*super().traits(grain), self.locks / 2]
        if self.barriers.ahead:
            traits.append((self.shot != 0) * 1.0)
        return traits

    def coming_surge(self) -> Floats:
        return self.surge + self.charge + self.hits_due * self.boost

    def matches(self, race: LaserRace) -> bool:
        if race.volleys > self.volleys and not race.waiting:
            return False  # the new volley's landing can now be known
        return super().matches(race) and len(race.locks) == self.locks[0]


def _chances(race: LaserRace, barriers: Barriers) -> list[Chance]:
    drones = [*race.in_sight, *race.drones[race.next_drone : race.next_drone + MOST_CHANCES]]
    relock = race.laser_rules.relock_ticks * CRUISE
    chances = []
    for drone in drones:
        made = race.targets[drone.id].locks_made if drone.id in race.targets else 0
        chances += [
            _chance(drone, lock, relock, barriers.bits.get(drone.id, 0))
            for lock in range(made, drone.kind.armour)
        ]
    return chances[:MOST_CHANCES]


def _chance(drone: Drone, lock: int, relock: float, barrier: int) -> Chance:
    """A large drone's locks each get their own part of its time under the sight, `relock` digits long."""
    start = enters_sight(drone) + lock * relock
    end = leaves_sight(drone) - (drone.kind.armour - 1 - lock) * relock
    return Chance(
        start, end, (drone.offset(start), drone.offset(end)), SIGHT_REACH + drone.kind.half_width, barrier
    )


def _landing(race: LaserRace) -> dict[int, float]:
    """The boost that each coming tick brings. Where the runner goes meanwhile hardly changes it."""
    ahead, boosts = race.copy(), {}
    while ahead.lasers or ahead.waiting:
        ahead.step(ACCELERATE)
        if boost := sum(event.boost for event in ahead.events if event.kind == HIT):
            boosts[ahead.tick] = boost
    return boosts
