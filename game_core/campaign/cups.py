"""The campaign: five cups of six courses with road pieces, and then five classic cups of five plain roads.

The roads are in `roads.py` and `classic_roads.py`. Names and ideas are in the catalogues in
`game_core/words/`, by id.
"""

from typing import NamedTuple

from game_core.campaign.classic_roads import CLASSIC_ROADS
from game_core.campaign.roads import FIRST_CONTACT_ROAD, ROADS
from game_core.campaign.shipped_laps import SOLUTIONS
from game_core.formats.run_file import Run
from game_core.medals.medals import Medals, Solution, spaced
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import RACES, newest_rules


class CampaignCourse(NamedTuple):
    id: str
    text: str  # the course's one spelling
    scenery: str | None = None  # with none, the digits pick


class Cup(NamedTuple):
    id: str
    classic: bool
    courses: tuple[CampaignCourse, ...]


def _courses(roads: dict[str, str], scenery: str | None) -> tuple[CampaignCourse, ...]:
    return tuple(CampaignCourse(name, "".join(road.split()), scenery) for name, road in roads.items())


CUPS = tuple(Cup(name, False, _courses(roads, scenery=name)) for name, roads in ROADS.items())
CLASSIC_CUPS = tuple(Cup(name, True, _courses(roads, scenery=None)) for name, roads in CLASSIC_ROADS.items())
ALL_CUPS = CUPS + CLASSIC_CUPS
CUP_COURSES = tuple(course for cup in ALL_CUPS for course in cup.courses)
FIRST_CONTACT = CampaignCourse("first-contact", FIRST_CONTACT_ROAD, CUPS[0].id)
# In the order that "next course" leads through them.
TOUR = (CampaignCourse("causeway", DEFAULT_COURSE), CUP_COURSES[0], FIRST_CONTACT, *CUP_COURSES[1:])
CAMPAIGN_IDS = {course.text: course.id for course in TOUR}
_SCENERIES = {course.text: course.scenery for course in TOUR}


def cup_scenery(course: str) -> str | None:
    """The scenery that a campaign course has wherever none is named."""
    return _SCENERIES.get(course)


def shipped_solution(course: str, mode: str, rules: int | None = None) -> Solution | None:
    """The solver's lap and medals for a campaign course or the default one, by default in the newest rules.

    Each is a paragraph of `shipped_laps.py`: the course, mode, rules, time and four medal times, then the
    inputs as `buttons:ticks`. Only the paragraph that is asked for is ever parsed.
    """
    if mode not in RACES:
        return None
    rules = newest_rules(mode) if rules is None else rules
    _, found, rest = SOLUTIONS.partition(f"\n{course} {mode} {rules} ")
    if not found:
        return None
    times, _, pairs = rest.partition("\n\n")[0].partition("\n")
    time_ms, *medals = map(int, times.split())
    inputs = tuple(
        (int(buttons), int(ticks)) for buttons, ticks in (pair.split(":") for pair in pairs.split())
    )
    return Solution(Run(rules, mode, course, inputs), time_ms, spaced(Medals(*medals)))
