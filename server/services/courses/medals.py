"""A course's medal times, and which medal a player holds there.

The times may be provisional at first. They are replaced once, and what was won by them is kept.
"""

import json
import time
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from game_core.campaign.cups import shipped_solution
from game_core.formats.run_file import Run
from game_core.medals.medals import Medals, Solution, best_medal, medal_for, spaced
from server.services.laps.replays import RunFile
from server.store import solutions
from server.store.boards import BoardKey
from server.store.packing import unpack
from server.store.records import BestLap
from server.store.transaction import Transaction

MAX_UNRACED = 1000  # solutions
GRACE_SECONDS = 120  # for which replaced times still win medals, since open pages go on showing them a while

_shipped = lru_cache(maxsize=1024)(shipped_solution)


class MedalTimes(BaseModel):
    bronze: int
    silver: int
    gold: int
    ace: int
    time_ms: int = Field(description="The time of `run`")
    run: RunFile = Field(description="The solver's lap, which proves that every medal can be won")
    provisional: bool = Field(False, description="Whether these are an estimate, to be replaced once")


class Waiting(BaseModel):
    status: Literal["solving"] = "solving"


class KnownSolution(NamedTuple):
    run: Run
    time_ms: int
    medals: Medals
    provisional: bool = False
    replaced_run: Run | None = None  # the provisional solution's lap
    replaced_medals: Medals | None = None  # and its times, while they still count

    def medal_won(self, time_ms: int) -> str | None:
        return best_medal(
            *(medal_for(time_ms, times) for times in (self.medals, self.replaced_medals) if times)
        )


def find_solution(tx: Transaction, key: BoardKey) -> KnownSolution | None:
    if shipped := _shipped(*key):
        return KnownSolution(*shipped)
    row = solutions.find(tx, key)
    if row is None:
        return None
    run = Run(key.rules, key.mode, key.course, unpack(row.inputs))
    medals = spaced(Medals(row.bronze, row.silver, row.gold, row.ace))
    known = KnownSolution(run, row.time_ms, medals, bool(row.provisional))
    if row.replaced_inputs:
        known = known._replace(replaced_run=run._replace(inputs=unpack(row.replaced_inputs)))
    if row.replaced_at and row.replaced_medals and time.time() < row.replaced_at + GRACE_SECONDS:
        known = known._replace(replaced_medals=spaced(Medals(*json.loads(row.replaced_medals))))
    return known


def store_solution(tx: Transaction, key: BoardKey, new: Solution, provisional: bool = False) -> None:
    """Only a provisional solution is ever replaced, and only by a full one. The caller holds QUEUE_LOCK."""
    old = find_solution(tx, key)
    if old is None:
        solutions.add(tx, key, new, provisional)
        solutions.drop_unraced(tx, MAX_UNRACED)
    elif old.provisional and not provisional:
        # A lap that came before there were any times has no medal stored with it.
        for rank, medal in enumerate(Medals._fields):
            solutions.award(tx, key, medal, old.medals[rank], lesser=Medals._fields[:rank])
        solutions.replace(tx, key, new, old.medals, int(time.time()))


def medal_times(known: KnownSolution) -> MedalTimes:
    run = RunFile(**known.run._asdict())
    return MedalTimes(**known.medals._asdict(), time_ms=known.time_ms, run=run, provisional=known.provisional)


def medal_held(row: BestLap, mode: str, rules: int) -> str | None:
    if row.time_ms is None:
        return None
    shipped = _shipped(row.course, mode, rules)
    stored = [time for time in (row.bronze, row.silver, row.gold, row.ace) if time is not None]
    times = shipped.medals if shipped else spaced(Medals(*stored)) if stored else None
    # A medal once won is kept, even if a later release ships harder times for the course.
    return best_medal(row.won, medal_for(row.time_ms, times) if times else None)
