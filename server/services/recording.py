"""Writes checked laps down: stores each once, and moves its player up the board if it is their best."""

import time
from typing import Literal

from pydantic import BaseModel, Field

from server.errors import Refusal
from server.services.ids import new_id
from server.services.lap_check import CheckedLap
from server.services.medals import best_medal
from server.store import boards, fingerprints, players, runs
from server.store.boards import Standing
from server.store.database import Database
from server.store.runs import NewRun
from server.store.transaction import Transaction


class Posted(BaseModel):
    id: str
    time_ms: int
    rank: int | None = Field(description="The rank of the player's best lap")
    best_ms: int | None
    best_run_id: str | None
    total: int = Field(description="Players on the board")
    unranked: Literal["copy", "hidden"] | None = Field(
        description="Why this lap does not count, if it does not"
    )
    new: bool = Field(description="False if the player had sent this lap before")


def record_all(db: Database, laps: list[CheckedLap]) -> list[Posted | Exception]:
    """One transaction for all of them. Like every write, it locks players, then boards, each in order."""
    outcomes: dict[int, Posted | Exception] = {}
    with db.write() as tx:
        locked = players.lock_all(tx, {lap.player_id for lap in laps})
        for index, lap in sorted(enumerate(laps), key=lambda numbered: numbered[1].board):
            player = locked.get(lap.player_id)
            outcomes[index] = _record(tx, lap, player.hidden) if player else Refusal("token_unknown")
    return [outcomes[index] for index in range(len(laps))]


def _record(tx: Transaction, lap: CheckedLap, hidden: bool) -> Posted:
    standing = boards.standing(tx, lap.board, lap.player_id)
    if earlier := runs.find_same(tx, lap.player_id, standing.board, lap.digest):
        run_id, copied, hidden = earlier.id, earlier.copied, earlier.hidden or hidden
    else:
        run_id, copied = new_id(), lap.copied
        standing = _store(tx, run_id, lap, standing, hidden)
    return Posted(
        id=run_id,
        time_ms=lap.time_ms,
        rank=None if standing.place is None else boards.rank(tx, standing.board, standing.place),
        best_ms=standing.time_ms,
        best_run_id=standing.run_id,
        total=standing.total,
        unranked="hidden" if hidden else "copy" if copied else None,
        new=earlier is None,
    )


def _store(tx: Transaction, run_id: str, lap: CheckedLap, before: Standing, hidden: bool) -> Standing:
    """Returns where the player stands afterwards."""
    best_ms = runs.fastest_time(tx, before.board, lap.player_id) if hidden else before.time_ms
    is_best = not lap.copied and (best_ms is None or lap.time_ms < best_ms)
    medal = best_medal(lap.medal, before.medal if is_best else None)
    run = NewRun(run_id, lap.player_id, before.board, lap.time_ms, medal, lap.digest, lap.inputs, lap.copied)
    number = runs.add(tx, run, kept=is_best, now=int(time.time()))
    fingerprints.add(tx, number, lap.fingerprints)
    if hidden or not is_best:
        return before
    place = boards.place_of(lap.time_ms, number)
    total = boards.move(tx, before.board, lap.player_id, before.place, place)
    return Standing(before.board, total, place, lap.time_ms, medal, run_id)
