"""Requests about the courses that come with the game."""

from typing import TypedDict

from game_core.campaign.cups import ALL_CUPS, TOUR, CampaignCourse


class CupCourse(TypedDict):
    id: str
    course: str
    scenery: str | None


class CampaignCup(TypedDict):
    id: str
    classic: bool
    courses: list[CupCourse]


class FoundCourse(TypedDict):
    id: str
    next: CupCourse | None


def cups() -> list[CampaignCup]:
    return [
        {"id": cup.id, "classic": cup.classic, "courses": list(map(_listed, cup.courses))} for cup in ALL_CUPS
    ]


def find(course: str) -> FoundCourse | None:
    """The id of one of our own courses, and the course after it."""
    for known, following in zip(TOUR, (*TOUR[1:], None), strict=True):
        if known.text == course:
            return {"id": known.id, "next": _listed(following) if following else None}
    return None


def resume(last: str | None, medalled: list[str]) -> CupCourse:
    """Where Start leads: the course with the id `last`, or else the first that is not among `medalled`."""
    courses = [course for cup in ALL_CUPS for course in cup.courses]
    left_at = [course for course in courses if course.id == last]
    to_win = [course for course in courses if course.text not in medalled]
    return _listed((left_at or to_win or courses)[0])


def _listed(course: CampaignCourse) -> CupCourse:
    return {"id": course.id, "course": course.text, "scenery": course.scenery}
