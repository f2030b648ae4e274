"""Requests about the courses that come with the game."""

from itertools import pairwise
from typing import TypedDict

from game_core.campaign.cups import ALL_CUPS, CUP_COURSES, FIRST_CONTACT, TOUR, CampaignCourse
from game_core.sim.modes import LASER_RUN


class CupCourse(TypedDict):
    id: str
    course: str
    scenery: str | None


class CampaignCup(TypedDict):
    id: str
    classic: bool
    courses: list[CupCourse]


def cups() -> list[CampaignCup]:
    return [
        {"id": cup.id, "classic": cup.classic, "courses": list(map(_listed, cup.courses))} for cup in ALL_CUPS
    ]


def find(course: str) -> CupCourse | None:
    return next((_listed(known) for known in TOUR if known.text == course), None)


def following(course: str, mode: str) -> CupCourse | None:
    """The course after one of our own. First Contact is only a fight, so only Laser Run leads to it."""
    tour = [known for known in TOUR if known != FIRST_CONTACT or mode == LASER_RUN or known.text == course]
    return next((_listed(after) for known, after in pairwise(tour) if known.text == course), None)


def first_contact() -> CupCourse:
    return _listed(FIRST_CONTACT)


def resume(last: str | None, medalled: list[str]) -> CupCourse:
    """Where Start leads: the course with the id `last`, or else the first that is not among `medalled`."""
    left_at = [course for course in (FIRST_CONTACT, *CUP_COURSES) if course.id == last]
    to_win = [course for course in CUP_COURSES if course.text not in medalled]
    return _listed((left_at or to_win or CUP_COURSES)[0])


def _listed(course: CampaignCourse) -> CupCourse:
    return {"id": course.id, "course": course.text, "scenery": course.scenery}
