"""What an organiser does: make an event, correct it, replace its links, strike a lap, or cancel it."""

import unicodedata
from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from game_core.formats.errors import FormatError
from game_core.formats.links import Link
from game_core.sim.modes import TIME_ATTACK
from server.errors import RequestError
from server.services.events import window
from server.services.events.counting import recount
from server.services.events.membership import carry_over
from server.services.laps.leaderboards import read_board_key
from server.services.limits.quotas import Quotas, count_text
from server.services.players.accounts import Player, lock
from server.store import event_laps, event_members, events, players, runs
from server.store.boards import BoardKey, LapKind
from server.store.database import Database
from server.store.events import EventRow
from server.store.transaction import Transaction
from server.text.ids import new_id, read_id
from server.text.user_text import require_line

MAX_COURSES = 10
YEARS = range(2000, 3000)


def _at_half_width(typed: object) -> object:
    return unicodedata.normalize("NFKC", typed).strip() if isinstance(typed, str) else typed


TypedTime = Annotated[datetime, BeforeValidator(_at_half_width)]


class NewEventCourse(BaseModel):
    course: str
    mode: str = TIME_ATTACK


class NewEvent(BaseModel):
    title: str
    courses: list[NewEventCourse]
    opens_at: TypedTime = Field(description="With an offset, such as 2027-01-08T20:00:00+09:00")
    closes_at: TypedTime
    members_only: bool = Field(
        True, description="Whether joining needs the invite, and its results are private"
    )
    members_from: str | None = Field(None, description="The caller's event whose members carry over")
    entrants: LapKind = Field("people", description="Whose laps count. `assisted` is people, assisted or not")


class Correction(BaseModel):
    title: str | None = None
    closes_at: TypedTime | None = None


class MadeEvent(BaseModel):
    id: str
    url: str
    invite: str
    watch: str | None = Field(description="The key in its link for watching, if it is private")


def create(db: Database, organiser: Player, body: NewEvent, origin: str, quotas: Quotas) -> MadeEvent:
    title, courses = require_line(body.title, "title"), _read_courses(body.courses)
    opens_at, closes_at = _seconds(body.opens_at, "opens_at"), _seconds(body.closes_at, "closes_at")
    _check_close(opens_at, closes_at)
    row = EventRow(
        id=new_id(),
        organiser_id=organiser.id,
        title=title,
        opens_at=opens_at,
        closes_at=closes_at,
        members_only=body.members_only,
        invite=new_id(),
        created_at=window.now(),
        watch_key=new_id() if body.members_only else None,
        opens_local=_local(body.opens_at),
        closes_local=_local(body.closes_at),
        entrants=body.entrants,
    )
    with db.write() as tx:
        earlier = window.find_own(tx, read_id(body.members_from), organiser.id) if body.members_from else None
        _lock_organiser(tx, organiser, earlier)
        row = events.add(tx, row, courses)
        members = carry_over(tx, earlier, row) if earlier else 0
        count_text(tx, quotas, title + "".join(key.course + key.mode for key in courses), 1 + members)
    url = origin + Link("event", row.id).path
    return MadeEvent(id=row.id, url=url, invite=row.invite, watch=row.watch_key)


def _lock_organiser(tx: Transaction, organiser: Player, with_members_of: EventRow | None) -> None:
    """In one go with the members, since players are locked in one order."""
    members = event_members.listed(tx, with_members_of.number) if with_members_of else []
    players.lock_all(tx, {organiser.id, *(one.player_id for one in members)})
    if lock(tx, organiser).hidden:
        raise RequestError("event_organiser_hidden")


def _read_courses(listed: list[NewEventCourse]) -> list[BoardKey]:
    if not 1 <= len(listed) <= MAX_COURSES:
        raise RequestError("event_courses", {"limit": MAX_COURSES})
    keys: list[BoardKey] = []
    for position, one in enumerate(listed, start=1):
        try:
            key = read_board_key(one.course, one.mode, None)
        except FormatError as error:
            raise FormatError(error.code, {**error.values, "course_number": position}) from None
        if key in keys:
            raise RequestError("event_course_twice", {"first": keys.index(key) + 1, "second": position})
        keys.append(key)
    return keys


def _seconds(moment: datetime, field: str) -> int:
    if moment.tzinfo is None:
        raise RequestError("event_time_zone", {"field": field})
    if moment.year not in YEARS:
        raise RequestError("event_year", {"first": str(YEARS[0]), "last": str(YEARS[-1])})
    return int(moment.timestamp())


def _local(moment: datetime) -> str:
    """Next week's event starts from this. The instant alone loses an hour that the clocks skip."""
    return moment.replace(tzinfo=None).isoformat(timespec="minutes")


def _check_close(opens_at: int, closes_at: int) -> None:
    if closes_at <= opens_at:
        raise RequestError("event_backwards")
    if closes_at <= window.now():
        raise RequestError("event_in_past")


def correct(db: Database, organiser: Player, event_id: str, body: Correction, quotas: Quotas) -> None:
    """A close moves only to a time still to come, so no lap stops counting.

    An event that has closed opens again, and `counting.catch_up` enters the laps sent meanwhile.
    """
    title = None if body.title is None else require_line(body.title, "title")
    with db.write() as tx:
        event = window.find_own(tx, event_id, organiser.id)
        _lock_organiser(tx, organiser, event if body.closes_at else None)
        if title:
            events.change(tx, event.number, title=title)
        if body.closes_at and (closes_at := _seconds(body.closes_at, "closes_at")) != event.closes_at:
            window.require_unsettled(event)
            _check_close(event.opens_at, closes_at)
            events.change(tx, event.number, closes_at=closes_at, closes_local=_local(body.closes_at))
        count_text(tx, quotas, title or "")


def replace_watch_key(db: Database, organiser: Player, event_id: str) -> str:
    key = new_id()
    with db.write() as tx:
        event = window.find_own(tx, event_id, organiser.id)
        if event.watch_key is None:
            raise RequestError("event_public")
        events.change(tx, event.number, watch_key=key)
    return key


def replace_invite(db: Database, organiser: Player, event_id: str) -> str:
    """Those who have joined stay."""
    invite = new_id()
    with db.write() as tx:
        events.change(tx, window.find_own(tx, event_id, organiser.id).number, invite=invite)
    return invite


def cancel(db: Database, organiser: Player, event_id: str) -> None:
    with db.write() as tx:
        event = window.find_own(tx, event_id, organiser.id)
        window.require_unclosed(event)
        events.change(tx, event.number, cancelled=True)


def set_struck(
    db: Database, organiser: Player, event_id: str, run_id: str, reason: str | None, quotas: Quotas
) -> None:
    """Strike a lap, or with no reason let it count again. The member's next best takes its place."""
    reason = None if reason is None else require_line(reason, "reason")
    with db.write() as tx:
        event = window.find_own(tx, event_id, organiser.id)
        window.require_unsettled(event)
        run = runs.find(tx, run_id)
        if not run or not players.lock(tx, run.player_id):
            raise RequestError("run_unknown")
        if event_laps.is_struck(tx, event.number, run.number) is None:
            raise RequestError("event_lap_unknown")
        event_laps.set_struck(tx, event.number, run.number, reason)
        runs.keep(tx, run.number)
        if member := event_members.find(tx, event.number, run.player_id):
            recount(tx, event, run.player_id, member)
        count_text(tx, quotas, reason or "")
