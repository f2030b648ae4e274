"""Publishing a course, changing what was published, and taking it down."""

import time
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from game_core.formats.course_text import read_course
from game_core.formats.run_file import read_mode
from game_core.formats.scenery import SCENERIES, read_scenery
from game_core.sim.course import Course
from server.errors import RequestError
from server.services.courses.course_details import Source, link_to
from server.services.laps.storing import Submission, store_within
from server.services.limits.quotas import Quotas, count_text
from server.services.players.accounts import Player, lock
from server.store import runs, titles
from server.store.database import Database
from server.store.titles import TitleRow
from server.store.transaction import Transaction
from server.text.ids import new_id, read_id
from server.text.user_text import fold, read_line, require_line


class NewCourse(BaseModel):
    """When a player publishes a road again, what they leave out stays as it was, and null clears it."""

    course: str = Field(examples=["5577 3355"])
    title: str = Field(examples=["Harbour esses"])
    description: str | None = None
    mode: str | None = None
    scenery: str | None = None
    run_id: str | None = Field(None, description="A lap of the player's own on this road, in `mode`")
    run_file: str | None = Field(
        None, description="In place of `run_id`, a run file's text. It is posted only if the course is stored"
    )
    source: Source | None = Field(None, description="What it is a remix of")


class Shared(BaseModel):
    id: str
    course: str
    title: str
    url: str


class Publication(NamedTuple):
    """A `NewCourse` that has been read. `changes` holds the fields of `TitleRow` that it sets."""

    course: str
    changes: dict[str, Any]
    lap: Submission | None = None  # the author's, if it came as a run file


def read_publication(new: NewCourse) -> Publication:
    course = read_course(new.course)
    given = {
        "title": require_line(new.title, "title"),
        "description": read_line(new.description or "", "description"),
        "mode": read_mode(new.mode) if new.mode else None,
        "scenery": read_scenery(new.scenery),
        "run_id": read_id(new.run_id or ""),
    }
    if new.scenery and not given["scenery"]:
        raise RequestError("scenery_unknown", {"names": ", ".join(SCENERIES)})
    if new.run_id and not given["run_id"]:
        raise RequestError("author_lap_unknown")
    changes = {name: value for name, value in given.items() if name in new.model_fields_set}
    if "source" in new.model_fields_set:
        changes["source_course"], changes["source_id"] = _read_source(new.source, course)
    return Publication(course, changes)


def _read_source(source: Source | None, course: str) -> tuple[str, str]:
    """A road is no remix of itself: its first title is credited anyway."""
    if source is None or (road := read_course(source.course)) == course:
        return "", ""
    return road, read_id(source.id)


def share(
    db: Database, player: Player, publication: Publication, difficulty: int, origin: str, quotas: Quotas
) -> tuple[Shared, bool]:
    """Store a course, or change the player's own under the same id. Also says whether it was new."""
    course, changes, lap = publication
    with db.write() as tx:
        hidden = lock(tx, player).hidden
        earlier = titles.own(tx, player.id, course)
        if hidden or (earlier and earlier.hidden):
            raise RequestError("title_hidden")
        before = earlier or titles.taken_down(tx, player.id, course)
        before = before or TitleRow(new_id(), player.id, course, int(time.time()))
        if lap:
            (posted,) = store_within(tx, [lap])
            if isinstance(posted, Exception):
                raise posted
            changes = {**changes, "run_id": posted.id}
        row = before._replace(**changes)
        if changes.get("run_id"):
            row = row._replace(mode=_keep_author_lap(tx, row, changes.get("mode")))
        elif row.mode != before.mode:
            row = row._replace(run_id="")  # it was run in the other mode
        titles.save(tx, row, fold(row.title), Course(course).length, difficulty)
        if not earlier:  # with the copies that searches and indexes use
            count_text(tx, quotas, course * 3 + row.title * 2 + _extra_text(row))
        elif len(_extra_text(row).encode()) > len(_extra_text(earlier).encode()):
            count_text(tx, quotas, _extra_text(row))
    return Shared(id=row.id, course=course, title=row.title, url=link_to(row, origin)), not earlier


def _extra_text(row: TitleRow) -> str:
    return row.description + row.source_course


def _keep_author_lap(tx: Transaction, row: TitleRow, mode: str | None) -> str:
    """The lap was replayed when it was posted, as every lap is. Returns its mode."""
    run = runs.find(tx, row.run_id)
    if run is None or (run.player_id, run.course, run.mode) != (row.player_id, row.course, mode or run.mode):
        raise RequestError("author_lap_unknown")
    if run.copied or run.hidden or run.kind != "people":
        raise RequestError("author_lap_unranked")
    runs.keep(tx, run.number)
    return run.mode


def take_down(db: Database, player: Player, title_id: str) -> None:
    with db.write() as tx:
        lock(tx, player)
        title = titles.find(tx, title_id)
        if title is None:
            raise RequestError("title_unknown")
        if title.player_id != player.id:
            raise RequestError("title_not_yours")
        # A hidden title is already down. It stays as it is, or its author could publish it afresh.
        titles.take_down_unless_hidden(tx, player.id, title.course)
