"""An event as each viewer may see it. Until it opens, only its organiser is told its courses."""

from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from server.services.events.scoring import TOP_POINTS
from server.services.events.window import State, Watcher, find_shown, is_settled, may_watch, moment, state_of
from server.services.players.accounts import Player
from server.store import event_laps, event_members, events, players
from server.store.boards import LapKind
from server.store.database import Database
from server.store.event_laps import Strike
from server.store.events import EventRow
from server.store.transaction import Transaction

MOST_LISTED = 100

Membership = Literal["none", "member", "removed"]


class EventCourse(BaseModel):
    course: str
    mode: str
    rules: int


class EventSummary(BaseModel):
    id: str
    title: str
    opens_at: datetime
    closes_at: datetime
    state: State
    members_only: bool
    entrants: LapKind
    is_organiser: bool = Field(description="Whether the caller is")
    membership: Membership = Field(description="The caller's")


class EventDetails(EventSummary):
    now: datetime = Field(description="The server's clock, which the window goes by")
    settled: bool = Field(description="Whether the time for striking laps and removing members is over")
    organiser: Player | None
    members: int
    course_count: int
    private: bool = Field(description="Whether its results are only for members, and a link for watching")
    may_watch: bool = Field(
        description="Whether the caller may see them. If not, it has no courses or strikes"
    )
    courses: list[EventCourse] = Field(description="Empty until it opens, except for its organiser")
    invite: str | None = Field(description="Only for its organiser, like the next three")
    watch: str | None = Field(description="The key in its link for watching, if it is private")
    opens_local: str | None = Field(description="The date and time as they were given, without the offset")
    closes_local: str | None
    top_points: list[int] = Field(description="For a course's first places; then one fewer each, down to 1")
    strikes: list[Strike]


class EventList(BaseModel):
    events: list[EventSummary]


def find(db: Database, event_id: str, watcher: Watcher) -> EventDetails:
    with db.read() as tx:
        event = find_shown(tx, event_id)
        summary, watching = _summary(tx, event, watcher.player_id), may_watch(tx, event, watcher)
        organiser = players.find(tx, event.organiser_id) if event.organiser_id else None
        return EventDetails(
            **dict(summary),
            now=datetime.now(UTC),
            settled=is_settled(event),
            organiser=Player(id=organiser.id, name=organiser.name)
            if organiser and not organiser.hidden
            else None,
            members=event_members.count(tx, event.number),
            course_count=len(events.courses_of(tx, event.number)),
            private=event.watch_key is not None,
            may_watch=watching,
            courses=_shown_courses(tx, event, watcher),
            invite=event.invite if summary.is_organiser else None,
            watch=event.watch_key if summary.is_organiser else None,
            opens_local=event.opens_local if summary.is_organiser else None,
            closes_local=event.closes_local if summary.is_organiser else None,
            top_points=list(TOP_POINTS),
            strikes=event_laps.struck(tx, event.number) if watching else [],
        )


def of_player(db: Database, player: Player) -> EventList:
    with db.read() as tx:
        shown = [event for event in events.of_player(tx, player.id) if not event.hidden]
        return EventList(events=[_summary(tx, event, player.id) for event in shown[:MOST_LISTED]])


def exported(tx: Transaction, player_id: str) -> list[dict[str, Any]]:
    """A player's events for the export of their data."""
    return [_exported(tx, event, player_id) for event in events.of_player(tx, player_id)]


def _exported(tx: Transaction, event: EventRow, player_id: str) -> dict[str, Any]:
    summary, member = _summary(tx, event, player_id), event_members.find(tx, event.number, player_id)
    strikes = [vars(row) for row in event_laps.struck(tx, event.number)]
    return summary.model_dump(mode="json") | {
        "courses": [dict(course) for course in _shown_courses(tx, event, Watcher(player_id))],
        "times_ms": [best and best.time_ms for best in member.bests] if member else [],
        "strikes": [one for one in strikes if summary.is_organiser or one["player_id"] == player_id],
    }


def _shown_courses(tx: Transaction, event: EventRow, watcher: Watcher) -> list[EventCourse]:
    """A private event's are private too, since each course's public board would show its members' times."""
    early = state_of(event) == "upcoming" and watcher.player_id != event.organiser_id
    if early or not may_watch(tx, event, watcher):
        return []
    return [EventCourse(**key._asdict()) for key in events.courses_of(tx, event.number)]


def _summary(tx: Transaction, event: EventRow, viewer_id: str) -> EventSummary:
    member = event_members.find(tx, event.number, viewer_id)
    return EventSummary(
        id=event.id,
        title=event.title,
        opens_at=moment(event.opens_at),
        closes_at=moment(event.closes_at),
        state=state_of(event),
        members_only=event.members_only,
        entrants=event.entrants,
        is_organiser=event.organiser_id == viewer_id,
        membership="none" if member is None else "removed" if member.removed else "member",
    )
