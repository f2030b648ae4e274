"""Writes checked laps down: stores each once, and moves its player up the board if it is their best."""

import time
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from game_core.formats.run_file import Run
from game_core.play.copies import probes
from game_core.play.medals import Solution
from server.errors import Refusal
from server.services.ids import new_id
from server.services.lap_check import CheckedLap, salted
from server.services.medals import best_medal, find_solution
from server.services.players import Player
from server.store import boards, fingerprints, players, runs
from server.store.boards import BoardKey, Standing
from server.store.database import Database
from server.store.fingerprints import Holders
from server.store.packing import pack
from server.store.runs import NewRun
from server.store.transaction import Transaction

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


class Arrival(NamedTuple):
    player: Player
    lap: CheckedLap
    copied: bool | None = None  # None until it has been compared with the laps that it resembles

    @property
    def board(self) -> BoardKey:
        return BoardKey(self.lap.course, self.lap.mode, self.lap.rules)


class Resemblance(NamedTuple):
    """The lap may be a copy of one of these. A worker compares them, while other laps are written."""

    originals: list[bytes]


def record_all(db: Database, arrivals: list[Arrival]) -> list[Posted | Resemblance | Exception]:
    """One transaction for all of them. Like every write, it locks players, then boards, each in order."""
    with db.write() as tx:
        locked = {one: players.lock(tx, one) for one in sorted({arrival.player.id for arrival in arrivals})}
        outcomes: dict[int, Posted | Resemblance | Exception] = {}
        for index, arrival in sorted(enumerate(arrivals), key=lambda numbered: numbered[1].board):
            player = locked[arrival.player.id]
            outcomes[index] = _record(tx, arrival, player.hidden) if player else Refusal("token_unknown")
    return [outcomes[index] for index in range(len(arrivals))]


def _record(tx: Transaction, arrival: Arrival, hidden: bool) -> Posted | Resemblance:
    player, lap, copied = arrival
    standing = boards.standing(tx, arrival.board, player.id)
    if earlier := runs.find_same(tx, player.id, standing.board, lap.digest):
        return _posted(
            tx, earlier.id, lap, standing, _unranked(earlier.copied, earlier.hidden or hidden), False
        )
    solution, holders = find_solution(tx, arrival.board), fingerprints.holders_of(tx, lap.probes)
    if copied is None and (originals := _originals(tx, arrival, holders, solution)):
        return Resemblance(originals)
    run = _new_run(arrival, standing, solution)
    number = runs.add(tx, run, int(time.time()))
    if not copied:  # or the original's player could be taken for copying the copy
        fingerprints.add(tx, number, lap.fingerprints, holders)
    if run.kept and not hidden:
        place = boards.place_of(lap.time_ms, number)
        total = boards.move(tx, standing.board, player.id, standing.place, place)
        standing = Standing(standing.board, total, place, lap.time_ms, run.medal, run.id)
    return _posted(tx, run.id, lap, standing, _unranked(run.copied, hidden), True)


def _originals(tx: Transaction, arrival: Arrival, holders: Holders, solution: Solution | None) -> list[bytes]:
    originals = fingerprints.likeliest_originals(tx, holders, arrival.player.id)
    if solution and not _solver_probes(solution.run).isdisjoint(arrival.lap.probes):
        originals.append(pack(solution.run.inputs))
    return originals


def _new_run(arrival: Arrival, standing: Standing, solution: Solution | None) -> NewRun:
    player, lap, copied = arrival
    is_best = not copied and (standing.time_ms is None or lap.time_ms < standing.time_ms)
    medal = best_medal(
        standing.medal if is_best else None, lap.time_ms, solution.medals if solution else None
    )
    return NewRun(
        new_id(),
        player.id,
        standing.board,
        lap.time_ms,
        medal,
        lap.digest,
        lap.inputs,
        bool(copied),
        kept=is_best,
    )


def _posted(
    tx: Transaction, run_id: str, lap: CheckedLap, standing: Standing, unranked: Unranked, new: bool
) -> Posted:
    return Posted(
        id=run_id,
        time_ms=lap.time_ms,
        rank=None if standing.place is None else boards.rank(tx, standing.board, standing.place),
        best_ms=standing.time_ms,
        best_run_id=standing.run_id,
        total=standing.total,
        unranked=unranked,
        new=new,
    )


@lru_cache(maxsize=128)
def _solver_probes(run: Run) -> frozenset[int]:
    return frozenset(salted(run.course, probes(run)))


def _unranked(copied: bool, hidden: bool) -> Unranked:
    return "hidden" if hidden else "copy" if copied else None
