"""The `card` of a link: what the loading screen shows when no server can say, and Python is not yet there.

It is `LENGTH-TIME-CAMPAIGN_ID-SHAPE`, and the middle two may be empty. The shape is two base-62 digits for
each point. Only `web/js/widgets/link-card.js` reads it, so a false card is gone once the game is up.
"""

from game_core.campaign.cups import CAMPAIGN_IDS, shipped_solution
from game_core.formats.course_text import read_course
from game_core.formats.lap_link import DIGITS, MAX_LENGTH, carries_lap, read_lap
from game_core.formats.links import Link
from game_core.formats.outline import outline
from game_core.formats.run_file import read_mode
from game_core.formats.times import write_time
from game_core.play.recording import record
from game_core.sim.course import Course
from game_core.sim.modes import TIME_ATTACK

SEGMENTS = 24  # of the shape; the shortest courses have fewer
DIGITS_A_SEGMENT = 3  # at most, so the longest have more


def with_card(link: Link) -> Link:
    """The time to beat is a carried lap's, or else bronze. A link to any other page is left as it is."""
    query = dict(link.query)
    if link.page == "lap" and carries_lap(link.param):
        lap = record(read_lap(link.param))
        course, time_ms = lap.course, lap.time_ms
        if lap.run.mode != TIME_ATTACK:
            query["mode"] = lap.run.mode
    elif link.page == "course":
        course = Course(read_course(link.param))
        solution = shipped_solution(course.text, read_mode(link.value("mode") or TIME_ATTACK))
        time_ms = solution.medals.bronze if solution else 0
    else:
        return link
    time = write_time(time_ms) if time_ms else ""
    query["card"] = f"{course.length}-{time}-{CAMPAIGN_IDS.get(course.text, '')}-{_shape(course)}"
    carded = link._replace(query=list(query.items()))
    return carded if len(carded.path) <= MAX_LENGTH else link


def _shape(course: Course) -> str:
    points = outline(course)
    segments = min(2 * course.length, max(SEGMENTS, course.length // DIGITS_A_SEGMENT))
    kept = (points[round(i * (len(points) - 1) / segments)] for i in range(segments + 1))
    return "".join(DIGITS[round(share * (len(DIGITS) - 1))] for point in kept for share in point)
