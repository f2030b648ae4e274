"""Whether the campaign and the daily courses reward reading the road, in Time Attack.

Everything is seeded or counted, so `python -m benchmarks.decisions` gives the same figures on any machine.
"""

from argparse import ArgumentParser
from collections import Counter
from statistics import median

from benchmarks.blind_drivers import best_blind_ms
from benchmarks.forced_search import forced_lap
from game_core import start_race
from game_core.campaign.cups import CUPS, shipped_solution
from game_core.formats.run_file import Run
from game_core.medals.medals import Solution, medal_for
from game_core.play.replay import replay
from game_core.sim.course import Course
from game_core.sim.modes import TIME_ATTACK
from game_core.sim.pieces import PAD, RAMP, SAND, Piece
from harness.road_laps import driven_lap, pieces_taken, quick_lap
from server.solver.budget import Budget
from server.solver.drivers import EXPERT, NOVICE, Driver
from server.solver.generator import daily_course
from server.solver.search import search

NOVICE_LAPS = 9
CLEARLY_SLOWER = 1.005  # a smaller difference could be the search's own error
DAILIES = 100
DAILY_SECONDS = 0.4  # of work; a better search would only widen the gap


def route(run: Run) -> set[Piece]:
    """The pieces that a lap chose. Ice cannot be avoided, and hitting a barrier is no choice."""
    return {piece for piece in pieces_taken(run) if piece.kind in (PAD, RAMP, SAND)}


def novice_route(course: str) -> set[Piece]:
    """The pieces of most of the novice's laps, so that one slip makes no difference."""
    laps = Counter(piece for seed in range(NOVICE_LAPS) for piece in route(driven_lap(course, NOVICE, seed)))
    return {piece for piece, count in laps.items() if count > NOVICE_LAPS / 2}


def greed_is_slower(best: Run) -> bool:
    """Whether a search that does take every pad and ramp loses to the same search left free."""
    every = {piece for piece in Course(best.course).pieces if piece.kind in (PAD, RAMP)}
    if every <= route(best):
        return False
    free, forced = quick_lap(best.course), forced_lap(best.course)
    return route(forced) >= every > (route(free) & every) and replay(forced) > replay(free) * CLEARLY_SLOWER


def judge(name: str, solution: Solution) -> tuple[float, str | None, bool, bool]:
    run = solution.run
    blind_ms = best_blind_ms(run.course)
    behind, medal = blind_ms / solution.time_ms - 1, medal_for(blind_ms, solution.medals)
    differs, greedy = route(run) != novice_route(run.course), greed_is_slower(run)
    print(f"{name:22} blind {behind:6.1%} {medal or '-':7} routes differ {differs:d}  greed loses {greedy:d}")
    return behind, medal, differs, greedy


def campaign() -> None:
    rows = [
        judge(course.id, solution)
        for cup in CUPS
        for course in cup.courses[:-1]  # the last is built for its gunship, which Time Attack leaves out
        if (solution := shipped_solution(course.text, TIME_ATTACK))
    ]
    behind, medals, differs, greedy = zip(*rows, strict=True)
    print(f"best blind driver behind the solver: median {median(behind):.1%}, least {min(behind):.1%}")
    print(f"its medals: {dict(Counter(medals))}")
    print(f"the solver's route and the novice's differ on {sum(differs)} of {len(rows)}")
    print(f"taking every pad and ramp is slower on {sum(greedy)} of {len(rows)}")


def coarse_lap_ms(course: str) -> int:
    race = start_race(course)
    search(race, Budget(DAILY_SECONDS))
    Driver(EXPERT, seed=0).drive(race)  # whatever the search left
    assert race.time_ms is not None
    return race.time_ms


def dailies() -> None:
    courses = map(daily_course, range(DAILIES))
    behind = [best_blind_ms(course) / coarse_lap_ms(course) - 1 for course in courses]
    print(f"{DAILIES} dailies, blind driver behind: median {median(behind):.1%}, least {min(behind):.1%}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("campaign", "dailies"))
    only = parser.parse_args().only
    if only != "dailies":
        campaign()
    if only != "campaign":
        dailies()
