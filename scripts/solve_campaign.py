"""Solves the campaign and the default course in both modes, and writes the laps that ship with the game.

Run `python -m scripts.solve_campaign` after changing a campaign course: it solves those that have no lap.
Name courses by their ids to solve them again, or `demo` for the lap behind the title. A medal that already
ships is never made harder.
"""

from argparse import ArgumentParser
from math import ceil
from pathlib import Path
from textwrap import fill

from game_core import campaign
from game_core.campaign.cups import CUPS, FIRST_CONTACT, TOUR, CampaignCourse, shipped_solution
from game_core.medals.medals import Medals, Solution, spaced
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import LASER_RUN, RACES, newest_rules
from game_core.sim.pieces import PICKET
from harness.slow_drivers import ALL_ASSISTS, NO_ASSISTS, clumsy, lap_times, slow
from server.solver import solve

SECONDS = 20.0  # of work for each lap
BRONZE_SHARES = (0.85, 0.75, 0.65, 0.4, 0.0)  # of the slow driver's laps that win bronze, cup by cup
FIRST_SHARE = 0.85  # of the clumsy driver's, on the first course
ASSISTED_SHARE = 0.96  # of the clumsy driver's with every assist, on each course of those cups
SEEDS = range(1000, 1050)  # the benchmark and the tests use others
WIDTH = 108
FOLDER = Path(campaign.__file__).parent
DEMO = "demo"  # stands where a course's id would
# The ship follows the first volley, and the road is long enough for three more after the fight.
# Its last two digits make its scenery the harbour.
DEMO_COURSE = DEFAULT_COURSE[:4] + PICKET.letter + DEFAULT_COURSE[4:] + "5665544555665554"

SHIPPED_LAPS = '''"""The solver's laps and medals. Written by `scripts/solve_campaign.py`."""

# ruff: noqa: E501

SOLUTIONS = """
{paragraphs}
"""
'''

DEMO_LAP = '''"""The Laser Run lap behind the title screen. Written by `scripts/solve_campaign.py`."""

from game_core.formats.run_file import Run

# fmt: off
DEMO_LAP = Run({run.rules}, "{run.mode}", "{run.course}", (
{inputs},
))
# fmt: on
'''


def paragraph(solution: Solution) -> str:
    run = solution.run
    heading = " ".join(map(str, (run.course, run.mode, run.rules, solution.time_ms, *solution.medals)))
    return heading + "\n" + fill(" ".join(f"{buttons}:{ticks}" for buttons, ticks in run.inputs), WIDTH)


def solve_again(course: str, mode: str, seconds: float) -> Solution:
    """The faster of the new lap and any that ships, with the easier time for each medal."""
    solved = solve(course, mode, newest_rules(mode), seconds)
    shipped = shipped_solution(course, mode) or solved
    faster = min(shipped, solved, key=lambda solution: solution.time_ms)
    return faster._replace(medals=Medals(*map(max, shipped.medals, solved.medals)))


def with_eased_bronze(solution: Solution, course: CampaignCourse) -> Solution:
    """The drivers that set medals are quick to react, and someone in their first cups may not be."""
    shares = {each: share for cup, share in zip(CUPS, BRONZE_SHARES, strict=True) for each in cup.courses}
    shares[FIRST_CONTACT] = BRONZE_SHARES[0]
    bronze = solution.medals.bronze
    for driver, assists, share in (
        (slow, NO_ASSISTS, shares.get(course, 0.0)),
        (clumsy, NO_ASSISTS, FIRST_SHARE if course == CUPS[0].courses[0] else 0.0),
        (clumsy, ALL_ASSISTS, ASSISTED_SHARE if course in shares else 0.0),
    ):
        if share:
            times = sorted(lap_times(course.text, solution.run.mode, driver, assists, SEEDS))
            bronze = max(bronze, times[ceil(share * len(times)) - 1])
    return solution._replace(medals=spaced(solution.medals._replace(bronze=bronze)))


def write_laps(solutions: dict[tuple[str, str], Solution]) -> None:
    paragraphs = "\n\n".join(map(paragraph, solutions.values()))
    (FOLDER / "shipped_laps.py").write_text(SHIPPED_LAPS.format(paragraphs=paragraphs))


def write_demo(seconds: float) -> None:
    demo = solve(DEMO_COURSE, LASER_RUN, newest_rules(LASER_RUN), seconds).run
    pairs = ", ".join(f"({buttons},{ticks})" for buttons, ticks in demo.inputs)
    inputs = fill(pairs, WIDTH, initial_indent="    ", subsequent_indent="    ")
    (FOLDER / "demo_lap.py").write_text(DEMO_LAP.format(run=demo, inputs=inputs))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("again", nargs="*", metavar="ID", help="a course to solve again")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="of work for each lap")
    parser.add_argument("--ease", action="store_true", help="ease every bronze again, without solving")
    options = parser.parse_args()
    if unknown := set(options.again) - {DEMO, *(course.id for course in TOUR)}:
        parser.error(f"no such course: {', '.join(sorted(unknown))}")
    solutions = {}
    for course in TOUR:
        for mode in RACES:
            solution = shipped_solution(course.text, mode)
            if solution is None or course.id in options.again:
                solution = solve_again(course.text, mode, options.seconds)
                solution = with_eased_bronze(solution, course)
                print(course.id, mode, solution.time_ms, solution.medals, flush=True)
            elif options.ease:
                solution = with_eased_bronze(solution, course)
            solutions[course.text, mode] = solution
    write_laps(solutions)
    if DEMO in options.again:
        write_demo(options.seconds)


if __name__ == "__main__":
    main()
