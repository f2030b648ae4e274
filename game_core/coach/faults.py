"""Prices each fault in a lap by all the distance that it goes on to cost.

Lost speed takes seconds to come back, so the gap to a ghost grows well after the mistake that caused it.
Here the whole cost is charged to the place where the mistake began.
"""

from bisect import bisect
from collections import defaultdict
from itertools import groupby
from typing import Literal

from game_core.coach.places import Place, places, ship_at
from game_core.play.forecast import digits_gained, push
from game_core.play.recording import Recording
from game_core.sim.buttons import ACCELERATE, STEER
from game_core.sim.fight import STRUCK_SPEED
from game_core.sim.pieces import BARRIER, PAD, SAND

# "ran_wide" and "cut_inside" are of a corner, "left_road" of a straight. "slower" is for no known cause.
# `Faults` charges all missing boost to "boost", and the coach tells its causes apart. So it is with
# "ship_lived", which is a gunship's pull, with the steering and the boost of the road
# on which either lap fought it: a lap that is still fighting cannot lock the drones that the other does.
Mistake = Literal[
    "late_start",
    "steered",
    "lifted",
    "boost",
    "never_fired",
    "never_locked",
    "unfired_locks",
    "few_locks",
    "ran_wide",
    "cut_inside",
    "left_road",
    "slower",
    "hit_barrier",
    "missed_pad",
    "on_sand",
    "take_ramp",
    "take_sand",
    "leave_pad",
    "leave_ramp",
    "ship_lived",
    "shielded",
    "shut_out",
    "struck",
]


def ticks_waited(lap: Recording) -> int:
    """How long the runner stood on the start line."""
    return bisect(lap.distance, 0.0) - 1


class Faults:
    """`lost[fault, place]` is in digits, and `began` is the distance at which its costliest case began.

    Boost and pads are gains, so they count negative.
    """

    def __init__(self, lap: Recording, other: Recording) -> None:
        self.lost: dict[tuple[Mistake, Place], float] = defaultdict(float)
        self.began: dict[tuple[Mistake, Place], float] = {}
        self._costliest: dict[tuple[Mistake, Place], float] = defaultdict(float)
        self._lap, self._both = lap, (lap, other)
        self._places = places(lap.course)
        moving = range(ticks_waited(lap), lap.ticks)
        for off_road, ticks in groupby(moving, key=self._is_off_road):
            (self._off_road if off_road else self._on_road)(list(ticks))
        for buttons, ticks in groupby(moving, key=self._button_fault):
            if buttons:
                self._pressed(buttons, list(ticks))
        self._pieces()
        self._fights()

    def place_around(self, distance: float) -> Place:
        return self._places[bisect(self._places, distance, key=lambda place: place.start) - 1]

    def total(self, fault: Mistake) -> float:
        return sum(digits for (kind, _), digits in self.lost.items() if kind == fault)

    def _is_off_road(self, tick: int) -> bool:
        lap = self._lap
        return abs(lap.offset[tick + 1]) > lap.course.edge(lap.distance[tick]) and not lap.flown[tick + 1]

    def _button_fault(self, tick: int) -> Mistake | None:
        buttons = self._lap.buttons[tick]
        steered = STEER[buttons] and not self._lap.flown[tick + 1]
        return "lifted" if not buttons & ACCELERATE else "steered" if steered else None

    def _pieces(self) -> None:
        lap, physics = self._lap, self._lap.physics
        for tick, pieces in lap.touched.items():
            for piece in pieces:
                if piece.kind is BARRIER:
                    slowed = lap.speed[tick + 1] * (1 / physics.barrier_speed - 1)
                    self._charge("hit_barrier", {tick: slowed + lap.surge[tick]})
                elif piece.kind is PAD:
                    self._charge("missed_pad", {tick: -physics.pad_surge})
                elif piece.kind is SAND:
                    self._charge("on_sand", {tick: lap.speed[tick] * (1 - physics.sand_drag)})

    def _fights(self) -> None:
        lap = self._lap
        for fight in lap.fights:
            pulled = {tick: lap.speed[tick + 1] * pull / (1 - pull) for tick, pull in fight.pull.items()}
            self._charge("ship_lived", pulled)
            for tick in fight.strikes:
                self._charge("struck", {tick: lap.speed[tick + 1] * (1 / STRUCK_SPEED - 1) + lap.surge[tick]})

    def _off_road(self, ticks: list[int]) -> None:
        lap, first = self._lap, ticks[0]
        side = self._place_at(first).inside * lap.offset[first + 1]
        fault: Mistake = "cut_inside" if side > 0 else "ran_wide" if side < 0 else "left_road"
        drag = lap.physics.off_road_drag - 1  # a tick's loss, as a share of the speed that is left
        self._charge(fault, {tick: lap.speed[tick + 1] / drag + lap.surge[tick] for tick in ticks})

    def _on_road(self, ticks: list[int]) -> None:
        surge, decay = self._lap.surge, self._lap.physics.surge_decay
        for tick in ticks:
            if surge[tick + 1]:
                pads = sum(piece.kind is PAD for piece in self._lap.touched.get(tick, ()))
                from_hits = surge[tick + 1] - surge[tick] * decay - pads * self._lap.physics.pad_surge
                if from_hits > 0:
                    self._charge("boost", {tick: -from_hits})

    def _pressed(self, fault: Mistake, ticks: list[int]) -> None:
        physics = self._lap.physics
        missed = push(physics, 1) - (0.0 if fault == "lifted" else push(physics, 0))
        for _, within in groupby(ticks, key=self._place_at):
            self._charge(fault, dict.fromkeys(within, missed))

    def _charge(self, fault: Mistake, speed_lost: dict[int, float]) -> None:
        """A loss of speed fades by the drag each tick, and the finish line cuts its cost short."""
        lap, first = self._lap, next(iter(speed_lost))
        digits = sum(digits_gained(lap.physics, lost, lap.ticks - tick) for tick, lost in speed_lost.items())
        began = lap.distance[first]
        ship = ship_at(lap.distance[first + 1], self._both)
        if ship is not None and fault in ("ship_lived", "struck", "boost", "steered"):
            # Two laps meet a ship's strikes and volleys in different places, so all go to its letter's.
            fault, began = "struck" if fault == "struck" else "ship_lived", ship
        key = fault, self.place_around(began)
        self.lost[key] += digits
        if abs(digits) >= self._costliest[key]:
            self._costliest[key], self.began[key] = abs(digits), began

    def _place_at(self, tick: int) -> Place:
        return self.place_around(self._lap.distance[tick])
