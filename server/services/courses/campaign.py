"""The campaign as the API lists it."""

from pydantic import BaseModel, Field

from game_core.campaign.cups import ALL_CUPS


class CupCourse(BaseModel):
    id: str
    course: str
    scenery: str | None = Field(description="For a link's `scenery`")


class Cup(BaseModel):
    id: str
    classic: bool = Field(description="Its roads are plain digits")
    courses: list[CupCourse]


class Campaign(BaseModel):
    cups: list[Cup]


def listing() -> Campaign:
    cups = []
    for cup in ALL_CUPS:
        courses = [CupCourse(id=each.id, course=each.text, scenery=each.scenery) for each in cup.courses]
        cups.append(Cup(id=cup.id, classic=cup.classic, courses=courses))
    return Campaign(cups=cups)
