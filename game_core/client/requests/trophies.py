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
    assisted: bool


class CupProgress(NamedTuple):
    id: str
    classic: bool
    courses: list[CourseProgress]
    trophy: str | None
    goal: Goal | None
    due: bool  # its ceremony has yet to be shown
    total_ms: int
    assisted: bool  # without assisted laps its trophy would be a lower one


class Cabinet(NamedTuple):
    mode: str
    cups: list[CupProgress]
    whole: CupProgress  # the cups that are not classic, taken as one


def cabinet(
    mode: str, rows: list[BestRow], shown: dict[str, str], unassisted: list[BestRow] | None = None
) -> Cabinet:
    """`shown` holds the trophy that each cup's last ceremony was for. `rows` may owe medals to assists."""
    mode = read_mode(mode)
    in_mode = [row for row in rows if row["mode"] == mode]
    times = {row["course"]: row["time_ms"] for row in in_mode if row["rules"] == newest_rules(mode)}
    medals, unaided = _medals(rows, mode), _medals(rows if unassisted is None else unassisted, mode)
    marked = {course for course, medal in medals.items() if (course, medal) not in unaided.items()}

    def progress(name: str, *cups: Cup) -> CupProgress:
        every = [course for cup in cups for course in cup.courses]
        courses = [
            CourseProgress(*each, times.get(each.text), medals.get(each.text), each.text in marked)
            for each in every
        ]
        held = _counted_in(cups, medals)
        trophy, total_ms = trophy_for(held), sum(course.time_ms or 0 for course in courses)
        due = medal_rank(trophy) > medal_rank(shown.get(name))
        assisted = trophy != trophy_for(_counted_in(cups, unaided))
        return CupProgress(name, cups[0].classic, courses, trophy, next_goal(held), due, total_ms, assisted)

    return Cabinet(mode, [progress(cup.id, cup) for cup in ALL_CUPS], progress(WHOLE_CAMPAIGN, *CUPS))


def _medals(rows: list[BestRow], mode: str) -> dict[str, str | None]:
    """Each course's best. Medals under any rules count."""
    ordered = sorted(rows, key=lambda row: medal_rank(row["medal"]))
    return {row["course"]: row["medal"] for row in ordered if row["mode"] == mode}


def _counted_in(cups: tuple[Cup, ...], medals: dict[str, str | None]) -> list[str | None]:
    return [medal for cup in cups for medal in counted(medals.get(each.text) for each in cup.courses)]
