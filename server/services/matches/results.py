"""Reading a match's results, with its players' names as they are now."""

import json
import math
from collections import defaultdict
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from server.errors import RequestError
from server.services.events.window import Watcher, may_watch, moment
from server.services.matches.recording import Format, RoundResult
from server.store import event_members, events, matches
from server.store.database import Database
from server.store.events import EventRow
from server.store.matches import MatchRow, NamedEntrant
from server.store.transaction import Transaction


class MatchLap(BaseModel):
    number: int = Field(description="That of its entry")
    place: int | None = Field(description="In the round. Null, like `time_ms`, if they did not finish")
    time_ms: int | None
    assisted: bool
    run_id: str | None = Field(description="Null for a lap that is hidden, or was practice")


class MatchCourse(BaseModel):
    course: str
    mode: str
    rules: int
    scenery: str | None
    laps: list[MatchLap] = Field(description="One for each starter, the fastest first")


class MatchEntry(BaseModel):
    number: int = Field(description="Theirs in the room")
    place: int
    name: str | None = Field(description="Null, like `player_id`, for a hidden player")
    player_id: str | None
    points: int
    out_in: int | None = Field(description="The round of a knockout in which they went out")
    removed: bool = Field(description="From the event whose final it was, which puts them last")


class MatchSummary(BaseModel):
    id: str
    format: Format
    decided: bool = Field(description="False while it is being raced, or if it was abandoned")
    began_at: datetime


class MatchEvent(BaseModel):
    id: str
    title: str
    replaced: bool = Field(description="Whether the final was run again, so that this one does not stand")


class MatchResults(MatchSummary):
    event: MatchEvent | None = Field(description="The event whose final it was")
    rounds: list[MatchCourse]
    entries: list[MatchEntry] = Field(description="A deleted player is left out, and no place changes")


def summary(match: MatchRow) -> MatchSummary:
    return MatchSummary(began_at=moment(match.created_at), **match._asdict())


def find(db: Database, match_id: str, watcher: Watcher) -> MatchResults:
    with db.read() as tx:
        match = matches.find(tx, match_id)
        if match is None:
            raise RequestError("match_unknown")
        event = events.find(tx, match.event_id) if match.event_id else None
        entrants = matches.entrants(tx, match.id)
        raced = any(one.entrant.player_id == watcher.player_id for one in entrants)
        if not (raced or (may_watch(tx, event, watcher) if event else not matches.is_private(tx, match.id))):
            raise RequestError("event_private")
        return MatchResults(
            **dict(summary(match)),
            event=_event(tx, match, event) if event and not event.hidden else None,
            rounds=_rounds(tx, match, entrants),
            entries=entries_of(tx, match, event),
        )


def _event(tx: Transaction, match: MatchRow, event: EventRow) -> MatchEvent:
    decided = matches.latest_final(tx, event.id, decided=True)
    replaced = decided is not None and decided.id != match.id and decided.created_at >= match.created_at
    return MatchEvent(id=event.id, title=event.title, replaced=replaced)


def entries_of(tx: Transaction, match: MatchRow, event: EventRow | None) -> list[MatchEntry]:
    """By place. Whoever is removed from the event goes last in its final, and those below move up."""
    removed = event_members.removed_ids(tx, event.number) if event else set()
    entries = [_entry(one, one.entrant.player_id in removed) for one in matches.entrants(tx, match.id)]
    vacated = [entry.place for entry in entries if entry.removed]
    last = max([len(entries), *(entry.place for entry in entries)])
    for entry in entries:
        entry.place = last if entry.removed else entry.place - sum(place < entry.place for place in vacated)
    return sorted(entries, key=lambda entry: entry.place)


def exported(tx: Transaction, player_id: str) -> list[dict[str, Any]]:
    """A player's own results, for the export of their data."""
    return [
        summary(match).model_dump(mode="json")
        | {
            "rounds": json.loads(match.courses),
            "laps": [RoundResult(*lap)._asdict() for lap in json.loads(own.laps)],
        }
        | {"place": own.place, "points": own.points, "out_in": own.out_in}
        for match in matches.of_player(tx, player_id)
        for own, _, _ in matches.entrants(tx, match.id)
        if own.player_id == player_id
    ]


def _entry(named: NamedEntrant, removed: bool) -> MatchEntry:
    row, name, hidden = named
    return MatchEntry(
        number=row.member,
        place=row.place,
        name=None if hidden else name,
        player_id=None if hidden else row.player_id,
        points=row.points,
        out_in=row.out_in,
        removed=removed,
    )


def _rounds(tx: Transaction, match: MatchRow, entrants: list[NamedEntrant]) -> list[MatchCourse]:
    hidden = {one.entrant.member for one in entrants if one.hidden}
    shown = (lap for lap in matches.shown_laps(tx, match.id) if lap.member not in hidden)
    run_ids = {(lap.round, lap.member): lap.run_id for lap in shown}
    laps: dict[int, list[MatchLap]] = defaultdict(list)
    for row, _, _ in entrants:
        for lap in (RoundResult(*stored) for stored in json.loads(row.laps)):
            run_id = run_ids.get((lap.round, row.member))
            laps[lap.round].append(MatchLap(number=row.member, run_id=run_id, **lap._asdict()))
    return [
        MatchCourse(**course, laps=sorted(laps[at], key=lambda lap: lap.place or math.inf))
        for at, course in enumerate(json.loads(match.courses), start=1)
    ]
