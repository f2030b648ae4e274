"""Posting a lap: replay it, see whether it is a copy, store it, and move its player up the board.

No time is ever taken from a client. By the time there is a reply, the lap is on disk.
"""

import time
from functools import lru_cache
from typing import Literal, NamedTuple

from anyio.to_thread import run_sync
from pydantic import BaseModel, Field

from game_core.play.medals import Medals
from server.metrics import LAPS
from server.services.backend import Backend
from server.services.ids import new_id
from server.services.lap_check import CheckedLap, check_lap, copies_any, course_prints
from server.services.medals import best_medal, find_solution
from server.services.players import Player, lock
from server.store import boards, fingerprints, runs
from server.store.boards import BoardKey
from server.store.database import Database, Record, Transaction
from server.store.packing import pack

Unranked = Literal["copy", "hidden"] | None

_solver_prints = lru_cache(maxsize=128)(course_prints)


class Posted(BaseModel):
    id: str
    time_ms: int
    rank: int | None = Field(description="The rank of the player's best lap")
    best_ms: int | None
    best_run_id: str | None
    total: int = Field(description="Players on the board")
    unranked: Unranked = Field(description="Why this lap does not count, if it does not")
    new: bool = Field(description="False if the player had sent this lap before")


class Arrival(NamedTuple):
    player: Player
    lap: CheckedLap
    copied: bool
    medal_times: Medals | None


async def post_lap(backend: Backend, player: Player, run_file: bytes) -> Posted:
    """Raises `FormatError` for what is not a lap. Sending one twice is safe, and stores it once."""
    lap = await backend.workers.run(check_lap, run_file)
    originals, medal_times = await run_sync(_look_around, backend.db, player, lap)
    copied = bool(originals) and await backend.workers.run(copies_any, lap, originals)
    arrival = Arrival(player, lap, copied, medal_times)
    posted = await run_sync(_record, backend.db, arrival, limiter=backend.lap_writers)
    if posted.new:
        LAPS.labels(lap.mode, posted.unranked or "ranked").inc()
    return posted


def _look_around(db: Database, player: Player, lap: CheckedLap) -> tuple[list[bytes], Medals | None]:
    """The laps that this one might be a copy of, and its board's medal times if they are known."""
    with db.read() as tx:
        originals = (
            fingerprints.likeliest_originals(tx, lap.fingerprints, player.id) if lap.fingerprints else []
        )
        solution = find_solution(tx, BoardKey(lap.course, lap.mode, lap.rules))
    if solution and not set(lap.fingerprints).isdisjoint(_solver_prints(solution.run)):
        originals.append(pack(solution.run.inputs))
    return originals, solution.medals if solution else None


def _record(db: Database, arrival: Arrival) -> Posted:
    player, lap = arrival.player, arrival.lap
    with db.write() as tx:
        hidden = lock(tx, player).hidden
        board, total = boards.find_or_add(tx, BoardKey(lap.course, lap.mode, lap.rules))
        best = boards.best(tx, board, player.id)
        if earlier := runs.find_same(tx, player.id, board, lap.digest):
            run_id, unranked = earlier.id, _unranked(earlier.copied, earlier.hidden or hidden)
        else:
            run_id, unranked = new_id(), _unranked(arrival.copied, hidden)
            place = _store(tx, run_id, board, arrival, best)
            if not unranked and (best is None or place < best.place):
                total = boards.move(tx, board, player.id, best.place if best else None, place)
                best = boards.best(tx, board, player.id)
        return Posted(
            id=run_id,
            time_ms=lap.time_ms,
            rank=boards.rank(tx, board, best.place) if best else None,
            best_ms=best.time_ms if best else None,
            best_run_id=best.run_id if best else None,
            total=total,
            unranked=unranked,
            new=earlier is None,
        )


def _store(tx: Transaction, run_id: str, board: int, arrival: Arrival, best: Record | None) -> int:
    """Returns the place that the lap would have on its board."""
    player, lap, copied, medal_times = arrival
    fastest = best is None or lap.time_ms < best.time_ms
    run = runs.NewRun(
        id=run_id,
        player_id=player.id,
        board=board,
        time_ms=lap.time_ms,
        medal=best_medal(best.medal if best and fastest else None, lap.time_ms, medal_times),
        digest=lap.digest,
        inputs=lap.inputs,
        copied=copied,
        kept=fastest and not copied,
        created_at=int(time.time()),
    )
    number = runs.add(tx, run)
    # A copy leaves no fingerprints, or its original's player could be taken for copying it.
    fingerprints.add(tx, number, [] if copied else lap.fingerprints)
    return boards.place_of(lap.time_ms, number)


def _unranked(copied: bool, hidden: bool) -> Unranked:
    return "hidden" if hidden else "copy" if copied else None
