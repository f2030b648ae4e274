"""What the loading screen shows of the course that a link leads to. The page supplies the words."""

from contextlib import suppress
from typing import NamedTuple

from typing_extensions import TypedDict

from game_core.campaign.cups import CAMPAIGN_IDS, shipped_solution
from game_core.formats.map_marks import place_marks
from game_core.formats.outline import in_thousandths, outline
from game_core.formats.times import write_time
from game_core.sim.course import Course
from game_core.sim.modes import race_type
from server.errors import RequestError
from server.services.courses import course_names
from server.services.laps.replays import find_shown
from server.store.boards import BoardKey
from server.store.database import Database


class Holder(NamedTuple):
    name: str | None  # none for the bronze runner
    time_ms: int


class ToBeat(TypedDict):
    name: str | None
    time: str


class LinkedCourse(TypedDict):
    """`web/js/courses/course-title.js` names the course from these."""

    title: str | None
    author: str | None
    campaign_id: str | None
    date: str | None
    length: int
    mode: str
    fires: bool
    shape: tuple[tuple[int, int], ...]
    marks: list[tuple[int, float, float]]
    to_beat: ToBeat | None


def describe(db: Database, course: str, mode: str, title_id: str, to_beat: Holder | None) -> LinkedCourse:
    name = course_names.find(db, course, title_id)
    stored = name.stored
    road = Course(course)
    points = outline(road)
    return {
        "title": stored.title if stored else None,
        "author": stored.author if stored else None,
        "campaign_id": CAMPAIGN_IDS.get(course),
        "date": name.date.isoformat() if name.date else None,
        "length": road.length,
        "mode": mode,
        "fires": race_type(mode).fires,
        "shape": in_thousandths(points[::2]),
        "marks": [(mark, round(x, 3), round(y, 3)) for mark, x, y in place_marks(road, points)],
        "to_beat": {"name": to_beat.name, "time": write_time(to_beat.time_ms)} if to_beat else None,
    }


def bronze_runner(key: BoardKey) -> Holder | None:
    solution = shipped_solution(*key)
    return Holder(None, solution.medals.bronze) if solution else None


def challenger(db: Database, key: BoardKey, run_id: str) -> Holder | None:
    """The lap that a link names as its ghost, if it may be seen and was run on this board."""
    if run_id:
        with suppress(RequestError):
            lap = find_shown(db, run_id, keep=False)
            if (lap.course, lap.mode, lap.rules) == (key.course, key.mode, key.rules):
                return Holder(lap.name, lap.time_ms)
    return None
