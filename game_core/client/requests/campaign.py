"""Requests about the courses that come with the game."""

from typing import Any

from game_core.client.game import Game
from game_core.play.campaign import CUPS, CampaignCourse, Cup, Words
from game_core.sim.course import DEFAULT_COURSE

CAUSEWAY = CampaignCourse(
    DEFAULT_COURSE,
    Words("The Causeway", "コーズウェイ"),
    Words("Flat out all the way, except for the last corner.", "最終コーナー以外は全開で。"),
)
# In the order that "next course" leads through them.
TOUR = (CAUSEWAY, *(course for cup in CUPS for course in cup.courses))


def cups(game: Game) -> list[dict[str, Any]]:
    return [
        {**_words(cup), "courses": [{**_words(course), "course": course.digits} for course in cup.courses]}
        for cup in CUPS
    ]


def find(game: Game, course: str) -> dict[str, Any] | None:
    """The name and idea of one of our own courses, and the digits of the one after it."""
    for known, following in zip(TOUR, (*TOUR[1:], None), strict=True):
        if known.digits == course:
            return {**_words(known), "next": following.digits if following else None}
    return None


def _words(named: Cup | CampaignCourse) -> dict[str, dict[str, str]]:
    return {"name": named.name._asdict(), "idea": named.idea._asdict()}
