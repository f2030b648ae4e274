"""What a course is called wherever only its digits are at hand, as in a replay or a room."""

import datetime

from pydantic import BaseModel, Field

from game_core.campaign.cups import CAMPAIGN_IDS
from game_core.formats.course_text import read_course
from server.services.courses.course_details import StoredTitle, details_of
from server.services.courses.daily import date_of
from server.store import days, titles
from server.store.database import Database


class CourseName(BaseModel):
    stored: StoredTitle | None
    date: datetime.date | None = Field(description="The day on which it was the daily course")


def find(db: Database, text: str, title_id: str) -> CourseName:
    """The title that the link selects. With none it is the first, but for a daily or campaign course.

    A title that has gone gives way to no other, or its author's link would name a later publisher.
    """
    course = read_course(text)
    with db.read() as tx:
        day = days.day_of(tx, course)
        row = titles.first_shown(tx, course, title_id) if title_id else None
        if not title_id and day is None and course not in CAMPAIGN_IDS:
            earliest = titles.first_shown(tx, course)
            row = earliest if earliest and earliest.player_id == earliest.first_player_id else None
    return CourseName(stored=details_of(row) if row else None, date=None if day is None else date_of(day))
