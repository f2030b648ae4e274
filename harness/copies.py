"""Honest laps and disguised copies of them, for copy detection."""

from random import Random

from game_core.formats.inputs import pack_inputs, unpack_inputs
from game_core.formats.run_file import Run
from game_core.play.copies import fingerprints, is_copy, probes
from game_core.sim.buttons import STEER
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from server.solver.drivers import EXPERT, Driver


def expert_laps(course: str, mode: str, count: int) -> list[Run]:
    kind = race_type(mode)
    laps = (Driver(EXPERT, seed).drive(kind(Course(course))) for seed in range(count))
    return [Run(kind.rules, mode, course, pack_inputs(lap)) for lap in laps]


def nudged(run: Run, count: int, random: Random) -> Run:
    """`run` with some steering changes made later: each either alone, or with all that follows it."""
    lap = list(unpack_inputs(run.inputs))
    changes = [tick for tick in range(1, len(lap)) if STEER[lap[tick]] != STEER[lap[tick - 1]]]
    for tick in sorted(random.sample(changes, count), reverse=True):
        lap[tick : tick + random.randint(0, 1)] = [lap[tick - 1]]
    return run._replace(inputs=pack_inputs(lap))


def is_caught(run: Run, original: Run) -> bool:
    """As on the server: the index has to find the original before the two are compared."""
    return not set(fingerprints(original)).isdisjoint(probes(run)) and is_copy(run, original)
