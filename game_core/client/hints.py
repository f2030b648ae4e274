"""A newcomer's hints. Each shows only while the race calls for it, and never again once it is learnt."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from game_core.client.ship_hints import SHIP_PRACTICE, ShipHint, ship_hint, ship_practice
from game_core.sim import events
from game_core.sim.buttons import ACCELERATE, STEER
from game_core.sim.laser_race import LaserRace, has_lasers
from game_core.sim.modes import LASER_RUN, TIME_ATTACK
from game_core.sim.race import Race
from game_core.sim.targets import MAX_LOCKS

BasicHint = Literal["accelerate", "fire", "lift", "steer", "lock", "turbo"]
Hint = Literal[BasicHint, ShipHint]

# The most urgent first, each with the practice that learns it: in ticks, or lasers fired, or locks made.
PRACTICE: dict[BasicHint, int] = {
    "accelerate": 45,
    "fire": MAX_LOCKS * 2,
    "lift": 20,
    "steer": 24,
    "lock": MAX_LOCKS,
    "turbo": 80,
}
LESSONS: dict[Hint, int] = dict((*PRACTICE.items(), *SHIP_PRACTICE.items()))
DRIVING: tuple[Hint, ...] = ("accelerate", "lift", "steer", "turbo")
IN_A_FIGHT: tuple[Hint, ...] = ("accelerate", "lift", "steer")  # the others would be bad advice there
MODE_HINTS = {TIME_ATTACK: DRIVING, LASER_RUN: tuple(PRACTICE)}  # 0.1 stored the modes that had been taught
READING_TICKS = 100  # a hint stays this long after the need for it, unless it is acted on
WARNING_DIGITS = 1.5  # how far ahead a bend calls for steering
DRONE_DIGITS = 4.5  # and a drone for the sight
LAPSING_TICKS = 100
WEAVING_TICKS = 70  # of steering on one straight
RUNNING_SPEED = 15.0


class Hints:
    def __init__(self, taught: Iterable[str]) -> None:
        known = {hint for name in taught for hint in MODE_HINTS.get(name, (name,))}
        self.unlearnt = [hint for hint in LESSONS if hint not in known]
        self.learnt: list[Hint] = []  # since this was made
        self.showing: Hint | None = None
        self._practice: Counter[Hint] = Counter()
        self._ticks_left = 0
        self._weaving = 0

    def observe(self, race: Race, buttons: int) -> bool:
        """Call on each tick of the countdown and the lap. True if `showing` or `learnt` has changed."""
        showing, learnt = self.showing, len(self.learnt)
        if race.course.curvature(race.runner.distance):
            self._weaving = 0
        elif race.runner.steer:
            self._weaving += 1
        self._ticks_left -= 1
        fighting, urgent = False, None
        if race.ships and has_lasers(race):
            fighting, urgent = race.fight is not None, self._observe_ships(race)
        needed = None
        for hint in PRACTICE:
            if hint in self.unlearnt and (hint in IN_A_FIGHT if fighting else race.fires or hint in DRIVING):
                if amount := self._practice_of(hint, race, buttons):
                    self._practise(hint, amount)
                if not needed and hint not in self.learnt and self._needs(hint, race, buttons):
                    needed = hint
        if urgent and needed != "accelerate":
            self.showing, self._ticks_left = urgent, 0
        elif needed and (needed in (self.showing, "fire") or self._ticks_left <= 0):
            self.showing, self._ticks_left = needed, READING_TICKS
        elif self._ticks_left <= 0:
            self.showing = None
        return showing != self.showing or learnt != len(self.learnt)

    def _observe_ships(self, race: LaserRace) -> ShipHint | None:
        for hint, amount in ship_practice(race):
            if hint in self.unlearnt:
                self._practise(hint, amount)
        if race.fight and self.showing not in IN_A_FIGHT:
            self._ticks_left = 0
        return ship_hint(race, self.unlearnt, self.showing)

    def _practise(self, hint: Hint, amount: int) -> None:
        self._practice[hint] = max(0, self._practice[hint] + amount)
        if learnt := self._practice[hint] >= LESSONS[hint]:
            self.unlearnt = [other for other in self.unlearnt if other != hint]
            self.learnt.append(hint)
        if hint == self.showing and (learnt or hint in ("accelerate", "fire")):
            self._ticks_left = 0

    def _practice_of(self, hint: BasicHint, race: Race, buttons: int) -> int:
        runner = race.runner
        match hint:
            case "accelerate":
                return runner.speed > 0 and buttons & ACCELERATE > 0
            case "steer":
                return abs(runner.steer)
            case "lift":
                return runner.speed > RUNNING_SPEED and _steers_into_bend(race) and not buttons & ACCELERATE
            case "turbo":
                return self.showing == "turbo" and runner.turbo
            case "lock":
                return sum(event.kind == events.LOCK for event in race.events)
            case "fire":  # one full volley is enough
                sizes = [event.number for event in race.events if event.kind == events.FIRE]
                return PRACTICE[hint] if MAX_LOCKS in sizes else sum(sizes)

    def _needs(self, hint: BasicHint, race: Race, buttons: int) -> bool:
        runner, course = race.runner, race.course
        match hint:
            case "accelerate":
                return runner.speed < RUNNING_SPEED and not buttons & ACCELERATE
            case "steer":
                return runner.off_road or course.curvature(runner.distance + WARNING_DIGITS) != 0
            case "lift":  # sliding off the outside in spite of steering
                return runner.off_road and _steers_into_bend(race) and STEER[buttons] * runner.offset < 0
            case "turbo":
                return self._weaving > WEAVING_TICKS and runner.steer != 0
            case "lock":
                return has_lasers(race) and race.tick > 0 and _drone_is_near(race)
            case "fire":
                return has_lasers(race) and _volley_is_due(race)


def _steers_into_bend(race: Race) -> bool:
    return race.runner.steer * race.course.curvature(race.runner.distance) > 0


def _drone_is_near(race: LaserRace) -> bool:
    coming = race.drones[race.next_drone : race.next_drone + 1]
    return any(drone.distance - race.runner.distance < DRONE_DIGITS for drone in coming)


def _volley_is_due(race: LaserRace) -> bool:
    """The locks are full, or the oldest is about to lapse."""
    locks = race.locks
    return len(locks) == MAX_LOCKS or (bool(locks) and locks[0].lapses_at - race.tick < LAPSING_TICKS)
