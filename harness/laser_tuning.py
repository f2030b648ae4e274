"""What one way of shooting gains over another, in laps by seeded drivers."""

import re
from collections.abc import Iterator
from statistics import median

from game_core.sim.course import Course
from game_core.sim.events import FIRE
from game_core.sim.laser_race import LaserRace
from harness.plain_courses import flowing_course
from harness.tactics import GOOD_SHOOTING, OneVolleyAt
from server.solver.drivers import EXPERT, Driver, Skill
from server.solver.shooting import Shooting

GENERATED = [flowing_course(seed) for seed in range(36)]
SHARP_CORNER = "[89]{2,}|[12]{2,}"
ROOM = 4  # digits needed before a corner to gather locks, and after it to use the boost
FIRING_LEAD = 0.75  # digits before a corner's start or end at which the driver decides to fire


def gain(course: str, skill: Skill, rival: Shooting, laps: int) -> float:
    """The share of the rival's median time that good shooting saves."""
    good, other = (
        median(_lap(course, Driver(skill, seed, tactics))[0] for seed in range(laps))
        for tactics in (GOOD_SHOOTING, rival)
    )
    return 1 - good / other


def corner_losses(course: str, laps: int) -> Iterator[int]:
    """Milliseconds lost by firing into each sharp corner and not at its exit, for volleys of equal size."""
    for corner in re.finditer(SHARP_CORNER, course):
        if corner.start() >= ROOM and corner.end() <= len(course) - ROOM:
            for seed in range(laps):
                (into_ms, into_volley), (exit_ms, exit_volley) = (
                    _lap(course, Driver(EXPERT, seed, OneVolleyAt(place - FIRING_LEAD)))
                    for place in corner.span()
                )
                if into_volley == exit_volley != []:
                    yield into_ms - exit_ms


def _lap(course: str, driver: Driver) -> tuple[int, list[int]]:
    """The time, and the size of each volley."""
    race = LaserRace(Course(course))
    volleys = []
    for buttons in driver.drive(race.copy()):
        race.step(buttons)
        volleys += [event.number for event in race.events if event.kind == FIRE]
    assert race.time_ms is not None
    return race.time_ms, volleys
