"""Whether each cup's gunship rewards choosing where and when to fire, and punishes ignoring it.

Everything is seeded, so `python -m benchmarks.gunships` gives the same figures on any machine. It exits with
an error if a target is missed.
"""

from argparse import ArgumentParser
from statistics import median
from typing import NamedTuple

from game_core import start_race
from game_core.campaign.cups import CUPS, CampaignCourse, shipped_solution
from game_core.medals.medals import medal_for
from game_core.sim.laser_race import LaserRace
from game_core.sim.modes import LASER_RUN
from harness.tactics import FiringWhenLoaded, OnlyDodging
from server.solver.drivers import EXPERT, NOVICE, Driver, Skill
from server.solver.shooting import Shooting

SEEDS = 51
LEAST_GAIN = 0.04
LEAST_DESTROYED = 0.8  # share of laps


class Laps(NamedTuple):
    median_ms: float
    best_ms: int
    destroyed: float  # share of laps on which every ship was


def drive(course: str, skill: Skill, tactics: Shooting, seeds: int) -> Laps:
    times, destroyed = [], 0
    for seed in range(seeds):
        race = start_race(course, LASER_RUN)
        Driver(skill, seed, tactics).drive(race)
        assert isinstance(race, LaserRace) and race.time_ms is not None
        times.append(race.time_ms)
        destroyed += race.ships_met == len(race.ships) and not race.fight
    return Laps(median(times), min(times), destroyed / seeds)


def judge(course: CampaignCourse, seeds: int, is_first: bool) -> bool:
    """Print a course's row, and say whether it meets every target."""
    solution = shipped_solution(course.text, LASER_RUN)
    assert solution
    expert, loaded, never = (
        drive(course.text, EXPERT, tactics(), seeds) for tactics in (Shooting, FiringWhenLoaded, OnlyDodging)
    )
    novice = drive(course.text, NOVICE, Shooting(), seeds)
    gain = 1 - expert.median_ms / loaded.median_ms
    times = (expert.median_ms, loaded.median_ms, never.best_ms, solution.medals.bronze)
    seconds = "".join(f"{time_ms / 1000:12.1f}" for time_ms in times)
    print(f"{course.id:15}{seconds}{gain:8.1%}{expert.destroyed:14.0%}{novice.destroyed:14.0%}")
    return (
        gain >= LEAST_GAIN
        and medal_for(never.best_ms, solution.medals) is None
        and expert.destroyed >= LEAST_DESTROYED
        and (novice.destroyed >= LEAST_DESTROYED or not is_first)
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=SEEDS, help="laps by each driver on each course")
    seeds = parser.parse_args().seeds
    print(f"{'':15}    choosing when loaded  never, best     bronze    gain  expert kills  novice kills")
    met = [judge(cup.courses[-1], seeds, cup is CUPS[0]) for cup in CUPS]
    raise SystemExit(0 if all(met) else "A target was missed.")
