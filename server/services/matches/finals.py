"""What an event's live final takes from the event, and what the event's page shows of it."""

from typing import NamedTuple

from pydantic import BaseModel, Field

from server.errors import RequestError
from server.services.events import standings, window
from server.services.events.window import Watcher
from server.services.matches import results
from server.services.matches.results import MatchEntry, MatchSummary, summary
from server.store import event_members, events, matches, players
from server.store.boards import BoardKey
from server.store.database import Database

MOST_SEEDED = 256  # members who may take a seat that nobody above them has come for


class Qualified(NamedTuple):
    order: list[str]  # player ids, from the top of the standings
    courses: list[BoardKey]
    assists: bool


class EventFinal(BaseModel):
    room: str | None = Field(description="The code of its room, while that is open")
    matches: list[MatchSummary] = Field(description="Any that is not decided yet, then the one that stands")
    winners: list[MatchEntry] = Field(description="Of the one that stands. Only a tie makes more than one")


def qualified(db: Database, event_id: str, organiser_id: str) -> Qualified:
    with db.read() as tx:
        event = window.find_own(tx, event_id, organiser_id)
        courses = events.courses_of(tx, event.number)
    if event.entrants == "programs":
        raise RequestError("event_for_programs")
    top = standings.overall(db, event_id, Watcher(organiser_id), MOST_SEEDED)
    order = [entry["player_id"] for entry in top["entries"]]
    if len(order) <= 1:
        raise RequestError("event_no_finalists")
    return Qualified(order, courses, event.entrants == "assisted")


def disqualified(db: Database, event_id: str, player_ids: list[str]) -> set[str]:
    """Those of a final's seeded players who have since left the event, or been removed, hidden or deleted."""
    with db.read() as tx:
        event = events.find(tx, event_id)
        if event is None:
            return set()
        missing = set(player_ids) - event_members.ranked_among(tx, event.number, player_ids)
        merged_into = {one: player.id for one in missing if (player := players.find(tx, one))}
        ranked = event_members.ranked_among(tx, event.number, list(merged_into.values()))
    return {one for one in missing if merged_into.get(one) not in ranked}


def set_room(db: Database, event_id: str, code: str) -> None:
    with db.write() as tx:
        matches.set_final_room(tx, window.find_shown(tx, event_id).number, code)


def find(db: Database, event_id: str, watcher: Watcher) -> EventFinal:
    """The database cannot tell whether the room is still open."""
    with db.read() as tx:
        event = window.find_watched(tx, event_id, watcher)
        latest, decided = (
            matches.latest_final(tx, event.id),
            matches.latest_final(tx, event.id, decided=True),
        )
        entries = results.entries_of(tx, decided, event) if decided else []
        return EventFinal(
            room=matches.final_room(tx, event.number),
            matches=[summary(match) for match in dict.fromkeys((latest, decided)) if match],
            winners=[entry for entry in entries if entry.place == 1 and not entry.removed],
        )
