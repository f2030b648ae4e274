"""Works a lap's time out from its inputs. This is the only source of a time that counts."""

from game_core.formats.errors import FormatError
from game_core.formats.inputs import unpack_inputs
from game_core.formats.run_file import Run
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from game_core.sim.race import Race


def race_of(run: Run) -> Race:
    """The race that `run` was driven in, on the start line."""
    return race_type(run.mode, run.rules)(Course(run.course))


def replay(run: Run) -> int:
    """The lap's time in milliseconds. Its last tick, and no earlier one, must cross the line."""
    race = race_of(run)
    step = race.step
    for buttons in unpack_inputs(run.inputs):
        step(buttons)
        if race.time_ms is not None:
            break
    return lap_time(race, run)


def lap_time(race: Race, run: Run) -> int:
    """The time of a race that was given the inputs of `run` until they ended or it finished."""
    if race.time_ms is None:
        raise FormatError("lap_unfinished")
    if spare := sum(ticks for _, ticks in run.inputs) - race.tick:
        raise FormatError("lap_overrun", {"ticks": spare})
    return race.time_ms
