"""Requests about a player's progress in the campaign. Trophies follow from medals, and are not stored."""

from typing import NamedTuple

from game_core.campaign.cups import ALL_CUPS, CUPS, Cup
from game_core.campaign.trophies import WHOLE_CAMPAIGN, Goal, counted, medal_rank, next_goal, trophy_for
from game_core.formats.run_file import read_mode
from game_core.saved.bests import BestRow
from game_core.sim.modes import newest_rules


class CourseProgress(NamedTuple):
    id: str
    course: str
    scenery: str | None
    time_ms: int | None
    medal: str | None


class CupProgress(NamedTuple):
    id: str
    classic: bool
    courses: list[CourseProgress]
    trophy: str | None
    goal: Goal | None
    due: bool  # its ceremony has yet to be shown
    total_ms: int


class Cabinet(NamedTuple):
    mode: str
    cups: list[CupProgress]
    whole: CupProgress  # the cups that are not classic, taken as one


def cabinet(mode: str, rows: list[BestRow], shown: dict[str, str]) -> Cabinet:
    """`shown` holds the trophy that each cup's last ceremony was for. Medals under any rules count."""
    mode = read_mode(mode)
    in_mode = [row for row in rows if row["mode"] == mode]
    times = {row["course"]: row["time_ms"] for row in in_mode if row["rules"] == newest_rules(mode)}
    medals = {
        row["course"]: row["medal"] for row in sorted(in_mode, key=lambda row: medal_rank(row["medal"]))
    }

    def progress(name: str, *cups: Cup) -> CupProgress:
        every = [course for cup in cups for course in cup.courses]
        courses = [CourseProgress(*each, times.get(each.text), medals.get(each.text)) for each in every]
        held = [medal for cup in cups for medal in counted(medals.get(each.text) for each in cup.courses)]
        trophy, total_ms = trophy_for(held), sum(course.time_ms or 0 for course in courses)
        due = medal_rank(trophy) > medal_rank(shown.get(name))
        return CupProgress(name, cups[0].classic, courses, trophy, next_goal(held), due, total_ms)

    return Cabinet(mode, [progress(cup.id, cup) for cup in ALL_CUPS], progress(WHOLE_CAMPAIGN, *CUPS))
