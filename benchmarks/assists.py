"""Whether slow hands can win bronze, with assists and without, and whether medals are even steps.

Everything is seeded, so `python -m benchmarks.assists` gives the same figures on any machine. It exits with
an error if a target is missed.
"""

from argparse import ArgumentParser
from collections import Counter
from itertools import pairwise, product
from statistics import mean

from game_core import start_race
from game_core.campaign.cups import ALL_CUPS, CUPS, TOUR
from game_core.medals.medals import Medals, medal_for
from game_core.play.assists import Assists
from game_core.sim.modes import RACES
from harness.slow_drivers import (
    ALL_ASSISTS,
    NO_ASSISTS,
    Presses,
    bronze_share,
    clumsy,
    drive,
    lap_times,
    medals_of,
    one_button,
    slow,
)

LAPS = 20  # on each course in each mode
FIRST_COURSE_LAPS = 50
LEAST_AT_FIRST = 0.7  # share of laps that win bronze
LEAST_ASSISTED = 0.8
MOST_OFF_ROAD = 0.05  # share of a lap
LEAST_STEP, LARGEST_STEP = 0.01, 0.15


def judge_cups(laps: int) -> bool:
    print("Bronze by the 450 ms driver, with no assists")
    shares = []
    for cup in ALL_CUPS:
        by_mode = {
            mode: mean(bronze_share(course, mode, slow, NO_ASSISTS, laps) for course in cup.courses)
            for mode in RACES
        }
        print(f"  {cup.id:10}", *(f"{mode} {share:4.0%} " for mode, share in by_mode.items()), flush=True)
        shares.append(list(by_mode.values()))
    return all(
        by_cup[0] >= LEAST_AT_FIRST and all(earlier > later for earlier, later in pairwise(by_cup))
        for by_cup in zip(*shares[: len(CUPS)], strict=True)
    )


def judge_first_course() -> bool:
    first = CUPS[0].courses[0]
    shares = {mode: bronze_share(first, mode, clumsy, NO_ASSISTS, FIRST_COURSE_LAPS) for mode in RACES}
    print(f"Bronze on {first.id} by the 350 ms driver:", *(f"{mode} {shares[mode]:.0%} " for mode in RACES))
    return min(shares.values()) >= LEAST_AT_FIRST


def judge_assisted(name: str, driver: Presses, laps: int) -> bool:
    shares = {
        f"{course.id}, {mode}": bronze_share(course, mode, driver, ALL_ASSISTS, laps)
        for course, mode in product(TOUR, RACES)
    }
    worst = min(shares, key=shares.__getitem__)
    print(
        f"Bronze by the {name} driver, with every assist: {mean(shares.values()):.1%} of all laps,", end=" "
    )
    print(f"and at least {shares[worst]:.0%} on each course ({worst})", flush=True)
    return shares[worst] >= LEAST_ASSISTED


def judge_one_button() -> bool:
    shares, times = [], []
    for course, mode in product(CUPS[0].courses, RACES):
        race = start_race(course.text, mode)
        ticks = drive(race, one_button(race, 0, 1), Assists(steering=True))
        shares.append(mean(race.runner.off_road for _ in ticks))
        times.append((race.time_ms or 0) / 1000)
    print(f"Only accelerating, with steering help: the first cup's laps take {min(times):.1f} to", end=" ")
    print(f"{max(times):.1f} s, and are off the road for at most {max(shares):.1%}")
    won = Counter(
        medal_for(lap_times(course.text, mode, one_button, ALL_ASSISTS, [0])[0], medals_of(course, mode))
        for course, mode in product(TOUR, RACES)
    )
    print(
        "  with automatic fire too, on every course:", {name: won[name] for name in (None, *Medals._fields)}
    )
    return max(shares) < MOST_OFF_ROAD


def judge_steps() -> bool:
    ladders = [
        [easier / harder - 1 for easier, harder in pairwise(medals_of(course, mode))]
        for course, mode in product(TOUR, RACES)
    ]
    uneven = sum(min(steps) < LEAST_STEP or max(steps) > LARGEST_STEP for steps in ladders)
    print(
        f"Ladders with a step under {LEAST_STEP:.0%} or over {LARGEST_STEP:.0%}: {uneven} of {len(ladders)}"
    )
    return not uneven


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=LAPS, help="by each driver on each course in each mode")
    laps = parser.parse_args().laps
    met = [
        judge_steps(),
        judge_cups(laps),
        judge_first_course(),
        judge_assisted("450 ms", slow, laps),
        judge_assisted("350 ms", clumsy, laps),
        judge_one_button(),
    ]
    raise SystemExit(0 if all(met) else "A target was missed.")
