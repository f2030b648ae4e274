"""Finds an event, says who may see its results, and where it is in its life by the server's clock."""

import secrets
import time
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from server.errors import RequestError
from server.store import event_members, events
from server.store.days import DAY_SECONDS
from server.store.events import EventRow
from server.store.transaction import Transaction

# After the close, in which the organiser can still strike a lap that arrived in the last minute.
REVIEW_SECONDS = DAY_SECONDS

State = Literal["upcoming", "open", "closed"]


class Watcher(NamedTuple):
    """Whoever asks for an event's results. Either may be empty."""

    player_id: str
    key: str = ""  # from a link for watching


def now() -> int:
    return int(time.time())


def moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def state_of(event: EventRow) -> State:
    seconds = now()
    return "upcoming" if seconds < event.opens_at else "open" if seconds < event.closes_at else "closed"


def is_settled(event: EventRow) -> bool:
    return now() >= event.closes_at + REVIEW_SECONDS


def find_shown(tx: Transaction, event_id: str) -> EventRow:
    event = events.find(tx, event_id)
    if event is None or event.hidden:
        raise RequestError("event_unknown")
    return event


def may_watch(tx: Transaction, event: EventRow, watcher: Watcher) -> bool:
    """Whether they may see its courses, standings, boards, strikes and final."""
    if event.watch_key is None or watcher.player_id == event.organiser_id:
        return True
    if secrets.compare_digest(watcher.key, event.watch_key):
        return True
    member = event_members.find(tx, event.number, watcher.player_id)
    return member is not None and not member.removed


def find_watched(tx: Transaction, event_id: str, watcher: Watcher) -> EventRow:
    event = find_shown(tx, event_id)
    if not may_watch(tx, event, watcher):
        raise RequestError("event_private")
    return event


def find_own(tx: Transaction, event_id: str, player_id: str) -> EventRow:
    event = find_shown(tx, event_id)
    if event.organiser_id != player_id:
        raise RequestError("event_not_yours")
    return event


def require_unclosed(event: EventRow) -> None:
    if state_of(event) == "closed":
        raise RequestError("event_closed")


def require_unsettled(event: EventRow) -> None:
    if is_settled(event):
        raise RequestError("event_settled")
