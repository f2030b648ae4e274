"""Drivers with slow hands, which bronze and the assists are tuned against."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from random import Random
from statistics import mean

from game_core import start_race
from game_core.campaign.cups import CampaignCourse, shipped_solution
from game_core.medals.medals import Medals
from game_core.play.assists import Assistant, Assists
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.race import Race
from server.solver.drivers import Driver, Skill

SLOW = Skill(delay=27, beat=18, jitter=4, misjudgement=40, margin=36, attention=0.25, daring=1)  # 450 ms
# The clumsy driver's.
DELAY = 21  # ticks: 350 ms
BEAT = 12  # ticks: 200 ms
FIRE_EVERY = 150  # ticks: 2.5 s
NOISE = 25.0  # standard deviation of where it believes it is, in offset
BAND = 60.0  # offset within which it is content

NO_ASSISTS = Assists()
ALL_ASSISTS = Assists(speed=60, steering=True, fire=True)

Presses = Callable[[Race, int, float], Iterator[int]]  # a driver, from a race, a seed and a pace


def slow(race: Race, seed: int, pace: float) -> Iterator[int]:
    """Reads the road as the medals' drivers do. `pace` is the game's speed, which scales its delays."""
    skill = SLOW._replace(delay=round(SLOW.delay * pace), beat=round(SLOW.beat * pace))
    return Driver(skill._replace(jitter=SLOW.jitter * pace), seed).presses(race)


def clumsy(race: Race, seed: int, pace: float) -> Iterator[int]:
    """Knows nothing of bends or pieces. It steers for the middle in whole beats, and fires blindly."""
    random, coming = Random(seed), deque([ACCELERATE] * round(DELAY * pace))
    beat, fire_every = round(BEAT * pace), round(FIRE_EVERY * pace)
    while True:
        if race.tick % beat == 0:
            believed = race.runner.offset + random.gauss(0, NOISE)
            coming += [ACCELERATE | (0 if abs(believed) < BAND else LEFT if believed > 0 else RIGHT)] * beat
        yield coming.popleft() | (FIRE if race.tick % fire_every < beat else 0)


def one_button(race: Race, seed: int, pace: float) -> Iterator[int]:
    while True:
        yield ACCELERATE


def drive(race: Race, presses: Iterator[int], assists: Assists) -> Iterator[int]:
    """Drives `race` to the finish, yielding the buttons of each tick once it has run."""
    assistant = Assistant(assists)
    while race.time_ms is None:
        buttons = assistant.buttons(race, next(presses))
        race.step(buttons)
        yield buttons


def lap_times(course: str, mode: str, driver: Presses, assists: Assists, seeds: Iterable[int]) -> list[int]:
    times = []
    for seed in seeds:
        race = start_race(course, mode)
        bytes(drive(race, driver(race, seed, assists.speed / 100), assists))
        assert race.time_ms is not None
        times.append(race.time_ms)
    return times


def medals_of(course: CampaignCourse, mode: str) -> Medals:
    solution = shipped_solution(course.text, mode)
    assert solution
    return solution.medals


def bronze_share(course: CampaignCourse, mode: str, driver: Presses, assists: Assists, laps: int) -> float:
    bronze = medals_of(course, mode).bronze
    return mean(time_ms <= bronze for time_ms in lap_times(course.text, mode, driver, assists, range(laps)))
