"""Who finishes a Journey: drivers who never read the road, the novice and the expert.

python -m benchmarks.journey [--days 30] [--runs 10] [--clocks]
"""

import argparse
from collections.abc import Iterator
from statistics import mean

from benchmarks.blind_drivers import BLIND_DRIVERS, BlindDriver
from game_core.journey.fixed import FIXED
from game_core.journey.journey import ROUTES, Journey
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


def run_blind(journey: Journey, ways: str, driver: BlindDriver, fires: bool) -> JourneyRace:
    """It reads only the signs. If it fires, it does so the moment that it has a full volley."""
    race = JourneyRace(journey)
    for buttons in driver.buttons(race):
        side = side_to_take(ways, race.runner.distance)
        if side and race.runner.offset * side <= 0:
            buttons = ACCELERATE | (LEFT if side < 0 else RIGHT)
        race.step(buttons | (FIRE if fires and len(race.locks) == MAX_LOCKS else 0))
        if race.outcome:
            break
    return race


def blind_row(journeys: list[Journey], routes: tuple[str, ...], fires: bool) -> str:
    races = [
        run_blind(journey, ways, driver, fires)
        for journey in journeys
        for ways in routes
        for driver in BLIND_DRIVERS
    ]
    cleared, finished = sum(race.row > 0 for race in races), sum(race.time_ms is not None for race in races)
    furthest = max(race.outcome.metres for race in races if race.outcome)
    return (
        f"of {len(races)} runs, {cleared} clear stage 1 and {finished} finish; the furthest goes {furthest} m"
    )


def outcomes(journey: Journey, ways: str, skill: Skill, runs: int) -> list[Outcome]:
    return [drive_journey(journey, ways, skill, FIRST_SEED + seed)[1] for seed in range(runs)]


def driver_row(groups: list[list[Outcome]]) -> str:
    """A group is the runs of one route of one Journey."""
    finishes = [[outcome for outcome in group if outcome.time_ms] for group in groups]
    of_ten = [10 * len(finished) / len(group) for finished, group in zip(finishes, groups, strict=True)]
    row = f"finishes {mean(of_ten):.1f} of 10 ({min(of_ten):.1f} to {max(of_ten):.1f} by route and day)"
    if every := [outcome for finished in finishes for outcome in finished]:
        times = [(outcome.time_ms or 0) / 1000 for outcome in every]
        left = mean(outcome.time_left_ms for outcome in every) / 1000
        row += f", in {min(times):.0f} to {max(times):.0f} s, with {left:.1f} s left"
    return row


def table(journeys: list[Journey], runs: int, blind_routes: tuple[str, ...]) -> Iterator[str]:
    yield f"blind: {blind_row(journeys, blind_routes, fires=False)}"
    yield f"blind, firing: {blind_row(journeys, blind_routes, fires=True)}"
    for name, ways in (("leftmost", LEFTMOST), ("rightmost", RIGHTMOST)):
        yield f"novice, {name}: {driver_row([outcomes(one, ways, NOVICE, runs) for one in journeys])}"
    expert = [outcomes(one, ways, EXPERT, max(1, runs // 10)) for one in journeys for ways in ROUTES]
    yield f"expert, every route: {driver_row(expert)}"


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
    days = [daily_journey(str(day), day) for day in range(options.days)]
    for title, journeys, runs, blind_routes in (
        ("fixed", [FIXED], options.runs * FIXED_RUNS, ROUTES),
        (f"{options.days} days", days, options.runs, (LEFTMOST, RIGHTMOST)),
    ):
        for line in table(journeys, runs, blind_routes) if journeys else ():
            print(f"{title}: {line}", flush=True)


if __name__ == "__main__":
    main()
