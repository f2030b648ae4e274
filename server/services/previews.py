"""What a chat app shows for a link: a title, a line about it, and where to fetch its picture."""

from html import escape
from typing import NamedTuple
from urllib.parse import urlencode

from game_core.formats.course_text import read_course
from game_core.formats.lap_link import carries_lap, read_lap
from game_core.formats.links import Link
from game_core.formats.run_file import read_mode, read_rules
from game_core.formats.scenery import read_scenery
from game_core.formats.times import write_time
from game_core.sim.course import DEFAULT_COURSE
from game_core.sim.modes import TIME_ATTACK
from server.preview_picture import HEIGHT, WIDTH, Caption
from server.services.events import window
from server.services.laps.replays import find_shown
from server.services.linked_course import Holder, LinkedCourse, bronze_runner, challenger, describe
from server.services.players.accounts import find_shown_player
from server.store import boards, titles
from server.store.boards import BoardKey
from server.store.database import Database
from server.text.ids import read_id

SHOWN_DIGITS = 32  # of a course, in its picture
PITCH = "A night-run time attack with curving lasers. It plays in your browser, from this link."


class Preview(NamedTuple):
    title: str
    description: str
    picture: str  # a path on this server
    course: LinkedCourse | None = None  # for the loading screen

    def tags(self, origin: str, url: str) -> str:
        properties = {
            "og:site_name": "Lockline",
            "og:type": "website",
            "og:url": url,
            "og:title": self.title,
            "og:description": self.description,
            "og:image": origin + self.picture,
            "og:image:width": str(WIDTH),
            "og:image:height": str(HEIGHT),
            "og:image:alt": "The course, seen from above",
        }
        lines = [f'<meta property="{name}" content="{escape(value)}">' for name, value in properties.items()]
        return "\n".join([*lines, '<meta name="twitter:card" content="summary_large_image">'])


def mode_name(mode: str) -> str:
    return mode.replace("-", " ").title()


def course_picture(course: str, mode: str, scenery: str | None = None) -> str:
    query = {"mode": mode, "scenery": scenery} if scenery else {"mode": mode}
    return f"/pictures/c/{course}.png?{urlencode(query)}"


GAME = Preview("Lockline", PITCH, course_picture(DEFAULT_COURSE, TIME_ATTACK))
ROOM = GAME._replace(title="Join a live race on Lockline")


def of_course(db: Database, link: Link) -> Preview:
    mode = read_mode(link.value("mode") or TIME_ATTACK)
    key = BoardKey(read_course(link.param), mode, read_rules(mode, link.value("rules") or None))
    with db.read() as tx:
        shared = titles.first_shown(tx, key.course, read_id(link.value("t")))
        board = boards.find(tx, key)
        top = boards.page(tx, board.number, limit=1, offset=0) if board else []
    title = f"{shared.title} by {shared.author}" if shared else f"Course {key.course}"
    record = (
        f"The record is {write_time(top[0].time_ms)}. Can you beat it?" if top else "Set the first record."
    )
    about = f"{shared.description} · " if shared and shared.description else ""
    picture = course_picture(key.course, key.mode, read_scenery(link.value("scenery")))
    leader = Holder(top[0].name, top[0].time_ms) if top else None
    to_beat = challenger(db, key, read_id(link.value("ghost"))) or leader or bronze_runner(key)
    course = describe(db, key.course, key.mode, read_id(link.value("t")), to_beat)
    return Preview(title, f"{about}{mode_name(key.mode)}. {record}", picture, course)


def of_lap(db: Database, link: Link) -> Preview:
    if carries_lap(link.param):
        run = read_lap(link.param)
        picture = course_picture(run.course, run.mode, read_scenery(link.value("scenery")))
        course = describe(db, run.course, run.mode, read_id(link.value("t")), None)
        return Preview(
            "A lap on Lockline", f"{mode_name(run.mode)}. Watch it, or race its ghost.", picture, course
        )
    lap = find_shown(db, read_id(link.param), keep=True)
    with db.read() as tx:
        shared = titles.own(tx, lap.player_id, lap.course)
    scenery = read_scenery(link.value("scenery"))
    where = shared.title if shared and not shared.hidden else f"course {lap.course}"
    return Preview(
        f"{write_time(lap.time_ms)} by {lap.name}"
        + {"programs": " (a program)", "assisted": " (assisted)"}.get(lap.kind, ""),
        f"{mode_name(lap.mode)} on {where}. Watch the lap, or race its ghost.",
        f"/pictures/r/{lap.id}.png" + (f"?scenery={scenery}" if scenery else ""),
        describe(db, lap.course, lap.mode, read_id(link.value("t")), Holder(lap.name, lap.time_ms)),
    )


def of_player(db: Database, link: Link) -> Preview:
    with db.read() as tx:
        return GAME._replace(title=f"{find_shown_player(tx, read_id(link.param)).name} on Lockline")


def of_event(db: Database, link: Link) -> Preview:
    """A chat keeps a preview for good, and shows it to anyone, so it names no course, member or result."""
    with db.read() as tx:
        event = window.find_shown(tx, read_id(link.param))
    opens, closes = (f"{window.moment(at):%Y-%m-%d %H:%M}" for at in (event.opens_at, event.closes_at))
    return GAME._replace(title=event.title, description=f"A Lockline event, from {opens} to {closes} UTC.")


LOOKED_UP = {"course": of_course, "lap": of_lap, "player": of_player, "event": of_event}  # by page


def course_caption(course: str, mode: str) -> Caption:
    shown = course if len(course) <= SHOWN_DIGITS else f"{course[:SHOWN_DIGITS]}..."
    return Caption(mode_name(mode), "Race it", shown)


def lap_caption(db: Database, run_id: str) -> tuple[str, Caption]:
    """The lap's course, and the words beside it."""
    lap = find_shown(db, run_id, keep=False)
    return lap.course, Caption(mode_name(lap.mode), write_time(lap.time_ms), "Can you beat it?")
