"""One lap of Laser Run: Time Attack, plus drones to lock, volleys to fire and the surge they give.

A tick runs in this order: surge, move, gunship, glide, lock, fire, lapse, fly. Only a hit or a gunship
touches the runner, so on a course with no gunship a lap that never fires takes exactly its Time Attack time.
Outside this class, everything here is read-only.
"""

from copy import copy
from typing import ClassVar, Self, TypeGuard

from game_core.sim import events
from game_core.sim.buttons import FIRE
from game_core.sim.course import Course
from game_core.sim.drones import Drone
from game_core.sim.events import Event
from game_core.sim.fight import FIRST_POINT_ID, LOCK_GAP, Fight
from game_core.sim.laser_rules import LASER_RULES_1
from game_core.sim.race import Race
from game_core.sim.runner import Runner
from game_core.sim.ships import SHIPS
from game_core.sim.sight import SIGHT_Y, enters_sight, is_aimed_at, leaves_sight
from game_core.sim.targets import MAX_LOCKS, Lock, Target
from game_core.sim.volley import MAX_LASERS, VolleyLaser, aim_volley, hit_boost

NEVER = float("inf")


class LaserRace(Race):
    mode: ClassVar[str] = "laser-run"
    fires: ClassVar[bool] = True
    rules: ClassVar[int] = 1
    laser_rules = LASER_RULES_1

    def __init__(self, course: Course, runner: Runner | None = None) -> None:
        super().__init__(course, runner)
        self.drones = self.laser_rules.place_drones(course.text)  # and barriers; an id is an index
        self.next_drone = 0  # the first that the sight has not reached
        self.in_sight: list[Drone] = []  # level with the sight now, whether aimed at or not
        self.targets: dict[int, Target] = {}  # by drone id
        self.gone: dict[int, Drone | None] = {}  # former targets: where they were left, or None if destroyed
        self.locks: list[Lock] = []  # oldest first
        self.waiting: list[VolleyLaser] = []  # fired, and about to leave the runner
        self.lasers: list[VolleyLaser] = []  # in flight
        self.volleys = 0  # fired so far
        self.events: list[Event] = []
        self.fire_held = False
        start = self.runner.distance  # a rolling start meets only the ships ahead of it
        self.ships = tuple(piece for piece in course.pieces if piece.kind in SHIPS and piece.digit >= start)
        self.ships_met = 0
        self._next_ship = self.ships[0].digit if self.ships else NEVER
        self._next_entry = enters_sight(self.drones[0]) if self.drones else NEVER
        self._barriers_held = 0  # among the targets
        self._glide_until = 0

    def step(self, buttons: int) -> None:
        """Run one tick. Most ticks have little to do, and the server replays millions: hence the guards."""
        if self.events:
            self.events = []
        Race.step(self, buttons)
        if self.runner.distance > self._next_ship:  # so one on the first digit waits for the runner to move
            self._meet_ship()
        if self._barriers_held:
            self._near_barriers()
        if self.tick <= self._glide_until:
            self._glide()
        if self.in_sight or self.runner.distance >= self._next_entry:
            self._sweep_sight()
        fire = buttons & FIRE != 0
        if self.locks:
            if fire and not self.fire_held:
                self._fire()
            elif self.locks[0].lapses_at <= self.tick:
                self._lapse()
        self.fire_held = fire
        if self.waiting:
            self._launch()
        if self.lasers:
            self._fly()

    def copy(self) -> Self:
        twin = super().copy()
        twin.in_sight, twin.locks, twin.gone = self.in_sight.copy(), self.locks.copy(), self.gone.copy()
        twin.targets = {drone_id: copy(target) for drone_id, target in self.targets.items()}
        twin.waiting = [copy(laser) for laser in self.waiting]
        twin.lasers = [copy(laser) for laser in self.lasers]
        twin.events = self.events.copy()
        twin.fight = self.fight and copy(self.fight)
        return twin

    def show_as_section(self, whole_course: str, start: int) -> None:
        """Automatic drones depend on the whole course, so they are placed on that and moved here."""
        moved: list[Drone] = []
        for drone in self.laser_rules.place_drones(whole_course):
            if start <= drone.distance < start + self.course.length + 1:
                barrier = drone.barrier and drone.barrier._replace(digit=drone.barrier.digit - start)
                moved.append(drone._replace(id=len(moved), distance=drone.distance - start, barrier=barrier))
        self.drones = tuple(moved)

    def state(self) -> list[float]:
        state = [*super().state(), self.charge, self.next_drone, len(self.waiting)]
        for lock in self.locks:
            state += lock
        for drone_id, target in self.targets.items():
            state += (drone_id, target.x, target.y, target.hits)
        for laser in self.lasers:
            state += (laser.id, laser.x, laser.y, laser.heading_x, laser.heading_y, laser.gain)
        return state + self.fight.state() if self.fight else state

    def _surge(self, flow: float = 0.0) -> None:
        Race._surge(self, self.charge * self.laser_rules.charge_flow)

    def _meet_ship(self) -> None:
        """A tick of the fight. The sight locks the ship's points in turn, wherever the runner is."""
        if self.time_ms is not None:
            return
        if self.fight is None:
            self.fight = Fight(SHIPS[self.ships[self.ships_met].kind], self.ships_met)
            self.ships_met += 1
            self.events.append(Event(events.SHIP_COMES, None, 0.0, SIGHT_Y, len(self.fight.standing)))
        fight = self.fight
        if attack := fight.attack(self.runner, self.course):
            self.events.append(attack)
        if fight.age >= fight.locked_at + LOCK_GAP and len(self.locks) < MAX_LOCKS:
            free = next((point_id for point_id in fight.standing if point_id not in self.targets), None)
            if free is not None and self._lock(fight.point(free, self.runner)):
                fight.locked_at = fight.age

    def _break_point(self, fight: Fight, point_id: int) -> None:
        fight.standing = tuple(other for other in fight.standing if other != point_id)
        if not fight.standing:
            self.events.append(Event(events.SHIP_DESTROYED, None, 0.0, SIGHT_Y, fight.age))
            self.fight = None
            self._next_ship = self.ships[self.ships_met].digit if self.ships_met < len(self.ships) else NEVER

    def _glide(self) -> None:
        for target in self.targets.values():
            if target.glide:
                target.glide_on()

    def _near_barriers(self) -> None:
        """A barrier stays where it stands, and a lock on it lapses as the runner reaches it."""
        for target in list(self.targets.values()):
            if target.drone.barrier and not target.stand(self.runner.distance):
                for lock in [lock for lock in self.locks if lock.drone_id == target.drone.id]:
                    self._end_lock(lock)

    def _sweep_sight(self) -> None:
        runner = self.runner
        while runner.distance >= self._next_entry:
            self.in_sight.append(self.drones[self.next_drone])
            self.next_drone += 1
            more = self.next_drone < len(self.drones)
            self._next_entry = enters_sight(self.drones[self.next_drone]) if more else NEVER
        for drone in self.in_sight.copy():
            passed = runner.distance > leaves_sight(drone) or drone.id in self.gone
            if passed or (is_aimed_at(drone, runner) and self._lock(drone)):
                self.in_sight.remove(drone)

    def _lock(self, drone: Drone) -> bool:
        """Lock `drone` if there is room. True once it has all the locks it takes."""
        held = len(self.locks)
        if held == MAX_LOCKS or held + len(self.waiting) + len(self.lasers) == MAX_LASERS:
            return False
        target = self.targets.get(drone.id)
        if target is None:
            target = self.targets[drone.id] = Target(drone, self.runner.distance, self.targets.values())
            self._glide_until = max(self._glide_until, self.tick + target.glide)
            self._barriers_held += bool(drone.barrier)
        elif not target.takes_another_lock(self.tick, self.laser_rules.relock_ticks):
            return False
        target.locks_made += 1
        target.locked_at = self.tick
        target.holds += 1
        self.locks.append(Lock(drone.id, self.tick + self.laser_rules.lock_ticks))
        self._report(events.LOCK, target, held + 1)
        return target.locks_made == drone.kind.armour

    def _fire(self) -> None:
        targets = [self.targets[lock.drone_id] for lock in self.locks]
        self.waiting += aim_volley(self.volleys, targets, self.tick, self.laser_rules)
        self.waiting.sort(key=lambda laser: laser.launch_tick)
        self.volleys += 1
        self.locks = []
        self.events.append(Event(events.FIRE, None, self.runner.offset, 0.0, len(targets)))

    def _lapse(self) -> None:
        while self.locks and self.locks[0].lapses_at <= self.tick:
            self._end_lock(self.locks[0])

    def _end_lock(self, lock: Lock) -> None:
        self.locks.remove(lock)
        target = self.targets[lock.drone_id]
        self._report(events.LAPSE, target, len(self.locks))
        self._let_go(target)

    def _launch(self) -> None:
        while self.waiting and self.waiting[0].launch_tick <= self.tick:
            laser = self.waiting.pop(0)
            laser.x = self.runner.offset
            self.lasers.append(laser)

    def _fly(self) -> None:
        targets = self.targets
        for laser in self.lasers.copy():
            target = targets[laser.drone_id]
            from_x, from_y = laser.x, laser.y
            ended = laser.step(target.x, target.y)
            if target.drone.barrier and laser.y >= target.y:  # it comes too fast to be turned back for
                ended = laser.hit = True
            if self.fight and (blocked := self.fight.blocks(laser, from_x, from_y)):
                self._lose_laser(laser, blocked)
                ended, laser.hit = True, False
            if ended:
                self.lasers.remove(laser)
                if laser.hit:
                    self._strike(laser, target)
                self._let_go(target)
                if self.fight and not self.lasers and not self.waiting:
                    self.fight.volleys += 1

    def _lose_laser(self, lost: VolleyLaser, why: Event) -> None:
        """The rest of its volley counts as two lasers smaller, and so gives less boost."""
        self.events.append(why)
        for laser in self.lasers + self.waiting:
            if laser.volley == lost.volley:
                laser.size = max(1, laser.size - 2)

    def _strike(self, laser: VolleyLaser, target: Target) -> None:
        boost = hit_boost(laser.size, self.laser_rules)
        self.charge += boost
        target.hits += 1
        self._report(events.HIT, target, laser.index + 1, boost)
        if target.hits == target.drone.kind.armour:
            self._report(events.DESTROYED, target, target.hits)
            if target.drone.barrier:
                self.runner.cleared |= {target.drone.barrier}
            elif self.fight and target.drone.id >= FIRST_POINT_ID:
                self._break_point(self.fight, target.drone.id)
        if laser.volley not in [other.volley for other in self.lasers + self.waiting]:
            self._report(events.LANDED, target, laser.size, boost * laser.size)

    def _let_go(self, target: Target) -> None:
        """End one lock's or laser's hold. A drone stays until the last, so no laser outlives its target."""
        target.holds -= 1
        if not target.holds:
            drone = target.drone
            del self.targets[drone.id]
            self._barriers_held -= bool(drone.barrier)
            destroyed = target.hits == drone.kind.armour
            if drone.id < FIRST_POINT_ID:  # a ship's point that is still standing can be locked again
                self.gone[drone.id] = None if destroyed else target.left_behind(self.runner.distance)

    def _report(self, kind: str, target: Target, number: int, boost: float = 0.0) -> None:
        self.events.append(Event(kind, target.drone.id, target.x, target.y, number, boost))


def has_lasers(race: Race) -> TypeGuard[LaserRace]:
    """`race.fires`, in a form that tells a type checker what such a race holds."""
    return race.fires
