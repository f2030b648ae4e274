"""Run files for tests, driven through the real rules."""

from itertools import chain, repeat

from game_core.formats.inputs import pack_inputs, unpack_inputs
from game_core.formats.run_file import Run, read_run
from game_core.journey.fixed import FIXED
from game_core.play.replay import replay
from game_core.sim.buttons import ACCELERATE
from game_core.sim.course import Course
from game_core.sim.modes import TIME_ATTACK, race_type
from harness.journeys import drive_journey
from server.solver.drivers import NOVICE, Driver

STRAIGHT = "5555"
STRAIGHT_MS = 4020  # flat out
TWISTY = "55773355882255774466335555"


def driven(course, buttons, mode=TIME_ATTACK):
    """The lap that presses `buttons` tick by tick, and then accelerates to the line."""
    race, pressed = race_type(mode)(Course(course)), []
    for held in chain(buttons, repeat(ACCELERATE)):
        race.step(held)
        pressed.append(held)
        if race.time_ms is not None:
            break
    return Run(race.rules, mode, course, pack_inputs(pressed)).as_json()


def lap(late=0, course=STRAIGHT, mode=TIME_ATTACK):
    """Flat out, after standing for `late` ticks."""
    return driven(course, [0] * late, mode)


def steered(seed, course=TWISTY, mode=TIME_ATTACK):
    """A scripted novice's lap, with enough steering for the copy check."""
    race = race_type(mode)(Course(course))
    return Run(race.rules, mode, course, pack_inputs(Driver(NOVICE, seed=seed).drive(race))).as_json()


def journey_run(ways, skill, seed):
    """A run of the fixed Journey, finished or not."""
    return drive_journey(FIXED, ways, skill, seed)[0].as_json() | {"journey": FIXED.id}


def ticks_of(run_file):
    return list(unpack_inputs(read_run(run_file).inputs))


def time_of(run_file):
    return replay(read_run(run_file))
