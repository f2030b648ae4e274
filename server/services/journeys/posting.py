"""Posting a run of a Journey, finished or not. It takes the two steps of `laps/posting.py`, with its parts.

A run names its Journey, so one that crossed midnight or waited offline still goes to its own day's board.
"""

import time
from functools import partial
from typing import NamedTuple

from anyio.to_thread import run_sync
from pydantic import BaseModel, Field

from game_core.formats.errors import FormatError
from game_core.journey.race import Outcome, replay_journey
from server.metrics import LAPS
from server.services.backend import Backend
from server.services.journeys.daily import require
from server.services.journeys.scores import Result, board_key, score_of
from server.services.laps.checking import CheckedLap, judge, load, worker_database
from server.services.laps.leaderboards import recompute_best
from server.services.laps.storing import Posted, Submission, Unranked, store_within
from server.services.limits.quotas import Quotas
from server.store import journeys, players, runs
from server.store.boards import BoardKey
from server.store.database import Database
from server.store.journeys import JOURNEY, RouteRow
from server.store.runs import ProgramReason
from server.store.transaction import Transaction
from server.workers.fair_queue import Sender


class PostedJourney(BaseModel):
    id: str
    metres: int
    time_left_ms: int
    ways: str
    time_ms: int | None = Field(description="Null if the clock ran out")
    rank: int | None = Field(description="The rank of the player's best run")
    best_run_id: str | None
    total: int = Field(description="Players on the board")
    unranked: Unranked | None
    program: ProgramReason | None
    assisted: bool
    new: bool = Field(description="False if the player had sent this run before")
    lap: Posted | None = Field(description="What a finished run did as an ordinary lap of its route")


class CheckedRun(NamedTuple):
    outcome: Outcome
    run: CheckedLap  # for the Journey's board
    lap: CheckedLap | None  # for its route's, if it finished


async def post_journey(backend: Backend, sender: Sender, run_file: bytes, cost: int) -> PostedJourney:
    arrived = int(time.time())
    job = partial(check_run, backend.settings.database, sender.player_id, run_file)
    checked = await backend.replay_workers.run(job, sender, cost)
    posted = await run_sync(_store, backend.db, checked, backend.quotas_of(sender), arrived)
    if posted.new:
        LAPS.labels(JOURNEY, posted.unranked or "ranked").inc()
    return posted


def check_run(location: str, player_id: str, run_file: bytes) -> CheckedRun:
    run, _, _, fields = loaded = load(run_file)
    if not isinstance(journey_id := fields.get("journey"), str):
        raise FormatError("run_field", {"field": "journey"})
    with worker_database(location).autocommit() as tx:
        journey = require(tx, journey_id)
    outcome = replay_journey(journey, run)
    score = score_of(Result(outcome.metres, outcome.time_left_ms))
    checked = judge(location, player_id, loaded, board_key(journey.id), score)
    if outcome.time_ms is None:
        return CheckedRun(outcome, checked, None)
    lap = judge(location, player_id, loaded, BoardKey(run.course, run.mode, run.rules), outcome.time_ms)
    if checked.copied or lap.copied:  # of a run by any route, or of an ordinary lap of this one
        checked, lap = (one._replace(copied=True, fingerprints=[]) for one in (checked, lap))
    return CheckedRun(outcome, checked, lap)


def _store(db: Database, checked: CheckedRun, quotas: Quotas, arrived: int) -> PostedJourney:
    """The run and its lap are stored together or not at all."""
    outcome, run, lap = checked
    with db.write() as tx:
        players.lock(tx, run.player_id)
        # If it came before as an ordinary lap, what was decided about that holds for the run.
        if earlier := lap and runs.find_same(tx, lap.player_id, lap.board, lap.digest, lap.kind):
            run = run._replace(copied=earlier.copied, kind=earlier.kind, program=earlier.program)
        submissions = [Submission(one, quotas, arrived) for one in (run, lap) if one]
        posted, *laps = _store_all(tx, submissions)
        if posted.new:
            journeys.add_route(tx, RouteRow(posted.id, outcome.ways, laps[0].id if laps else None))
            if earlier and earlier.hidden and (row := runs.find(tx, posted.id)):
                runs.set_hidden(tx, row.number, True)
                recompute_best(tx, row.board, row.player_id)
                posted = _store_all(tx, submissions)[0].model_copy(update={"new": True})
    return PostedJourney(**vars(posted) | outcome._asdict(), lap=laps[0] if laps else None)


def _store_all(tx: Transaction, submissions: list[Submission]) -> list[Posted]:
    stored = []
    for outcome in store_within(tx, submissions):
        if isinstance(outcome, Exception):
            raise outcome
        stored.append(outcome)
    return stored
