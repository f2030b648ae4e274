"""Scripted drivers with a person's limits. Medals are their lap times, so a medal is as hard on any course.

A driver thinks in beats of a few ticks. What it decides reaches the buttons only after its delay, so it
has to guess where it will be by then; and its fingers are early or late, which it sees only afterwards.
"""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.course import Course
from game_core.sim.laser_race import LaserRace
from game_core.sim.race import Race
from game_core.sim.runner import ROAD_EDGE, STEER_STEP, Runner
from server.solver.foresight import safe_offsets, surge_to_come
from server.solver.tactics import GOOD_SHOOTING, Tactics, next_aim

SHORTEST_TAP = 3  # ticks: 50 ms, about the quickest a key goes down and up
AIM_SLACK = 12.0  # offset from a drone's centre that is not worth a tap
LIFT_ABOVE = 20.0  # speed; any bend can be held below it


class Skill(NamedTuple):
    delay: int  # ticks from seeing to pressing
    beat: int  # ticks between decisions
    jitter: float  # standard deviation of each press and release, in ticks
    misjudgement: float  # standard deviation of where it believes it is, in offset
    margin: float  # offset it tries to leave to the edge of the road
    attention: float  # share of beats on which it steers for a drone


EXPERT = Skill(delay=9, beat=7, jitter=0.8, misjudgement=4.0, margin=34.0, attention=1.0)
NOVICE = Skill(delay=13, beat=11, jitter=2.0, misjudgement=16.0, margin=36.0, attention=0.5)
SCRAPPY = Skill(delay=15, beat=15, jitter=3.0, misjudgement=34.0, margin=30.0, attention=0.25)


class Driver:
    """One lap's driver. The same skill, seed and race always give the same lap."""

    def __init__(self, skill: Skill, seed: int, tactics: Tactics = GOOD_SHOOTING) -> None:
        self.skill = skill
        self.tactics = tactics
        self.random = Random(seed)
        self.meant = deque([ACCELERATE] * skill.delay)  # the buttons it believes are on their way
        self.pressed = self.meant.copy()  # the buttons that are

    def drive(self, race: Race) -> list[int]:
        """Drive `race` to the finish, and return the buttons of each tick."""
        lap = []
        while race.time_ms is None:
            if len(self.pressed) <= self.skill.delay:
                self._decide(race)
            self.meant.popleft()
            lap.append(self.pressed.popleft())
            race.step(lap[-1])
        return lap

    def _decide(self, race: Race) -> None:
        skill, course = self.skill, race.course
        beat = skill.beat + self.random.randint(-1, 1)
        seen = _after(course, race.runner, self.meant)
        seen.offset += self.random.gauss(0, skill.misjudgement)
        drifted = _after(course, seen, [ACCELERATE] * beat)
        if isinstance(race, LaserRace):
            drifted.surge = surge_to_come(race)
        low, high = safe_offsets(course, drifted, ROAD_EDGE - skill.margin, lifting=False)
        move = max(low, min(high, self._aim(race, drifted))) - drifted.offset
        tap = 0 if abs(move) < STEER_STEP else max(SHORTEST_TAP, min(beat, round(abs(move) / STEER_STEP)))
        steer = RIGHT if move > 0 else LEFT

        drifted.offset += tap * STEER_STEP * (1 if move > 0 else -1)
        in_trouble = not low - STEER_STEP <= drifted.offset <= high + STEER_STEP or low == high
        pedal = 0 if in_trouble and self._must_lift(course, drifted) else ACCELERATE
        self.meant += [pedal | steer] * tap + [pedal] * (beat - tap)
        self.pressed += self._fumble(pedal, steer, tap, beat)
        if isinstance(race, LaserRace) and race.locks and self.tactics.fires(race):
            for tick in range(-beat, SHORTEST_TAP - beat):
                self.pressed[tick] |= FIRE

    def _aim(self, race: Race, drifted: Runner) -> float:
        """Where it would like to be, bends permitting: in line with a drone, or else wherever it drifts."""
        if isinstance(race, LaserRace) and self.tactics.steers_for_locks:
            aim = next_aim(race, drifted.distance)
            noticed = self.random.random() < self.skill.attention
            if aim is not None and noticed:
                return max(aim - AIM_SLACK, min(aim + AIM_SLACK, drifted.offset))
        return drifted.offset

    def _must_lift(self, course: Course, runner: Runner) -> bool:
        """True when lifting a beat later would be too late."""
        edge = ROAD_EDGE - self.skill.margin
        low, high = safe_offsets(course, runner, edge, lifting=True)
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


def _after(course: Course, runner: Runner, buttons_by_tick: Iterable[int]) -> Runner:
    """Where `runner` will be after some more ticks, if no hit lands meanwhile."""
    ahead = Runner(runner.distance, runner.speed, runner.offset)
    ahead.surge = runner.surge
    for buttons in buttons_by_tick:
        ahead.move(buttons, course.curvature(ahead.distance))
    return ahead
