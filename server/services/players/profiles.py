"""A player's public page: their streak, their medals and their best lap on each board."""

import time
from typing import Any

from pydantic import BaseModel, Field

from game_core.medals.medals import Medals
from game_core.saved.bests import with_assisted
from server.services.courses.daily import streak
from server.services.courses.medals import medal_held
from server.services.players.accounts import Player, find_own, find_shown_player
from server.store import events, places, records
from server.store.database import Database


class OwnBest(BaseModel):
    course: str
    mode: str
    rules: int
    time_ms: int
    run_id: str
    medal: str | None


class AssistedBest(OwnBest):
    assisted: bool = True


class OwnBests(BaseModel):
    bests: list[OwnBest]
    assisted_bests: list[AssistedBest]


class PersonalBest(OwnBest):
    rank: int


class PlayerProfile(Player):
    streak: int
    medals: dict[str, int]
    assisted_medals: list[str] = Field(description="The counts that include one won only with assists")
    total: int
    records: list[PersonalBest]


def profile(db: Database, player_id: str, limit: int, offset: int) -> PlayerProfile:
    with db.read() as tx:
        player = find_shown_player(tx, player_id)
        # An organiser's trial laps would give away the courses of an event that has yet to open.
        secret = events.unopened_courses(tx, player.id, int(time.time()))
        rows = [row for row in records.ranked(tx, player.id) if row.course not in secret]
        people, assisted = _by_kind(
            [row for row in records.fastest(tx, player.id) if row.course not in secret]
        )
        held = {best["board"]: best["medal"] for best in people}
        won = with_assisted(people, assisted)
        return PlayerProfile(
            id=player.id,
            name=player.name,
            streak=streak(tx, player.id),
            medals={medal: sum(best["medal"] == medal for best in won) for medal in Medals._fields},
            assisted_medals=sorted({best["medal"] for best in won if best["medal"] and "assisted" in best}),
            total=len(rows),
            records=[
                PersonalBest(
                    **vars(row), rank=places.rank(tx, row.board, row.place), medal=held.get(row.board)
                )
                for row in rows[offset : offset + limit]
            ],
        )


def own_bests(db: Database, player: Player) -> OwnBests:
    """For a browser to check its own against. A hidden player gets theirs too."""
    with db.read() as tx:
        people, assisted = _by_kind(records.fastest(tx, find_own(tx, player).id))
    return OwnBests(bests=people, assisted_bests=assisted)


def _by_kind(rows: list[records.PlayerRecord]) -> list[list[Any]]:
    """The bests with no assists and those with, each with its medal."""
    bests = [vars(row) | {"medal": medal_held(row, row.mode, row.rules)} for row in rows]
    return [[best for best in bests if best["kind"] == kind] for kind in ("people", "assisted")]
