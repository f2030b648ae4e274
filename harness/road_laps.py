"""Cheap questions for whoever designs a road: how would it be driven, and through which pieces?"""

from game_core.formats.inputs import pack_inputs
from game_core.formats.run_file import Run
from game_core.play.recording import Recording
from game_core.sim.course import Course
from game_core.sim.modes import TIME_ATTACK, race_type
from game_core.sim.pieces import Piece
from server.solver.budget import Budget
from server.solver.drivers import EXPERT, Driver, Skill
from server.solver.search import search

QUICK_SECONDS_PER_DIGIT = 0.06  # of work


def quick_lap(course: str, mode: str = TIME_ATTACK) -> Run:
    """The search's lap on a small budget, with no polish and no medals. `replay` gives its time."""
    race = race_type(mode)(Course(course))
    lap = search(race, Budget(QUICK_SECONDS_PER_DIGIT * max(race.course.length, 20)))
    lap += Driver(EXPERT, seed=0).drive(race)
    return Run(race.rules, mode, course, pack_inputs(lap))


def driven_lap(course: str, skill: Skill, seed: int = 0, mode: str = TIME_ATTACK) -> Run:
    race = race_type(mode)(Course(course))
    return Run(race.rules, mode, course, pack_inputs(Driver(skill, seed).drive(race)))


def pieces_taken(run: Run) -> list[Piece]:
    """In order: the pads, sand and ice that a lap ran on, its ramps, and the barriers that it hit."""
    return Recording(run).pieces_taken()
