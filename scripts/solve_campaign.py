"""Solves the campaign and the default course in both modes, and writes the laps that ship with the game.

Run `python -m scripts.solve_campaign` after changing a campaign course: it solves those that have no lap.
Name courses by their ids to solve them again, or `demo` for the lap behind the title. A medal that already
ships is never made harder.
"""

from argparse import ArgumentParser
from pathlib import Path
from textwrap import fill

from game_core import campaign
from game_core.campaign.cups import CUPS, FIRST_CONTACT, TOUR, shipped_solution
from game_core.medals.medals import Medals, Solution
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import LASER_RUN, RACES, TIME_ATTACK, newest_rules
from game_core.sim.pieces import PICKET
from server.solver import solve

SECONDS = 20.0  # of work for each lap
FIRST_BRONZE = 1.2  # times the solver's Time Attack lap, in both modes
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


def ease_first_bronze(solutions: dict[tuple[str, str], Solution], course: str) -> None:
    """The drivers that set medals read the road, and someone on their first laps does not yet."""
    bronze = round(solutions[course, TIME_ATTACK].time_ms * FIRST_BRONZE)
    for mode in RACES:
        solution = solutions[course, mode]
        medals = solution.medals._replace(bronze=max(bronze, solution.medals.bronze))
        solutions[course, mode] = solution._replace(medals=medals)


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
    options = parser.parse_args()
    if unknown := set(options.again) - {DEMO, *(course.id for course in TOUR)}:
        parser.error(f"no such course: {', '.join(sorted(unknown))}")
    solutions = {}
    for course in TOUR:
        for mode in RACES:
            solution = shipped_solution(course.text, mode)
            if solution is None or course.id in options.again:
                solution = solve_again(course.text, mode, options.seconds)
                print(course.id, mode, solution.time_ms, solution.medals, flush=True)
            solutions[course.text, mode] = solution
    for course in (CUPS[0].courses[0], FIRST_CONTACT):
        ease_first_bronze(solutions, course.text)
    write_laps(solutions)
    if DEMO in options.again:
        write_demo(options.seconds)


if __name__ == "__main__":
    main()
