"""Scripted drivers with a person's limits. Medals are their lap times, so a medal is as hard on any course.

A driver thinks in beats of a few ticks. What it decides reaches the buttons only after its delay, so it
has to guess where it will be by then; and its fingers are early or late, which it sees only afterwards.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, NamedTuple

from game_core.play.look_ahead import LIFT_ABOVE, points_ahead, safe_offsets
from game_core.sim.buttons import ACCELERATE, LEFT, RIGHT
from game_core.sim.race import Race
from game_core.sim.runner import ROAD_EDGE, Runner
from server.solver.lane_choice import choose_lanes
from server.solver.lanes import rows_of
from server.solver.model import model_for
from server.solver.tactics import Glance, Tactics

SHORTEST_TAP = 3  # ticks: 50 ms, about the quickest a key goes down and up
AIM_SLACK = 12.0  # offset from a target's centre that is not worth a tap
HASTE = 0.2  # share of a driver's inattentive beats on which it fires without waiting


class Skill(NamedTuple):
    delay: int  # ticks from seeing to pressing
    beat: int  # ticks between decisions
    jitter: float  # standard deviation of each press and release, in ticks
    misjudgement: float  # standard deviation of where it believes it is, in offset
    margin: float  # offset it tries to leave to the edge of the road
    attention: float  # share of beats on which it steers for a target
    daring: float  # the sharpest bend into which it will carry a pad's surge


EXPERT = Skill(delay=9, beat=7, jitter=0.8, misjudgement=4.0, margin=34.0, attention=1.0, daring=2)
NOVICE = Skill(delay=13, beat=11, jitter=2.0, misjudgement=16.0, margin=36.0, attention=0.5, daring=1)
SCRAPPY = Skill(delay=15, beat=15, jitter=3.0, misjudgement=34.0, margin=30.0, attention=0.25, daring=1)


class Driver:
    """One lap's driver. The same skill, seed and race always give the same lap.

    Its tactics are those of the race's mode, unless others are given.
    """

    def __init__(self, skill: Skill, seed: int, tactics: Tactics[Any] | None = None) -> None:
        self.skill = skill
        self.tactics = tactics
        self.random = Random(seed)
        self.meant = deque([ACCELERATE] * skill.delay)  # the buttons it believes are on their way
        self.pressed = self.meant.copy()  # the buttons that are

    def drive(self, race: Race, as_long_as: Callable[[Race], object] = bool) -> list[int]:
        """Drive `race` to the finish, or only for as long as asked, and return the buttons of each tick."""
        lap, presses = [], self.presses(race)
        while race.time_ms is None and as_long_as(race):
            lap.append(next(presses))
            race.step(lap[-1])
        return lap

    def presses(self, race: Race) -> Iterator[int]:
        """The buttons for each tick of `race`, which the caller steps."""
        tactics = self.tactics or model_for(race).tactics
        while True:
            if len(self.pressed) <= self.skill.delay:
                self._decide(race, tactics)
            self.meant.popleft()
            yield self.pressed.popleft()

    def _decide(self, race: Race, tactics: Tactics[Any]) -> None:
        skill, step = self.skill, race.physics.steer_step
        beat = skill.beat + self.random.randint(-1, 1)
        seen = _after(race, race.runner, self.meant)
        seen.offset += self.random.gauss(0, skill.misjudgement)
        drifted = _after(race, seen, [ACCELERATE] * beat)
        drifted.surge = tactics.surge_to_come(race)
        distraction = self.random.random() if tactics.steers_for_targets else 0.0
        noticed = tactics.steers_for_targets and distraction < skill.attention
        aim = _aim(race, tactics, drifted, noticed)
        if race.course.pieces:
            aim, low, high = self._among_pieces(race, tactics, drifted, aim)
        else:
            low, high = safe_offsets(race, drifted, points_ahead(race, drifted, lifting=False), skill.margin)
        move = max(low, min(high, aim)) - drifted.offset
        tap = 0 if abs(move) < step else max(SHORTEST_TAP, min(beat, round(abs(move) / step)))
        steer = RIGHT if move > 0 else LEFT

        drifted.offset += tap * step * (1 if move > 0 else -1)
        in_trouble = not low - step <= drifted.offset <= high + step or low == high
        pedal = 0 if in_trouble and not drifted.airborne and self._must_lift(race, drifted) else ACCELERATE
        self.meant += [pedal | steer] * tap + [pedal] * (beat - tap)
        self.pressed += self._fumble(pedal, steer, tap, beat)
        hasty = 1 - distraction < HASTE * (1 - skill.attention)
        if tapped := tactics.taps(race, Glance(len(self.pressed) - beat, seen.offset, hasty)):
            for tick in range(-beat, SHORTEST_TAP - beat):
                self.pressed[tick] |= tapped

    def _among_pieces(
        self, race: Race, tactics: Tactics[Any], drifted: Runner, aim: float
    ) -> tuple[float, float, float]:
        """Its aim, and the offsets to keep between. It risks the edge for a barrier, but not for a pad."""
        skill = self.skill
        points = points_ahead(race, drifted, lifting=False)
        rows = rows_of(race.course, skill.daring)
        choice = choose_lanes(race, drifted, points, rows, tactics.opened(race), skill.margin)
        if choice and choice.surge:
            drifted.surge += choice.surge / 2
            points = points_ahead(race, drifted, lifting=False)
        low, high = safe_offsets(race, drifted, points, skill.margin)
        if choice:
            aim = max(choice.low, min(choice.high, aim))
            if choice.shuns_barrier:
                edge = race.course.edge(drifted.distance) - skill.margin / 2
                low, high = min(low, max(choice.high, -edge)), max(high, min(choice.low, edge))
        return aim, low, high

    def _must_lift(self, race: Race, runner: Runner) -> bool:
        """True when lifting a beat later would be too late."""
        edge = race.course.edge(runner.distance) * (1 - self.skill.margin / ROAD_EDGE)
        low, high = safe_offsets(race, runner, points_ahead(race, runner, lifting=True), self.skill.margin)
        sliding_off = (low > -edge and runner.offset < low) or (high < edge and runner.offset > high)
        return runner.speed > LIFT_ABOVE and (sliding_off or low == high)

    def _fumble(self, pedal: int, steer: int, tap: int, beat: int) -> list[int]:
        """A beat's buttons as they come out. A key that is simply held on has no timing to get wrong."""
        if not tap:
            return [pedal] * beat
        gauss, jitter = self.random.gauss, self.skill.jitter
        press = 0 if self.pressed[-1] & steer else round(abs(gauss(0, jitter)))
        release = beat if tap == beat else round(press + tap + gauss(0, jitter))
        return [pedal | steer if press <= tick < release else pedal for tick in range(beat)]


def _aim(race: Race, tactics: Tactics[Any], drifted: Runner, noticed: bool) -> float:
    """Where it would like to be, bends permitting: out of danger, by a target, or else where it drifts."""
    aim = tactics.refuge(race, drifted.offset)
    if aim is None and noticed:
        aim = tactics.target_offset(race, drifted.distance)
    return drifted.offset if aim is None else max(aim - AIM_SLACK, min(aim + AIM_SLACK, drifted.offset))


def _after(race: Race, runner: Runner, buttons_by_tick: Iterable[int]) -> Runner:
    """Where `runner` will be after some more ticks, if no hit lands meanwhile."""
    ahead = runner.copy()
    for buttons in buttons_by_tick:
        ahead.move(buttons, race.course, race.physics)
    return ahead
