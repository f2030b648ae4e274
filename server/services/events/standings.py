"""Reading an event's overall standings, and the board of one of its courses."""

import csv
import io
import unicodedata

from typing_extensions import TypedDict

from game_core.formats.times import write_time
from server.errors import RequestError
from server.services.events.scoring import EventStanding, points_for, rank_among, ranked
from server.services.events.window import Watcher, find_watched, moment, state_of
from server.services.laps.leaderboards import Entry
from server.store import event_laps, event_members, events
from server.store.database import Database
from server.store.transaction import Transaction

FORMULA_STARTS = ("=", "+", "-", "@")


class Standings(TypedDict):
    total: int
    entries: list[EventStanding]
    own: EventStanding | None


class EventEntry(Entry):
    points: int
    assisted: bool


class EventBoard(TypedDict):
    total: int
    entries: list[EventEntry]
    own: EventEntry | None
    above: EventEntry | None


def _ranked(tx: Transaction, event: int) -> list[EventStanding]:
    return ranked(tuple(event_members.entrants(tx, event)))


def overall(
    db: Database, event_id: str, watcher: Watcher, limit: int | None, offset: int = 0, player_id: str = ""
) -> Standings:
    with db.autocommit() as tx:
        everyone = _ranked(tx, find_watched(tx, event_id, watcher).number)
    own = next((one for one in everyone if one["player_id"] == player_id), None) if player_id else None
    return {"total": len(everyone), "entries": everyone[offset:][:limit], "own": own}


def course_board(
    db: Database, event_id: str, watcher: Watcher, position: int, limit: int, offset: int, player_id: str
) -> EventBoard:
    with db.read() as tx:
        event = find_watched(tx, event_id, watcher)
        if not 0 <= position < len(events.courses_of(tx, event.number)):
            raise RequestError("not_found")
        order = sorted(
            (time_ms, one["player_id"], one["name"], position in one["assisted"])
            for one in _ranked(tx, event.number)
            if (time_ms := one["times_ms"][position])
        )
        page = range(len(order))[offset : offset + limit]
        own = next((index for index, row in enumerate(order) if row[1] == player_id), -1)
        wanted = {*page, own, own - 1} - {-1, -2}
        entries = _entries(tx, event.number, position, order, wanted)
    return {
        "total": len(order),
        "entries": [entries[index] for index in page],
        "own": entries.get(own),
        "above": entries.get(own - 1),
    }


def _entries(
    tx: Transaction, event: int, position: int, order: list[tuple[int, str, str, bool]], wanted: set[int]
) -> dict[int, EventEntry]:
    """The entries at some indexes of a course's `order`."""
    laps = event_members.laps_of(tx, event, [order[index][1] for index in wanted])
    numbers = {player_id: own[position] or 0 for player_id, own in laps.items()}
    links = event_laps.links(tx, list(numbers.values()))
    times = [time_ms for time_ms, *_ in order]
    entries = {}
    for index in wanted:
        time_ms, player_id, name, assisted = order[index]
        rank, lap = rank_among(time_ms, times), links[numbers[player_id]]
        entries[index] = EventEntry(
            rank=rank,
            name=name,
            player_id=player_id,
            time_ms=time_ms,
            run_id=lap.id,
            posted_at=moment(lap.created_at),
            points=points_for(rank),
            assisted=assisted,
        )
    return entries


def sheet(db: Database, event_id: str, watcher: Watcher) -> bytes:
    """CSV with times in seconds. Without a byte order mark, Excel would not read it as UTF-8.

    Where assists are allowed, a last column lists the courses, from 1, on which a member's time had them.
    """
    with db.read() as tx:
        event = find_watched(tx, event_id, watcher)
        courses = [] if state_of(event) == "upcoming" else events.courses_of(tx, event.number)
        everyone = _ranked(tx, event.number)
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    columns = ["rank", "name", "player_id", "points", *(f"{key.course} {key.mode}" for key in courses)]
    writer.writerow(columns + ["assisted"] * (event.entrants == "assisted"))
    for one in everyone:
        times = (write_time(time_ms) if time_ms else "" for time_ms in one["times_ms"])
        marks = [" ".join(str(at + 1) for at in one["assisted"])] if event.entrants == "assisted" else []
        writer.writerow([one["rank"], _as_text(one["name"]), one["player_id"], one["points"], *times, *marks])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, in Japanese also at full width."""
    return f"'{name}" if unicodedata.normalize("NFKC", name).lstrip().startswith(FORMULA_STARTS) else name
