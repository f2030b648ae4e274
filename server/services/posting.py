"""Posting a lap: replay it, store it, and move its player up the board if it is their best.

No time is ever taken from a client. By the time a reply exists, the lap is on disk.
"""

import time
from typing import Literal

import anyio.to_thread
from pydantic import BaseModel, Field

from server.metrics import LAPS
from server.services.backend import Backend
from server.services.ids import new_id
from server.services.lap_check import CheckedLap, check_lap
from server.services.players import Player, lock
from server.store import boards, runs
from server.store.boards import BoardKey
from server.store.database import Database, Record

Unranked = Literal["copy", "hidden"] | None


class Posted(BaseModel):
    id: str
    time_ms: int
    rank: int | None = Field(description="The rank of the player's best lap")
    best_ms: int | None
    best_run_id: str | None
    total: int = Field(description="Players on the board")
    unranked: Unranked = Field(description="Why this lap does not count, if it does not")
    new: bool = Field(description="False if the player had sent this lap before")


async def post_lap(backend: Backend, player: Player, run_file: bytes) -> Posted:
    """Raises `FormatError` for what is not a lap. Sending one twice is safe, and stores it once."""
    lap = await backend.workers.run(check_lap, run_file)
    posted = await anyio.to_thread.run_sync(
        _record, backend.db, player, lap, False, limiter=backend.lap_writers
    )
    if posted.new:
        LAPS.labels(lap.mode, posted.unranked or "ranked").inc()
    return posted


def _record(db: Database, player: Player, lap: CheckedLap, copied: bool) -> Posted:
    with db.write() as tx:
        player_hidden = lock(tx, player).hidden
        board = boards.find_or_add(tx, BoardKey(lap.course, lap.mode, lap.rules))
        best = boards.best(tx, board.number, player.id)
        total = board.players
        if earlier := runs.find_same(tx, player.id, board.number, lap.digest):
            run_id, unranked = earlier.id, _unranked(earlier.copied, earlier.hidden or player_hidden)
        else:
            run_id, unranked = new_id(), _unranked(copied, player_hidden)
            fastest = not copied and (best is None or lap.time_ms < best.time_ms)
            number = runs.add(tx, _new_run(run_id, player, board, lap, copied=copied, kept=fastest))
            if fastest and not unranked:
                place = boards.place_of(lap.time_ms, number)
                total = boards.move(tx, board.number, player.id, best.place if best else None, place)
                best = boards.best(tx, board.number, player.id)
        return Posted(
            id=run_id,
            time_ms=lap.time_ms,
            rank=boards.rank(tx, board.number, best.place) if best else None,
            best_ms=best.time_ms if best else None,
            best_run_id=best.run_id if best else None,
            total=total,
            unranked=unranked,
            new=earlier is None,
        )


def _new_run(
    run_id: str, player: Player, board: Record, lap: CheckedLap, copied: bool, kept: bool
) -> runs.NewRun:
    return runs.NewRun(
        run_id,
        player.id,
        board.number,
        lap.time_ms,
        None,
        lap.digest,
        lap.inputs,
        copied,
        kept,
        int(time.time()),
    )


def _unranked(copied: bool, hidden: bool) -> Unranked:
    return "hidden" if hidden else "copy" if copied else None
