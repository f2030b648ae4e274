"""Reads the solver's laps that ship with the game, in `shipped_laps.py`.

A solution is a paragraph: the course, mode, rules, time and four medal times, then the inputs as
`buttons:ticks`. Only the paragraph that is asked for is ever parsed.
"""

from game_core.campaign.shipped_laps import SOLUTIONS
from game_core.formats.run_file import Run
from game_core.medals.medals import Medals, Solution, spaced
from game_core.sim.modes import RACES, newest_rules


def read_solution(course: str, mode: str) -> Solution | None:
    if mode not in RACES:
        return None
    rules = newest_rules(mode)
    _, found, rest = SOLUTIONS.partition(f"\n{course} {mode} {rules} ")
    if not found:
        return None
    times, _, pairs = rest.partition("\n\n")[0].partition("\n")
    time_ms, *medals = map(int, times.split())
    inputs = tuple(
        (int(buttons), int(ticks)) for buttons, ticks in (pair.split(":") for pair in pairs.split())
    )
    return Solution(Run(rules, mode, course, inputs), time_ms, spaced(Medals(*medals)))
