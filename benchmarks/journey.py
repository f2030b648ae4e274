"""Who finishes a Journey: drivers who never read the road, the novice and the expert.

python -m benchmarks.journey [--days 30] [--runs 10] [--clocks]
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from benchmarks.blind_drivers import BLIND_DRIVERS, BlindDriver
from game_core.journey.fixed import FIXED
from game_core.journey.journey import CHECKPOINTS, ROUTES, Journey, metres
from game_core.journey.race import JourneyRace, Outcome
from game_core.sim.buttons import ACCELERATE, FIRE, LEFT, RIGHT
from game_core.sim.targets import MAX_LOCKS
from harness.journeys import drive_journey, side_to_take
from server.solver.drivers import EXPERT, NOVICE, Skill
from server.solver.journey_clocks import with_clocks
from server.solver.journey_generator import daily_journey

FIRST_SEED = 1_000  # beyond those that set the clocks
FIXED_RUNS = 10  # times as many as for one day
LEFTMOST, RIGHTMOST = ROUTES[0], ROUTES[-1]

Runs = dict[str, list[list[Outcome]]]  # by row of the table, in a group for each route of each Journey


def run_blind(journey: Journey, ways: str, driver: BlindDriver, fires: bool) -> Outcome:
    """It reads only the signs. If it fires, it does so the moment that it has a full volley."""
    race = JourneyRace(journey)
    pressing = driver.buttons(race)
    while not race.outcome:
        buttons, side = next(pressing), side_to_take(ways, race.runner.distance)
        if side and race.runner.offset * side <= 0:
            buttons = ACCELERATE | (LEFT if side < 0 else RIGHT)
        race.step(buttons | (FIRE if fires and len(race.locks) == MAX_LOCKS else 0))
    return race.outcome


def measure(journey: Journey, runs: int, blind_routes: tuple[str, ...]) -> Runs:
    def blind(fires: bool) -> list[list[Outcome]]:
        return [[run_blind(journey, ways, one, fires) for one in BLIND_DRIVERS] for ways in blind_routes]

    def driven(ways: str, skill: Skill, count: int) -> list[Outcome]:
        return [drive_journey(journey, ways, skill, FIRST_SEED + seed)[1] for seed in range(count)]

    return {
        "blind": blind(fires=False),
        "blind, firing": blind(fires=True),
        "novice, leftmost": [driven(LEFTMOST, NOVICE, runs)],
        "novice, rightmost": [driven(RIGHTMOST, NOVICE, runs)],
        "expert, every route": [driven(ways, EXPERT, max(1, runs // 10)) for ways in ROUTES],
    }


def measure_day(day: int, runs: int) -> Runs:
    return measure(daily_journey(str(day), day), runs, (LEFTMOST, RIGHTMOST))


def summary(groups: list[list[Outcome]]) -> str:
    every = [outcome for group in groups for outcome in group]
    cleared = sum(outcome.metres >= metres(CHECKPOINTS[0]) for outcome in every)
    times = [outcome.time_ms / 1000 for outcome in every if outcome.time_ms]
    text = f"of {len(every)} runs, {cleared} clear stage 1 and {len(times)} finish"
    if not times:
        return f"{text}; the furthest goes {max(outcome.metres for outcome in every)} m"
    finishes = Counter(sum(bool(outcome.time_ms) for outcome in group) for group in groups)
    left = sum(outcome.time_left_ms for outcome in every) / len(times) / 1000
    text += f", in {min(times):.0f} to {max(times):.0f} s with {left:.1f} s left"
    return f"{text}; groups by their finishes: {dict(sorted(finishes.items()))}"


def report(title: str, measured: list[Runs]) -> None:
    for row in measured[0] if measured else ():
        print(f"{title}, {row}: {summary([group for one in measured for group in one[row]])}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--runs", type=int, default=10, help="of the novice, for each day and route")
    parser.add_argument("--clocks", action="store_true", help="print the fixed Journey's, set afresh")
    options = parser.parse_args()
    if options.clocks:
        for row in with_clocks(FIXED).rows:
            print(*(stage.time_ms / 1000 for stage in row))
        return
    with ProcessPoolExecutor() as pool:
        fixed = pool.submit(measure, FIXED, options.runs * FIXED_RUNS, ROUTES)
        days = pool.map(measure_day, range(options.days), repeat(options.runs))
        report("fixed", [fixed.result()])
        report(f"{options.days} days", list(days))


if __name__ == "__main__":
    main()
